//! Chess as the search sees it.

use fireside_chess::{Bitboard, Move, Position, Role, Square, attacks};
use fireside_game::{Cell, Rules, Side, hash_words};
use fireside_tables::Value;

use super::attack_maps::{self, AttackMaps};
use super::exchange::{self, worth};
use super::{MoveKey, Tactics, Tuning};
use crate::evaluation::chess::Balance;

/// A king is beset when so many adverse pieces bear on the squares around him. A queen counts
/// twice if she does so both along a line and along a diagonal.
const BESETTERS: u32 = 2;

impl Tactics for Position {
    type Evaluator = Balance;
    type AttackMaps = AttackMaps;

    const TUNING: Tuning = Tuning::CHESS;

    #[inline]
    fn is_forced(&self) -> bool {
        self.in_check()
    }

    #[inline]
    fn attack_maps(&self) -> AttackMaps {
        AttackMaps::of(self)
    }

    #[inline(always)]
    fn promise(&self, maps: &AttackMaps, mv: Move) -> i32 {
        let role = mv.role().index();
        let to = |squares: Bitboard| i32::from(squares.contains(mv.to()));
        2 * (i32::from(maps.perils[role].contains(mv.from())) - to(maps.perils[role]))
            + to(maps.checks[role] & !maps.attacked)
            + to(maps.assaults[role])
    }

    #[inline]
    fn is_menaced(&self) -> bool {
        let perils = attack_maps::perils(self);
        let is_in_peril =
            |role: Role| !(self.board().men(self.turn(), role) & perils[role.index()]).is_empty();
        Role::ALL.into_iter().any(is_in_peril)
    }

    /// Checks by castling, by a pawn taken in passing, and back along a new queen's path are missed.
    #[inline(always)]
    fn forces(&self, maps: &AttackMaps, mv: Move) -> bool {
        let role = mv.promotion().unwrap_or(mv.role());
        maps.checks[role.index()].contains(mv.to())
            || maps.screens.contains(mv.from()) && self.play(mv).in_check()
    }

    #[inline(always)]
    fn exposure(maps: &AttackMaps, mv: Move) -> [bool; 2] {
        [mv.from(), mv.to()].map(|square| maps.attacked.contains(square))
    }

    #[inline]
    fn is_beset(&self, side: Side) -> bool {
        let board = self.board();
        let (field, occupied) = (attacks::king(self.king(side)), board.occupied());
        let bears = |squares: Bitboard| u32::from(!(squares & field).is_empty());
        let pieces = |men: Bitboard| men & board.side(!side);
        let knights = pieces(board.role(Role::Knight)).map(|from| bears(attacks::knight(from)));
        let diagonally =
            pieces(board.diagonal_sliders()).map(|from| bears(attacks::bishop(from, occupied)));
        let straight =
            pieces(board.straight_sliders()).map(|from| bears(attacks::rook(from, occupied)));
        knights.chain(diagonally).chain(straight).sum::<u32>() >= BESETTERS
    }

    fn if_stuck(&self) -> Value {
        if self.in_check() { Value::Loss(0) } else { Value::Draw }
    }

    #[inline]
    fn is_dead(&self) -> bool {
        let board = self.board();
        (board.role(Role::Pawn) | board.straight_sliders()).is_empty()
            && !Side::BOTH.into_iter().any(|side| self.can_win(side))
    }

    /// With only king and pawns, zugzwang is common.
    #[inline]
    fn pass(&self) -> Option<Move> {
        let board = self.board();
        let pieces = board.side(self.turn()) & !(board.role(Role::Pawn) | board.role(Role::King));
        if pieces.is_empty() { None } else { self.null_move() }
    }

    #[inline]
    fn each_noisy(&self, take: impl FnMut(Move)) {
        self.noisy_moves().iter().copied().for_each(take);
    }

    #[inline]
    fn each_quiet(&self, take: impl FnMut(Move)) {
        self.quiet_moves().iter().copied().for_each(take);
    }

    #[inline]
    fn gain(&self, mv: Move) -> i32 {
        let promotion = mv.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn));
        self.victim(mv).map_or(0, worth) + promotion
    }

    #[inline]
    fn exchange_wins(&self, mv: Move, threshold: i32) -> bool {
        exchange::wins(self, mv, self.gain(mv) - threshold)
    }

    /// Castling goes by the rook's square, which tells it from a step of the king in Chess960.
    #[inline]
    fn code(mv: Move) -> u16 {
        let target = mv.rook_move().map_or(mv.to(), |(rook, _)| rook);
        (mv.from().index() | target.index() << 6 | mv.promotion().map_or(0, Role::index) << 12)
            as u16
    }

    #[inline]
    fn decode(&self, code: u16) -> Option<Move> {
        let [from, target] = [code, code >> 6].map(|bits| Square::from_index(bits as u8 % 64));
        let moves = self.moves_between(from.into(), target.into());
        moves.iter().copied().find(|&mv| Self::code(mv) == code)
    }

    #[inline]
    fn ends(mv: Move) -> [Cell; 2] {
        [mv.from().cell(), mv.to().cell()]
    }

    #[inline]
    fn move_key(&self, mv: Move) -> MoveKey {
        let man = (2 * mv.role().index() + self.turn().index()) as u8;
        MoveKey { man, from: mv.from().index() as u8, to: mv.to().index() as u8 }
    }

    #[inline]
    fn structures(&self) -> [u64; 3] {
        let board = self.board();
        let pawns = Side::BOTH.map(|side| board.men(side, Role::Pawn).bits());
        let pieces = |side: Side| hash_words([board.side(side).bits() ^ pawns[side.index()]]);
        [hash_words(pawns), pieces(Side::White), pieces(Side::Black)]
    }
}
