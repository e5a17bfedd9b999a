//! Counting how a book writes its moves of chess.

use crate::moves::{Habits, lacks_rank, names_algebraic_square};

/// How many moves there have been: in all, and of each kind.
#[derive(Default)]
pub(super) struct Tally {
    all: usize,
    algebraic: usize,
    checks: usize,
    captures: usize,
    rankless: usize,
    to_first_rank: usize,
}

impl Tally {
    pub fn count(&mut self, text: &str) {
        self.all += 1;
        self.algebraic += usize::from(names_algebraic_square(text));
        self.checks += usize::from(text.contains("ch") || text.contains('+'));
        self.captures += usize::from(text.contains(['x', 'X', ':']) || text.contains("takes"));
        self.rankless += usize::from(lacks_rank(text));
        self.to_first_rank += usize::from(text.contains(['1', 'q']));
    }

    pub fn habits(&self, is_scanned: bool) -> Habits {
        /// It is a habit if one move in so many shows it.
        const MOVES_TO_A_CHECK: usize = 200;
        const MOVES_TO_A_CAPTURE: usize = 30;
        const MOVES_TO_AN_ALGEBRAIC: usize = 8;
        /// Fewer moves may well have no capture among them.
        const FEWEST_MOVES: usize = 20;
        Habits {
            marks_checks: MOVES_TO_A_CHECK * self.checks > self.all,
            marks_captures: MOVES_TO_A_CAPTURE * self.captures > self.all
                || self.all < FEWEST_MOVES,
            algebraic: MOVES_TO_AN_ALGEBRAIC * self.algebraic > self.all,
            loses_ranks: is_scanned && self.to_first_rank > 2 * self.rankless,
        }
    }
}
