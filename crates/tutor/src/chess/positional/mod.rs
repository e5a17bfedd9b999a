//! Gains of ground: what one side does to the other in one line, and cannot in its rival.

mod king;
mod pawns;
mod pieces;

use fireside_chess::{Bitboard, Board, Position};
use fireside_game::Side;

use crate::evidence::{Idea, Motif, PlayedLine};

/// How many plies after the first blow a change must have come about.
const AT_ONCE: usize = 3;
/// For how many plies an attack is followed.
const SPAN_OF_AN_ATTACK: usize = 10;

/// Those of `side`, the weightiest first.
pub(super) fn of(
    line: &PlayedLine<Position>,
    rival: &PlayedLine<Position>,
    side: Side,
) -> Vec<Motif> {
    let [ours, other] = [line, rival].map(|line| SidePlay { line, side });
    let finders: [fn(&SidePlay) -> Option<Motif>; 11] = [
        |it| it.entering_king(),
        |it| it.exchange_of_queens(),
        |it| it.trapped_piece(),
        |it| it.stripped_king(),
        |it| it.stopped_castling(),
        |it| it.chase(),
        |it| it.lasting_pin(),
        |it| it.break_in(),
        |it| it.weakened_pawns(),
        |it| it.outpost(),
        |it| it.harassment(),
    ];
    let only_here =
        finders.into_iter().filter_map(|find| find(&ours).filter(|_| find(&other).is_none()));
    let weighty = [
        ours.free_capture(&other),
        ours.liquidation(&other),
        ours.promotion(&other),
        ours.attack(&other),
        ours.passed_pawn(&other),
    ];
    weighty
        .into_iter()
        .flatten()
        .chain(ours.doomed_man(&other))
        .chain(only_here)
        .chain(ours.centre(&other))
        .collect()
}

/// One side's play in one line.
struct SidePlay<'a> {
    line: &'a PlayedLine<Position>,
    side: Side,
}

impl SidePlay<'_> {
    fn first(&self) -> usize {
        self.line.first_of(self.side)
    }

    /// The places of its first two moves.
    fn early(&self) -> impl Iterator<Item = usize> + use<> {
        self.line.turns_of(self.side, self.first() + AT_ONCE)
    }

    /// Where the line first rests, once those have been answered.
    fn horizon(&self) -> usize {
        self.line.rest_after(self.first() + AT_ONCE + 1)
    }

    fn board(&self, plies: usize) -> &Board {
        self.line.position(plies).board()
    }

    fn motif(&self, idea: Idea, ply: usize, targets: Bitboard) -> Option<Motif> {
        let targets = targets.filter_map(|square| self.line.man_on(ply + 1, square.cell()));
        Some(Motif::new(idea, ply, self.line.moved(ply)?, targets))
    }
}
