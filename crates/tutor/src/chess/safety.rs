//! Measures of how safe a king is.

use fireside_chess::{Bitboard, Position, Role, Wing, attacks};
use fireside_game::Side;

pub(super) fn may_castle(position: &Position, side: Side) -> bool {
    Wing::BOTH.into_iter().any(|wing| position.castling_rook(side, wing).is_some())
}

/// The pawns that stand close before a king who has stayed at the back.
pub(super) fn shelter(position: &Position, side: Side) -> Bitboard {
    let king = position.king(side).seen_by(side);
    let pawns = position.board().men(side, Role::Pawn).seen_by(side);
    let near = pawns.filter(|pawn| {
        king.rank() <= 1 && pawn.file().abs_diff(king.file()) <= 1 && pawn.rank() <= 2
    });
    near.collect::<Bitboard>().seen_by(side)
}

/// How many times adverse pieces bear on the king of `side` and the squares beside him.
pub(super) fn pressure(position: &Position, side: Side) -> u32 {
    let (board, king) = (position.board(), position.king(side));
    let pieces = board.side(!side) & !board.role(Role::King);
    pieces.map(|piece| (board.commanded_from(piece) & (attacks::king(king) | king)).len()).sum()
}
