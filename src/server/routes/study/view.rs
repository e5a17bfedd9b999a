//! A record, as the page is told of it.

use std::iter;

use fireside_game::{NodeId, Rules, Tree};
use fireside_record::{Record, Tags};
use serde_json::{Value, json};

use crate::json::position;
use crate::json::scene;

/// The glyphs that judge a move, by their numbers in a record.
pub const GLYPHS: [(u8, &str); 6] =
    [(1, "!"), (2, "?"), (3, "!!"), (4, "??"), (5, "!?"), (6, "?!")];

/// A record's text, tags and moves.
pub fn of<R: Rules>(record: &Record<R>) -> Value {
    let tree = &record.tree;
    let root = &tree[NodeId::ROOT];
    let mut shown = json!({
        "game": R::KIND.id(),
        "record": record.to_string(),
        "tags": known_tags(&record.tags),
        "result": position::result::<R>(record.outcome),
        "start": tree.start().position().fen(),
        "comment": commands_and_prose(&root.notes().after).1,
    });
    shown["line"] = root.children().first().map_or(json!([]), |&first| line(tree, first));
    shown
}

/// The tags that say something.
pub fn known_tags(tags: &Tags) -> Value {
    tags.iter().filter(|(name, _)| tags.known(name).is_some()).collect()
}

fn line<R: Rules>(tree: &Tree<R>, first: NodeId) -> Value {
    iter::once(first).chain(tree.line_after(first)).filter_map(|node| entry(tree, node)).collect()
}

/// A move with its notes. The main continuation carries its alternatives.
fn entry<R: Rules>(tree: &Tree<R>, node: NodeId) -> Option<Value> {
    let (parent, notes) = (&tree[tree[node].parent()?], tree[node].notes());
    let others = parent.children().strip_prefix(&[node]).unwrap_or_default();
    let glyph = GLYPHS.iter().find(|(number, _)| notes.glyphs.contains(number));
    let mut entry = scene::route(parent.moment(), tree[node].last_move()?);
    entry["glyph"] = glyph.map_or("", |(_, sign)| sign).into();
    entry["before"] = commands_and_prose(&notes.before).1.into();
    entry["comment"] = commands_and_prose(&notes.after).1.into();
    entry["variations"] = others.iter().map(|&other| line(tree, other)).collect();
    Some(entry)
}

/// Parts what comments say to programs, as in `[%clk 0:03:00]`, from what they say to people.
pub fn commands_and_prose(comments: &[String]) -> (String, String) {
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
    (commands.join(" "), prose.join(" "))
}
