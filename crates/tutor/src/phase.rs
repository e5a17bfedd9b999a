//! The three stages of a game.

use crate::Term;

/// How far a game has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// There are men to bring out.
    Opening,
    /// Between the two others.
    MiddleGame,
    /// Few men are left.
    EndGame,
}

impl Phase {
    /// In the order of play.
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::MiddleGame, Phase::EndGame];

    /// Its term.
    pub const fn term(self) -> Term {
        [Term::Opening, Term::MiddleGame, Term::EndGame][self as usize]
    }

    /// What it is called in a sentence.
    pub const fn name(self) -> &'static str {
        ["opening", "middle game", "end game"][self as usize]
    }
}
