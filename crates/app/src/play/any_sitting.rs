//! A sitting at either game.

use std::time::{Duration, Instant};

use fireside_engine::{Engine, Level, Stop};
use fireside_game::{Notation, Side};
use fireside_play::{Deed, DrawAnswer, Effect, Player, Reply, Sitting};
use fireside_record::AnyRecord;
use fireside_tutor::Coached;

use super::view::Standing;
use crate::app::App;
use crate::error::Result;
use crate::scene::Move;
use crate::tables::{QUICK_PIECES, for_search};

/// A shorter game was given up, and not lost.
const FEWEST_PLIES: usize = 4;

/// What a deed or the engine's reply brought about.
pub struct Outcome {
    pub made: Option<Move>,
    pub draw: Option<DrawAnswer>,
}

/// The methods of [`Sitting`], without the type of its game.
pub(super) trait AnySitting: Send {
    fn copy(&self) -> Box<dyn AnySitting>;
    fn record(&self) -> AnyRecord;
    fn standing(&self, notation: Notation, now: Instant) -> Standing;
    fn act(
        &mut self,
        by: Option<Side>,
        deed: Deed,
        at: Instant,
        notation: Notation,
    ) -> Result<Outcome>;
    /// The engine's level, and the person's half points, if it was a fair and finished game between those two.
    fn rated_result(&self) -> Option<(Level, u8)>;
    fn engine_to_move(&self) -> bool;
    fn think(&self, app: &App, stop: Stop, longest: Option<Duration>) -> Result<Option<Reply>>;
    fn play_reply(&mut self, reply: Reply, at: Instant) -> Outcome;
    fn check_flag(&mut self, now: Instant) -> bool;
    fn stop_clock(&mut self, now: Instant);
    fn start_clock(&mut self, now: Instant);
    fn restart_turn(&mut self, now: Instant);
}

impl<R: Coached> AnySitting for Sitting<R> {
    fn copy(&self) -> Box<dyn AnySitting> {
        Box::new(self.clone())
    }

    fn record(&self) -> AnyRecord {
        self.record().into()
    }

    fn standing(&self, notation: Notation, now: Instant) -> Standing {
        Standing::of(self, notation, now)
    }

    fn act(
        &mut self,
        by: Option<Side>,
        deed: Deed,
        at: Instant,
        notation: Notation,
    ) -> Result<Outcome> {
        Ok(self.act(by, deed, at, notation)?.into())
    }

    fn rated_result(&self) -> Option<(Level, u8)> {
        let (agreed, own) = (self.conditions(), self.conditions().lone_human()?);
        let Player::Engine(level) = agreed.player(!own) else { return None };
        let is_fair = agreed.handicap.is_none()
            && !agreed.blindfold
            && self.program().is_none()
            && *self.game().start().position() == R::start()
            && self.game().history().len() >= FEWEST_PLIES;
        let halves = match self.ending().filter(|_| is_fair)?.outcome() {
            fireside_game::Outcome::Win(side) => 2 * u8::from(side == own),
            fireside_game::Outcome::Draw => 1,
        };
        Some((level, halves))
    }

    fn engine_to_move(&self) -> bool {
        self.engine_to_move()
    }

    fn think(&self, app: &App, stop: Stop, longest: Option<Duration>) -> Result<Option<Reply>> {
        if let Some(other) = app.engine(self.program(), R::KIND)? {
            return self
                .ask(&other.program, stop, longest, Instant::now())
                .map_err(|why| other.error(&why));
        }
        // Only the highest level consults the tables.
        if self.conditions().players.contains(&Player::Engine(Level::FULL)) {
            app.build_in_background(for_search(self.game().position(), QUICK_PIECES));
        }
        let engine = &mut Engine::new().with_tables(app.tables());
        let recalled = self.recall(engine, &R::book().moves_from(self.game().position()));
        Ok(recalled.or_else(|| self.think(engine, stop, longest, Instant::now())))
    }

    fn play_reply(&mut self, reply: Reply, at: Instant) -> Outcome {
        self.play_reply(reply, at).into()
    }

    fn check_flag(&mut self, now: Instant) -> bool {
        self.check_flag(now)
    }

    fn stop_clock(&mut self, now: Instant) {
        self.stop_clock(now);
    }

    fn start_clock(&mut self, now: Instant) {
        self.start_clock(now);
    }

    fn restart_turn(&mut self, now: Instant) {
        self.restart_turn(now);
    }
}

impl Clone for Box<dyn AnySitting> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<R: Coached> From<Effect<R>> for Outcome {
    fn from(Effect { made, draw }: Effect<R>) -> Outcome {
        Outcome { made: made.map(|(before, mv)| Move::of(&before, mv)), draw }
    }
}
