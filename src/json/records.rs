//! Recorded games.

use fireside_game::{NodeId, Rules, Tree};
use fireside_record::{AnyRecord, Entry, Fault, Record};
use serde_json::{Value, json};

/// A game of a file, with its fault and its warnings.
pub fn entry(entry: &Entry, file: &str) -> Value {
    let mut game = match &entry.record {
        AnyRecord::Chess(chess) => record(chess, entry.line),
        AnyRecord::Draughts(draughts) => record(draughts, entry.line),
    };
    game["file"] = file.into();
    game["error"] = entry.fault.as_ref().map(fault).into();
    game["warnings"] = entry.warnings.iter().map(fault).collect();
    game
}

/// What `convert` and `read` both say of a game that begins on `line`.
pub fn record<R: Rules>(record: &Record<R>, line: usize) -> Value {
    let (tree, start) = (&record.tree, record.tree.start().position());
    let main_line: Vec<NodeId> = tree.line_after(NodeId::ROOT).collect();
    let mut game = json!({
        "game": R::KIND.id(),
        "line": line,
        "tags": record.tags.iter().collect::<Value>(),
        "fen": (*start != R::start()).then(|| start.fen()),
        "result": super::position::result::<R>(record.outcome),
    });
    game["moves"] = ids(tree, &main_line);
    game["variations"] = variations(tree, &main_line);
    game["end_fen"] = tree[tree.end()].moment().position().fen().into();
    game
}

fn ids<R: Rules>(tree: &Tree<R>, line: &[NodeId]) -> Value {
    let id = |&node: &NodeId| {
        Some(tree[tree[node].parent()?].moment().position().move_id(tree[node].last_move()?))
    };
    line.iter().filter_map(id).collect()
}

/// The alternatives to the moves of a line. A variation's first move is itself one, and has none.
fn variations<R: Rules>(tree: &Tree<R>, line: &[NodeId]) -> Value {
    let mut all = Vec::new();
    for (ply, &node) in (1..).zip(line) {
        let siblings = tree[node].parent().map_or(&[][..], |parent| tree[parent].children());
        for &other in siblings.strip_prefix(&[node]).unwrap_or_default() {
            let line: Vec<NodeId> = [other].into_iter().chain(tree.line_after(other)).collect();
            let mut variation = json!({ "ply": ply });
            variation["moves"] = ids(tree, &line);
            variation["variations"] = variations(tree, &line);
            all.push(variation);
        }
    }
    all.into()
}

fn fault(fault: &Fault) -> Value {
    json!({ "line": fault.line, "column": fault.column, "message": fault.message })
}
