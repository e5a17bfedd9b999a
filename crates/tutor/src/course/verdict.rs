//! What a learner is told about an answer.

use fireside_game::Cell;

use super::Prose;

/// How good an answer was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It could not be understood or judged, or was no legal move. That does not count as a miss.
    Unclear,
    /// It was wrong. The exercise waits for another try.
    Wrong,
    /// It was right, and there is more to do.
    Sound,
    /// It was right, and the exercise is over.
    Solved,
}

impl Grade {
    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Grade::Unclear => "unclear",
            Grade::Wrong => "wrong",
            Grade::Sound => "sound",
            Grade::Solved => "solved",
        }
    }
}

/// A grade and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How good the answer was.
    pub grade: Grade,
    /// Why it was wrong, what the other side replied, or what the exercise was meant to show.
    pub prose: Prose,
    /// What to point at: a wrong move and its refutation, or single squares, wrong or right.
    pub paths: Vec<Vec<Cell>>,
}

impl Verdict {
    pub(super) fn new(grade: Grade, prose: impl Into<Prose>) -> Verdict {
        Verdict { grade, prose: prose.into(), paths: Vec::new() }
    }

    pub(super) fn solved() -> Verdict {
        Verdict::new(Grade::Solved, Prose::default())
    }

    pub(super) fn pointing_at(self, paths: impl IntoIterator<Item = Vec<Cell>>) -> Verdict {
        Verdict { paths: paths.into_iter().collect(), ..self }
    }
}

/// A right answer to what is being asked now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The answer as it might be typed.
    pub text: String,
    /// The path of the move, or each of the squares as a path of its own.
    pub paths: Vec<Vec<Cell>>,
}
