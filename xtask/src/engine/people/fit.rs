//! Fitting a [`Taste`], so that the moves which people played become the likeliest.

use std::iter::zip;

use fireside_engine::person::{Impression, TERMS, Taste, Terms, UNITS};
use fireside_engine::{Engine, Limits};

use super::Decision;
use crate::adam::Adam;

/// The plies of the look into each move. The levels look more or less far, and the taste serves them all.
const LOOK: u32 = 4;
/// In one sample of so many the look adds nothing to the glance, as when the candidates are chosen.
const UNLOOKED: usize = 6;
const EPOCHS: usize = 12;
const BATCH: usize = 128;
const FIRST_RATE: f32 = 0.008;
const FIRST_SPREAD: f32 = 0.2;
/// How strongly the weights are drawn towards nothing, since games are few.
const DECAY: f32 = 0.0007;
const ADAM: Adam = Adam { memory: (0.9, 0.99), least_slope: 1e-12, epsilon: 1e-6 };

struct Sample {
    moves: Vec<Terms>,
    played: usize,
}

pub fn taste(taught: &[Decision], held_out: &[Decision]) -> Taste {
    let (mut taught, held_out) = (samples(taught, UNLOOKED), samples(held_out, usize::MAX));
    let taste = fit(&mut taught);
    for (name, samples) in [("learnt from", &taught), ("held out", &held_out)] {
        let foretold = samples.iter().filter(|sample| {
            let chances = sample.chances(&taste);
            chances.iter().all(|&chance| chance <= chances[sample.played])
        });
        let share = 100.0 * foretold.count() as f64 / samples.len() as f64;
        println!("{share:.1}% of {} moves {name} are the likeliest", samples.len());
    }
    taste
}

fn samples(decisions: &[Decision], unlooked: usize) -> Vec<Sample> {
    let sample = |(number, Decision { game, played, rating }): (usize, &Decision)| {
        // What is remembered of the last move's look would sharpen this one's glance.
        let mut engine = Engine::new().with_hash(1);
        let mut search = |depth| {
            engine.search(game, &Limits { lines: usize::MAX, ..Limits::depth(depth) }, |_| {})
        };
        let mut moves = Impression::all(game, &search(1));
        if number % unlooked != 0 {
            let look = search(LOOK);
            moves = moves.iter().filter_map(|it| it.after(&look)).collect();
        }
        let played = moves.iter().position(|it| it.mv == *played)?;
        Some(Sample { moves: moves.iter().map(|it| it.terms(*rating)).collect(), played })
    };
    (1..).zip(decisions).filter_map(sample).collect()
}

fn fit(samples: &mut [Sample]) -> Taste {
    let (mut random, zeros) = (fastrand::Rng::with_seed(0), [[0.0; UNITS]; TERMS + 1]);
    let mut taste =
        Taste { rows: zeros.map(|row| row.map(|_| FIRST_SPREAD * (2.0 * random.f32() - 1.0))) };
    let mut moments = vec![(0.0, 0.0); zeros.as_flattened().len()];
    for epoch in 0..EPOCHS {
        random.shuffle(samples);
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            let done =
                (epoch as f32 + (number * BATCH) as f32 / samples.len() as f32) / EPOCHS as f32;
            let mut gradient = Taste { rows: zeros };
            batch.iter().for_each(|sample| sample.add_gradient(&taste, &mut gradient));
            let weights = zip(taste.rows.as_flattened_mut(), gradient.rows.as_flattened());
            for ((weight, slope), (mean, square)) in zip(weights, &mut moments) {
                let slope = slope / BATCH as f32 + DECAY * *weight;
                *weight -= ADAM.stride(FIRST_RATE * (1.0 - done), slope, mean, square);
            }
        }
    }
    taste
}

impl Sample {
    fn chances(&self, taste: &Taste) -> Vec<f32> {
        let odds: Vec<f32> = self.moves.iter().map(|terms| taste.liking(terms).exp()).collect();
        let total: f32 = odds.iter().sum();
        odds.iter().map(|it| it / total).collect()
    }

    /// Of the logarithm of the odds against the move that was played.
    fn add_gradient(&self, taste: &Taste, gradient: &mut Taste) {
        for (number, (terms, chance)) in zip(&self.moves, self.chances(taste)).enumerate() {
            let (error, units) = (chance - f32::from(number == self.played), taste.units(terms));
            let by_sums: [f32; UNITS] = std::array::from_fn(|n| {
                if units[n] > 0.0 { error * taste.rows[TERMS][n] } else { 0.0 }
            });
            zip(&mut gradient.rows[TERMS], units).for_each(|(slope, unit)| *slope += error * unit);
            for (row, term) in zip(&mut gradient.rows, terms) {
                zip(row, by_sums).for_each(|(slope, by_sum)| *slope += term * by_sum);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_people_choose_by_becomes_what_is_liked() {
        let marked = |term: usize| std::array::from_fn(|n| f32::from(n == term));
        let sample = |n: usize| Sample {
            moves: vec![marked(0), marked(1), marked(2)],
            played: [1, 1, 1, 2][n % 4],
        };
        let mut samples: Vec<_> = (0..4096).map(sample).collect();
        let chances = sample(0).chances(&fit(&mut samples));
        assert!(
            zip(&chances, [0.0, 0.75, 0.25]).all(|(it, share)| (it - share).abs() < 0.03),
            "{chances:?}"
        );
    }
}
