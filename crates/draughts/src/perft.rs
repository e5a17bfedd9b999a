//! Counting the leaves of the game tree, with the generator that games are played with.

use fireside_game::Side;

use crate::generate::{Generator, Sink};
use crate::{Board, Diagonal, Move, Squares};

/// Counts moves in bulk.
struct Count(u64);

impl Sink for Count {
    #[inline(always)]
    fn steps(&mut self, _: Diagonal, targets: Squares) {
        self.0 += u64::from(targets.len());
    }

    #[inline(always)]
    fn jumps(&mut self, _: Diagonal, targets: Squares) {
        self.0 += u64::from(targets.len());
    }

    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }
}

/// Plays each move, and adds up what `below` counts after it.
struct Descend<'a, F> {
    board: &'a Board,
    mover: Side,
    below: F,
    leaves: u64,
}

impl<F: Fn(&Board) -> u64> Sink for Descend<'_, F> {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        self.leaves += (self.below)(&self.board.after(self.mover, mv));
    }
}

#[inline(always)]
fn count<const WHITE: bool>(board: &Board) -> u64 {
    let mut count = Count(0);
    Generator::<WHITE>::new(board).generate(&mut count);
    count.0
}

#[inline(always)]
fn descend<const WHITE: bool>(board: &Board, below: impl Fn(&Board) -> u64) -> u64 {
    let mut sink = Descend { board, mover: Generator::<WHITE>::SIDE, below, leaves: 0 };
    Generator::<WHITE>::new(board).generate(&mut sink);
    sink.leaves
}

/// One level of the tree. `deeper` is the caller itself, compiled for this processor.
#[inline(always)]
fn level(board: &Board, turn: Side, depth: u32, deeper: impl Fn(&Board) -> u64) -> u64 {
    match (depth, turn) {
        (0, _) => 1,
        (2, Side::White) => descend::<true>(board, count::<false>),
        (2, Side::Black) => descend::<false>(board, count::<true>),
        (_, Side::White) => descend::<true>(board, deeper),
        (_, Side::Black) => descend::<false>(board, deeper),
    }
}

fn portable(board: &Board, turn: Side, depth: u32) -> u64 {
    level(board, turn, depth, |next| portable(next, !turn, depth - 1))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,bmi1,bmi2")]
fn with_bmi(board: &Board, turn: Side, depth: u32) -> u64 {
    level(board, turn, depth, |next| with_bmi(next, !turn, depth - 1))
}

pub(crate) fn perft(board: &Board, turn: Side, depth: u32) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
    {
        // SAFETY: the processor has just been seen to have these instructions.
        return unsafe { with_bmi(board, turn, depth) };
    }
    portable(board, turn, depth)
}

#[cfg(test)]
mod tests {
    use fireside_game::Rules;

    use super::*;
    use crate::Position;

    #[test]
    fn the_portable_count_is_right_too() {
        assert_eq!(portable(Position::start().board(), Side::Black, 9), 3_963_680);
    }
}
