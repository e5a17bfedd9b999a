//! Setting up the men: the usual array, Chess960, odds, and any board that can be played from.

use std::sync::LazyLock;

use fireside_game::{Odds, Refusal, Side};

use crate::{Bitboard, Board, Man, Position, Role, Square};

/// The number of the usual array among those of Chess960.
const USUAL_ARRAY: u16 = 518;

impl Position {
    /// The position with `turn` to move on `board`. A king and rook on their usual home squares
    /// may castle.
    ///
    /// # Errors
    /// The board cannot be played from, for a reason that the refusal names.
    pub fn new(board: Board, turn: Side) -> Result<Position, Refusal> {
        let mut position = Position::without_rights(board, turn)?;
        for side in Side::BOTH {
            if position.king(side) == Square::at(4, 0).seen_by(side) {
                let corners = (Bitboard::from(Square::at(0, 0)) | Square::at(7, 0)).seen_by(side);
                position.castling |= corners & board.men(side, Role::Rook);
            }
        }
        Ok(position)
    }

    pub(crate) fn without_rights(board: Board, turn: Side) -> Result<Position, Refusal> {
        Side::BOTH.into_iter().try_for_each(|side| check_army(&board, side))?;
        if let Some(square) = (board.role(Role::Pawn) & Bitboard::BACK_RANKS).first() {
            let fault =
                format!("a pawn stands on {square}, but none can be on a first or last rank");
            return Err(Refusal::bad_position(fault));
        }
        let position = Position::unchecked(board, turn);
        if !board.attackers(position.king(!turn), turn).is_empty() {
            let fault = format!("{} is in check, but it is {turn}'s turn", !turn);
            return Err(Refusal::bad_position(fault));
        }
        if position.checkers().len() > 2 {
            return Err(Refusal::bad_position("no move can give check with more than two men"));
        }
        Ok(position)
    }

    fn unchecked(board: Board, turn: Side) -> Position {
        let castling = Bitboard::NONE;
        Position {
            board,
            castling,
            en_passant: None,
            turn,
            chess960: false,
            idle_plies: 0,
            move_number: 1,
        }
    }

    /// The start of Chess960 with that number, from 0 to 959, in the standard numbering.
    pub fn chess960(number: u16) -> Option<Position> {
        (number < 960).then(|| Position::array(number).into_chess960())
    }

    /// The same position, in a game of Chess960. A FEN shows that by itself only where a king or
    /// rook may castle from an unusual square.
    #[must_use]
    pub fn into_chess960(self) -> Position {
        Position { chess960: true, ..self }
    }

    pub(crate) fn usual_start() -> Position {
        static START: LazyLock<Position> = LazyLock::new(|| Position::array(USUAL_ARRAY));
        *START
    }

    fn array(number: u16) -> Position {
        let mut board = Board::default();
        for (file, piece) in (0..).zip(first_rank(number.into())) {
            for side in Side::BOTH {
                board.set(Square::at(file, 0).seen_by(side), Some(Man { side, role: piece }));
                board.set(Square::at(file, 1).seen_by(side), Some(Man { side, role: Role::Pawn }));
            }
        }
        Position { castling: board.role(Role::Rook), ..Position::unchecked(board, Side::White) }
    }

    /// By the old rules the pawn given is the king's bishop's and the piece the queen's; the giver
    /// of a piece moves first, and the giver of the pawn second.
    pub(crate) fn giving(odds: Odds, giver: Side) -> Option<Position> {
        let (given, turn) = match odds {
            Odds::PawnAndMove | Odds::PawnAndTwoMoves => (Square::at(5, 1), !giver),
            Odds::Knight => (Square::at(1, 0), giver),
            Odds::Rook => (Square::at(0, 0), giver),
            Odds::Queen => (Square::at(3, 0), giver),
            _ => return None,
        };
        let mut board = Position::usual_start().board;
        board.set(given.seen_by(giver), None);
        Position::new(board, turn).ok()
    }
}

fn check_army(board: &Board, side: Side) -> Result<(), Refusal> {
    let fault = match board.men(side, Role::King).len() {
        0 => "no king",
        2.. => "more than one king",
        _ if board.men(side, Role::Pawn).len() > 8 => "more than eight pawns",
        _ if board.side(side).len() > 16 => "more than sixteen men",
        _ => return Ok(()),
    };
    Err(Refusal::bad_position(format!("{side} has {fault}")))
}

/// The number's digits place the bishops, the queen and the knights; the king goes between the
/// rooks on the three squares that are left.
fn first_rank(number: usize) -> Vec<Role> {
    let knight_places = (0..5).flat_map(|first| (first + 1..5).map(move |second| [first, second]));
    let mut rank = vec![Role::Rook, Role::King, Role::Rook];
    for place in knight_places.skip(number / 96).take(1).flatten() {
        rank.insert(place, Role::Knight);
    }
    rank.insert(number / 16 % 6, Role::Queen);
    let (light, dark) = (number % 4 * 2 + 1, number / 4 % 4 * 2);
    rank.insert(light.min(dark), Role::Bishop);
    rank.insert(light.max(dark), Role::Bishop);
    rank
}
