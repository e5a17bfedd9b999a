//! The slips that one scanned book is given to, learnt from those of its moves that are certain.

use std::collections::HashMap;

use super::Cost;
use super::spelling::{Slips, Spelling};

/// A slip is a habit if it is made so often.
const FEWEST: usize = 3;
/// So many right readings of each sign are supposed besides, so that a short book teaches little.
const PRESUMED: usize = 10;

/// How often each sign was meant, and how often it came out as another or as none.
#[derive(Default)]
pub(super) struct Confusions {
    meant: HashMap<u8, usize>,
    slips: HashMap<(u8, Option<u8>), usize>,
}

impl Confusions {
    /// Counts a move, unless it is more than one slip from its spelling.
    pub fn count(&mut self, spelling: &Spelling, printed: &[u8]) {
        let changes = (0..=printed.len()).flat_map(|at| {
            let replaced = [printed.get(at).copied().map(Some), Some(None)].into_iter().flatten();
            replaced.flat_map(move |was| spelling.signs().map(move |meant| (at, meant, was)))
        });
        let mended = changes.map(|(at, meant, was)| {
            let rest = &printed[at + usize::from(was.is_some())..];
            ([&printed[..at], &[meant], rest].concat(), Some((meant, was)))
        });
        let mut texts = [(printed.to_vec(), None)].into_iter().chain(mended);
        if let Some((right, slip)) =
            texts.find(|(text, _)| spelling.distance(text, Slips::usual()) == 0)
        {
            right.into_iter().for_each(|sign| *self.meant.entry(sign).or_default() += 1);
            slip.into_iter().for_each(|slip| *self.slips.entry(slip).or_default() += 1);
        }
    }

    /// The usual costs, lowered for the book's habits, if it has any.
    pub fn slips(&self) -> Option<Slips> {
        let mut habits = self.slips.iter().filter(|(_, count)| **count >= FEWEST).peekable();
        habits.peek()?;
        let mut slips = Slips::usual().clone();
        for (&(meant, printed), &count) in habits {
            let odds = (self.meant[&meant] + PRESUMED) as f32 / count as f32;
            slips.lower(meant, printed, (10.0 * odds.log(3.0)) as Cost);
        }
        Some(slips)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_cheaper_once_it_is_a_habit() {
        let mut spelling = Spelling::default();
        spelling.sign("R").sign("-").maybe("KQ").sign("B").sign("3");
        let mut confusions = Confusions::default();
        for printed in ["K-B3", "R-B3", "RB3", "K-QB3", "R-B8", "RB3", "Q-K5"] {
            confusions.count(&spelling, printed.as_bytes());
        }
        assert!(confusions.slips().is_none());

        ["K-B3", "RB3"].iter().for_each(|printed| confusions.count(&spelling, printed.as_bytes()));
        let learnt = confusions.slips().unwrap();
        let change = |printed: &str| {
            spelling.distance(printed.as_bytes(), &learnt)
                - spelling.distance(printed.as_bytes(), Slips::usual())
        };
        assert!(change("K-B3") < -40 && change("RB3") < 0);
        assert_eq!([change("R-B8"), change("R-B3")], [0, 0]);
    }
}
