//! The steps that lead from one placing of a side's kings to another.

use std::sync::OnceLock;

use fireside_draughts::{Diagonal, Squares};

use crate::draughts::sets::{self, SIZES, rank, singles};

/// The squares one step from `set` along any of `ways`.
#[inline]
pub fn steps(set: u32, ways: &[Diagonal]) -> u32 {
    let from = Squares::from_bits(set);
    ways.iter().fold(Squares::NONE, |reached, &way| reached | from.step(way)).bits()
}

/// For each placing of so many kings, the ranks of those that one step reaches on an empty board.
pub struct Neighbours {
    starts: Vec<u32>,
    ranks: Vec<u32>,
}

impl Neighbours {
    pub fn of(kings: u32) -> &'static Neighbours {
        static ALL: [OnceLock<Neighbours>; SIZES] = [const { OnceLock::new() }; SIZES];
        ALL[kings as usize].get_or_init(|| {
            let (mut starts, mut ranks) = (vec![0], Vec::new());
            for &set in sets::of_kings(kings) {
                for from in singles(set) {
                    let targets = singles(steps(from, &Diagonal::ALL) & !set);
                    ranks.extend(targets.map(|to| rank(set ^ from ^ to) as u32));
                }
                starts.push(ranks.len() as u32);
            }
            Neighbours { starts, ranks }
        })
    }

    #[inline(always)]
    pub fn from(&self, rank: usize) -> &[u32] {
        &self.ranks[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }
}
