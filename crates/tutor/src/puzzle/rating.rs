//! A solver's rating, by Glicko-2. Each first try at a puzzle is a game against it.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::Recall;

/// How far a puzzle's own rating may be out.
const DEVIATION_OF_A_PUZZLE: f64 = 150.0;
/// With a greater deviation a rating is still a guess.
const SETTLED: f64 = 110.0;
const LOWEST: f64 = 100.0;

/// How strong a solver is thought to be, and how surely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// On the scale of the puzzles.
    pub value: f64,
    /// Its standard error.
    pub deviation: f64,
    /// How much it is apt to change.
    pub volatility: f64,
}

/// A learner's, so that the first puzzles are easy ones.
impl Default for Rating {
    fn default() -> Rating {
        Rating { value: 800.0, deviation: 350.0, volatility: 0.09 }
    }
}

impl Rating {
    /// To the nearest point.
    pub fn points(self) -> u16 {
        self.value.round() as u16
    }

    /// Whether it rests on too few puzzles to mean much.
    pub fn is_provisional(self) -> bool {
        self.deviation > SETTLED
    }

    /// After a first try at a puzzle of that rating. To solve it with a hint is a draw.
    #[must_use]
    pub fn after(self, puzzle: u16, recall: Recall) -> Rating {
        let Rating { value: rating, deviation, volatility } = self;
        let solver = Glicko2Rating { rating, deviation, volatility };
        let puzzle =
            Glicko2Rating { rating: puzzle.into(), deviation: DEVIATION_OF_A_PUZZLE, ..solver };
        let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][recall as usize];
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2(&solver, &puzzle, &outcome, &Glicko2Config::new()).0;
        Rating { value: rating.max(LOWEST), deviation, volatility }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_settles_where_the_solver_begins_to_fail() {
        let mut rating = Rating::default();
        assert!(rating.is_provisional());
        for _ in 0..40 {
            let recall = if rating.points() < 1500 { Recall::Solved } else { Recall::Missed };
            rating = rating.after(rating.points(), recall);
        }
        assert!(rating.points().abs_diff(1500) < 50 && !rating.is_provisional(), "{rating:?}");
    }
}
