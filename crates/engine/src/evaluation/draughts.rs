//! Draughts: material and the squares that the men stand on.

use fireside_draughts::{Diagonal, Position};
use fireside_game::{Rules, Side, Variant};

use super::{Evaluator, losing};
use crate::pieces::Piece;

/// The worth of a man.
pub const MAN: i32 = 100;
/// What crowning adds to it.
pub const CROWN: i32 = 30;

/// For a man on each square, as Black sees it: keep the crown-head, above all the bridge on 1 and
/// 3; bring out the single corner; and prefer the centre to the sides.
#[rustfmt::skip]
const MAN_SQUARES: [i32; 32] = [
      10,  9, 14,  0,
     0,  3,  3,  0,
       1,  5,  4, -1,
     0,  7,  7,  2,
       2,  6,  8,  1,
     2,  7,  8,  6,
       9, 11, 11,  2,
     0,  0,  0,  0,
];

/// For a king: the centre, and failing that a double corner.
#[rustfmt::skip]
const KING_SQUARES: [i32; 32] = [
       0, -4, -4, -8,
     0,  4,  3,  0,
       4,  9,  7, -4,
    -4, 11, 11,  3,
       3, 11, 11, -4,
    -4,  7,  9,  4,
       0,  3,  4,  0,
    -8, -4, -4,  0,
];

/// A lead grows as the board empties, so that the stronger side seeks exchanges: it is multiplied
/// by one and this over the number of pieces.
const EXCHANGING: i32 = 4;
/// The pieces on the board at or below which the stronger side's kings go hunting.
const HUNTING_PIECES: i32 = 10;
/// For each step between such a king and the nearest adverse piece.
const HANGING_BACK: i32 = 3;

/// White's pieces less Black's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Balance {
    material: i32,
    placing: i32,
    /// The number of both sides' pieces.
    pieces: i32,
}

impl Evaluator<Position> for Balance {
    #[inline(always)]
    fn count(&mut self, change: i32, Piece { side, kind, square }: Piece) {
        let index = usize::from(side.pick(31 - square, square));
        let (worth, squares) =
            if kind == 0 { (MAN, &MAN_SQUARES) } else { (MAN + CROWN, &KING_SQUARES) };
        let sign = side.pick(change, -change);
        self.material += sign * worth;
        self.placing += sign * squares[index];
        self.pieces += change;
    }

    #[inline]
    fn centipawns(&self, position: &Position) -> i32 {
        if position.variant() == Variant::Losing {
            return losing::centipawns(position);
        }
        let mut for_white = self.material + self.material * EXCHANGING / self.pieces + self.placing;
        if self.pieces <= HUNTING_PIECES && self.material.abs() > CROWN {
            let leader = if self.material > 0 { Side::White } else { Side::Black };
            for_white -= self.material.signum() * HANGING_BACK * steps_to_quarry(position, leader);
        }
        position.turn().pick(for_white, -for_white)
    }
}

/// The steps from each king of `hunter` to the nearest adverse piece, added up.
fn steps_to_quarry(position: &Position, hunter: Side) -> i32 {
    let board = position.board();
    let mut reached = board.pieces(!hunter);
    let mut steps = 0;
    while !reached.is_empty() && !(board.kings(hunter) & !reached).is_empty() {
        steps += (board.kings(hunter) & !reached).len() as i32;
        reached = Diagonal::ALL
            .into_iter()
            .fold(reached, |wider, diagonal| wider | reached.step(diagonal));
    }
    steps
}
