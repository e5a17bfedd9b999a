//! What the pages' board is given: the shape of `show`, with the men and the paths of the moves.

use fireside_diagram::symbol_id;
use fireside_game::{Cell, Figure, Game, Moment, Notation, Placed, Rules, Side, Status};
use serde_json::{Value, json};

use super::position;

/// A game's present position, with its moves so far and those that may be made.
pub fn of<R: Rules>(game: &Game<R>) -> Value {
    let is_playing = game.status() == Status::Playing;
    allowing(game, game.position().legal_moves().into_iter().filter(|_| is_playing))
}

/// The same, with only some of the legal moves on offer.
pub fn allowing<R: Rules>(game: &Game<R>, allowed: impl IntoIterator<Item = R::Move>) -> Value {
    let position = game.position();
    let last = game.history().last().map(|(before, mv)| before.position().path(*mv));
    let mut scene = merged(position::show(game), still(position));
    scene["last"] = square_ids::<R>(last.unwrap_or_default()).into();
    scene["state"] = game.status().describe(position.turn()).into();
    let played = scene["played"].as_array_mut().into_iter().flatten();
    for (named, (before, mv)) in played.zip(game.history()) {
        *named = with_way(named.take(), before.position(), *mv);
    }
    scene["legal"] = allowed.into_iter().map(|mv| route(game.now(), mv)).collect();
    scene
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
    with_way(position::named_move(moment, mv), moment.position(), mv)
}

fn with_way<R: Rules>(mut route: Value, before: &R, mv: R::Move) -> Value {
    let path = before.path(mv);
    let man_on = |position: &R, cell: Option<&Cell>| {
        position.men().into_iter().find(|man| Some(&man.cell) == cell)
    };
    let man = man_on(before, path.first());
    let becomes =
        man.filter(|man| matches!(man.figure, Figure::Pawn | Figure::Man)).and_then(|man| {
            man_on(&before.play(mv), path.last()).filter(|arrived| arrived.figure != man.figure)
        });
    route["number"] = before.move_number().into();
    route["side"] = before.turn().id().into();
    route["man"] = man.map(|man| symbol_id(man.side, man.figure)).into();
    route["becomes"] = becomes.map(|man| symbol_id(man.side, man.figure)).into();
    route["path"] = square_ids::<R>(path).into();
    route["taken"] = square_ids::<R>(before.taken(mv).iter().map(|man| man.cell)).into();
    route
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
