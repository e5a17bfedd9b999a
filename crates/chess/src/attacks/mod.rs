//! The squares that each man bears on, whether or not a move there would be legal.

mod magics;
mod rays;
mod sliders;

use fireside_game::Side;

pub(crate) use self::rays::{BISHOP_RAYS, ROOK_RAYS};
pub(crate) use self::sliders::{Sliders, Table};
use crate::{Bitboard, Man, Role, Square};

/// The squares that `man` commands from `square`, up to and including the first `occupied` one in
/// each direction.
#[inline]
pub fn of(man: Man, square: Square, occupied: Bitboard) -> Bitboard {
    match man.role {
        Role::Pawn => pawns(man.side, square.into()),
        Role::Knight => knight(square),
        Role::Bishop => bishop(square, occupied),
        Role::Rook => rook(square, occupied),
        Role::Queen => bishop(square, occupied) | rook(square, occupied),
        Role::King => king(square),
    }
}

/// The squares that the pawns of `side` on `squares` command together.
#[inline]
pub fn pawns(side: Side, squares: Bitboard) -> Bitboard {
    let ahead = squares.shifted(side.pick(8, -8));
    (ahead & !Bitboard::file(0)).shifted(-1) | (ahead & !Bitboard::file(7)).shifted(1)
}

/// A knight's squares.
#[inline]
pub fn knight(square: Square) -> Bitboard {
    rays::KNIGHT[square.index()]
}

/// A king's squares.
#[inline]
pub fn king(square: Square) -> Bitboard {
    rays::KING[square.index()]
}

/// A bishop's squares, up to and including the first `occupied` one on each diagonal.
#[inline(always)]
pub fn bishop(square: Square, occupied: Bitboard) -> Bitboard {
    match Table::get() {
        Table::Pext(sliders) => sliders.bishop(square, occupied),
        Table::Magic(sliders) => sliders.bishop(square, occupied),
    }
}

/// A rook's squares, up to and including the first `occupied` one each way.
#[inline(always)]
pub fn rook(square: Square, occupied: Bitboard) -> Bitboard {
    match Table::get() {
        Table::Pext(sliders) => sliders.rook(square, occupied),
        Table::Magic(sliders) => sliders.rook(square, occupied),
    }
}

/// The squares strictly between two that share a rank, file or diagonal; otherwise none.
#[inline]
pub fn between(one: Square, other: Square) -> Bitboard {
    rays::BETWEEN[one.index()][other.index()]
}
