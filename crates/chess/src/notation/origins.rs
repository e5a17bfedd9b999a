//! Which rook is the king's rook.

use fireside_game::Side;

use crate::{Bitboard, Board, Move, Position, Role, Square, Wing};

/// The side of the board on which each rook, knight and bishop began the game, where that is known.
/// The default knows nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origins {
    kings_side: Bitboard,
    queens_side: Bitboard,
}

impl Origins {
    /// Only the start of a game, at odds or not, shows where its pieces began.
    pub(crate) fn of(position: &Position) -> Origins {
        const FEWEST_MEN_AT_ODDS: u32 = 14;
        let board = &position.board;
        let pieces = board.occupied() & !board.role(Role::Pawn);
        let drawn_up = |side| {
            board.side(side).len() >= FEWEST_MEN_AT_ODDS
                && (pieces & board.side(side) & !Bitboard::rank(0).seen_by(side)).is_empty()
        };
        if position.move_number > 2 || !Side::BOTH.into_iter().all(drawn_up) {
            return Origins::default();
        }
        let kings_side = pieces.filter(|&at| standing(board, at) == Wing::King).collect();
        Origins { kings_side, queens_side: pieces & !kings_side }
    }

    /// The side on which the piece now on `square` began.
    pub fn wing(self, square: Square) -> Option<Wing> {
        Wing::BOTH
            .into_iter()
            .find(|wing| wing.pick(self.kings_side, self.queens_side).contains(square))
    }

    #[inline]
    pub(crate) fn after(self, mv: Move) -> Origins {
        if mv == Move::NULL {
            return self;
        }
        // Kings are never asked about, so in castling only the rook is followed.
        let (from, to) = mv.rook_move().unwrap_or((mv.from, mv.target));
        let follow = |set: Bitboard| {
            let carried = Bitboard(u64::from(set.contains(from)) << to.index());
            set & !(Bitboard::from(from) | to) | carried
        };
        Origins { kings_side: follow(self.kings_side), queens_side: follow(self.queens_side) }
    }
}

/// The side on which a piece stands: of two rooks on the same half, the king's is the one nearer
/// the king's edge.
pub(super) fn standing(board: &Board, square: Square) -> Wing {
    let fellows = board.man_on(square).map_or(Bitboard::NONE, |man| board.men(man.side, man.role));
    match (fellows ^ square).only() {
        Some(other) if other.file() < square.file() => Wing::King,
        Some(other) if other.file() > square.file() => Wing::Queen,
        _ => Wing::of(square),
    }
}
