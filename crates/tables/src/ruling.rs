//! What the Syzygy files say of a position.

use std::cmp::Ordering;

use fireside_game::{Outcome, Side};

/// A result without a distance to mate. The greater of two is the one that the side to move prefers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    /// How the side to move fares when moves are not counted: greater for a win.
    pub result: Ordering,
    /// Whether the loser can claim a draw by the fifty-move rule before he is beaten.
    pub is_spoilt: bool,
    /// The plies to the next capture, pawn's move or mate, unless the file that has them is missing.
    pub zeroing: Option<u32>,
}

impl Ruling {
    /// The result over the board, where the moves are counted.
    pub fn in_play(self) -> Ordering {
        if self.is_spoilt { Ordering::Equal } else { self.result }
    }

    /// The result when they are not, and it is `to_move`'s turn.
    pub fn outcome(self, to_move: Side) -> Outcome {
        match self.result {
            Ordering::Greater => Outcome::Win(to_move),
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Win(!to_move),
        }
    }

    /// The ruling on the move that led here, which may have begun the count afresh.
    #[must_use]
    pub fn before(self, zeroes: bool) -> Ruling {
        let is_mate = self.result.is_lt() && self.zeroing == Some(0);
        let zeroing = match () {
            _ if is_mate => Some(0),
            _ if zeroes => Some(1),
            _ => self.zeroing.map(|plies| plies + 1),
        };
        Ruling { result: self.result.reverse(), zeroing, ..self }
    }

    fn merit(self) -> (Ordering, Ordering, i64) {
        let plies = i64::from(self.zeroing.unwrap_or(u32::MAX));
        (self.in_play(), self.result, -plies * self.result as i64)
    }
}

impl Ord for Ruling {
    fn cmp(&self, other: &Ruling) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Ruling {
    fn partial_cmp(&self, other: &Ruling) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
