//! What was proved, in words that claim no more than that.

use fireside_engine::proof::{Finding, Solution};
use fireside_game::{GameKind, Outcome, Rules, Side, words};
use fireside_tables::Value;

use crate::analysis::wins;

/// Draughts is counted in plies, as the tables are, and chess in the winner's moves.
fn distance(plies: u32, kind: GameKind) -> String {
    match (kind, plies) {
        (GameKind::Chess, _) => plies.div_ceil(2).to_string(),
        (GameKind::Draughts, 1) => "1 ply".into(),
        (GameKind::Draughts, _) => format!("{plies} plies"),
    }
}

pub const RULED: &str = "That is by the Syzygy files, which do not count the moves to mate.";

/// "wins in 27 plies", or "wins in at most 31 plies" if a quicker end is not ruled out.
fn ends(does: &str, finding: Finding, kind: GameKind) -> Option<String> {
    let bound = if finding.value().is_some() { "" } else { "at most " };
    Some(format!("{does} in {bound}{}", distance(finding.longest()?, kind)))
}

/// What a move does for the side that makes it.
pub fn worth(finding: Finding, kind: GameKind) -> String {
    match (finding.at_least(), finding.at_most()) {
        (Value::Win(_), _) => ends(wins(kind), finding, kind).unwrap_or("wins".into()),
        (_, Value::Loss(_)) => ends("loses", finding, kind).unwrap_or("loses".into()),
        (Value::Draw, Value::Draw) => "draws".into(),
        (Value::Draw, _) => "draws at least".into(),
        (_, Value::Draw) => "draws at best".into(),
        _ => "unknown".into(),
    }
}

/// "White wins in 27 plies", "it is a draw" or "Black cannot win", if that much is known.
pub fn truth(finding: Finding, to_move: Side, kind: GameKind) -> Option<String> {
    match finding.outcome(to_move) {
        Some(Outcome::Win(side)) => {
            Some(format!("{side} {}", ends(wins(kind), finding, kind).unwrap_or("wins".into())))
        }
        Some(Outcome::Draw) => Some("it is a draw".into()),
        None => {
            let cannot_win = |&side: &Side| finding.excludes(Outcome::Win(side), to_move);
            Side::BOTH.into_iter().find(cannot_win).map(|side| format!("{side} cannot win"))
        }
    }
}

/// The answer in one line. `mate` is the most moves that were allowed for one.
pub fn verdict<R: Rules>(position: &R, finding: Finding, mate: Option<u32>) -> String {
    let turn = position.turn();
    if position.legal_moves().is_empty() {
        return format!("{}.", position.status().describe(turn));
    }
    let no_mate = mate.filter(|moves| finding.at_most() < Value::Win(2 * moves - 1));
    let answer = match (finding.outcome(turn), truth(finding, turn, R::KIND), no_mate) {
        (Some(_), Some(truth), _) => truth,
        (_, _, Some(moves)) => format!("there is no mate in {moves}"),
        (_, Some(truth), _) => format!("unknown, but {truth}"),
        (_, None, _) => "unknown".into(),
    };
    format!("{turn} to move: {answer}.")
}

/// The keys of a problem, or what stood in the way of a whole answer.
pub fn remarks<R: Rules>(
    solution: &Solution<R>,
    mate: Option<u32>,
    written: impl Fn(R::Move) -> String,
) -> Option<String> {
    let keys = mate.map(|moves| (moves, solution.keys(moves)));
    match keys {
        Some((moves, Some(keys))) => {
            let keys: Vec<String> = keys.into_iter().map(written).collect();
            match keys.as_slice() {
                [] => None,
                [key] => Some(format!("The only key is {key}.")),
                _ => Some(format!(
                    "It is cooked, for {} keys mate in {moves} or fewer: {}.",
                    keys.len(),
                    words::list(&keys, "and")
                )),
            }
        }
        None if solution.finding.value().is_some() => None,
        _ => Some("The time ran out before more was proved; --time gives longer.".into()),
    }
}
