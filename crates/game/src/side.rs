//! The two players.

use std::fmt;
use std::ops::Not;

/// White or Black. `!side` is the adversary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Moves first at chess.
    White,
    /// Moves first at draughts.
    Black,
}

impl Side {
    /// White, then Black.
    pub const BOTH: [Side; 2] = [Side::White, Side::Black];

    /// 0 for White and 1 for Black, to index a pair.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The first value for White, the second for Black.
    #[inline]
    pub fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Side::White => white,
            Side::Black => black,
        }
    }

    /// `white` or `black`, as JSON has it.
    pub fn id(self) -> &'static str {
        self.pick("white", "black")
    }

    /// The side with that [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.id() == id)
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        self.pick(Side::Black, Side::White)
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("White", "Black"))
    }
}
