//! What the exercises must know of a game, beyond its laws.

use fireside_chess::Role;
use fireside_engine::proof::{self, Limits, Provable};
use fireside_game::{Placed, Refusal};
use fireside_tables::{Tables, Value, Wanted};

use super::look_ahead;
use crate::Coached;

/// The most pieces for which a lesson has tables built.
const MOST_TABLED: u32 = 5;

/// A game that has a course.
pub trait Subject: Coached + Provable {
    /// The men of a FEN that need not be playable.
    ///
    /// # Errors
    /// A faulty FEN.
    fn diagram(fen: &str) -> Result<Vec<Placed>, Refusal>;

    /// The tables by which an exercise from this position is judged.
    fn tables_wanted(&self) -> Wanted;

    /// The exact value of a game that is still going on, if it can be looked up.
    fn tabled(&self, tables: &Tables) -> Option<Value> {
        tables.probe(self)
    }

    /// Whether that value counts the plies to a new queen or a winning capture, and not to the end.
    fn is_contest(&self, _: &Tables) -> bool {
        false
    }

    /// Its value as far as a short search proves it. A win need be found only if it comes within
    /// so many `moves`, and there may be a shorter one.
    fn proved(&self, moves: Option<u32>, tables: &Tables) -> Option<Value>;
}

impl Subject for fireside_chess::Position {
    fn diagram(fen: &str) -> Result<Vec<Placed>, Refusal> {
        Ok(fireside_chess::Board::from_fen(fen)?.placed())
    }

    fn tables_wanted(&self) -> Wanted {
        match self.board().occupied().len() {
            ..=4 => Wanted::of(self, MOST_TABLED),
            5 if self.board().role(Role::Rook).len() == 2
                && self.board().role(Role::Pawn).len() == 1 =>
            {
                Wanted::queening()
            }
            _ => Wanted::default(),
        }
    }

    fn tabled(&self, tables: &Tables) -> Option<Value> {
        tables.probe(self).or_else(|| tables.queening(self))
    }

    fn is_contest(&self, tables: &Tables) -> bool {
        self.board().role(Role::Queen).is_empty() && tables.queening(self).is_some()
    }

    fn proved(&self, moves: Option<u32>, _: &Tables) -> Option<Value> {
        proof::mate(self, moves.filter(|&moves| moves > 0)?, Limits::default()).finding.value()
    }
}

impl Subject for fireside_draughts::Position {
    fn diagram(fen: &str) -> Result<Vec<Placed>, Refusal> {
        Ok(fireside_draughts::Board::from_fen(fen)?.0.placed())
    }

    fn tables_wanted(&self) -> Wanted {
        Wanted::of(self, MOST_TABLED)
    }

    fn proved(&self, _: Option<u32>, tables: &Tables) -> Option<Value> {
        look_ahead::value(self, tables)
    }
}
