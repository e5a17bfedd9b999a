//! Which of the two games is meant.

use std::fmt;

use crate::Side;

/// Chess or draughts, for the edge of a program, where that is still to be decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum GameKind {
    /// Chess, Chess960 included.
    Chess,
    /// English draughts.
    Draughts,
}

impl GameKind {
    /// Chess, then draughts.
    pub const BOTH: [GameKind; 2] = [GameKind::Chess, GameKind::Draughts];

    /// `chess` or `draughts`.
    pub const fn id(self) -> &'static str {
        match self {
            GameKind::Chess => "chess",
            GameKind::Draughts => "draughts",
        }
    }

    /// The game with that [`id`](Self::id), in any letter case.
    pub fn from_id(id: &str) -> Option<GameKind> {
        GameKind::BOTH.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(id))
    }

    /// The game whose FEN this looks like. The FEN may still be faulty.
    pub fn of_fen(fen: &str) -> Option<GameKind> {
        if fen.contains('/') {
            Some(GameKind::Chess)
        } else {
            fen.contains(':').then_some(GameKind::Draughts)
        }
    }

    /// The side that opens a game.
    pub const fn first_to_move(self) -> Side {
        match self {
            GameKind::Chess => Side::White,
            GameKind::Draughts => Side::Black,
        }
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
