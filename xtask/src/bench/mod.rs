//! `cargo xtask bench`: our speed beside that of our peers.

mod perft;
mod records;

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::programs;

/// Measure move generation and record reading beside other libraries
#[derive(clap::Args)]
pub struct Args {
    /// Only this benchmark
    only: Option<Subject>,
    /// How many times each program runs; its fastest time counts
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Subject {
    Perft,
    Records,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let wanted = |subject| self.only.is_none_or(|only| only == subject);
        if wanted(Subject::Perft) {
            perft::bench(self.rounds)?;
        }
        if wanted(Subject::Records) {
            records::bench(self.rounds)?;
        }
        Ok(())
    }
}

/// A program's fastest run, start-up included, and what it printed.
struct Best {
    time: Duration,
    output: String,
}

/// Runs the programs in turn, round after round, so that a noisy spell falls on all of them alike.
fn race<const N: usize>(mut runners: [Command; N], rounds: u32) -> Result<[Best; N]> {
    let mut bests = [(); N].map(|()| Best { time: Duration::MAX, output: String::new() });
    for _ in 0..rounds {
        for (program, best) in runners.iter_mut().zip(&mut bests) {
            let started = Instant::now();
            best.output = programs::output(program)?;
            best.time = best.time.min(started.elapsed());
        }
    }
    Ok(bests)
}
