//! The options of a new game.

use std::time::Instant;

use fireside_draughts::Ballot;
use fireside_engine::Level;
use fireside_game::{GameKind, Odds, Refusal, Rules, Side};
use fireside_play::{Conditions, Laws, Player, Seating, Sitting, side_by_lot};
use serde::Deserialize;

use crate::dispatch;
use crate::server::extract::optional;
use crate::server::reply::Fault;

/// All but the position may be left out, and mean what they do to `fireside play`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    position: String,
    vs: Opponent,
    side: Option<String>,
    level: Option<u8>,
    seed: Option<u64>,
    clock: Option<String>,
    odds: Option<String>,
    /// Whether the player gives the odds, and does not receive them.
    giving: bool,
    ballot: Option<String>,
    blindfold: bool,
    laws: Option<String>,
    coach: bool,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Opponent {
    #[default]
    Engine,
    Human,
}

impl Terms {
    pub fn kind(&self) -> Result<GameKind, Refusal> {
        dispatch::kind_of(&self.position)
    }

    /// The game, about to begin.
    pub fn sitting<R: Rules>(&self, usual_level: u8) -> Result<Sitting<R>, Fault> {
        let start: R = dispatch::read_position(&self.position)?;
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let odds = optional("odds", &self.odds, Odds::ALL, Odds::id)?;
        let side = match self.side.as_deref() {
            Some("lot") => Some(side_by_lot(seed)),
            _ => optional("side", &self.side, &Side::BOTH, Side::id)?,
        };
        let level = Level::new(self.level.unwrap_or(usual_level))
            .ok_or_else(|| Fault::malformed("level is from 1 to 10"))?;
        let opponent =
            if self.vs == Opponent::Human { Player::Human } else { Player::Engine(level) };
        let conditions = Conditions {
            laws: optional("laws", &self.laws, &Laws::ALL, Laws::id)?.unwrap_or_default(),
            clock: (self.clock.as_deref().map(str::parse).transpose())
                .map_err(|advice| Fault::refused(format!("For the clock, {advice}")))?,
            ballot: optional("ballot", &self.ballot, Ballot::ALL, Ballot::id)?,
            blindfold: self.blindfold,
            coach: self.coach,
            seed,
            ..Seating { opponent, side, odds, giving: self.giving }.conditions(start.turn())
        };
        Ok(Sitting::new(start, conditions, Instant::now())?)
    }
}
