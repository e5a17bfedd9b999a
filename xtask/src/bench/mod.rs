//! `cargo xtask bench`: our speed beside that of our peers.

mod database;
mod library;
mod perft;
mod race;
mod records;

use anyhow::Result;

/// Measure move generation, record reading and the library beside other programs
#[derive(clap::Args)]
pub struct Args {
    /// Only this benchmark
    only: Option<Subject>,
    /// How many times each program runs; its fastest time counts
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// How many games the library is given
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    games: u64,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Subject {
    Perft,
    Records,
    Library,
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
        if wanted(Subject::Library) {
            library::bench(self.games, self.rounds)?;
        }
        Ok(())
    }
}
