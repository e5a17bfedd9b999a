//! The ways to cut a block, and what the order of their lexemes says against each.

use fireside_game::GameKind;

use super::lexeme::Sort;
use crate::moves::Cost;

pub(super) const LONE_LETTER: Cost = 10;
/// Anything but a move after a number.
const IDLE_NUMBER: Cost = 6;
/// Junk where a move or a number is likelier.
const AMONG_MOVES: Cost = 8;
/// A new number after one spoilt move, which may rather be two.
const HALF_ROW: Cost = 10;
/// A move of one game after one of the other.
const OTHER_GAME: Cost = 12;
/// A move of chess that no number governs.
const UNNUMBERED: Cost = 2;

/// What a row of moves has come to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Prose,
    Numbered,
    FirstMoved,
    /// The number is given again for the second player.
    Repeated,
    BothMoved,
}

/// One way to cut the text up to a byte.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub at: usize,
    pub stage: Stage,
    pub number: u32,
    /// How its latest lexeme is printed.
    pub form: Form,
    /// The game of its latest move.
    pub kind: Option<GameKind>,
    pub cost: Cost,
    /// Its latest cut.
    pub last: Option<usize>,
}

/// One lexeme, before it is known to be on the cheapest way.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub sort: Sort,
    pub form: Form,
    pub end: usize,
    pub cost: Cost,
}

/// How a move is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Sound,
    Spoilt,
    /// It may be no move at all, but a spoilt number with its dots.
    Debris,
    /// "The same".
    Repeated,
}

impl Cut {
    pub fn new(sort: Sort, end: usize, cost: Cost) -> Cut {
        Cut { sort, form: Form::Sound, end, cost }
    }
}

impl Way {
    /// What it costs if the block ends here.
    pub fn final_cost(&self) -> Cost {
        let is_half_row = self.stage == Stage::FirstMoved && self.form == Form::Spoilt
            || self.stage == Stage::Numbered;
        self.cost + if is_half_row { HALF_ROW } else { 0 }
    }

    pub fn after(&self, cut: &Cut) -> Way {
        let idle =
            if matches!(self.stage, Stage::Numbered | Stage::Repeated) { IDLE_NUMBER } else { 0 };
        let (stage, cost) = match (cut.sort, self.stage) {
            (Sort::Move(_), Stage::Prose | Stage::BothMoved) if cut.form == Form::Debris => {
                (Stage::FirstMoved, 0)
            }
            (Sort::Number(number), Stage::FirstMoved) if number == self.number => {
                (Stage::Repeated, 0)
            }
            (Sort::Number(_), Stage::FirstMoved) if self.form == Form::Spoilt => {
                (Stage::Numbered, HALF_ROW)
            }
            (Sort::Number(_), _) => (Stage::Numbered, idle),
            (Sort::Move(_) | Sort::Dots, Stage::Numbered) => (Stage::FirstMoved, 0),
            (Sort::Move(_), Stage::FirstMoved | Stage::Repeated) => (Stage::BothMoved, 0),
            (Sort::Move(kind), _) => {
                (Stage::BothMoved, if kind == GameKind::Chess { UNNUMBERED } else { 0 })
            }
            (Sort::Word, _) => (Stage::Prose, idle),
            (Sort::Junk, Stage::Prose) => (Stage::Prose, 0),
            (Sort::Junk, stage) => {
                (stage, if cut.cost > LONE_LETTER { AMONG_MOVES } else { 0 } + idle)
            }
            (Sort::Bar, Stage::Numbered) => (Stage::FirstMoved, 0),
            (_, stage) => (stage, 0),
        };
        let number = if let Sort::Number(number) = cut.sort { number } else { self.number };
        let kind = if let Sort::Move(kind) = cut.sort { Some(kind) } else { self.kind };
        let is_change = self.kind.is_some() && kind != self.kind;
        let cost = cost + if is_change { OTHER_GAME } else { 0 };
        Way { stage, number, kind, form: cut.form, cost: self.cost + cut.cost + cost, ..*self }
    }
}
