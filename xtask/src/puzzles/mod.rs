//! `cargo xtask puzzles`: making the stock, and measuring its ratings.

mod blunders;
mod dig;
mod endings;
mod finds;
mod likeness;
mod ratings;
mod stock;

use anyhow::Result;

/// Make the stock of puzzles
#[derive(clap::Subcommand)]
pub enum Task {
    Dig(dig::Args),
    Stock(stock::Args),
    Ratings(ratings::Args),
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Task::Dig(args) => args.run(),
            Task::Stock(args) => args.run(),
            Task::Ratings(args) => args.run(),
        }
    }
}
