//! Counting the leaves of the game tree, with the generator that games are played with.

use fireside_game::Side;

use crate::generate::{Generator, Sink};
use crate::{Board, Diagonal, Move, MoveList, Squares};

/// Counts moves in bulk.
struct Count(u64);

impl Sink for Count {
    #[inline(always)]
    fn steps(&mut self, _: Diagonal, targets: Squares) {
        self.0 += u64::from(targets.len());
    }

    #[inline(always)]
    fn jumps<const N: usize>(&mut self, _: [Diagonal; N], targets: Squares) {
        self.0 += u64::from(targets.len());
    }

    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }
}

/// Plays each move, and counts the replies, for which `WHITE` is to move.
struct CountReplies<'a, const WHITE: bool>(&'a Board, Count);

impl<const WHITE: bool> Sink for CountReplies<'_, WHITE> {
    #[inline(always)]
    fn one(&mut self, mv: Move) {
        let next = self.0.after(!Generator::<WHITE>::SIDE, mv);
        Generator::<WHITE>::new(&next).generate(&mut self.1);
    }
}

/// One level of the tree, with `WHITE` to move and `NEXT` after. `deeper` is the caller itself,
/// compiled for this processor.
#[inline(always)]
fn level<const WHITE: bool, const NEXT: bool>(
    board: &Board,
    depth: u32,
    deeper: impl Fn(&Board) -> u64,
) -> u64 {
    let generator = Generator::<WHITE>::new(board);
    if depth == 2 {
        let mut replies = CountReplies::<NEXT>(board, Count(0));
        generator.generate(&mut replies);
        return replies.1.0;
    }
    let mut moves = MoveList::default();
    generator.generate(&mut moves);
    moves.iter().map(|&mv| deeper(&board.after(Generator::<WHITE>::SIDE, mv))).sum()
}

#[inline(always)]
fn either_level(board: &Board, turn: Side, depth: u32, deeper: impl Fn(&Board) -> u64) -> u64 {
    match (depth, turn) {
        (0, _) => 1,
        (_, Side::White) => level::<true, false>(board, depth, deeper),
        (_, Side::Black) => level::<false, true>(board, depth, deeper),
    }
}

fn portable(board: &Board, turn: Side, depth: u32) -> u64 {
    either_level(board, turn, depth, |next| portable(next, !turn, depth - 1))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,bmi1,bmi2")]
fn with_bmi(board: &Board, turn: Side, depth: u32) -> u64 {
    either_level(board, turn, depth, |next| with_bmi(next, !turn, depth - 1))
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
