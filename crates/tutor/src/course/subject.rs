//! What the exercises must know of a game, beyond its laws.

use fireside_engine::proof::{self, Limits, Provable};
use fireside_game::{Placed, Refusal};
use fireside_tables::{Tables, Value};

use super::{lone_king, look_ahead};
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

    /// The size of the tables that a lesson wants for this position; 0 for none.
    fn pieces_needed(&self) -> u32;

    /// The exact value of a game that is still going on, if it can be looked up.
    fn tabled(&self, tables: &Tables) -> Option<Value>;

    /// Its value as far as a short search proves it. A win need be found only if it comes within
    /// so many `moves`, and there may be a shorter one.
    fn proved(&self, moves: Option<u32>, tables: &Tables) -> Option<Value>;
}

impl Subject for fireside_chess::Position {
    fn diagram(fen: &str) -> Result<Vec<Placed>, Refusal> {
        Ok(fireside_chess::Board::from_fen(fen)?.placed())
    }

    fn pieces_needed(&self) -> u32 {
        0
    }

    fn tabled(&self, _: &Tables) -> Option<Value> {
        lone_king::value(self)
    }

    fn proved(&self, moves: Option<u32>, _: &Tables) -> Option<Value> {
        proof::mate(self, moves.filter(|&moves| moves > 0)?, Limits::default()).finding.value()
    }
}

impl Subject for fireside_draughts::Position {
    fn diagram(fen: &str) -> Result<Vec<Placed>, Refusal> {
        Ok(fireside_draughts::Board::from_fen(fen)?.0.placed())
    }

    fn pieces_needed(&self) -> u32 {
        self.board().occupied().len().min(MOST_TABLED)
    }

    fn tabled(&self, tables: &Tables) -> Option<Value> {
        tables.probe(self)
    }

    fn proved(&self, _: Option<u32>, tables: &Tables) -> Option<Value> {
        look_ahead::value(self, tables)
    }
}
