//! The options of a new game.

use std::time::Instant;

use fireside_draughts::Ballot;
use fireside_engine::Level;
use fireside_game::{GameKind, Odds, Rules, Side, Variant};
use fireside_play::{Conditions, Laws, Player, Seating, Sitting, side_by_lot};
use serde::Deserialize;

use super::any_sitting::AnySitting;
use super::opponents::opening_named;
use crate::app::App;
use crate::dispatch;
use crate::error::{Error, Result};
use crate::id::Id;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    /// Unless it is the start of the game that the other options are for.
    pub position: Option<String>,
    pub variant: Id<Variant>,
    pub vs: Opponent,
    pub side: Option<Seat>,
    pub level: Option<u8>,
    /// A rating, in place of a level.
    pub elo: Option<u16>,
    /// The name of one to begin from.
    pub opening: Option<String>,
    pub seed: Option<u64>,
    pub clock: Option<String>,
    pub odds: Option<Id<Odds>>,
    /// Whether the player gives the odds, and does not receive them.
    pub giving: bool,
    /// Or else the side that gives them.
    pub giver: Option<Id<Side>>,
    pub ballot: Option<Id<Ballot>>,
    pub blindfold: bool,
    pub laws: Option<Id<Laws>>,
    pub coach: bool,
    /// The name of another engine, to play in place of our own.
    pub engine: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Engine,
    Human,
}

/// The player's colour.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    White,
    Black,
    Lot,
}

impl NewGame {
    pub(super) fn sitting(&self, app: &App) -> Result<Box<dyn AnySitting>> {
        let is_draughts = self.ballot.is_some()
            || *self.variant == Variant::Losing
            || matches!(self.odds, Some(Id(Odds::Man | Odds::MoveTwice)));
        let implied = if is_draughts { GameKind::Draughts } else { GameKind::Chess };
        let position = self.position.as_deref().unwrap_or(implied.id());
        for_game!(dispatch::kind_of(position)?, R => {
            let start: R = dispatch::read_position(position, *self.variant)?;
            let other = app.engine(self.engine.as_deref().filter(|_| self.vs == Opponent::Engine), R::KIND)?;
            // It is started now, so that no clock runs meanwhile, and no game is begun that it cannot play.
            other.iter().try_for_each(|other| other.program.new_game().map_err(|why| other.error(&why)))?;
            let usual_level = if other.is_some() { Level::FULL.number() } else { app.preferences_or_defaults().level() };
            let conditions = self.conditions(start.turn(), usual_level)?;
            let sitting = match &self.opening {
                Some(name) => Sitting::after(opening_named::<R>(name)?.game(), start, conditions, Instant::now()),
                None => Sitting::new(start, conditions, Instant::now()),
            };
            Ok(Box::new(sitting.map_err(Error::inconsistent)?.against(other.map(|other| other.name))))
        })
    }

    fn conditions(&self, first_to_move: Side, usual_level: u8) -> Result<Conditions> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u32(..).into());
        let (giver, odds) = (self.giver.map(|side| *side), self.odds.map(|odds| *odds));
        let chosen = self.side.map(|seat| match seat {
            Seat::White => Side::White,
            Seat::Black => Side::Black,
            Seat::Lot => side_by_lot(seed),
        });
        let level = match (self.elo, self.level) {
            (Some(_), Some(_)) => return Err(Error::malformed("give level or elo, and not both")),
            (Some(elo), None) => Level::rated(elo).map_err(Error::malformed)?,
            (None, level) => Level::new(level.unwrap_or(usual_level))
                .ok_or_else(|| Error::malformed("level is from 1 to 10"))?,
        };
        let seating = Seating {
            opponent: if self.vs == Opponent::Human {
                Player::Human
            } else {
                Player::Engine(level)
            },
            side: chosen.or(giver.map(|giver| if self.giving { giver } else { !giver })),
            odds,
            giving: chosen.zip(giver).map_or(self.giving, |(own, giver)| own == giver),
        };
        let clock = self.clock.as_deref().map(str::parse).transpose();
        Ok(Conditions {
            laws: self.laws.map_or_else(Laws::default, |laws| *laws),
            clock: clock.map_err(|advice| Error::refused(format!("For the clock, {advice}")))?,
            ballot: self.ballot.map(|ballot| *ballot),
            blindfold: self.blindfold,
            coach: self.coach,
            seed,
            ..seating.conditions(first_to_move)
        })
    }
}
