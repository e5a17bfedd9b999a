//! The one place where reasons are put into words.

mod advice;
mod phrases;
mod reasons;
mod upshots;
mod winnings;

use fireside_game::{Cell, GameKind, Notation, Placed, words};

pub(super) use self::advice::{advice, deed};
pub(super) use self::phrases::name_of;
use crate::Coached;
use crate::evidence::PlayedLine;

/// A line, to be spoken of in one notation.
#[derive(Clone, Copy)]
pub(super) struct Teller<'a, R: Coached> {
    pub line: &'a PlayedLine<R>,
    pub notation: Notation,
    /// Whether the tables vouch for its score.
    pub is_proved: bool,
}

impl<R: Coached> Teller<'_, R> {
    pub fn name(&self, ply: usize) -> String {
        self.line.name(ply, self.notation)
    }

    fn write(&self, from: usize, to: usize) -> String {
        self.line.write(from, to, self.notation)
    }

    /// "the queen", or as much more as tells which man is meant.
    fn man(&self, man: &Placed) -> String {
        let is_alike = |other: &&Placed| (other.side, other.figure) == (man.side, man.figure);
        let is_alone = self.line.position(0).men().iter().filter(is_alike).count() == 1;
        let (name, square) = (man.figure.name(), self.square(man.cell, man));
        match (R::KIND, self.notation) {
            (GameKind::Chess, _) if is_alone => format!("the {name}"),
            (GameKind::Chess, Notation::Descriptive) => {
                format!("{}'s {name} on {square}", man.side)
            }
            _ => format!("the {name} on {square}"),
        }
    }

    /// A square, as the side of that man counts it.
    fn square(&self, cell: Cell, man: &Placed) -> String {
        R::square_name(cell, man.side, self.notation).unwrap_or_default()
    }
}

/// The tables know the length of a win; a search knows only that it is no longer.
pub(super) fn wins(moves: i32, proved: bool) -> String {
    let moves = words::count(moves.unsigned_abs() as usize, "move");
    format!("wins {} {moves}", if proved { "in" } else { "within" })
}

/// The words with a full stop, which a move such as `Q-R5 ch.` may have already.
pub(super) fn sentence(words: &str) -> String {
    format!("{}.", words.trim_end_matches('.'))
}
