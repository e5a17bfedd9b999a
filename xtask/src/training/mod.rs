//! Making the networks: self-play, and learning from it. `docs/networks.md` has the recipe.

mod adam;
mod model;
mod samples;
mod self_play;
mod train;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use fireside_engine::network::Network;
use fireside_game::GameKind;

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

/// The network in `file`; none if that is `none`; and without a file, the built-in one.
pub fn network(game: GameKind, file: Option<&Path>) -> Result<Option<Arc<Network>>> {
    let Some(file) = file else { return Ok(Some(Network::built_in(game))) };
    if file == "none" {
        return Ok(None);
    }
    let read = || -> Result<Network> { Ok(Network::from_bytes(&fs::read(file)?)?) };
    let network = read().with_context(|| format!("cannot use {}", file.display()))?;
    ensure!(network.game == game, "{} is a network for {}", file.display(), network.game);
    Ok(Some(Arc::new(network)))
}
