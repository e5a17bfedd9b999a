//! The captures of a whole row of positions, which differ only in where the adverse kings stand.
//!
//! To ask the laws for each position's moves would take three quarters of the build. Instead each
//! path is traced once, supposing a king on any square that it needs one on, and is then applied to
//! every placing of the kings that it fits. The tests hold the results against the laws.

use std::sync::LazyLock;

use fireside_draughts::{Diagonal, Square};
use fireside_game::Side;

use super::grid::Known;
use crate::draughts::material::{Army, Material};
use crate::draughts::sets::{self, MEN_SQUARES, SQUARES, rank, singles, turned};

/// A jump's two squares, as the mover sees them and as its adversary does.
#[derive(Clone, Copy, Default)]
struct Jump {
    over: u32,
    to: u32,
    adverse_over: u32,
    adverse_to: u32,
}

/// The jumps from each square: a man's, then a king's.
static JUMPS: LazyLock<[[Vec<Jump>; 2]; SQUARES as usize]> = LazyLock::new(|| {
    let jump = |from: usize, way: Diagonal| {
        let over = Square::new(from as u8 + 1)?.step(way)?;
        let [over, to] = [over, over.step(way)?].map(|square| 1 << (square.number() - 1));
        Some(Jump { over, to, adverse_over: turned(over), adverse_to: turned(to) })
    };
    let ways: [&[Diagonal]; 2] = [&Diagonal::forward(Side::Black), &Diagonal::ALL];
    std::array::from_fn(|from| {
        ways.map(|ways| ways.iter().filter_map(|&way| jump(from, way)).collect())
    })
});

/// A capture as far as it has gone. Each side's squares are as it sees them.
#[derive(Clone, Copy)]
struct Path {
    at: u32,
    /// The class that it leads to, in which the adversary is the mover.
    after: Material,
    adverse_men: u32,
    /// The squares jumped.
    taken: u32,
    /// Those of them on which there must be adverse kings.
    kings_taken: u32,
    /// The squares on which there must be none, for they were landed on.
    landings: u32,
}

/// One piece's captures.
struct Tracer<'a> {
    known: &'a Known,
    jumps: &'a [[Vec<Jump>; 2]; SQUARES as usize],
    is_king: bool,
    /// The mover's other pieces.
    rest: Army,
    least: &'a mut [u8],
}

/// Lowers each of `least`, which has a place for each placing of the adverse kings, to the least
/// entry that a capture by `mover` leads to there.
#[inline]
pub fn lower_row(
    material: Material,
    mover: Army,
    adverse_men: u32,
    known: &Known,
    least: &mut [u8],
) {
    let mut tracer = Tracer { known, jumps: &JUMPS, is_king: false, rest: mover, least };
    for at in singles(mover.men | mover.kings) {
        tracer.is_king = mover.kings & at != 0;
        tracer.rest = Army { men: mover.men & !at, kings: mover.kings & !at };
        tracer.extend(Path {
            at,
            after: material.reversed(),
            adverse_men,
            taken: 0,
            kings_taken: 0,
            landings: 0,
        });
    }
}

impl Tracer<'_> {
    /// Follows each jump that might go on from `path`, and ends it where none does.
    fn extend(&mut self, path: Path) {
        let own = self.rest.men | self.rest.kings;
        let (mut onward, mut count) = ([Jump::default(); Diagonal::ALL.len()], 0);
        for &jump in &self.jumps[path.at.trailing_zeros() as usize][usize::from(self.is_king)] {
            let barred = own & (jump.over | jump.to)
                | path.adverse_men & jump.adverse_to
                | path.taken & jump.adverse_over;
            let takes_man = path.adverse_men & jump.adverse_over != 0;
            if barred != 0 || !takes_man && path.after.mover.kings == 0 {
                continue;
            }
            let mut next = Path { at: jump.to, ..path };
            next.taken |= jump.adverse_over;
            next.landings |= jump.adverse_to;
            if takes_man {
                next.adverse_men ^= jump.adverse_over;
                next.after.mover.men -= 1;
            } else {
                next.kings_taken |= jump.adverse_over;
                next.after.mover.kings -= 1;
            }
            self.extend(next);
            onward[count] = jump;
            count += 1;
        }
        if path.taken != 0 {
            self.finish(path, &onward[..count]);
        }
    }

    /// Applies `path` wherever it can be played and none of the `onward` jumps can.
    fn finish(&mut self, mut path: Path, onward: &[Jump]) {
        let mut mover = self.rest;
        if !self.is_king && path.at >> MEN_SQUARES == 0 {
            mover.men |= path.at;
        } else {
            mover.kings |= path.at;
            if let Some(crowned) = path.after.opponent.crowned().filter(|_| !self.is_king) {
                path.after.opponent = crowned;
            }
        }
        let left = path.after.mover;
        let successors = match left.men + left.kings {
            0 => &[self.known.stuck],
            _ => self.known.grid(path.after).row(path.adverse_men, mover),
        };
        for (nth, (&kings, &successor)) in
            sets::of_kings(left.kings).iter().zip(successors).enumerate()
        {
            let adverse = kings | path.adverse_men;
            let goes_on =
                |jump: &Jump| (adverse & jump.adverse_over != 0) & (kings & jump.adverse_to == 0);
            if kings & (path.landings | path.taken) == 0 && !onward.iter().any(goes_on) {
                let column =
                    if path.kings_taken == 0 { nth } else { rank(kings | path.kings_taken) };
                self.least[column] = self.least[column].min(successor);
            }
        }
    }
}
