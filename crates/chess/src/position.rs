//! A playable position, and how a move changes it.

use std::hint::select_unpredictable;

use fireside_game::Side;

use crate::moves::Kind;
use crate::{Bitboard, Board, Move, Role, Square, Wing, attacks};

/// A board, the side to move, and the rights and counters of a FEN. Its laws are the methods of
/// [`Rules`](fireside_game::Rules).
///
/// ```
/// use fireside_chess::Position;
/// use fireside_game::{Refusal, Rules};
///
/// let position = Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1")?;
/// let mate = position.legal_moves().into_iter().find(|&mv| position.play(mv).is_checkmate());
/// assert_eq!(mate.map(|mv| position.move_id(mv)).as_deref(), Some("a1a8"));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    /// The rooks that may still castle.
    pub(crate) castling: Bitboard,
    /// Set only when the capture is legal, so that equal positions compare equal.
    pub(crate) en_passant: Option<Square>,
    pub(crate) turn: Side,
    pub(crate) chess960: bool,
    pub(crate) idle_plies: u16,
    pub(crate) move_number: u16,
}

impl Position {
    /// The men.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the king of `side` stands.
    #[inline]
    pub fn king(&self, side: Side) -> Square {
        Square::from_index(self.board.men(side, Role::King).0.trailing_zeros() as u8)
    }

    /// The men of that role of the side to move.
    #[inline]
    pub(crate) fn own(&self, role: Role) -> Bitboard {
        self.board.men(self.turn, role)
    }

    /// The adverse men that check the side to move.
    #[inline]
    pub fn checkers(&self) -> Bitboard {
        self.board.attackers(self.king(self.turn), !self.turn)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// The square on which a pawn can land by taking in passing, if that is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// Whether this is Chess960, where castling's id is the king's move to the rook's square.
    pub fn is_chess960(&self) -> bool {
        self.chess960
    }

    /// The kind of man that a legal move takes.
    #[inline]
    pub fn victim(&self, mv: Move) -> Option<Role> {
        let square = mv.victim_square();
        let takes = self.board.side(!self.turn).contains(square) && mv.kind != Kind::Null;
        takes.then(|| self.board.role_on(square)).flatten()
    }

    /// The pawns that could land on `target` by taking in passing, without exposing their king.
    /// Two men leave one rank at once, so this is tried on the board instead of by the pins.
    pub(crate) fn takers_in_passing(&self, target: Square) -> Bitboard {
        let passer = target.offset(self.turn.pick(-8, 8));
        let leaves_king_safe = |&from: &Square| {
            let occupied = self.board.occupied() ^ from ^ passer ^ target;
            let attackers = self.board.attackers_among(self.king(self.turn), occupied);
            (attackers & self.board.side(!self.turn)).is_empty()
        };
        let beside = attacks::pawns(!self.turn, target.into()) & self.own(Role::Pawn);
        beside.filter(leaves_king_safe).collect()
    }

    /// The position after a legal move. `mover` is the side to move, for callers that know it as
    /// a constant.
    #[inline(always)]
    pub(crate) fn after(&self, mover: Side, mv: Move) -> Position {
        let (from, to) = (Bitboard::from(mv.from), Bitboard::from(mv.target));
        let mut next = Position {
            turn: !mover,
            en_passant: None,
            idle_plies: self.idle_plies.saturating_add(1),
            move_number: self.move_number.saturating_add(mover.pick(0, 1)),
            ..*self
        };
        if mv.kind == Kind::Null {
            return next;
        }
        let taken = to & self.board.side(!mover);
        if mv.role == Role::Pawn || !taken.is_empty() {
            next.idle_plies = 0;
        }
        let unseated = if mv.role == Role::King { self.board.side(mover) } else { from };
        next.castling &= !(unseated | to);

        let board = &mut next.board;
        board.sides[(!mover).index()] ^= taken;
        board.sides[mover.index()] ^= from | to;
        // Every role is visited, for indexing by the mover's would force the board out of registers.
        for (men, role) in board.roles.iter_mut().zip(Role::ALL) {
            *men = *men & !taken ^ select_unpredictable(role == mv.role, from | to, Bitboard::NONE);
        }
        match mv.kind {
            Kind::Plain | Kind::Null => {}
            Kind::DoubleStep => {
                let passed = mv.from.offset(mover.pick(8, -8));
                let beside = attacks::pawns(mover, passed.into()) & board.men(!mover, Role::Pawn);
                if !beside.is_empty() && !{ next }.takers_in_passing(passed).is_empty() {
                    next.en_passant = Some(passed);
                }
            }
            Kind::EnPassant => board.toggle(!mover, Role::Pawn, mv.victim_square().into()),
            Kind::Promotion(role) => {
                for (men, other) in board.roles.iter_mut().zip(Role::ALL) {
                    *men = if other == role { *men | to } else { *men & !to };
                }
            }
            // The king has been carried to the rook's square, and both go on from there.
            Kind::Castle => {
                let wing = Wing::of_rook(mv.target, mv.from);
                board.toggle(mover, Role::King, to ^ wing.king_lands(mv.from));
                board.toggle(mover, Role::Rook, to ^ wing.rook_lands(mv.from));
            }
        }
        next
    }
}
