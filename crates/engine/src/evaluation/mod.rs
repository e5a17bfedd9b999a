//! Judging a position without looking ahead.

pub mod chess;
pub mod draughts;

use fireside_game::Rules;

/// A running judgement, carried down the tree beside its position and brought up to date by each
/// move. The search knows nothing else about evaluation, so a network's accumulators can take the
/// place of these sums.
pub(crate) trait Evaluator<R: Rules>: Copy + Send {
    /// Starts from nothing.
    fn new(position: &R) -> Self;

    /// The evaluator once `mv`, which is not the null move, has been played in `position`.
    fn after(&self, position: &R, mv: R::Move) -> Self;

    /// What `position`, which it has followed, is worth to the side to move, in centipawns.
    fn centipawns(&self, position: &R) -> i32;
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use super::*;

    fn follows_random_games<R: Rules, E: Evaluator<R> + PartialEq + Debug>(start: R) {
        let mut random = fastrand::Rng::with_seed(1);
        assert!((0..30).contains(&E::new(&start).centipawns(&start)), "the start is level");
        for _ in 0..100 {
            let (mut position, mut evaluator) = (start, E::new(&start));
            for _ in 0..200 {
                let Some(&mv) = random.choice(position.legal_moves().iter()) else { break };
                (position, evaluator) = (position.play(mv), evaluator.after(&position, mv));
                assert_eq!(evaluator, E::new(&position), "after {mv:?}: {}", position.fen());
            }
        }
    }

    #[test]
    fn updates_agree_with_a_fresh_count() {
        follows_random_games::<_, chess::Balance>(fireside_chess::Position::start());
        follows_random_games::<_, chess::Balance>(fireside_chess::Position::chess960(3).unwrap());
        follows_random_games::<_, draughts::Balance>(fireside_draughts::Position::start());
    }
}
