//! How well our first ratings order puzzles that people have rated by solving them.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use fireside_chess::Position;
use fireside_tutor::puzzle::spreadsheet::{Row, Spreadsheet};
use fireside_tutor::puzzle::{Puzzle, first_rating, lichess};
use rayon::prelude::*;

/// Give the rank correlation between our first ratings and those of the Lichess database
#[derive(clap::Args)]
pub struct Args {
    /// Puzzles in the form of that database
    puzzles: PathBuf,
    /// Pass over so many
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
    /// And take only so many
    #[arg(long, value_name = "N")]
    take: Option<usize>,
    /// Fail if the correlation is lower
    #[arg(long, value_name = "RHO", default_value_t = 0.0)]
    at_least: f64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let puzzles =
            self.read().with_context(|| format!("cannot read {}", self.puzzles.display()))?;
        let ours = puzzles.par_iter().map(|puzzle| {
            let (start, solution) = puzzle.set_up::<Position>()?;
            Ok(first_rating(start.position(), &solution))
        });
        let ours: Vec<u16> = ours.collect::<Result<_>>()?;
        let theirs: Vec<u16> = puzzles.iter().map(|puzzle| puzzle.rating).collect();
        let mut errors: Vec<u16> = ours.iter().zip(&theirs).map(|(a, b)| a.abs_diff(*b)).collect();
        errors.sort_unstable();
        let median = errors.get(errors.len() / 2).context("there are no puzzles")?;
        let rho = correlation(&ranks(&ours), &ranks(&theirs));
        println!(
            "{} puzzles: Spearman's correlation {rho:.3}, median difference {median}",
            ours.len()
        );
        ensure!(rho >= self.at_least, "the correlation is below {}", self.at_least);
        Ok(())
    }

    fn read(&self) -> Result<Vec<Puzzle>> {
        let text = fireside_record::decode(&fs::read(&self.puzzles)?);
        let rows = Spreadsheet::of(&text).context("it is not of that form")?.rows().skip(self.skip);
        let puzzle =
            |row: Row| lichess::puzzle(&row).map_err(|why| anyhow!("line {}: {why}", row.line));
        rows.take(self.take.unwrap_or(usize::MAX)).map(puzzle).collect()
    }
}

/// Equal values share the mean of their places.
fn ranks(values: &[u16]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    let ends =
        |value| sorted.partition_point(|it| it < value) + sorted.partition_point(|it| it <= value);
    values.iter().map(|value| ends(value) as f64 / 2.0).collect()
}

fn correlation(one: &[f64], other: &[f64]) -> f64 {
    let covariance = |a: &[f64], b: &[f64]| {
        let [mean_a, mean_b] = [a, b].map(|all| all.iter().sum::<f64>() / all.len() as f64);
        a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>()
    };
    covariance(one, other) / (covariance(one, one) * covariance(other, other)).sqrt()
}

#[test]
fn ties_share_their_rank() {
    let rho = correlation(&ranks(&[1, 2, 2, 9]), &ranks(&[10, 30, 20, 40]));
    assert!((rho - 0.9487).abs() < 1e-4, "{rho}");
}
