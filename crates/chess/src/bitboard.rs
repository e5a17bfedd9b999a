//! Sets of squares.

use fireside_game::Side;

use crate::Square;

/// A set of squares, in which a square is the bit with its index. It iterates from a1 to h8.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(crate) u64);

fireside_game::square_set!(Bitboard of Square, |bit| Square::from_index(bit));

impl Bitboard {
    /// All 64 squares.
    pub const ALL: Bitboard = Bitboard(u64::MAX);
    /// The squares of a1's colour.
    pub const DARK: Bitboard = Bitboard(0xaa55_aa55_aa55_aa55);
    pub(crate) const BACK_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);

    /// The set with these bits.
    #[inline]
    pub const fn from_bits(bits: u64) -> Bitboard {
        Bitboard(bits)
    }

    /// The set as bits.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The squares of a file, counted from 0, modulo 8.
    #[inline]
    pub const fn file(file: u8) -> Bitboard {
        Bitboard(0x0101_0101_0101_0101 << (file % 8))
    }

    /// The squares of a rank, counted from 0 on White's side, modulo 8.
    #[inline]
    pub const fn rank(rank: u8) -> Bitboard {
        Bitboard(0xff << (rank % 8 * 8))
    }

    /// Whether `square` is in it.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// For White, this set; for Black, its mirror image across the middle of the board.
    #[inline]
    #[must_use]
    pub fn seen_by(self, side: Side) -> Bitboard {
        side.pick(self, Bitboard(self.0.swap_bytes()))
    }

    /// Every square moved by `step` indices. The caller keeps them from wrapping round a side.
    #[inline(always)]
    pub(crate) const fn shifted(self, step: i8) -> Bitboard {
        Bitboard(if step >= 0 { self.0 << step } else { self.0 >> -step })
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Bitboard {
        Bitboard(1 << square.index())
    }
}
