//! Recorded games, as programs are told of them.

use fireside_game::{GameKind, NodeId, Rules, Tree, Variant};
use fireside_record::{AnyRecord, Fault, Record};
use indexmap::IndexMap;
use serde::Serialize;
use ts_rs::TS;

use crate::id::Id;
use crate::scene;

/// What `convert`, `read` and `review` all say of a game.
#[derive(Debug, Serialize)]
pub struct RecordedGame {
    pub game: Id<GameKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Id<Variant>>,
    /// Where it begins in its file.
    pub line: usize,
    tags: IndexMap<String, String>,
    /// Unless it begins from the usual start.
    fen: Option<String>,
    pub result: &'static str,
    moves: Vec<String>,
    variations: Vec<Variation>,
    end_fen: String,
}

#[derive(Debug, Serialize)]
struct Variation {
    /// The move of its parent's line that it replaces, from 1.
    ply: usize,
    moves: Vec<String>,
    variations: Vec<Variation>,
}

/// Something wrong at a place in a file.
#[derive(Debug, Serialize, TS)]
pub struct FileFault {
    line: usize,
    column: usize,
    message: String,
}

/// Hears of each warning and fault in a file of games, as it is found.
pub type OnComplaint<'a> = &'a mut dyn FnMut(&str, &Complaint);
pub use fireside_library::Complaint;

/// An entry's warnings, and then its fault.
pub(crate) fn complaints<T>(entry: &fireside_record::Entry<T>) -> impl Iterator<Item = Complaint> {
    let warnings = entry.warnings.iter().cloned().map(Complaint::Warning);
    warnings.chain(entry.fault.clone().map(Complaint::Fault))
}

impl RecordedGame {
    pub(crate) fn of_any(record: &AnyRecord, line: usize) -> RecordedGame {
        for_record!(record, record => RecordedGame::of(record, line))
    }

    pub(crate) fn of<R: Rules>(record: &Record<R>, line: usize) -> RecordedGame {
        let (tree, start) = (&record.tree, record.tree.start().position());
        let main_line: Vec<NodeId> = tree.line_after(NodeId::ROOT).collect();
        RecordedGame {
            game: Id(R::KIND),
            line,
            tags: record.tags.iter().map(|(name, value)| (name.into(), value.into())).collect(),
            variant: Id::of(start),
            fen: (start.in_variant(Variant::Standard) != Some(R::start())).then(|| start.fen()),
            result: scene::result(record.outcome, R::KIND),
            moves: ids(tree, &main_line),
            variations: variations(tree, &main_line),
            end_fen: tree[tree.end()].moment().position().fen(),
        }
    }
}

fn ids<R: Rules>(tree: &Tree<R>, line: &[NodeId]) -> Vec<String> {
    let id = |&node: &NodeId| {
        Some(tree[tree[node].parent()?].moment().position().move_id(tree[node].last_move()?))
    };
    line.iter().filter_map(id).collect()
}

/// The alternatives to the moves of a line. A variation's first move is itself one, and has none.
fn variations<R: Rules>(tree: &Tree<R>, line: &[NodeId]) -> Vec<Variation> {
    let mut all = Vec::new();
    for (ply, &node) in (1..).zip(line) {
        let siblings = tree[node].parent().map_or(&[][..], |parent| tree[parent].children());
        for &other in siblings.strip_prefix(&[node]).unwrap_or_default() {
            let line: Vec<NodeId> = [other].into_iter().chain(tree.line_after(other)).collect();
            all.push(Variation {
                ply,
                moves: ids(tree, &line),
                variations: variations(tree, &line),
            });
        }
    }
    all
}

impl From<&Fault> for FileFault {
    fn from(fault: &Fault) -> FileFault {
        FileFault { line: fault.line, column: fault.column, message: fault.message.clone() }
    }
}
