//! A game in progress, as the page is told of it.

use std::time::Instant;

use fireside_diagram::symbol_id;
use fireside_game::{Game, Notation, Rules, Side};
use fireside_play::{Conditions, Player, Sitting};
use fireside_tutor::Coached;
use serde_json::{Value, json};

use crate::json::scene;
use crate::json::{coach, position};
use crate::library::Saved;

/// The game's scene, in which only the moves that the sitting allows are legal, and its state.
pub fn of<R: Coached>(sitting: &Sitting<R>, saved: Saved, notation: Notation) -> Value {
    let (game, ending, now) = (sitting.game(), sitting.ending(), Instant::now());
    let player = |side| {
        json!({
            "name": sitting.conditions().player(side).to_string(),
            "engine": sitting.conditions().player(side) != Player::Human,
            "milliseconds": sitting.time_left(side, now).map(|left| left.as_millis() as u64),
            "captured": captured(game, side),
        })
    };
    let state = json!({
        "id": saved.id,
        "revision": saved.revision,
        "start": game.start().position().fen(),
        "opening": fireside_tutor::opening(game).map(coach::opening),
        "conditions": conditions(sitting.conditions()),
        "players": { "white": player(Side::White), "black": player(Side::Black) },
        "ending": ending.map(|ending| ending.describe()),
        "result": position::result::<R>(ending.map(|ending| ending.outcome())),
        "claim": sitting.claim().map(|claim| claim.reason()),
        "offer": sitting.offer().map(Side::id),
        "obligation": sitting.obligation(notation),
        "adjusting": sitting.is_adjusting(),
        "moves_twice": sitting.moves_twice(),
        "undoable": sitting.undoable().is_ok(),
        "peeks": sitting.peeks(),
    });
    scene::merged(scene::allowing(game, sitting.allowed_moves()), state)
}

fn conditions(agreed: &Conditions) -> Value {
    json!({
        "laws": agreed.laws.id(),
        "clock": agreed.clock.map(|clock| clock.to_string()),
        "odds": agreed.handicap.map(|handicap| handicap.odds.id()),
        "ballot": agreed.ballot.map(|ballot| ballot.id()),
        "blindfold": agreed.blindfold,
        "coach": agreed.coach,
    })
}

/// The men that `taker` has taken, the greatest first.
fn captured<R: Rules>(game: &Game<R>, taker: Side) -> Vec<String> {
    let taken = game.history().iter().flat_map(|(before, mv)| before.position().taken(*mv));
    let mut figures: Vec<_> = taken.filter(|man| man.side != taker).map(|man| man.figure).collect();
    figures.sort();
    figures.into_iter().rev().map(|figure| symbol_id(!taker, figure)).collect()
}
