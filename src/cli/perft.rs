//! `fireside perft`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;
use fireside_game::{Rules, perft};

use super::kit::{Context, output};
use crate::dispatch;

/// Count the ways to play so many plies, to test the rules
///
/// Prints the count after each first move, and then the total alone on the last line.
#[derive(clap::Args)]
pub struct Args {
    /// `chess`, `draughts`, or a FEN of either game
    position: String,
    /// How many plies
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    /// How many threads share the work
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
}

impl Args {
    pub fn run(self, _: &Context) -> Result<ExitCode> {
        for_game!(dispatch::kind_of(&self.position)?, R => self.count::<R>())
    }

    fn count<R: Rules>(&self) -> Result<ExitCode> {
        let position: R = dispatch::read_position(&self.position)?;
        let mut out = output::stdout();
        let mut total = u64::from(self.depth == 0);
        for (mv, leaves) in perft(&position, self.depth, self.threads) {
            writeln!(out, "{}: {leaves}", position.move_id(mv))?;
            total += leaves;
        }
        writeln!(out, "{total}")?;
        Ok(ExitCode::SUCCESS)
    }
}
