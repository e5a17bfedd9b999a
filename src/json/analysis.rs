//! The engine's findings.

use fireside_engine::{Analysis, Score};
use fireside_game::Rules;
use serde_json::{Value, json};

use super::position::line_ids;

/// The engine's move, score and line in `position`.
pub fn analysis<R: Rules>(position: &R, analysis: &Analysis<R>) -> Value {
    json!({
        "best": analysis.best().map(|mv| position.move_id(mv)),
        "score": score(analysis.score),
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "line": line_ids(position, analysis.line().iter().copied()),
    })
}

/// `{cp}`, or `{plies}` to a forced end, which are not above 0 if the side to move loses.
pub fn score(score: Score) -> Value {
    match score.plies() {
        Some(plies) => json!({ "plies": plies }),
        None => json!({ "cp": score.centipawns() }),
    }
}
