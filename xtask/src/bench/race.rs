//! Timing programs side by side.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::programs;

/// A program's fastest run, start-up included, and what it printed.
pub struct Best {
    pub time: Duration,
    pub output: String,
}

/// Runs the programs in turn, round after round, so that a noisy spell falls on all of them alike.
pub fn race<const N: usize>(mut runners: [Command; N], rounds: u32) -> Result<[Best; N]> {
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
