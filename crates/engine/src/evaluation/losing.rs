//! The losing game. What counts is not to be made to capture: a king is easily fed with men, and a
//! man at the side, or far advanced, is hard to give away. The weights were tuned by playing slightly
//! different sets of them against each other.

use fireside_draughts::{Diagonal, Position, Square, Squares};
use fireside_game::{Rules, Side};

const MAN: i32 = -20;
/// For a man: each row that he has advanced, a square at the side, and one of the middle eight.
const ROW: i32 = -18;
const AT_THE_SIDE: i32 = -50;
const IN_THE_MIDDLE: i32 = 37;
/// For each king, and once more for having any.
const KING: i32 = -65;
const ANY_KING: i32 = -160;
/// For each step that is open to a piece.
const STEP: i32 = 8;

/// What `position` is worth to the side to move.
pub fn centipawns(position: &Position) -> i32 {
    worth(position, position.turn()) - worth(position, !position.turn())
}

fn worth(position: &Position, side: Side) -> i32 {
    let board = position.board();
    let (men, kings, free) = (board.men(side), board.kings(side), !board.occupied());
    let steps = |pieces: Squares, towards: Side| -> u32 {
        Diagonal::forward(towards).into_iter().map(|way| (pieces.step(way) & free).len()).sum()
    };
    men.map(|square| man_on(square, side)).sum::<i32>()
        + KING * kings.len() as i32
        + ANY_KING * i32::from(!kings.is_empty())
        + STEP * (steps(men | kings, side) + steps(kings, !side)) as i32
}

fn man_on(square: Square, side: Side) -> i32 {
    let (file, rank) = (square.cell().file(), square.cell().rank());
    let place = match (file, rank) {
        (0 | 7, _) => AT_THE_SIDE,
        (2..=5, 2..=5) => IN_THE_MIDDLE,
        _ => 0,
    };
    MAN + place + ROW * i32::from(side.pick(rank, 7 - rank))
}
