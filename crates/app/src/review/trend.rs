//! Whether mistakes are getting rarer. A change is claimed only when chance is unlikely to explain it.

use serde::Serialize;
use ts_rs::TS;

/// With fewer games than this nothing is said.
pub const FEWEST_GAMES: usize = 10;
/// The two halves must differ by so many standard errors. It is more than the usual two, since a report
/// has many lines.
const SURE: f64 = 2.6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Trend {
    pub verdict: Direction,
    /// Mistakes in a hundred moves, in the earlier half of the games and in the later.
    pub rates: Option<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    Rarer,
    Commoner,
    /// No change that chance would not explain.
    Steady,
    /// There are too few games with dates.
    Unknown,
}

impl Trend {
    /// From the mistakes and the moves of each game, the earliest first.
    pub fn of(games: &[[usize; 2]]) -> Trend {
        if games.len() < FEWEST_GAMES {
            return Trend { verdict: Direction::Unknown, rates: None };
        }
        let (earlier, later) = games.split_at(games.len() / 2);
        let [(before, _), (after, _), (usual, _)] = [earlier, later, games].map(rate);
        // However alike the games, a count varies by as much as Poisson's law says.
        let variance = |half: &[[usize; 2]]| rate(half).1.max(usual / total(half, 1));
        let change = (after - before) / (variance(earlier) + variance(later)).sqrt();
        let verdict = match change {
            SURE.. => Direction::Commoner,
            _ if change <= -SURE => Direction::Rarer,
            _ => Direction::Steady,
        };
        Trend { verdict, rates: Some([before, after].map(|rate| (1000.0 * rate).round() / 10.0)) }
    }

    /// In a sentence, of the mistakes as a whole.
    pub fn told(self) -> String {
        let Some([before, after]) = self.rates else {
            return format!(
                "There are too few games to show a trend: that takes {FEWEST_GAMES} with dates."
            );
        };
        let finding = match self.verdict {
            Direction::Rarer => "Mistakes are getting rarer",
            Direction::Commoner => "Mistakes are getting commoner",
            _ => "There is no sure change",
        };
        format!(
            "{finding}: {before} in a hundred moves in the earlier games, and {after} in the later."
        )
    }
}

fn total(games: &[[usize; 2]], column: usize) -> f64 {
    games.iter().map(|game| game[column]).sum::<usize>() as f64
}

/// Mistakes to a move, and the variance of that as the games show it.
fn rate(games: &[[usize; 2]]) -> (f64, f64) {
    let (moves, count) = (total(games, 1).max(1.0), games.len() as f64);
    let rate = total(games, 0) / moves;
    let squares: f64 =
        games.iter().map(|&[made, of]| (made as f64 - rate * of as f64).powi(2)).sum();
    (rate, squares * count / (count - 1.0) / moves.powi(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(mistakes: &[usize]) -> Direction {
        Trend::of(&mistakes.iter().map(|&made| [made, 30]).collect::<Vec<_>>()).verdict
    }

    #[test]
    fn only_a_change_that_chance_would_not_explain_is_a_trend() {
        assert_eq!(verdict(&[9, 8, 9, 7, 1, 0, 0, 1, 0]), Direction::Unknown);
        assert_eq!(verdict(&[6, 5, 7, 4, 6, 1, 2, 0, 1, 2]), Direction::Rarer);
        assert_eq!(verdict(&[1, 2, 0, 1, 2, 6, 5, 7, 4, 6]), Direction::Commoner);
        assert_eq!(verdict(&[1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), Direction::Steady);
        assert_eq!(verdict(&[1, 1, 25, 1, 1, 1, 1, 1, 1, 1]), Direction::Steady);
        assert_eq!(verdict(&[0; 10]), Direction::Steady);
    }

    #[test]
    fn a_player_who_does_not_change_is_seldom_told_that_he_has() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut game = || (0..30).filter(|_| random.f64() < 0.12).count();
        let players = (0..1000).map(|_| verdict(&[(); 20].map(|()| game())));
        assert!(players.filter(|&it| it != Direction::Steady).count() < 20);
    }
}
