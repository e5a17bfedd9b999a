//! The men of both games, as a picture of the board shows them.

use crate::{Cell, Side};

/// What a man looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Figure {
    /// A chess pawn.
    Pawn,
    /// A chess knight.
    Knight,
    /// A chess bishop.
    Bishop,
    /// A chess rook.
    Rook,
    /// A chess queen.
    Queen,
    /// A chess king.
    King,
    /// An uncrowned man at draughts.
    Man,
    /// A king at draughts.
    Crowned,
}

impl Figure {
    /// What players call it, in lower case. Both kinds of king are `king`.
    pub const fn name(self) -> &'static str {
        match self {
            Figure::Pawn => "pawn",
            Figure::Knight => "knight",
            Figure::Bishop => "bishop",
            Figure::Rook => "rook",
            Figure::Queen => "queen",
            Figure::King | Figure::Crowned => "king",
            Figure::Man => "man",
        }
    }
}

/// A man standing on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    /// Where it stands.
    pub cell: Cell,
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub figure: Figure,
}
