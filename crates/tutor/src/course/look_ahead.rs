//! The value of a draughts position a few moves short of the tables.
//!
//! The engine's proofs reach further, but often show that a position is won without showing how
//! soon. An exercise that is played out needs a distance that every best move shortens, or its
//! own hints could go round in circles. A plain search of fixed depth gives that.

use fireside_draughts::Position;
use fireside_game::Rules;
use fireside_tables::{Tables, Value};

/// Captures are forced, so they are followed to their end and not counted.
const QUIET_PLIES: u32 = 8;
/// The score of a win with no plies to go. Whatever is drawn or unknown scores 0.
const WON: i32 = 10_000;

/// A win or a loss that is forced within sight of the tables. There may be a shorter way.
pub(super) fn value(position: &Position, tables: &Tables) -> Option<Value> {
    let score = search(position, tables, QUIET_PLIES, 0, (-WON, WON));
    let plies = (WON - score.abs()).unsigned_abs();
    match score {
        0 => None,
        1.. => Some(Value::Win(plies)),
        _ => Some(Value::Loss(plies)),
    }
}

fn search(position: &Position, tables: &Tables, quiet: u32, ply: u32, window: (i32, i32)) -> i32 {
    let moves = position.legal_moves();
    let end_in = |plies: u32| WON - (ply + plies) as i32;
    let at_end =
        || Some(Value::at_end(position.status().outcome(position.turn())?, position.turn()));
    match if moves.is_empty() { at_end() } else { tables.probe(position) } {
        Some(Value::Win(plies)) => return end_in(plies),
        Some(Value::Loss(plies)) => return -end_in(plies),
        Some(Value::Draw) => return 0,
        None => {}
    }
    let Some(quiet) = quiet.checked_sub((!position.must_capture()).into()) else { return 0 };
    let (mut alpha, beta) = window;
    for mv in moves {
        alpha = alpha.max(-search(&position.play(mv), tables, quiet, ply + 1, (-beta, -alpha)));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
