//! Making the networks: self-play, and learning from it. `docs/networks.md` has the recipe.

mod optimiser;
mod samples;
mod self_play;
mod shape;
mod train;
mod weights;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Task {
    SelfPlay(self_play::Args),
    Train(train::Args),
}

impl Task {
    pub fn run(self) -> Result<()> {
        match self {
            Task::SelfPlay(args) => args.run(),
            Task::Train(args) => args.run(),
        }
    }
}
