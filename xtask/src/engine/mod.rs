//! Measuring the engine: matches, the ladder of levels, and tactics suites.

mod allowance;
mod duel;
mod ladder;
mod openings;
mod people;
mod player;
mod program;
pub mod referee;
mod tactics;
mod tally;

use std::io;

use anyhow::Result;
use fireside_game::GameKind;
use fireside_tables::Tables;

use crate::arguments::game_kind;

#[derive(clap::Subcommand)]
pub enum Task {
    Match(duel::Args),
    Ladder(ladder::Args),
    People(people::Args),
    Tactics(tactics::Args),
    /// Speak UCI for either game, so that a copy of this build can be a player in a match
    Uci {
        #[arg(value_parser = game_kind)]
        game: GameKind,
    },
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Task::Match(args) => args.run(),
            Task::Ladder(args) => args.run(),
            Task::People(args) => args.run(),
            Task::Tactics(args) => args.run(),
            Task::Uci { game } => Ok(fireside_engine::uci::serve(
                game,
                Tables::default(),
                io::stdin().lock(),
                io::stdout(),
            )?),
        }
    }
}
