//! The features of draughts.

use fireside_draughts::{Board, Diagonal, Position, Squares};
use fireside_game::{Rules, Side};

use super::{Features, Tally};

/// Every other row. The count of the pieces on them tells who has the move.
const SYSTEM: Squares = Squares::from_bits(0x0f0f_0f0f);
/// Each count of safe steps below this is a feature of its own, for then zugzwang is near.
const FEW_STEPS: u32 = 4;

impl Features for Position {
    #[inline(always)]
    fn each_feature(&self, mut take: impl FnMut(usize, i32)) {
        // Black is made the side to move, so that every step is a constant shift.
        let position = self.turn().pick(self.colours_reversed(), *self);
        count(position.board(), Side::Black, &mut Tally::new(&mut take, true));
        count(position.board(), Side::White, &mut Tally::new(&mut take, false));
    }
}

#[inline(always)]
fn count(board: &Board, side: Side, tally: &mut Tally<impl FnMut(usize, i32)>) {
    let (own, adverse, empty) = (board.pieces(side), board.pieces(!side), !board.occupied());
    let (men, kings) = (board.men(side), board.kings(side));
    tally.lasting(men.len());
    tally.lasting(kings.len());
    tally.lasting(own.len() > adverse.len());
    tally.lasting(!kings.is_empty() && board.kings(!side).is_empty());
    let has_the_move = (board.occupied() & SYSTEM).len() % 2 == u32::from(tally.has_the_move);
    tally.lasting(has_the_move && own.len() == adverse.len());

    // The pieces of a side that may go along a diagonal.
    let movers = |side, diagonal| match Diagonal::forward(side).contains(&diagonal) {
        true => board.pieces(side),
        false => board.kings(side),
    };
    let (mut steps, mut safe_steps, mut free, mut prey) = (0, 0, Squares::NONE, Squares::NONE);
    for way in Diagonal::ALL {
        let arrivals = movers(side, way).step(way);
        prey |= arrivals & adverse & empty.step(way.reversed());
        // A piece that steps leaves room behind it for an adversary who meets it head on.
        let mut exposed = movers(!side, way.reversed()).step(way.reversed());
        for across in Diagonal::ALL {
            if across != way && across != way.reversed() {
                exposed |= movers(!side, across).step(across) & empty.step(across.reversed());
            }
        }
        steps += (arrivals & empty).len();
        safe_steps += (arrivals & empty & !exposed).len();
        free |= (arrivals & empty & !exposed).step(way.reversed());
    }
    tally.urgent(steps);
    tally.urgent(safe_steps);
    (0..FEW_STEPS).for_each(|few| tally.urgent(safe_steps == few));
    tally.urgent((men & !free).len());
    tally.urgent((kings & !free).len());
    tally.lasting(!prey.is_empty());
    tally.lasting(prey.len() > 1);
    tally.urgent(runaways(board, side).len());
}

/// The men with a way to the crown-head over squares that no adverse piece is on or next to.
#[inline(always)]
fn runaways(board: &Board, side: Side) -> Squares {
    let back = |squares: Squares| {
        let [left, right] = Diagonal::forward(!side);
        squares.step(left) | squares.step(right)
    };
    let open = !(board.occupied() | back(board.pieces(!side)));
    let mut road = Squares::crown_head(!side) & open;
    for _ in 0..2 {
        road |= back(road) & open;
    }
    back(road) & board.men(side)
}
