//! Men on squares, whether or not a game could be played with them.

use fireside_game::{Figure, Placed, Side};

use crate::{Move, Square, Squares};

/// A man or a king of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Man {
    /// Whose it is.
    pub side: Side,
    /// Whether it is a king.
    pub crowned: bool,
}

impl Man {
    pub(crate) fn placed(self, square: Square) -> Placed {
        let figure = if self.crowned { Figure::Crowned } else { Figure::Man };
        Placed { cell: square.cell(), side: self.side, figure }
    }
}

/// Any placement of men, for diagrams and lessons. The default is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) sides: [Squares; 2],
    pub(crate) kings: Squares,
}

impl Board {
    /// The board with White's pieces on `white` and Black's on the rest of `black`, of which those
    /// on `kings` are crowned.
    #[inline]
    pub fn new(white: Squares, black: Squares, kings: Squares) -> Board {
        Board { sides: [white, black & !white], kings: kings & (white | black) }
    }

    /// The men and kings of `side`.
    #[inline]
    pub fn pieces(&self, side: Side) -> Squares {
        self.sides[side.index()]
    }

    /// The uncrowned men of `side`.
    #[inline]
    pub fn men(&self, side: Side) -> Squares {
        self.pieces(side) & !self.kings
    }

    /// The kings of `side`.
    #[inline]
    pub fn kings(&self, side: Side) -> Squares {
        self.pieces(side) & self.kings
    }

    /// The squares with a man or a king on them.
    #[inline]
    pub fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    /// What stands on `square`.
    pub fn man_on(&self, square: Square) -> Option<Man> {
        let side = Side::BOTH.into_iter().find(|&side| self.pieces(side).contains(square))?;
        Some(Man { side, crowned: self.kings.contains(square) })
    }

    /// Puts a man on `square` in place of what stood there, or clears it.
    pub fn set(&mut self, square: Square, man: Option<Man>) {
        let only = Squares::from(square);
        let update = |set: Squares, holds: bool| if holds { set | only } else { set & !only };
        self.sides =
            Side::BOTH.map(|side| update(self.pieces(side), man.is_some_and(|m| m.side == side)));
        self.kings = update(self.kings, man.is_some_and(|man| man.crowned));
    }

    /// Crowns the men that stand on their crowning row, and says which they were.
    #[inline]
    pub fn crown_arrivals(&mut self) -> Squares {
        let [white, black] = Side::BOTH.map(|side| self.men(side) & Squares::crown_head(!side));
        self.kings |= white | black;
        white | black
    }

    /// The board after a legal move of `mover`.
    #[inline(always)]
    pub(crate) fn after(&self, mover: Side, mv: Move) -> Board {
        let (from, to) = (Squares::from(mv.from()), Squares::from(mv.to()));
        let own = self.pieces(mover) ^ from ^ to;
        let adverse = self.pieces(!mover) ^ mv.taken();
        let carried = Squares((self.kings.0 >> mv.from().0 & 1) << mv.to().0);
        let crowned = carried | (to & Squares::crown_head(!mover));
        let kings = Squares(self.kings.0 & !(from | mv.taken()).0) | crowned;
        Board { sides: mover.pick([own, adverse], [adverse, own]), kings }
    }

    /// Every man, as a picture shows it.
    pub fn placed(&self) -> Vec<Placed> {
        self.occupied().filter_map(|square| Some(self.man_on(square)?.placed(square))).collect()
    }
}
