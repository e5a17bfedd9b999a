//! What the pages' board is given: the shape of `show`, with the men and the paths of the moves.

use fireside_diagram::symbol_id;
use fireside_game::{Cell, Game, Moment, Notation, Placed, Rules, Side, Status};
use serde_json::{Value, json};

use crate::json::position;

/// A game's present position, with its moves so far and those that may be made.
pub fn of<R: Rules>(game: &Game<R>) -> Value {
    let (now, status) = (game.now(), game.status());
    let last = game.history().last().map(|(before, mv)| before.position().path(*mv));
    let legal = now.position().legal_moves().into_iter().filter(|_| status == Status::Playing);
    let state = json!({
        "last": square_ids::<R>(last.unwrap_or_default()),
        "state": status.describe(now.position().turn()),
        "played": routes(game.start(), game.moves()),
        "legal": legal.map(|mv| route(now, mv)).collect::<Value>(),
    });
    merged(merged(position::show(game), still(now.position())), state)
}

/// A position to be looked at: `{game, fen, turn, men, check}`.
pub fn still<R: Rules>(position: &R) -> Value {
    json!({
        "game": R::KIND.id(),
        "fen": position.fen(),
        "turn": position.turn().id(),
        "men": men::<R>(&position.men()),
        "check": position.checked_king().map(square_id::<R>),
    })
}

/// Any men, playable or not, by their squares: `{"e1": "white-king"}`.
pub fn men<R: Rules>(men: &[Placed]) -> Value {
    men.iter().map(|man| (square_id::<R>(man.cell), symbol_id(man.side, man.figure))).collect()
}

/// A legal move under its names, with its number, its man, and the way that he goes.
pub fn route<R: Rules>(moment: &Moment<R>, mv: R::Move) -> Value {
    let before = moment.position();
    let path = before.path(mv);
    let man_on = |position: &R, cell: Option<&Cell>| {
        let man = position.men().into_iter().find(|man| Some(&man.cell) == cell);
        man.map(|man| symbol_id(man.side, man.figure))
    };
    let man = man_on(before, path.first());
    // Castling in Chess960 ends on a square that the king's own rook has held.
    let castles = before.taken(mv).is_empty() && man_on(before, path.last()).is_some();
    let becomes = man_on(&before.play(mv), path.last()).filter(|_| !castles);
    let way = json!({
        "number": before.move_number(),
        "side": before.turn().id(),
        "becomes": becomes.filter(|arrived| Some(arrived) != man.as_ref()),
        "man": man,
        "path": square_ids::<R>(path),
        "taken": square_ids::<R>(before.taken(mv).iter().map(|man| man.cell)),
    });
    merged(position::named_move(moment, mv), way)
}

/// Each move of a line from `start`, as a [`route`].
pub fn routes<R: Rules>(start: &Moment<R>, line: impl IntoIterator<Item = R::Move>) -> Value {
    start.along(line).map(|(moment, mv)| route(&moment, mv)).collect()
}

/// A square's id: `e4` or `18`.
pub fn square_id<R: Rules>(cell: Cell) -> String {
    R::square_name(cell, Side::White, Notation::Algebraic).unwrap_or_default()
}

/// The ids of some squares.
pub fn square_ids<R: Rules>(cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
    cells.into_iter().map(square_id::<R>).collect()
}

/// The fields of both objects; where they differ, those of `more`.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}
