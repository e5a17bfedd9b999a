//! What a proof needs to know of each game, beyond its laws.

use fireside_chess::Position as Chess;
use fireside_draughts::Position as Draughts;
use fireside_game::{Rules, Side, Variant};
use fireside_tables::{Tabled, Tables, Value};

use super::Finding;

/// Tells positions apart: exactly at draughts, and by 96 bits at chess.
pub(super) type Identity = [u32; 3];

/// Every [`ProofRules::route`] is less than this.
pub(super) const ROUTES: usize = 64 * 64;

/// A game as the proof searches see it.
pub trait ProofRules: Tabled {
    /// The searches take it that a game is won by making its last move. So they count a ply more in
    /// the losing game, as if its winner had then to say so.
    #[inline]
    fn plies_added(&self) -> i32 {
        (self.variant() == Variant::Losing).into()
    }

    /// The value of having no move, when that is not already [`evident`](Self::evident).
    fn without_moves(&self) -> Value;

    /// What is known without looking at any move.
    fn evident(&self, tables: &Tables) -> Finding;

    fn identity(&self) -> Identity;

    /// A number for a move's two squares.
    fn route(mv: Self::Move) -> usize;

    /// Whether the side to move is in check, or must capture.
    fn is_forced(&self) -> bool;
}

impl ProofRules for Draughts {
    fn without_moves(&self) -> Value {
        if self.variant() == Variant::Losing { Value::Win(1) } else { Value::Loss(0) }
    }

    #[inline]
    fn evident(&self, tables: &Tables) -> Finding {
        let value = tables.probe(self).map(|value| value.delayed(self.plies_added()));
        value.map_or(Finding::NOTHING, Finding::exactly)
    }

    #[inline]
    fn identity(&self) -> Identity {
        let board = self.board();
        let [white, black] = Side::BOTH.map(|side| board.pieces(side).bits());
        let kings = (board.kings(Side::White) | board.kings(Side::Black)).bits();
        // Some square is always empty, so the complement of the kings is never a set of kings.
        [white, black, self.turn().pick(kings, !kings)]
    }

    #[inline]
    fn route(mv: Self::Move) -> usize {
        usize::from(mv.from().number()) * 64 + usize::from(mv.to().number())
    }

    #[inline]
    fn is_forced(&self) -> bool {
        self.must_capture()
    }
}

impl ProofRules for Chess {
    fn without_moves(&self) -> Value {
        if self.in_check() { Value::Loss(0) } else { Value::Draw }
    }

    #[inline]
    fn evident(&self, tables: &Tables) -> Finding {
        if let Some(value) = tables.probe(self) {
            return Finding::exactly(value);
        }
        let ruled = tables.quick_ruling(self).map_or(Finding::NOTHING, Finding::ruled);
        let mated_in = if self.in_check() { 0 } else { 2 };
        ruled.and(Finding::between(
            if self.can_win(!self.turn()) { Value::Loss(mated_in) } else { Value::Draw },
            if self.can_win(self.turn()) { Value::Win(1) } else { Value::Draw },
        ))
    }

    #[inline]
    fn identity(&self) -> Identity {
        let (key, occupied) = (self.key(), self.board().occupied().bits());
        [key as u32, (key >> 32) as u32, (occupied ^ occupied >> 32) as u32]
    }

    #[inline]
    fn route(mv: Self::Move) -> usize {
        mv.from().index() * 64 + mv.to().index()
    }

    #[inline]
    fn is_forced(&self) -> bool {
        self.in_check()
    }
}
