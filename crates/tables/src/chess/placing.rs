//! All the men but Black's king. With a set of squares for him, a *placing* stands for up to 64
//! positions, which are worked on at once.

use arrayvec::ArrayVec;
use fireside_chess::{Bitboard, Man, Position, Role, Square, attacks};
use fireside_game::Side;

use super::ending::MOST_EXTRAS;

pub const WHITE_KING: Man = Man { side: Side::White, role: Role::King };

/// White's king comes first.
#[derive(Clone)]
pub struct Placing(pub ArrayVec<(Man, Square), { MOST_EXTRAS + 1 }>);

impl Placing {
    /// Of a position, unless it has too many men.
    #[inline]
    pub fn of(position: &Position) -> Option<Placing> {
        let board = position.board();
        let mut men = ArrayVec::new();
        men.push((WHITE_KING, position.king(Side::White)));
        for square in board.occupied() ^ board.role(Role::King) {
            men.try_push((board.man_on(square)?, square)).ok()?;
        }
        Some(Placing(men))
    }

    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.0.iter().map(|&(_, square)| square).collect()
    }

    /// The men of `side`, each with its place in the list.
    #[inline]
    pub fn men(&self, side: Side) -> impl Iterator<Item = (usize, Man, Square)> {
        let all = self.0.iter().enumerate().map(|(place, &(man, square))| (place, man, square));
        all.filter(move |(_, man, _)| man.side == side)
    }

    /// Where Black's king may stand with `turn` to move.
    pub fn legal(&self, turn: Side) -> Bitboard {
        let occupied = self.occupied();
        if occupied.len() as usize != self.0.len() {
            return Bitboard::NONE;
        }
        !(occupied | attacks::king(self.0[0].1) | self.checks(!turn))
    }

    /// Where he stands when the king of `side` is in check.
    pub fn checks(&self, side: Side) -> Bitboard {
        let (occupied, white_king) = (self.occupied(), self.0[0].1);
        let by = |(_, man, square)| match (side, attacks::of(man, square, occupied)) {
            (Side::Black, attacked) => attacked,
            (_, attacked) if attacked.contains(white_king) => !attacks::between(square, white_king),
            _ => Bitboard::NONE,
        };
        self.men(!side).map(by).fold(Bitboard::NONE, |all, more| all | more)
    }

    /// The placing once the man at `place` stands on `to` as a `role`, and any other there is gone.
    pub fn after(&self, place: usize, to: Square, role: Role) -> Placing {
        let mut men = self.0.clone();
        men[place] = (Man { role, ..men[place].0 }, to);
        if let Some(victim) = self.0.iter().position(|&(_, square)| square == to) {
            men.remove(victim);
        }
        Placing(men)
    }

    pub fn without(&self, place: usize) -> Placing {
        let mut men = self.0.clone();
        men.remove(place);
        Placing(men)
    }
}

/// The square so many steps ahead of a pawn of `side`, unless that is off the board.
#[inline]
pub fn ahead(square: Square, side: Side, steps: u8) -> Option<Square> {
    Square::new(square.file(), side.pick(square.rank() + steps, square.rank().wrapping_sub(steps)))
}
