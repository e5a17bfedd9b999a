//! A move, and a list of them.

use std::fmt;

use crate::{Role, Square, Wing};

/// What a move does besides carrying a man from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Plain,
    DoubleStep,
    EnPassant,
    Castle,
    Promotion(Role),
    Null,
}

/// A move, as a [`Position`](crate::Position) generates or reads it.
///
/// How it is written depends on that position, so it does not display: see
/// [`Moment::write`](fireside_game::Moment::write) and
/// [`Rules::move_id`](fireside_game::Rules::move_id).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Move {
    pub(crate) from: Square,
    /// For castling, the rook's square: in Chess960 the king's own move may say nothing.
    pub(crate) target: Square,
    pub(crate) role: Role,
    pub(crate) kind: Kind,
}

impl Move {
    pub(crate) const NULL: Move = Move {
        from: Square::at(0, 0),
        target: Square::at(0, 0),
        role: Role::King,
        kind: Kind::Null,
    };

    /// The square that the man leaves.
    #[inline]
    pub fn from(self) -> Square {
        self.from
    }

    /// The square that it goes to; for castling, the king's.
    #[inline]
    pub fn to(self) -> Square {
        self.castles().map_or(self.target, |wing| wing.king_lands(self.from))
    }

    /// The kind of man that moves; for castling, the king.
    #[inline]
    pub fn role(self) -> Role {
        self.role
    }

    /// What the pawn becomes, if this is a promotion.
    #[inline]
    pub fn promotion(self) -> Option<Role> {
        if let Kind::Promotion(role) = self.kind { Some(role) } else { None }
    }

    /// Whether a pawn takes another in passing.
    #[inline]
    pub fn is_en_passant(self) -> bool {
        self.kind == Kind::EnPassant
    }

    /// The side of the board on which the king castles, if he does.
    #[inline]
    pub fn castles(self) -> Option<Wing> {
        (self.kind == Kind::Castle).then(|| Wing::of_rook(self.target, self.from))
    }

    /// The square that the rook leaves and the one that it goes to, if this is castling.
    #[inline]
    pub fn rook_move(self) -> Option<(Square, Square)> {
        self.castles().map(|wing| (self.target, wing.rook_lands(self.from)))
    }

    /// Where the man that it takes would stand: its target, except in passing.
    #[inline]
    pub(crate) fn victim_square(self) -> Square {
        let rank = if self.is_en_passant() { self.from.rank() } else { self.target.rank() };
        Square::at(self.target.file(), rank)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.role.letter(), self.from, self.to())?;
        self.promotion().map_or(Ok(()), |role| write!(f, "={}", role.letter()))
    }
}

/// A game can reach 218 moves, and a set-up board covered with queens 271.
const MOST_MOVES: usize = 272;

fireside_game::move_list!(MOST_MOVES of Move);
