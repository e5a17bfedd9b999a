//! Proved values, and the endgame tables.

use fireside_engine::proof::{Finding, Solution};
use fireside_game::Rules;
use fireside_tables::{Census, Material, Value};
use serde_json::{Value as Json, json};

use super::position::line_ids;

/// The distance under best play, if that is proved.
pub fn plies(finding: Finding) -> Option<u32> {
    finding.value().and_then(Value::plies)
}

/// What was proved of a position and of each of its moves.
pub fn solve<R: Rules>(position: &R, solution: &Solution<R>) -> Json {
    let choice = |&(mv, worth): &(R::Move, Finding)| json!({ "id": position.move_id(mv), "value": worth.id(), "plies": plies(worth) });
    json!({
        "value": solution.finding.id(),
        "plies": plies(solution.finding),
        "line": line_ids(position, solution.line.iter().copied()),
        "moves": solution.moves.iter().map(choice).collect::<Json>(),
    })
}

/// The same, with every move that mates in so many `moves`, or null if time ran out first.
pub fn mate<R: Rules>(position: &R, solution: &Solution<R>, moves: u32) -> Json {
    let ids = |keys: Vec<R::Move>| keys.into_iter().map(|mv| position.move_id(mv)).collect();
    let mut json = solve(position, solution);
    json["keys"] = solution.keys(moves).map_or(Json::Null, ids);
    json
}

/// How the positions of each class of material turn out.
pub fn tables(classes: &[(Material, Census)]) -> Json {
    let class = |(Material { mover, opponent }, census): &(Material, Census)| {
        json!({
            "mover_men": mover.men,
            "mover_kings": mover.kings,
            "opp_men": opponent.men,
            "opp_kings": opponent.kings,
            "positions": census.positions(),
            "win": census.wins,
            "loss": census.losses,
            "draw": census.draws,
            "longest_win": census.longest_win,
        })
    };
    json!({ "classes": classes.iter().map(class).collect::<Vec<_>>() })
}
