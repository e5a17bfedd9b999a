//! A record, as whoever studies it is told of it.

use std::iter;

use fireside_game::{GameKind, NodeId, Rules, Tree, Variant};
use fireside_record::AnyRecord;
use indexmap::IndexMap;
use serde::Serialize;
use ts_rs::TS;

use crate::id::Id;
use crate::scene::{self, Move};

/// The glyphs that judge a move, by their numbers in a record.
pub(super) const GLYPHS: [(u8, &str); 6] =
    [(1, "!"), (2, "?"), (3, "!!"), (4, "??"), (5, "!?"), (6, "?!")];

/// What a record is called by.
#[derive(Serialize, TS)]
pub struct Heading {
    game: Id<GameKind>,
    /// Those that say something.
    tags: IndexMap<String, String>,
    result: &'static str,
}

#[derive(Serialize, TS)]
pub struct Study {
    #[serde(flatten)]
    heading: Heading,
    /// Its PGN or PDN.
    record: String,
    /// A FEN.
    start: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    variant: Option<Id<Variant>>,
    /// What is said before the first move.
    comment: String,
    line: Vec<AnnotatedMove>,
    /// The place to go on from.
    at: Vec<usize>,
}

#[derive(Serialize, TS)]
struct AnnotatedMove {
    #[serde(flatten)]
    played: Move,
    /// Such as `?!`, or empty.
    glyph: &'static str,
    /// The comments before it and after it.
    before: String,
    comment: String,
    /// Lines that may be played instead of it.
    variations: Vec<Vec<AnnotatedMove>>,
}

impl Heading {
    pub(super) fn of(record: &AnyRecord) -> Heading {
        let known = record.tags().iter().filter(|(name, _)| record.tags().known(name).is_some());
        Heading {
            game: Id(record.kind()),
            tags: known.map(|(name, value)| (name.into(), value.into())).collect(),
            result: scene::result(record.outcome(), record.kind()),
        }
    }
}

impl Study {
    pub(super) fn of(any: &AnyRecord, at: Vec<usize>) -> Study {
        for_record!(any, record => {
                   let (tree, root) = (&record.tree, &record.tree[NodeId::ROOT]);
                   Study {
                       heading: Heading::of(any),
                       record: record.to_string(),
                       start: tree.start().position().fen(),
        variant: Id::of(tree.start().position()),
                       comment: commands_and_prose(&root.notes().after).1,
                       line: root.children().first().map_or(Vec::new(), |&first| line(tree, first)),
                       at,
                   }
               })
    }
}

fn line<R: Rules>(tree: &Tree<R>, first: NodeId) -> Vec<AnnotatedMove> {
    iter::once(first)
        .chain(tree.line_after(first))
        .filter_map(|node| annotated(tree, node))
        .collect()
}

/// The main continuation carries its alternatives.
fn annotated<R: Rules>(tree: &Tree<R>, node: NodeId) -> Option<AnnotatedMove> {
    let (parent, notes) = (&tree[tree[node].parent()?], tree[node].notes());
    let others = parent.children().strip_prefix(&[node]).unwrap_or_default();
    let glyph = GLYPHS.iter().find(|(number, _)| notes.glyphs.contains(number));
    Some(AnnotatedMove {
        played: Move::of(parent.moment(), tree[node].last_move()?),
        glyph: glyph.map_or("", |(_, sign)| sign),
        before: commands_and_prose(&notes.before).1,
        comment: commands_and_prose(&notes.after).1,
        variations: others.iter().map(|&other| line(tree, other)).collect(),
    })
}

/// Parts what comments say to programs, as in `[%clk 0:03:00]`, from what they say to people.
pub(super) fn commands_and_prose(comments: &[String]) -> (Vec<&str>, String) {
    let (mut commands, mut prose) = (Vec::new(), Vec::new());
    for comment in comments {
        let mut rest = comment.as_str();
        while let Some(start) = rest.find("[%")
            && let Some(length) = rest[start..].find(']')
        {
            prose.push(rest[..start].trim());
            commands.push(&rest[start..=start + length]);
            rest = &rest[start + length + 1..];
        }
        prose.push(rest.trim());
    }
    prose.retain(|words| !words.is_empty());
    (commands, prose.join(" "))
}
