//! The simple evaluation: material, and the squares that the men stand on.
//!
//! A [`Network`](crate::network::Network) adds what this misses.

pub mod chess;
pub mod draughts;
mod losing;

use crate::pieces::{Piece, Pieces};

/// A running count, carried down the tree beside its position and brought up to date by each move.
pub(crate) trait Evaluator<R: Pieces>: Copy + Default + Send {
    /// Counts a piece in, or with a `change` of -1 out.
    fn count(&mut self, change: i32, piece: Piece);

    /// What `position`, which it has followed, is worth to the side to move, in centipawns.
    fn centipawns(&self, position: &R) -> i32;

    /// Starts from nothing.
    fn new(position: &R) -> Self {
        let mut evaluator = Self::default();
        position.each_piece(|piece| evaluator.count(1, piece));
        evaluator
    }

    /// The evaluator once `mv`, which is not the null move, has been played in `position`.
    #[inline(always)]
    fn after(&self, position: &R, mv: R::Move) -> Self {
        let mut next = *self;
        position.each_change(mv, |change, piece| next.count(change, piece));
        next
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;

    use fireside_game::Rules;

    use super::*;

    fn follows_random_games<R: Pieces, E: Evaluator<R> + PartialEq + Debug>(start: R) {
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
