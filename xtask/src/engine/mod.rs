//! Measuring the engine: matches, the ladder of levels, and tactics suites.

mod duel;
mod ladder;
mod openings;
mod player;
mod program;
pub mod referee;
mod tactics;
mod tally;

use std::io;
use std::time::Duration;

use anyhow::Result;
use fireside_game::GameKind;

#[derive(clap::Subcommand)]
pub enum Task {
    Match(duel::Args),
    Ladder(ladder::Args),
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
            Task::Tactics(args) => args.run(),
            Task::Uci { game } => {
                Ok(fireside_engine::uci::serve(game, io::stdin().lock(), io::stdout())?)
            }
        }
    }
}

pub fn game_kind(text: &str) -> Result<GameKind, &'static str> {
    GameKind::from_id(text).ok_or("the games are chess and draughts")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|time| Duration::try_from_secs_f64(time).ok());
    time.filter(|time| time.as_secs() < 1 << 24).ok_or("give a number of seconds, such as 0.5")
}
