//! The 64 squares and their names.

use std::fmt;

use fireside_game::{Cell, Notation, Side};

/// The files as descriptive notation has them, after the pieces that start there.
pub(crate) const FILE_NAMES: [&str; 8] = ["QR", "QKt", "QB", "Q", "K", "KB", "KKt", "KR"];

/// A square. It displays by its algebraic name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square on that file and rank, each counted from 0 at a1, if both are below 8.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 { Some(Square::at(file, rank)) } else { None }
    }

    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Square {
        Square::from_index(rank * 8 + file)
    }

    /// The square with that [`index`](Self::index), modulo 64.
    #[inline]
    pub const fn from_index(index: u8) -> Square {
        Square(index % 64)
    }

    /// The square with an algebraic name such as `e4`.
    pub fn from_id(id: &str) -> Option<Square> {
        match *id.as_bytes() {
            [file, rank] => Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
    }

    /// From 0 for a1, along the ranks, to 63 for h8.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder tells the compiler that no table of 64 needs a bounds check.
        self.0 as usize % 64
    }

    /// From 0 for the a-file to 7 for the h-file.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// From 0 for White's first rank to 7 for Black's.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// For White, this square; for Black, the one that has the same descriptive name to Black.
    #[inline]
    #[must_use]
    pub fn seen_by(self, side: Side) -> Square {
        Square(self.0 ^ side.pick(0, 56))
    }

    #[inline]
    pub(crate) const fn offset(self, step: i8) -> Square {
        Square(self.0.wrapping_add_signed(step))
    }

    /// Where it lies on the board.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.file(), self.rank()).expect("a square is on the board")
    }

    /// What `side` calls it: `KB3` or `f3`.
    pub fn name(self, side: Side, notation: Notation) -> String {
        match notation {
            Notation::Descriptive => {
                format!("{}{}", FILE_NAMES[usize::from(self.file())], self.seen_by(side).rank() + 1)
            }
            _ => self.to_string(),
        }
    }

    pub(crate) fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    pub(crate) fn rank_digit(self) -> char {
        char::from(b'1' + self.rank())
    }
}

impl From<Cell> for Square {
    #[inline]
    fn from(cell: Cell) -> Square {
        Square::at(cell.file(), cell.rank())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
