//! When the men that are left can no longer mate.

use fireside_game::Side;

use crate::{Bitboard, Board, Role};

/// Whether no series of legal moves, however foolish the defence, lets `side` mate with these men.
pub(crate) fn cannot_mate(board: &Board, side: Side) -> bool {
    let own = board.side(side) & !board.role(Role::King);
    let adverse = board.side(!side) & !board.role(Role::King);
    let bishops = board.role(Role::Bishop);
    if own.is_empty() {
        true
    } else if own.len() == 1 && own == board.men(side, Role::Knight) {
        // A knight mates only a king hemmed in by his own men, and a queen would take it.
        adverse == board.men(!side, Role::Queen)
    } else if own == board.men(side, Role::Bishop) {
        // The flight square of the other colour must be filled by a man that cannot interpose.
        let one_colour =
            (bishops & Bitboard::DARK).is_empty() || (bishops & !Bitboard::DARK).is_empty();
        one_colour && (board.role(Role::Pawn) | board.role(Role::Knight)).is_empty()
    } else {
        false
    }
}
