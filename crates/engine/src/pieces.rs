//! Both games as the evaluation sees them: pieces that come onto squares and go off them.

use fireside_chess::{Position as Chess, Role};
use fireside_draughts::Position as Draughts;
use fireside_game::{Rules, Side};

/// How many stages of a game are told apart, from the emptiest board to the fullest.
pub const STAGES: usize = 8;
/// The force of both sides at the start, as [`Pieces::stage`] counts it.
const CHESS_FORCE: u32 = 24;
const DRAUGHTS_FORCE: u32 = 24;

/// A man of either game, on his square.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub side: Side,
    /// His role's index at chess; at draughts, 1 if he is crowned.
    pub kind: u8,
    /// His square's index at chess; at draughts, its number less one.
    pub square: u8,
}

/// A position as a set of [`Piece`]s.
pub(crate) trait Pieces: Rules {
    /// How many kinds of piece a side has.
    const KINDS: usize;
    /// How many squares are used.
    const SQUARES: usize;

    /// Gives each piece to `take`.
    fn each_piece(&self, take: impl FnMut(Piece));

    /// Gives `take` each piece that a move lifts, with -1, and each that it sets down, with 1.
    fn each_change(&self, mv: Self::Move, take: impl FnMut(i32, Piece));

    /// The bits to flip in a square, so that both sides see the board the same way up.
    fn view(&self, side: Side) -> u8;

    /// How full the board is, below [`STAGES`]; or nothing, where a network should have no say.
    fn stage(&self) -> Option<usize>;
}

impl Pieces for Chess {
    const KINDS: usize = 6;
    const SQUARES: usize = 64;

    #[inline]
    fn each_piece(&self, mut take: impl FnMut(Piece)) {
        for side in Side::BOTH {
            for role in Role::ALL {
                self.board().men(side, role).for_each(|square| take(chessman(side, role, square)));
            }
        }
    }

    #[inline(always)]
    fn each_change(&self, mv: Self::Move, mut take: impl FnMut(i32, Piece)) {
        let mover = self.turn();
        take(-1, chessman(mover, mv.role(), mv.from()));
        take(1, chessman(mover, mv.promotion().unwrap_or(mv.role()), mv.to()));
        if let Some((from, to)) = mv.rook_move() {
            take(-1, chessman(mover, Role::Rook, from));
            take(1, chessman(mover, Role::Rook, to));
        } else if let Some(victim) = self.victim(mv) {
            let passed = fireside_chess::Square::from_index(mv.from().rank() * 8 + mv.to().file());
            take(-1, chessman(!mover, victim, if mv.is_en_passant() { passed } else { mv.to() }));
        }
    }

    /// A side also sees its king on the same wing always, so what is learnt of one serves both.
    #[inline]
    fn view(&self, side: Side) -> u8 {
        side.pick(0, 0o70) | if self.king(side).file() < 4 { 0o07 } else { 0 }
    }

    /// The hunt of a bare king is left to the simple evaluation, which rises steadily to the mate.
    #[inline]
    fn stage(&self) -> Option<usize> {
        let board = self.board();
        let is_bare = |side| board.side(side).only().is_some();
        let is_hunt = board.role(Role::Pawn).is_empty() && Side::BOTH.into_iter().any(is_bare);
        // A minor piece counts one, a rook two and the queen four, as in the simple evaluation.
        let minors = board.role(Role::Knight) | board.role(Role::Bishop);
        let force =
            minors.len() + 2 * board.role(Role::Rook).len() + 4 * board.role(Role::Queen).len();
        (!is_hunt).then(|| stage(force + 1, CHESS_FORCE))
    }
}

impl Pieces for Draughts {
    const KINDS: usize = 2;
    const SQUARES: usize = 32;

    #[inline]
    fn each_piece(&self, mut take: impl FnMut(Piece)) {
        for side in Side::BOTH {
            self.board().men(side).for_each(|square| take(draughtsman(side, false, square)));
            self.board().kings(side).for_each(|square| take(draughtsman(side, true, square)));
        }
    }

    #[inline(always)]
    fn each_change(&self, mv: Self::Move, mut take: impl FnMut(i32, Piece)) {
        let (mover, board) = (self.turn(), self.board());
        let crowned = board.kings(mover).contains(mv.from());
        take(-1, draughtsman(mover, crowned, mv.from()));
        take(1, draughtsman(mover, crowned || self.crowns(mv), mv.to()));
        for square in mv.taken() {
            take(-1, draughtsman(!mover, board.kings(!mover).contains(square), square));
        }
    }

    #[inline]
    fn view(&self, side: Side) -> u8 {
        side.pick(31, 0)
    }

    #[inline]
    fn stage(&self) -> Option<usize> {
        Some(stage(self.board().occupied().len(), DRAUGHTS_FORCE))
    }
}

#[inline(always)]
fn chessman(side: Side, role: Role, square: fireside_chess::Square) -> Piece {
    Piece { side, kind: role.index() as u8, square: square.index() as u8 }
}

#[inline(always)]
fn draughtsman(side: Side, crowned: bool, square: fireside_draughts::Square) -> Piece {
    Piece { side, kind: crowned.into(), square: square.number() - 1 }
}

#[inline(always)]
fn stage(force: u32, at_the_start: u32) -> usize {
    (force.clamp(1, at_the_start) - 1) as usize * STAGES / at_the_start as usize
}
