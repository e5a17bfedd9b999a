//! `cargo xtask bench`: our speed beside that of our peers.

mod perft;
mod race;
mod records;

use anyhow::Result;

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
