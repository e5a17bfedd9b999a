//! What a search is made of: the positions after a token, and the steps that lead to them.

use fireside_game::Moment;

use super::{Cost, Printed};

/// What each move that is read says for the reading as a whole.
pub(crate) const GAIN: Cost = 25;

/// How hard a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Effort {
    /// Only what is printed.
    Literal,
    /// Enough repair to tell where a passage belongs.
    Glance,
    Repair,
    /// For what resists repair.
    Thorough,
}

impl Effort {
    /// How many positions are kept after each token.
    pub(super) fn beam(self) -> usize {
        match self {
            Effort::Glance => 24,
            Effort::Literal | Effort::Repair => 160,
            Effort::Thorough => 1500,
        }
    }
}

/// Where a line may begin.
#[derive(Clone, Copy)]
pub(crate) struct Start<R: Printed> {
    pub moment: Moment<R>,
    /// The plies before it, as the book counts them.
    pub ply: u32,
    pub cost: Cost,
}

/// How a token became a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum How {
    AsPrinted,
    /// As printed, but for its mark of check or mate.
    FalseMark,
    Repaired,
    /// It is not printed at all, and comes before the token.
    Missing,
}

/// The moves that one token accounts for: any that are missing before it, then its own, unless it
/// is passed over.
#[derive(Clone, Copy)]
pub(super) struct Step<R: Printed> {
    pub from: usize,
    pub to: usize,
    pub missing: [Option<R::Move>; 2],
    pub read: Option<(R::Move, How)>,
    pub cost: Cost,
}

impl<R: Printed> Step<R> {
    pub fn moves(&self) -> impl Iterator<Item = (R::Move, How)> + use<R> {
        self.missing.into_iter().flatten().map(|mv| (mv, How::Missing)).chain(self.read)
    }
}

/// The positions after some token, cheapest first, and the steps that lead to them.
pub(super) struct Layer<R: Printed> {
    pub states: Vec<Start<R>>,
    pub steps: Vec<Step<R>>,
    /// What the tokens so far would say for a reading that had no faults.
    pub gain: Cost,
}

impl<R: Printed> Layer<R> {
    pub fn merit(&self) -> Cost {
        self.gain - self.states.iter().map(|state| state.cost).min().unwrap_or(0)
    }
}
