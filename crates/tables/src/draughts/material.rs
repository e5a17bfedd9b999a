//! Positions without their colours, and the classes that they fall into.

use std::fmt;

use fireside_draughts::Position;
use fireside_game::{Rules, Side};

use super::sets::{self, SIZES};

/// Where one side's pieces stand, as that side sees the board: its back row is the lowest bits.
#[derive(Clone, Copy, Debug)]
pub struct Army {
    pub men: u32,
    pub kings: u32,
}

impl Army {
    /// The side to move, then its opponent.
    #[inline]
    pub fn both(position: &Position) -> [Army; 2] {
        let (board, mover) = (position.board(), position.turn());
        let army = |side: Side| {
            let seen = |set: u32| side.pick(sets::turned(set), set);
            Army { men: seen(board.men(side).bits()), kings: seen(board.kings(side).bits()) }
        };
        [army(mover), army(!mover)]
    }

    #[inline]
    pub fn force(self) -> Force {
        Force { men: self.men.count_ones(), kings: self.kings.count_ones() }
    }
}

/// How many pieces one side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Force {
    /// Those not yet crowned.
    pub men: u32,
    /// Those crowned.
    pub kings: u32,
}

impl Force {
    fn all(pieces: u32) -> impl Iterator<Item = Force> + Clone {
        (0..=pieces).map(move |men| Force { men, kings: pieces - men })
    }

    /// The force after a man is crowned, if it has one.
    pub(crate) fn crowned(self) -> Option<Force> {
        Some(Force { men: self.men.checked_sub(1)?, kings: self.kings + 1 })
    }
}

/// A class of positions, of either colour, that share a table. It displays as `1m2k-2m0k`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Material {
    /// The side to move.
    pub mover: Force,
    /// The other.
    pub opponent: Force,
}

impl Material {
    /// Every [`slot`](Self::slot) is less than this.
    pub(crate) const SLOTS: usize = SIZES.pow(4);

    /// The classes of exactly so many pieces in which both sides are on the board.
    pub(crate) fn all(pieces: u32) -> impl Iterator<Item = Material> {
        (1..pieces).flat_map(Force::all).flat_map(move |mover| {
            let opponents = Force::all(pieces - mover.men - mover.kings);
            opponents.map(move |opponent| Material { mover, opponent })
        })
    }

    #[inline]
    pub(crate) fn of([mover, opponent]: [Army; 2]) -> Material {
        Material { mover: mover.force(), opponent: opponent.force() }
    }

    /// The men and kings of both sides.
    pub fn pieces(self) -> u32 {
        self.men() + self.mover.kings + self.opponent.kings
    }

    pub(crate) fn men(self) -> u32 {
        self.mover.men + self.opponent.men
    }

    /// The same pieces with the other side to move.
    pub(crate) fn reversed(self) -> Material {
        Material { mover: self.opponent, opponent: self.mover }
    }

    /// The classes that a capture or a crowning by either side may lead to, and a few more.
    pub(crate) fn successors(self) -> impl Iterator<Item = Material> {
        let crowned = |Material { mover, opponent }| {
            Some(Material { mover: opponent, opponent: mover.crowned()? })
        };
        let crownings = [self, self.reversed()].into_iter().filter_map(crowned);
        (2..self.pieces()).flat_map(Material::all).chain(crownings)
    }

    /// A small number that no other class has.
    #[inline]
    pub(crate) fn slot(self) -> usize {
        let counts = [self.mover.men, self.mover.kings, self.opponent.men, self.opponent.kings];
        counts.into_iter().fold(0, |slot, count| slot * SIZES + count as usize)
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Material { mover, opponent } = self;
        write!(f, "{}m{}k-{}m{}k", mover.men, mover.kings, opponent.men, opponent.kings)
    }
}
