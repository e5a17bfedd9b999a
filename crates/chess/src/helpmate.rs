//! Whether any series of legal moves ends in mate, which decides a game whose flag has fallen.

use std::collections::{HashMap, VecDeque};

use fireside_game::{Rules, Side, Status};

use crate::{Position, blockade};

/// So many positions take a few milliseconds.
const MOST_POSITIONS: usize = 5_000;

/// Whether it is proved that `side` cannot mate, however both play: every line ends the game
/// otherwise, leaves him without the men, or comes to a blockade.
pub(crate) fn is_ruled_out(start: &Position, side: Side) -> bool {
    // A position is worth another visit only if it is further from the seventy-five moves.
    let mut least_idle = HashMap::from([(start.key(), start.idle_plies)]);
    let (mut waiting, mut reached) = (VecDeque::from([*start]), 0);
    while let Some(position) = waiting.pop_front() {
        match position.status() {
            Status::Checkmate if position.turn != side => return false,
            Status::Playing if position.can_win(side) => {}
            _ => continue,
        }
        if blockade::prevents_mate(&position, side) {
            continue;
        }
        for next in position.legal_moves().into_iter().map(|mv| position.play(mv)) {
            let least = least_idle.entry(next.key()).or_insert(u16::MAX);
            if next.idle_plies < *least {
                *least = next.idle_plies;
                waiting.push_back(next);
                reached += 1;
            }
        }
        if reached > MOST_POSITIONS {
            return false;
        }
    }
    true
}
