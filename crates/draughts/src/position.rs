//! A playable position.

use fireside_game::{Refusal, Side, Variant};

use crate::generate::Generator;
use crate::{Board, Move, Squares};

pub(crate) const MEN_A_SIDE: u32 = 12;

/// A board and the side to move. Its laws are the methods of [`Rules`](fireside_game::Rules).
///
/// ```
/// use fireside_draughts::Position;
/// use fireside_game::{Refusal, Rules, Status};
///
/// let position = Position::from_fen("B:W14,23:B9")?;
/// let moves = position.legal_moves();
/// assert_eq!((moves.len(), moves[0].to_string()), (1, "9x18x27".into()));
/// assert_eq!(position.play(moves[0]).status(), Status::NoMen);
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) turn: Side,
    pub(crate) variant: Variant,
    pub(crate) idle_plies: u16,
    pub(crate) move_number: u16,
}

impl Position {
    /// The position with `turn` to move on `board`.
    ///
    /// # Errors
    /// A side has more than twelve pieces, a man stands uncrowned on its crowning row, or the side
    /// that moved last has nothing that it could have moved.
    #[inline]
    pub fn new(board: Board, turn: Side) -> Result<Position, Refusal> {
        if let Some(side) = Side::BOTH.into_iter().find(|&s| board.pieces(s).len() > MEN_A_SIDE) {
            return Err(Refusal::bad_position(format!("{side} has more than twelve pieces")));
        }
        if let Some(square) = { board }.crown_arrivals().first() {
            return Err(Refusal::bad_position(format!(
                "the man on {square} is on its crowning row, so it must be a king (K{square})"
            )));
        }
        if board.pieces(!turn).is_empty() {
            let fault = format!("{} has no men, so it cannot be {turn}'s turn", !turn);
            return Err(Refusal::bad_position(fault));
        }
        Ok(Position::unchecked(board, turn))
    }

    pub(crate) fn unchecked(board: Board, turn: Side) -> Position {
        Position { board, turn, variant: Variant::Standard, idle_plies: 0, move_number: 1 }
    }

    /// The men.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the side to move has a capture, and so must make one.
    #[inline]
    pub fn must_capture(&self) -> bool {
        match self.turn {
            Side::White => Generator::<true>::new(&self.board).can_capture(),
            Side::Black => Generator::<false>::new(&self.board).can_capture(),
        }
    }

    /// Whether a legal move makes a king.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        self.board.men(self.turn).contains(mv.from())
            && Squares::crown_head(!self.turn).contains(mv.to())
    }

    /// The same position with the colours exchanged and the board turned round.
    #[inline]
    #[must_use]
    pub fn colours_reversed(&self) -> Position {
        let [white, black] = self.board.sides.map(Squares::turned);
        let board = Board { sides: [black, white], kings: self.board.kings.turned() };
        Position { board, turn: !self.turn, ..*self }
    }
}
