//! The three sets of tables.

use fireside_game::{GameKind, Rules, Variant};

/// The tables of one way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    /// Chess and Chess960.
    Chess,
    /// The usual game of draughts.
    Draughts,
    /// The losing game.
    Losing,
}

impl Family {
    /// The one that a position belongs to.
    #[inline]
    pub fn of<R: Rules>(position: &R) -> Family {
        Family::new(R::KIND, position.variant())
    }

    /// That of a game.
    #[inline]
    pub fn new(kind: GameKind, variant: Variant) -> Family {
        match (kind, variant) {
            (GameKind::Chess, _) => Family::Chess,
            (_, Variant::Losing) => Family::Losing,
            _ => Family::Draughts,
        }
    }

    /// The most pieces, of both sides together, for which its tables can be built.
    pub const fn most_pieces(self) -> u32 {
        match self {
            Family::Draughts => 6,
            Family::Chess | Family::Losing => 4,
        }
    }
}
