//! A move: a step, or a path of jumps.

use std::fmt;
use std::iter;

use crate::{Diagonal, Square, Squares};

/// A move. It displays as its full path: `11-15`, `28x19x10x1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// The men jumped. None can stand on the edge, so their bits all fit.
    taken: u32,
    /// Six bits for the square left, six for the square reached, and two for each jump's diagonal.
    route: u32,
}

impl Move {
    pub(crate) const NULL: Move = Move { taken: 0, route: 0 };

    #[inline(always)]
    pub(crate) fn step(from: Square, to: Square) -> Move {
        Move { taken: 0, route: u32::from(from.0) | u32::from(to.0) << 6 }
    }

    /// This move with one more jump at its end.
    #[inline(always)]
    pub(crate) fn then_jump(self, diagonal: Diagonal) -> Move {
        let over = self.to().0.wrapping_add_signed(diagonal.shift());
        let landed = self.route.wrapping_add_signed(i32::from(diagonal.shift()) * 2 * 64);
        let route = landed | (diagonal as u32) << (12 + 2 * self.taken.count_ones());
        Move { taken: self.taken | 1 << over, route }
    }

    /// The square that the man leaves.
    #[inline]
    pub fn from(self) -> Square {
        Square(self.route as u8 & 63)
    }

    /// The square on which it stops. After a king's circuit that is the one it left.
    #[inline]
    pub fn to(self) -> Square {
        Square((self.route >> 6) as u8 & 63)
    }

    /// The squares of the men that it takes.
    #[inline]
    pub fn taken(self) -> Squares {
        Squares(self.taken.into())
    }

    /// Whether it takes anything.
    #[inline]
    pub fn is_capture(self) -> bool {
        self.taken != 0
    }

    /// Whether `other` leaves the same position, as a circuit does in either direction.
    pub fn same_result(self, other: Move) -> bool {
        let goes_home = |mv: Move| mv.from() == mv.to();
        let same_ends = (self.from(), self.to()) == (other.from(), other.to());
        self.taken == other.taken && (same_ends || goes_home(self) && goes_home(other))
    }

    /// Each jump, as the square jumped over and the square landed on.
    pub(crate) fn jumps(self) -> impl Iterator<Item = (Square, Square)> {
        (0..self.taken.count_ones()).scan(self.from(), move |at, jump| {
            let shift = Diagonal::ALL[(self.route >> (12 + 2 * jump) & 3) as usize].shift();
            let over = Square(at.0.wrapping_add_signed(shift));
            *at = Square(over.0.wrapping_add_signed(shift));
            Some((over, *at))
        })
    }

    /// The square that the man leaves, then each that it lands on.
    pub fn path(self) -> impl Iterator<Item = Square> {
        let stepped = (!self.is_capture()).then_some(self.to());
        iter::once(self.from()).chain(stepped).chain(self.jumps().map(|(_, landed)| landed))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Move::NULL {
            return f.write_str("0000");
        }
        let joint = if self.is_capture() { 'x' } else { '-' };
        write!(f, "{}", self.from())?;
        self.path().skip(1).try_for_each(|square| write!(f, "{joint}{square}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Twelve kings have at most 48 steps. For jumps the squares fall into four separate webs of eight,
/// and no web offers more than 32 paths.
const MOST_MOVES: usize = 128;

fireside_game::move_list!(MOST_MOVES of Move);
