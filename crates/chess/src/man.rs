//! The chessmen.

use std::fmt;

use fireside_game::{Figure, Placed, Side};

use crate::Square;

/// A kind of chessman. It displays as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Role {
    /// P.
    Pawn,
    /// Kt or N.
    Knight,
    /// B.
    Bishop,
    /// R.
    Rook,
    /// Q.
    Queen,
    /// K.
    King,
}

impl Role {
    /// All six, from the pawn up.
    pub const ALL: [Role; 6] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    /// What a pawn may become, from the queen down.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// From 0 for the pawn to 5 for the king.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its capital letter in algebraic notation and FEN.
    #[inline]
    pub const fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self.index()]
    }

    /// The role with that [`letter`](Self::letter).
    #[inline]
    pub fn from_letter(letter: char) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter() == letter)
    }

    /// Its abbreviation in descriptive notation.
    pub const fn abbreviation(self) -> &'static str {
        ["P", "Kt", "B", "R", "Q", "K"][self.index()]
    }

    /// What it looks like.
    pub const fn figure(self) -> Figure {
        use Figure::{Bishop, King, Knight, Pawn, Queen, Rook};
        [Pawn, Knight, Bishop, Rook, Queen, King][self.index()]
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.figure().name())
    }
}

/// A piece or pawn of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Man {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub role: Role,
}

impl Man {
    /// Its letter in a FEN: a capital for White.
    pub(crate) fn letter(self) -> char {
        self.side.pick(self.role.letter(), self.role.letter().to_ascii_lowercase())
    }

    pub(crate) fn from_letter(letter: char) -> Option<Man> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        Some(Man { side, role: Role::from_letter(letter.to_ascii_uppercase())? })
    }

    pub(crate) fn placed(self, square: Square) -> Placed {
        Placed { cell: square.cell(), side: self.side, figure: self.role.figure() }
    }
}
