//! Counting the leaves of the game tree, with the generator that games are played with.

use fireside_game::Side;

use crate::attacks::{Sliders, Table};
use crate::generate::{Filter, Generator, Sink};
use crate::moves::Kind;
use crate::{Bitboard, Move, MoveList, Position, Role, Square};

/// Counts moves in bulk.
struct Count(u64);

impl Sink for Count {
    #[inline(always)]
    fn piece(&mut self, _: Role, _: Square, targets: Bitboard) {
        self.0 += u64::from(targets.len());
    }

    #[inline(always)]
    fn pawns(&mut self, _: i8, _: Kind, targets: Bitboard) {
        self.0 += u64::from(targets.len());
    }

    #[inline(always)]
    fn one(&mut self, _: Move) {
        self.0 += 1;
    }
}

/// One level of the tree, with `WHITE` to move and `NEXT` after. `deeper` is the caller itself,
/// compiled for this processor.
#[inline(always)]
fn level<const WHITE: bool, const NEXT: bool, const PEXT: bool>(
    position: &Position,
    sliders: &Sliders<PEXT>,
    depth: u32,
    deeper: impl Fn(&Position) -> u64,
) -> u64 {
    let mut moves = MoveList::default();
    Generator::<WHITE, PEXT>::new(position, sliders).generate(Filter::ALL, &mut moves);
    if depth != 2 {
        return moves.iter().map(|&mv| deeper(&position.after(position.turn, mv))).sum();
    }
    let mut count = Count(0);
    for &mv in moves.iter() {
        let next = position.after(Generator::<WHITE, PEXT>::SIDE, mv);
        Generator::<NEXT, PEXT>::new(&next, sliders).generate(Filter::ALL, &mut count);
    }
    count.0
}

#[inline(always)]
fn either_level<const PEXT: bool>(
    position: &Position,
    sliders: &Sliders<PEXT>,
    depth: u32,
    deeper: impl Fn(&Position) -> u64,
) -> u64 {
    match (depth, position.turn) {
        (0, _) => 1,
        (_, Side::White) => level::<true, false, PEXT>(position, sliders, depth, deeper),
        (_, Side::Black) => level::<false, true, PEXT>(position, sliders, depth, deeper),
    }
}

fn with_magics(position: &Position, sliders: &Sliders<false>, depth: u32) -> u64 {
    either_level(position, sliders, depth, |next| with_magics(next, sliders, depth - 1))
}

/// # Safety
/// The processor must have BMI1, BMI2 and POPCNT.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "bmi1,bmi2,popcnt"))]
unsafe fn with_pext(position: &Position, sliders: &Sliders<true>, depth: u32) -> u64 {
    // SAFETY: it is the same processor.
    either_level(position, sliders, depth, |next| unsafe { with_pext(next, sliders, depth - 1) })
}

pub(crate) fn perft(position: &Position, depth: u32) -> u64 {
    match Table::get() {
        // SAFETY: a `Sliders<true>` exists only where the processor has these instructions.
        Table::Pext(sliders) => unsafe { with_pext(position, sliders, depth) },
        Table::Magic(sliders) => with_magics(position, sliders, depth),
    }
}

#[cfg(test)]
mod tests {
    use fireside_game::Rules;

    use super::*;

    #[test]
    fn the_count_by_magics_is_right_too() {
        let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
        let position = Position::from_fen(kiwipete).unwrap();
        assert_eq!(with_magics(&position, &Sliders::portable(), 4), 4_085_603);
    }
}
