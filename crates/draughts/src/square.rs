//! The 32 squares, and sets of them.
//!
//! A set leaves one bit unused after every eight squares. That makes each diagonal step the same
//! shift on every row (4 or 5 bits), and a step off the side of the board lands on an unused bit:
//!
//! ```text
//!    squares          bits
//!    1  2  3  4       0  1  2  3
//!  5  6  7  8       4  5  6  7  (8)
//!    9 10 11 12       9 10 11 12
//! 13 14 15 16      13 14 15 16 (17)
//! ```

use std::fmt;

use fireside_game::{Cell, Side};

/// A square, numbered from 1 in Black's double corner to 32 in White's.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(pub(crate) u8);

impl Square {
    /// The square with that number, from 1 to 32.
    #[inline]
    pub const fn new(number: u8) -> Option<Square> {
        match number {
            1..=32 => Some(Square(number - 1 + (number - 1) / 8)),
            _ => None,
        }
    }

    /// The square on that cell, if it is a dark one.
    pub fn from_cell(cell: Cell) -> Option<Square> {
        Square::new((7 - cell.rank()) * 4 + cell.file() / 2 + 1).filter(|_| cell.is_dark())
    }

    /// Its number, from 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 - self.0 / 9 + 1
    }

    /// Where it lies on the board.
    pub fn cell(self) -> Cell {
        let (row, column) = ((self.number() - 1) / 4, (self.number() - 1) % 4);
        Cell::new(2 * column + 1 - row % 2, 7 - row).expect("a square is on the board")
    }

    /// The next square along a diagonal, unless the board ends.
    #[inline]
    pub fn step(self, diagonal: Diagonal) -> Option<Square> {
        Squares::from(self).step(diagonal).first()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.number(), f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A direction on the board as White sees it: White's men go up, and Black's come down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonal {
    /// From 15 to 18.
    DownLeft,
    /// From 15 to 19.
    DownRight,
    /// From 15 to 11.
    UpRight,
    /// From 15 to 10.
    UpLeft,
}

impl Diagonal {
    /// All four.
    pub const ALL: [Diagonal; 4] =
        [Diagonal::DownLeft, Diagonal::DownRight, Diagonal::UpRight, Diagonal::UpLeft];

    /// The two ways that the men of `side` move.
    #[inline]
    pub const fn forward(side: Side) -> [Diagonal; 2] {
        match side {
            Side::White => [Diagonal::UpRight, Diagonal::UpLeft],
            Side::Black => [Diagonal::DownLeft, Diagonal::DownRight],
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn reversed(self) -> Diagonal {
        Diagonal::ALL[self as usize ^ 2]
    }

    /// How many bits a step moves.
    #[inline]
    pub(crate) const fn shift(self) -> i8 {
        [4, 5, -4, -5][self as usize]
    }
}

/// A set of squares. It iterates in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u64);

fireside_game::square_set!(Squares of Square, |bit| Square(bit));

impl Squares {
    /// All 32.
    pub const ALL: Squares = Squares::from_bits(u32::MAX);

    /// The set in which square `n` is bit `n - 1`.
    #[inline]
    pub const fn from_bits(bits: u32) -> Squares {
        let bits = bits as u64;
        Squares(bits & 0xff | (bits & 0xff00) << 1 | (bits & 0xff_0000) << 2 | (bits >> 24) << 27)
    }

    /// The set as 32 bits, in which square `n` is bit `n - 1`.
    #[inline]
    pub const fn bits(self) -> u32 {
        let set = self.0;
        (set & 0xff | set >> 1 & 0xff00 | set >> 2 & 0xff_0000 | set >> 3 & 0xff00_0000) as u32
    }

    /// The back row of `side`, on which the adverse men are crowned.
    #[inline]
    pub const fn crown_head(side: Side) -> Squares {
        match side {
            Side::White => Squares::from_bits(0xf000_0000),
            Side::Black => Squares::from_bits(0xf),
        }
    }

    /// Whether `square` is in it.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 != 0
    }

    /// Every square moved one step along a diagonal. Those that leave the board are lost.
    #[inline]
    #[must_use]
    pub fn step(self, diagonal: Diagonal) -> Squares {
        self.shifted(diagonal) & Squares::ALL
    }

    /// As [`step`](Self::step), but the caller masks out the unused bits.
    #[inline(always)]
    pub(crate) const fn shifted(self, diagonal: Diagonal) -> Squares {
        Squares(self.0.rotate_left(diagonal.shift() as u32))
    }

    /// The set as it looks from the other side of the table: square `n` becomes `33 - n`.
    #[inline]
    #[must_use]
    pub const fn turned(self) -> Squares {
        Squares(self.0.reverse_bits() >> 29)
    }
}

impl From<Square> for Squares {
    #[inline]
    fn from(square: Square) -> Squares {
        Squares(1 << square.0)
    }
}
