//! What the searches hand to the judge.

use fireside_engine::Line;
use fireside_game::Rules;

/// What the search made of one move. Scores are for the side that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Appraisal<R: Rules> {
    /// The move, and best play after it if there is an `other` to compare it with.
    pub played: Line<R>,
    /// The best of the other moves, if there was cause to look.
    pub other: Option<Line<R>>,
    /// Whether the tables vouch for the score of the move, and for that of the other.
    pub proved: [bool; 2],
    /// One of those two lines as it goes if a man that seems to be offered is taken.
    pub aside: Option<Line<R>>,
}

impl<R: Rules> Appraisal<R> {
    /// Of a move that gave no cause for a closer look.
    pub fn ordinary(mut played: Line<R>) -> Self {
        played.moves.truncate(1);
        Appraisal { played, other: None, proved: [false; 2], aside: None }
    }

    pub fn best(&self) -> &Line<R> {
        self.other.as_ref().filter(|other| other.score > self.played.score).unwrap_or(&self.played)
    }
}
