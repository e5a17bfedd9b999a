//! Chess: the sets of squares by which a position's moves are sorted, worked out once for them all.

use fireside_chess::{Bitboard, Position, Role, attacks};
use fireside_game::Rules;

/// A set of squares for each role.
type ByRole = [Bitboard; 6];

#[derive(Clone, Copy, Default)]
pub struct AttackMaps {
    /// From where each role would give check.
    pub checks: ByRole,
    /// The men that alone screen the adverse king from a piece of the side to move.
    pub screens: Bitboard,
    /// The squares that the adversary commands.
    pub attacked: Bitboard,
    /// See [`perils`].
    pub perils: ByRole,
    /// From where each role would attack a greater man, and be fairly safe.
    pub assaults: ByRole,
}

impl AttackMaps {
    #[inline]
    pub fn of(position: &Position) -> AttackMaps {
        let (board, side) = (position.board(), position.turn());
        let (king, occupied) = (position.king(!side), board.occupied());
        let (diagonals, lines) = (attacks::bishop(king, occupied), attacks::rook(king, occupied));
        let (pawns, knights) = (attacks::pawns(!side, king.into()), attacks::knight(king));
        let checks = [pawns, knights, diagonals, lines, diagonals | lines, Bitboard::NONE];

        let nearest = (diagonals | lines) & board.side(side);
        let snipers = attacks::bishop(king, occupied ^ nearest) & board.diagonal_sliders()
            | attacks::rook(king, occupied ^ nearest) & board.straight_sliders();
        let mut screens = Bitboard::NONE;
        for sniper in snipers & board.side(side) {
            screens |= attacks::between(king, sniper) & nearest;
        }

        let perils @ [_, by_pawns, _, by_minors, by_pieces, _] = perils(position);
        let [mut by_knight, mut by_bishop, mut by_rook] = [Bitboard::NONE; 3];
        let mut attacked = by_pieces | attacks::king(king);
        for rook in board.men(!side, Role::Rook) {
            by_knight |= attacks::knight(rook);
            by_bishop |= attacks::bishop(rook, occupied);
        }
        for queen in board.men(!side, Role::Queen) {
            let (diagonals, lines) =
                (attacks::bishop(queen, occupied), attacks::rook(queen, occupied));
            by_knight |= attacks::knight(queen);
            by_rook |= lines;
            attacked |= diagonals | lines;
        }
        let by_pawn = attacks::pawns(!side, board.side(!side) & !board.role(Role::Pawn));
        let assaults = [
            by_pawn & !by_pawns,
            by_knight & !attacked,
            by_bishop & !attacked,
            by_rook & !by_minors,
            Bitboard::NONE,
            Bitboard::NONE,
        ];
        AttackMaps { checks, screens, attacked, perils, assaults }
    }
}

/// Where each role would be attacked by a lesser man of the adversary's.
#[inline(always)]
pub fn perils(position: &Position) -> ByRole {
    let (board, adversary) = (position.board(), !position.turn());
    let (men, occupied) = (|role| board.men(adversary, role), board.occupied());
    let by_pawns = attacks::pawns(adversary, men(Role::Pawn));
    let by_knights = men(Role::Knight).fold(by_pawns, |all, from| all | attacks::knight(from));
    let by_minors =
        men(Role::Bishop).fold(by_knights, |all, from| all | attacks::bishop(from, occupied));
    let by_pieces =
        men(Role::Rook).fold(by_minors, |all, from| all | attacks::rook(from, occupied));
    [Bitboard::NONE, by_pawns, by_pawns, by_minors, by_pieces, Bitboard::NONE]
}
