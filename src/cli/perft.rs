//! `fireside perft`.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::Result;

use super::kit::Context;
use super::kit::output::say;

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
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let leaves = context.app.perft(&self.position, self.depth, self.threads)?;
        leaves.after.iter().try_for_each(|(id, count)| say(format_args!("{id}: {count}")))?;
        say(leaves.total).map(|()| ExitCode::SUCCESS)
    }
}
