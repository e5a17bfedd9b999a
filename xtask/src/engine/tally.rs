//! What the results of a match show.
//!
//! The two games of one opening are not independent, so the unit of the statistics is the pair.

use std::fmt;

/// The standard errors on each side that make a 95% interval.
const CONFIDENCE: f64 = 1.96;
/// The log-likelihood ratio at which a test stops, with 5% of either kind of error: ln 19.
pub const DECISIVE_RATIO: f64 = 2.944;
/// A test supposes this fraction of a pair with each result besides those played, so that a few
/// like results do not pass for certainty.
const PRIOR_PAIRS: f64 = 0.25;

/// The first player's half points in each game, in order.
#[derive(Default)]
pub struct Tally(pub Vec<u8>);

impl Tally {
    /// The first player's share of the points.
    pub fn score(&self) -> f64 {
        self.0.iter().map(|&halves| f64::from(halves) / 2.0).sum::<f64>() / self.0.len() as f64
    }

    /// The mean score of a pair, and the variance of that mean.
    fn moments(&self, prior: f64) -> (f64, f64) {
        let mut pairs = [prior; 5];
        for pair in self.0.chunks_exact(2) {
            pairs[usize::from(pair[0] + pair[1])] += 1.0;
        }
        let count: f64 = pairs.iter().sum();
        let average = |of: &dyn Fn(f64) -> f64| {
            (0..).zip(pairs).map(|(halves, n)| n * of(f64::from(halves) / 4.0)).sum::<f64>() / count
        };
        let mean = average(&|score| score);
        (mean, average(&|score| (score - mean).powi(2)) / count)
    }

    /// The first player's lead in Elo, and half the width of its 95% interval.
    pub fn elo(&self) -> Option<(f64, f64)> {
        let (mean, variance) = self.moments(0.0);
        let slope = 400.0 / (std::f64::consts::LN_10 * mean * (1.0 - mean));
        let lead = 400.0 * (mean / (1.0 - mean)).log10();
        (lead.is_finite() && variance > 0.0).then(|| (lead, CONFIDENCE * slope * variance.sqrt()))
    }

    /// The log-likelihood ratio of a lead of `high` Elo against one of `low`, for the sequential
    /// probability ratio test, by the normal approximation.
    pub fn likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        let [low, high] = [low, high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let (mean, variance) = self.moments(PRIOR_PAIRS);
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lost, drawn, won] =
            [0, 1, 2].map(|h| self.0.iter().filter(|&&game| game == h).count());
        write!(f, "+{won} ={drawn} -{lost}, {:.1}%", 100.0 * self.score())?;
        self.elo().map_or(Ok(()), |(lead, error)| write!(f, ", {lead:+.0} ± {error:.0} Elo"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        // Pairs score 1 and 1/2 by turns: a deviation of 1/4, and over 100 pairs an error of 1/40.
        let tally = Tally([2, 2, 2, 0].repeat(50));
        assert_eq!(tally.to_string(), "+150 =0 -50, 75.0%, +191 ± 45 Elo");
        assert_eq!(Tally(vec![2, 2]).to_string(), "+2 =0 -0, 100.0%");
    }

    #[test]
    fn the_test_waits_for_evidence() {
        let ratio =
            |pattern: &[u8], times| Tally(pattern.repeat(times)).likelihood_ratio(0.0, 10.0);
        assert!(ratio(&[2, 2], 3).abs() < DECISIVE_RATIO);
        assert!(ratio(&[2, 2, 2, 0], 100) > DECISIVE_RATIO);
        assert!(ratio(&[2, 1, 0, 1], 1000) < -DECISIVE_RATIO);
    }
}
