//! The engine's turn.

use std::time::Instant;

use fireside_engine::{Clock, Engine, Limits, Searchable, Stop};

use crate::{Player, Sitting};

/// What a forced win is noted as, in hundredths of a pawn or man.
const DECISIVE: i32 = 9999;

/// The engine's choice, not yet played.
#[derive(Clone, Copy, Debug)]
pub struct Reply<R: Searchable> {
    /// Where it was chosen: the position, and the plies before it.
    after: (R, usize),
    mv: R::Move,
    score: i32,
}

impl<R: Searchable> Sitting<R> {
    /// Has the engine choose, if it is its turn. The sitting is not changed, so a copy can think
    /// on another thread while this one answers the player.
    pub fn think(&self, engine: &mut Engine<R>, stop: Stop, now: Instant) -> Option<Reply<R>> {
        let Player::Engine(level) = self.conditions.player(self.turn()) else { return None };
        self.ensure_playing().ok()?;
        let clock = self.time_left(self.turn(), now).zip(self.conditions.clock).map(
            |(remaining, control)| Clock {
                remaining,
                increment: control.increment,
                moves_to_go: None,
            },
        );
        let limits = Limits { clock, only: self.allowed_moves(), stop, ..Limits::default() };
        let analysis = engine.choose(&self.game, level, self.conditions.seed, &limits);
        let decisive = if analysis.score.is_win() { DECISIVE } else { -DECISIVE };
        let score = analysis.score.centipawns().unwrap_or(decisive);
        Some(Reply { after: self.stage(), mv: analysis.best()?, score })
    }

    fn stage(&self) -> (R, usize) {
        (*self.game.position(), self.game.history().len())
    }

    /// Plays the engine's choice, unless the game has moved on or ended while it thought.
    pub fn play_reply(&mut self, reply: Reply<R>, now: Instant) -> Option<R::Move> {
        self.check_flag(now);
        if reply.after != self.stage() || !self.engine_to_move() {
            return None;
        }
        let side = self.turn();
        self.make(reply.mv, Some(reply.score), now);
        self.consider_offering(side);
        Some(reply.mv)
    }
}
