//! Terms, openings, the glossary and reviews.

use fireside_game::{Cell, Game, Notation, RefusalKind, Rules, Side};
use fireside_tutor::glossary::Entry;
use fireside_tutor::{Coached, Hint, Note, Opening, Remark, Review, Term};
use serde_json::{Value, json};

use super::analysis::score;
use super::position::line_ids;

/// The remarks on a game, and its opening.
pub fn explain<R: Coached>(game: &Game<R>, remarks: &[Remark]) -> Value {
    json!({
        "terms": remarks.iter().map(remark::<R>).collect::<Value>(),
        "opening": fireside_tutor::opening(game).map(opening),
    })
}

/// One term that applies.
pub fn remark<R: Rules>(remark: &Remark) -> Value {
    let mut value = json!({
        "term": remark.term.id(),
        "side": remark.side.map(Side::id),
        "squares": squares::<R>(&remark.cells),
        "text": remark.text,
    });
    if remark.term == Term::Command {
        value["count"] = remark.cells.len().into();
    }
    value
}

/// An opening's names, code and class.
pub fn opening(opening: &Opening) -> Value {
    let mut value =
        json!({ "name": opening.name, "also": opening.also, "class": opening.class.id() });
    if let Some(eco) = opening.eco {
        value["eco"] = eco.into();
    }
    value
}

/// Entries of the glossary, with the captions of their examples in `notation`.
pub fn terms<'a>(entries: impl IntoIterator<Item = &'a Entry>, notation: Notation) -> Value {
    let entry = |entry: &Entry| {
        let diagram = entry.diagram(notation);
        let marked = for_game!(entry.game, R => squares::<R>(&diagram.marked));
        json!({
            "term": entry.term,
            "game": entry.game.id(),
            "name": entry.name,
            "definition": entry.definition,
            "also": entry.also,
            "related": entry.related,
            "example": { "fen": diagram.fen, "squares": marked, "caption": diagram.caption },
        })
    };
    json!({ "terms": entries.into_iter().map(entry).collect::<Value>() })
}

/// The refusal of a word that is not in the glossary, with the terms that it may mean.
pub fn unknown_term(message: &str, near: &[&str]) -> Value {
    let kind = RefusalKind::Unreadable.id();
    json!({ "error": { "kind": kind, "message": message, "candidates": near } })
}

/// A hint in `position`.
pub fn hint<R: Rules>(position: &R, hint: &Hint<R>) -> Value {
    json!({ "steps": hint.steps, "square": squares::<R>(&[hint.cell])[0], "move": position.move_id(hint.mv) })
}

/// A note on a move that was made in the position `before`.
pub fn note<R: Rules>(before: &R, note: &Note<R>) -> Value {
    json!({
        "ply": note.ply,
        "side": note.side.id(),
        "grade": note.grade.id(),
        "kind": note.kind.id(),
        "term": note.kind.term(R::KIND),
        "reason": note.reason,
        "text": note.text,
        "squares": squares::<R>(&note.cells),
        "line": line_ids(before, note.line.iter().copied()),
        "better": line_ids(before, note.better.iter().copied()),
        "chances": note.chances.map(rounded),
    })
}

/// White's scores and chances through a game, with some of its review's `notes`.
pub fn review<R: Coached>(review: &Review<R>, notes: &[Note<R>]) -> Value {
    let before = |note: &Note<R>| review.game().history()[note.ply - 1].0.position();
    json!({
        "opening": fireside_tutor::opening(review.game()).map(opening),
        "scores": review.scores().into_iter().map(score).collect::<Value>(),
        "chances": review.chances().into_iter().map(rounded).collect::<Value>(),
        "notes": notes.iter().map(|each| note(before(each), each)).collect::<Value>(),
    })
}

fn rounded(chances: f64) -> f64 {
    (chances * 1000.0).round() / 1000.0
}

fn squares<R: Rules>(cells: &[Cell]) -> Value {
    cells
        .iter()
        .filter_map(|&cell| R::square_name(cell, Side::White, Notation::Algebraic))
        .collect()
}
