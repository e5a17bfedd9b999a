//! A place on the board, whichever game is played on it.

/// One of the 64 squares, as White sees the board: file 0 on the left, rank 0 nearest.
///
/// Each game has its own `Square`, with its own names. Code that draws or points at a board uses
/// cells, and asks [`Rules`](crate::Rules) what they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u8);

impl Cell {
    /// The cell at that file and rank, if both are below 8.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Cell> {
        if file < 8 && rank < 8 { Some(Cell(rank * 8 + file)) } else { None }
    }

    /// Every cell, rank by rank from White's left-hand corner.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..64).map(Cell)
    }

    /// From 0 on White's left to 7 on White's right.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// From 0 on White's side to 7 on Black's.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 / 8
    }

    /// Whether it has the colour of White's left-hand corner. Draughts is played on these.
    #[inline]
    pub const fn is_dark(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }
}
