//! The reflections of the board, under which an ending keeps its values.

use fireside_chess::{Bitboard, Square};

/// Reflections, in the order in which they are made.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Symmetry {
    files: bool,
    ranks: bool,
    /// About the line from a1 to h8.
    diagonal: bool,
}

impl Symmetry {
    pub const DIAGONAL: Symmetry = Symmetry { files: false, ranks: false, diagonal: true };

    /// Those that bring a square to the queen's side, and if `freely`, to the triangle a1-d1-d4.
    #[inline]
    pub fn towards_a1(square: Square, freely: bool) -> Symmetry {
        let (files, ranks) = (square.file() > 3, freely && square.rank() > 3);
        let so_far = Symmetry { files, ranks, diagonal: false };
        let square = so_far.square(square);
        Symmetry { diagonal: freely && square.rank() > square.file(), ..so_far }
    }

    #[inline]
    pub fn square(self, square: Square) -> Square {
        let index = square.index() as u8 ^ (7 * u8::from(self.files)) ^ (56 * u8::from(self.ranks));
        Square::from_index(if self.diagonal { (index >> 3 | index << 3) & 63 } else { index })
    }

    /// The squares that it takes to those.
    #[inline]
    pub fn undone(self, squares: Bitboard) -> Bitboard {
        /// Blocks of four, two and one squares change places across the diagonal.
        const EXCHANGES: [(u64, u32); 3] =
            [(0x0f0f_0f0f_0000_0000, 28), (0x3333_0000_3333_0000, 14), (0x5500_5500_5500_5500, 7)];
        let mut bits = squares.bits();
        for (mask, distance) in EXCHANGES.into_iter().filter(|_| self.diagonal) {
            let differing = mask & (bits ^ bits << distance);
            bits ^= differing ^ differing >> distance;
        }
        bits = if self.ranks { bits.swap_bytes() } else { bits };
        Bitboard::from_bits(if self.files { bits.reverse_bits().swap_bytes() } else { bits })
    }
}
