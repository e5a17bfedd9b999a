//! The stretches of a book's text that can be clicked.

use std::ops::Range;

use fireside_game::NodeId;
use fireside_reader::{Book, Game};
use serde_json::{Value, json};

/// A printed move or position, or the place of a note.
pub struct Mark {
    /// Empty for a move that the book leaves out.
    pub span: Range<usize>,
    /// What the page is told of it.
    pub meaning: Value,
}

/// In the order of the text, and none overlapping another.
pub fn all(book: &Book) -> Vec<Mark> {
    let unplaced = book.unplaced.iter().enumerate();
    let mut marks: Vec<Mark> =
        (book.games.iter().enumerate().flat_map(|(number, game)| of_game(number, game)))
            .chain(unplaced.map(|(number, play)| Mark {
                span: play.place.span.clone(),
                meaning: json!({ "unplaced": number }),
            }))
            .collect();
    marks.sort_by_key(|mark| (mark.span.start, mark.span.end));
    marks.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    marks
}

fn of_game(number: usize, game: &Game) -> Vec<Mark> {
    let mark = |span: &Range<usize>, node: NodeId| Mark {
        span: span.clone(),
        meaning: json!({ "game": number, "node": node.index() }),
    };
    let mut marks: Vec<Mark> = game.printed.iter().map(|(node, span)| mark(span, *node)).collect();
    for (index, note) in game.notes.iter().enumerate() {
        let span = &note.place.span;
        let at = marks.iter().position(|mark| {
            mark.span == *span || !span.is_empty() && mark.span.contains(&span.start)
        });
        let at = at.unwrap_or_else(|| {
            // Where the reading stops there is no move, so the board shows the last one read.
            let earlier = game.printed.iter().rfind(|(_, printed)| printed.end <= span.start);
            let node = note.node.or(earlier.map(|&(node, _)| node));
            let mut own = mark(span, node.unwrap_or(NodeId::ROOT));
            own.meaning["unread"] = note.node.is_none().into();
            marks.push(own);
            marks.len() - 1
        });
        match &mut marks[at].meaning["notes"] {
            Value::Array(notes) => notes.push(index.into()),
            none => *none = json!([index]),
        }
    }
    let only_place = Some(&game.place.span).filter(|_| marks.is_empty());
    marks.extend(game.position_span.as_ref().or(only_place).map(|span| mark(span, NodeId::ROOT)));
    marks
}
