//! Plain searches for material, which owe nothing to the engine's evaluation.

use fireside_game::{Outcome, Placed, Rules, Side};

use crate::material;

/// Enough for a move, the answer, the capture that it prepared, and the answer to that.
const TACTICAL_PLIES: u32 = 4;
/// In pawns. A move that gives up less is still sound.
pub(super) const CLEAR_LOSS: i32 = 2;
const MATE: i32 = 1000;
const SHOT_PLIES: u32 = 3;

/// At draughts, how many pieces ahead the side to move can be once the shots are over.
pub(super) fn lead<R: Rules>(position: &R) -> i32 {
    lead_after(position, SHOT_PLIES)
}

/// The same after so many quiet plies, and all captures.
fn lead_after<R: Rules>(position: &R, plies: u32) -> i32 {
    let moves = position.legal_moves();
    let captures = moves.iter().any(|&mv| !position.taken(mv).is_empty());
    let count =
        || position.men().iter().map(|man| if man.side == position.turn() { 1 } else { -1 }).sum();
    let Some(plies) = plies.checked_sub((!captures).into()) else { return count() };
    moves.iter().map(|&mv| -lead_after(&position.play(mv), plies)).max().unwrap_or_else(count)
}

/// The material that `mv` wins by force, or if it is negative, loses.
pub(super) fn gain<R: Rules>(position: &R, mv: R::Move) -> i32 {
    let held: i32 = position.men().iter().map(|man| worth_to(position.turn(), man)).sum();
    -force(&position.play(mv), TACTICAL_PLIES - 1, -MATE, MATE) - held
}

/// Whether no other move wins much more, or mates.
pub(super) fn is_sound<R: Rules>(position: &R, mv: R::Move) -> bool {
    let own = -force(&position.play(mv), TACTICAL_PLIES - 1, -MATE, MATE);
    let much_better = own + CLEAR_LOSS;
    force(position, TACTICAL_PLIES, much_better - 1, much_better) < much_better
}

/// The lead in material that the side to move can force, in so many plies and then by captures.
/// It is exact only between `least` and `most`.
fn force<R: Rules>(position: &R, plies: u32, mut least: i32, most: i32) -> i32 {
    match position.status().outcome(position.turn()) {
        Some(Outcome::Draw) => return 0,
        Some(Outcome::Win(_)) => return -MATE,
        None => {}
    }
    let worth = |man: &Placed| worth_to(position.turn(), man);
    let mut moves = position.legal_moves().to_vec();
    if plies == 0 {
        least = least.max(position.men().iter().map(worth).sum());
        moves.retain(|&mv| !position.taken(mv).is_empty());
    }
    moves.sort_by_cached_key(|&mv| position.taken(mv).iter().map(worth).sum::<i32>());
    for mv in moves {
        if least >= most {
            break;
        }
        least = least.max(-force(&position.play(mv), plies.saturating_sub(1), -most, -least));
    }
    least
}

fn worth_to(side: Side, man: &Placed) -> i32 {
    material::value(man.figure) * if man.side == side { 1 } else { -1 }
}
