//! Terms, openings, the glossary and reviews.

use fireside_game::{Cell, Game, Notation, Rules, Side};
use fireside_tutor::{Coached, Opening, Remark, Term};
use serde_json::{Value, json};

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

fn squares<R: Rules>(cells: &[Cell]) -> Value {
    cells
        .iter()
        .filter_map(|&cell| R::square_name(cell, Side::White, Notation::Algebraic))
        .collect()
}
