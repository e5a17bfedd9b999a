//! A run against the clock: ever harder puzzles, until the time is up or too many are missed.

use fireside_game::GameKind;
use fireside_tutor::puzzle::stock;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::standing::usual_game;
use crate::app::App;
use crate::clock::now;
use crate::error::{Error, Result};
use crate::id::Id;

const SECONDS: u64 = 180;
const MISSES: usize = 3;
/// More than anyone solves in the time.
const PUZZLES: usize = 60;

#[derive(Serialize, TS)]
#[ts(rename = "ClockRun")]
pub struct Run {
    pub game: Id<GameKind>,
    /// Their ids, in order.
    pub puzzles: Vec<String>,
    pub seconds: u64,
    /// It ends at this miss.
    pub misses: usize,
}

#[derive(Deserialize)]
pub struct RunScore {
    pub game: Id<GameKind>,
    pub solved: u32,
}

#[derive(Serialize, TS)]
pub struct RunEnd {
    pub message: String,
}

impl App {
    /// One puzzle is drawn from each sixtieth of the stock, so every run climbs alike.
    pub fn begin_run(&self, game: Option<GameKind>) -> Result<Run> {
        let game = game.unwrap_or(usual_game(&self.library.attempts()?));
        let bands = stock(game).chunks(stock(game).len().div_ceil(PUZZLES));
        let puzzles = bands.filter_map(fastrand::choice).map(|puzzle| puzzle.id.clone()).collect();
        Ok(Run { game: Id(game), puzzles, seconds: SECONDS, misses: MISSES })
    }

    pub fn end_run(&self, &RunScore { game, solved }: &RunScore) -> Result<RunEnd> {
        if solved as usize > PUZZLES {
            return Err(Error::refused(format!("A run has only {PUZZLES} puzzles")));
        }
        let best = self.library.best_run(*game)?;
        self.library.record_run(*game, solved, now())?;
        let beside = match best {
            Some(best) if best >= solved => format!(" Your best is {best}."),
            Some(_) => " That is your best yet.".into(),
            None => String::new(),
        };
        Ok(RunEnd { message: format!("You solved {solved}.{beside}") })
    }
}
