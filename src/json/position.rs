//! Positions, moves and refusals.

use fireside_game::{Game, GameKind, Moment, Notation, Outcome, Refusal, Rules};
use serde_json::{Value, json};

/// A game's position, state and moves.
pub fn show<R: Rules>(game: &Game<R>) -> Value {
    let played = game.history().iter().map(|(moment, mv)| named_move(moment, *mv));
    let legal = game.position().legal_moves().into_iter().map(|mv| named_move(game.now(), mv));
    json!({
        "game": R::KIND.id(),
        "fen": game.position().fen(),
        "status": game.status().id(),
        "result": result::<R>(game.outcome()),
        "claims": game.claims().into_iter().map(|claim| claim.id()).collect::<Value>(),
        "played": played.collect::<Value>(),
        "legal": legal.collect::<Value>(),
    })
}

/// The score, or `*` while the game goes on.
pub fn result<R: Rules>(outcome: Option<Outcome>) -> &'static str {
    outcome.map_or("*", |outcome| outcome.score(R::KIND))
}

/// A move under each of its names.
pub fn named_move<R: Rules>(moment: &Moment<R>, mv: R::Move) -> Value {
    let id = moment.position().move_id(mv);
    let [descriptive, algebraic] = Notation::BOTH.map(|notation| moment.write(mv, notation));
    match R::KIND {
        GameKind::Chess => json!({ "id": id, "san": algebraic, "descriptive": descriptive }),
        GameKind::Draughts => json!({ "id": id, "pdn": algebraic }),
    }
}

/// The ids of a line of moves from `start`.
pub fn line_ids<R: Rules>(start: &R, line: impl IntoIterator<Item = R::Move>) -> Vec<String> {
    Moment::new(*start).along(line).map(|(moment, mv)| moment.position().move_id(mv)).collect()
}

/// A refused move or position.
pub fn refusal(refusal: &Refusal) -> Value {
    let (kind, message) = (refusal.kind().id(), refusal.to_string());
    json!({ "error": { "kind": kind, "message": message, "candidates": refusal.candidates() } })
}
