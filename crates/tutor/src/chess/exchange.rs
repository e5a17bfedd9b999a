//! What the men are worth, and who gains when both sides take in turn on one square.

use fireside_chess::{Bitboard, Board, Man, Position, Role, Square, attacks};
use fireside_game::{Rules, Side};

use crate::material;

pub(super) const fn value(role: Role) -> i32 {
    material::value(role.figure())
}

/// The value of the man on `square`.
pub(super) fn worth(board: &Board, square: Square) -> i32 {
    board.role_on(square).map_or(0, value)
}

/// Whether a man of its own side bears on the one on `square`.
pub(super) fn is_guarded(board: &Board, square: Square) -> bool {
    board.man_on(square).is_some_and(|man| !board.attackers(square, man.side).is_empty())
}

/// Whether an attack from `attacker` must be heeded: the target is the king, is unguarded, or is
/// worth more.
pub(super) fn is_menaced(board: &Board, attacker: Square, target: Square) -> bool {
    worth(board, target) > worth(board, attacker) || !is_guarded(board, target)
}

/// The men of `side` that the other could take with a gain, if it were its turn.
pub(super) fn en_prise(position: &Position, side: Side) -> Bitboard {
    // A side that is to move may take only what its check allows; one that must wait will find the
    // check parried by then.
    let parried = if position.turn() == side { position.checkers() } else { Bitboard::NONE };
    losable(position, side, parried)
}

/// As [`en_prise`], with the men that are spared only for as long as a check lasts.
pub(super) fn in_danger(position: &Position, side: Side) -> Bitboard {
    losable(position, side, position.checkers())
}

fn losable(position: &Position, side: Side, parried: Bitboard) -> Bitboard {
    let board = position.board();
    let men = board.side(side) & !board.role(Role::King);
    let is_lost = |&square: &Square| StaticExchange { square, parried }.yields(board, !side, 1);
    let passer = passer_lost(position).filter(|_| position.turn() != side);
    men.filter(is_lost).chain(passer).collect()
}

/// The pawn that has just made a double step, if taking it in passing is a gain.
fn passer_lost(position: &Position) -> Option<Square> {
    let (square, taker) = (position.en_passant()?, position.turn());
    let exchange = StaticExchange { square, parried: Bitboard::NONE };
    let pawns = attacks::pawns(!taker, square.into());
    let mut captures = position.moves_between(pawns, Bitboard::ALL).into_iter();
    let mv = captures
        .find(|&mv| mv.is_en_passant() && !exchange.yields(position.play(mv).board(), !taker, 1))?;
    Square::new(square.file(), mv.from().rank())
}

/// A fight for one square, in which either side may stop when it likes.
struct StaticExchange {
    square: Square,
    /// The men whose present check is no bar to a capture.
    parried: Bitboard,
}

impl StaticExchange {
    /// Whether `taker` can come out at least `margin` ahead, starting with a capture.
    fn yields(&self, board: &Board, taker: Side, margin: i32) -> bool {
        board.attackers(self.square, taker).any(|from| {
            self.capture(board, from, taker).is_some_and(|(after, gain)| {
                gain >= margin && !self.yields(&after, !taker, gain - margin + 1)
            })
        })
    }

    /// The board after a capture from `from`, and what it gains, if it is legal.
    fn capture(&self, board: &Board, from: Square, side: Side) -> Option<(Board, i32)> {
        let role = board.role_on(from)?;
        let promotes = role == Role::Pawn && self.square.seen_by(side).rank() == 7;
        let becomes = if promotes { Role::Queen } else { role };
        let mut after = *board;
        after.set(from, None);
        after.set(self.square, Some(Man { side, role: becomes }));
        let parried = if role == Role::King { Bitboard::NONE } else { self.parried };
        let checkers = after.attackers(after.men(side, Role::King).first()?, !side) & !parried;
        let gain = worth(board, self.square) + value(becomes) - value(role);
        checkers.is_empty().then_some((after, gain))
    }
}

/// Whether the piece can go where it is not en prise, or take its own worth.
pub(super) fn can_flee(position: &Position, piece: Square) -> bool {
    position.moves_between(piece.into(), Bitboard::ALL).into_iter().any(|mv| {
        position.victim(mv).map_or(0, value) >= worth(position.board(), piece)
            || !en_prise(&position.play(mv), position.turn()).contains(mv.to())
    })
}
