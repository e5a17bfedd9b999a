//! The stretches of a book's text that can be chosen.

use std::ops::Range;

use fireside_game::NodeId;
use fireside_reader::{Book, Game};
use serde::Serialize;
use ts_rs::TS;

/// A printed move or position, or the place of a note.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Mark {
    #[serde(skip)]
    pub span: Range<usize>,
    /// Its game, by its place in the book.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<usize>,
    /// The position that it stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<usize>,
    /// The reading stopped here, so the node is the one before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unread: Option<bool>,
    /// The game's notes that are about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Vec<usize>>,
    /// Instead of a game: play whose start the book does not give.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unplaced: Option<usize>,
    /// Instead of a game: a board in a picture, from which none starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagram: Option<usize>,
    /// As printed; empty for a move that the book leaves out.
    pub text: String,
    /// It began in the block before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub continued: Option<bool>,
}

/// In the order of the text, none overlapping another, and still without their text.
pub fn all(book: &Book) -> Vec<Mark> {
    let of_games = book.games.iter().enumerate().flat_map(|(number, game)| of_game(number, game));
    let unplaced = book.unplaced.iter().enumerate().map(|(number, play)| Mark {
        span: play.place.span.clone(),
        unplaced: Some(number),
        ..Mark::default()
    });
    let diagrams = book.diagrams.iter().enumerate().map(|(number, diagram)| Mark {
        span: diagram.place.span.clone(),
        diagram: Some(number),
        ..Mark::default()
    });
    let mut marks: Vec<Mark> = of_games.chain(unplaced).chain(diagrams).collect();
    marks.sort_by_key(|mark| (mark.span.start, mark.span.end));
    marks.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    marks
}

fn of_game(number: usize, game: &Game) -> Vec<Mark> {
    let mark = |span: &Range<usize>, node: NodeId| Mark {
        span: span.clone(),
        game: Some(number),
        node: Some(node.index()),
        ..Mark::default()
    };
    let mut marks: Vec<Mark> = game.printed.iter().map(|(node, span)| mark(span, *node)).collect();
    for (index, note) in game.notes.iter().enumerate() {
        let span = &note.place.span;
        let at = marks.iter().position(|mark| {
            mark.span == *span || !span.is_empty() && mark.span.contains(&span.start)
        });
        let at = at.unwrap_or_else(|| {
            if game.position_span.as_ref() == Some(span) {
                marks.push(mark(span, NodeId::ROOT));
                return marks.len() - 1;
            }
            // Where the reading stops there is no move, so the board shows the last one read.
            let earlier = game.printed.iter().rfind(|(_, printed)| printed.end <= span.start);
            let node = note.node.or(earlier.map(|&(node, _)| node));
            marks.push(Mark {
                unread: Some(note.node.is_none()),
                ..mark(span, node.unwrap_or(NodeId::ROOT))
            });
            marks.len() - 1
        });
        marks[at].notes.get_or_insert_default().push(index);
    }
    let only_place = Some(&game.place.span).filter(|_| marks.is_empty());
    marks.extend(game.position_span.as_ref().or(only_place).map(|span| mark(span, NodeId::ROOT)));
    marks
}
