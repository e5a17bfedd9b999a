//! The engine's turn.

use std::time::{Duration, Instant};

use fireside_engine::uci::{Failure, Program};
use fireside_engine::{Analysis, Clock, Engine, Level, Limits, Searchable, Stop};

use crate::move_note::DECISIVE;
use crate::{Effect, Player, Sitting, repertoire};

/// The most that the engine spends on each way of moving twice.
const NODES_FOR_DOUBLE: u64 = 20_000;
/// What another engine has for each move, when there is no clock.
const TIME_OF_A_PROGRAM: Duration = Duration::from_secs(1);

/// The engine's choice, not yet played.
#[derive(Clone, Copy, Debug)]
pub struct Reply {
    /// Where it was chosen: the position's key, and the plies before it.
    after: (u64, usize),
    /// Its place among the allowed moves.
    choice: usize,
    score: i32,
    /// Whether it is the first of two.
    is_double: bool,
}

impl<R: Searchable> Sitting<R> {
    /// Has the engine choose, if it is its turn. The sitting is not changed, so a copy can think
    /// on another thread while this one answers the player. Under a clock it takes no more than `longest`.
    pub fn think(
        &self,
        engine: &mut Engine<R>,
        stop: Stop,
        longest: Option<Duration>,
        now: Instant,
    ) -> Option<Reply> {
        let (level, limits) = self.task(stop, longest, now)?;
        let analysis = engine.choose(&self.game, level, self.conditions.seed, &limits);
        let glance =
            Limits { nodes: Some(NODES_FOR_DOUBLE), stop: limits.stop, ..Limits::default() };
        let double = self.double_move(&analysis, |game| {
            engine.choose(game, level, self.conditions.seed, &glance)
        });
        self.reply(&analysis, double)
    }

    /// Has the engine play from memory, if it will: one of the `named` moves, which go on with a known opening.
    pub fn recall(&self, engine: &mut Engine<R>, named: &[R::Move]) -> Option<Reply> {
        let Player::Engine(level) = self.conditions.player(self.turn()) else { return None };
        self.ensure_playing().ok().filter(|()| self.conditions.handicap.is_none())?;
        self.reply(
            &repertoire::choose(engine, &self.game, named, level, self.conditions.seed)?,
            None,
        )
    }

    /// The same as [`think`](Self::think) of another engine, which without a clock has a second for each move.
    ///
    /// # Errors
    /// Any fault of the program's.
    pub fn ask(
        &self,
        program: &Program,
        stop: Stop,
        longest: Option<Duration>,
        now: Instant,
    ) -> Result<Option<Reply>, Failure> {
        let Some((_, mut limits)) = self.task(stop, longest, now) else { return Ok(None) };
        if limits.clock.is_none() {
            limits.time = Some(TIME_OF_A_PROGRAM);
        }
        Ok(self.reply(&program.search(&self.game, &limits, |_| {})?, None))
    }

    /// The level that is to move, and its limits.
    fn task(
        &self,
        stop: Stop,
        longest: Option<Duration>,
        now: Instant,
    ) -> Option<(Level, Limits<R>)> {
        let Player::Engine(level) = self.conditions.player(self.turn()) else { return None };
        self.ensure_playing().ok()?;
        let clock = self.time_left(self.turn(), now).zip(self.conditions.clock).map(
            |(remaining, control)| Clock {
                remaining,
                increment: control.increment,
                moves_to_go: None,
            },
        );
        let limits = Limits {
            clock,
            time: clock.and(longest),
            only: self.allowed_moves(),
            stop,
            ..Limits::default()
        };
        Some((level, limits))
    }

    fn reply(&self, analysis: &Analysis<R>, double: Option<R::Move>) -> Option<Reply> {
        let decisive = if analysis.score.is_win() { DECISIVE } else { -DECISIVE };
        let score = analysis.score.centipawns().unwrap_or(decisive).clamp(-DECISIVE, DECISIVE);
        let choice =
            self.allowed_moves().iter().position(|&mv| Some(mv) == double.or(analysis.best()))?;
        Some(Reply { after: self.stage(), choice, score, is_double: double.is_some() })
    }

    fn stage(&self) -> (u64, usize) {
        (self.game.position().key(), self.game.history().len())
    }

    /// Plays the engine's choice, unless the game has moved on or ended while it thought.
    pub fn play_reply(&mut self, reply: Reply, at: Instant) -> Effect<R> {
        let is_due = reply.after == self.stage() && self.engine_to_move() && !self.end_if_late(at);
        let mv = self.allowed_moves().get(reply.choice).copied().filter(|_| is_due);
        let (side, before) = (self.turn(), *self.game.now());
        if let Some(mv) = mv {
            self.has_declared_twice = reply.is_double;
            self.make(mv, Some(reply.score), at);
            self.consider_offering(side);
        }
        Effect { made: mv.map(|mv| (before, mv)), draw: None }
    }
}
