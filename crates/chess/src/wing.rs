//! The king's side and the queen's.

use std::fmt;

use crate::Square;

/// One half of the board. It displays as `king's` or `queen's`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// The e- to h-files.
    King,
    /// The a- to d-files.
    Queen,
}

impl Wing {
    /// The king's side, then the queen's.
    pub const BOTH: [Wing; 2] = [Wing::King, Wing::Queen];

    #[inline]
    pub(crate) fn pick<T>(self, kings: T, queens: T) -> T {
        if self == Wing::King { kings } else { queens }
    }

    /// The half of the board that holds `square`.
    #[inline]
    pub fn of(square: Square) -> Wing {
        if square.file() >= 4 { Wing::King } else { Wing::Queen }
    }

    /// The side on which a king castles with that rook.
    #[inline]
    pub(crate) fn of_rook(rook: Square, king: Square) -> Wing {
        if rook > king { Wing::King } else { Wing::Queen }
    }

    #[inline]
    pub(crate) fn king_lands(self, king: Square) -> Square {
        Square::at(self.pick(6, 2), king.rank())
    }

    #[inline]
    pub(crate) fn rook_lands(self, king: Square) -> Square {
        Square::at(self.pick(5, 3), king.rank())
    }
}

impl fmt::Display for Wing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.pick("king's", "queen's"))
    }
}
