//! Castling: its squares, and its five conditions.

use fireside_game::Side;

use crate::{Bitboard, Position, Role, Square, Wing, attacks};

/// The squares that one castling needs.
pub(crate) struct Passage {
    /// Those that the king crosses or lands on.
    pub(crate) must_be_safe: Bitboard,
    /// Those that the king or the rook crosses or lands on, other than their own.
    pub(crate) must_be_empty: Bitboard,
}

impl Passage {
    #[inline(always)]
    pub(crate) fn new(king: Square, rook: Square) -> Passage {
        let wing = Wing::of_rook(rook, king);
        let way = |from, to| attacks::between(from, to) | to;
        let must_be_safe = way(king, wing.king_lands(king));
        let both = Bitboard::from(king) | rook;
        Passage {
            must_be_safe,
            must_be_empty: (must_be_safe | way(rook, wing.rook_lands(king))) & !both,
        }
    }
}

/// The condition of castling that does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CastlingBar {
    /// The king has left his square.
    KingMoved,
    /// The rook has moved, or is gone.
    RookMoved,
    /// Both stand at home, but one of them has been away.
    KingOrRookMoved,
    /// A man stands on that square, in their way.
    Obstructed(Square),
    /// The king is in check.
    InCheck,
    /// The king would cross or land on that square, which an adverse man commands.
    Commanded(Square),
}

impl Position {
    /// The rook with which `side` keeps the right to castle on that wing.
    pub fn castling_rook(&self, side: Side, wing: Wing) -> Option<Square> {
        (self.castling & self.board.side(side))
            .find(|&rook| Wing::of_rook(rook, self.king(side)) == wing)
    }

    /// What keeps the side to move from castling on that wing, if anything does.
    pub fn castling_bar(&self, wing: Wing) -> Option<CastlingBar> {
        let king = self.king(self.turn);
        let Some(rook) = self.castling_rook(self.turn, wing) else {
            return Some(self.lost_right(wing));
        };
        let passage = Passage::new(king, rook);
        let others = self.board.occupied() ^ king ^ rook;
        let commanded = |&square: &Square| {
            !(self.board.attackers_among(square, others) & self.board.side(!self.turn)).is_empty()
        };
        if let Some(square) = (passage.must_be_empty & others).first() {
            Some(CastlingBar::Obstructed(square))
        } else if self.in_check() {
            Some(CastlingBar::InCheck)
        } else {
            { passage.must_be_safe }.find(commanded).map(CastlingBar::Commanded)
        }
    }

    /// What the board still shows of how the right to castle was lost.
    fn lost_right(&self, wing: Wing) -> CastlingBar {
        let home = |file| Square::at(file, 0).seen_by(self.turn);
        let rook_at_home = self.own(Role::Rook).contains(home(wing.pick(7, 0)));
        if !(self.castling & self.board.side(self.turn)).is_empty() {
            CastlingBar::RookMoved
        } else if self.chess960 {
            CastlingBar::KingOrRookMoved
        } else if self.king(self.turn) != home(4) {
            CastlingBar::KingMoved
        } else if rook_at_home {
            CastlingBar::KingOrRookMoved
        } else {
            CastlingBar::RookMoved
        }
    }
}
