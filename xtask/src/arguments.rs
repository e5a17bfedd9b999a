//! Arguments that several commands take.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fireside_engine::network::Network;
use fireside_game::GameKind;

pub fn game_kind(text: &str) -> Result<GameKind, &'static str> {
    GameKind::from_id(text).ok_or("the games are chess and draughts")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|time| Duration::try_from_secs_f64(time).ok());
    time.filter(|time| time.as_secs() < 1 << 24).ok_or("give a number of seconds, such as 0.5")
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
