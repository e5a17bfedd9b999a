//! The clocks of a sitting: the time left, pauses, and the fall of the flag.

use std::time::{Duration, Instant};

use fireside_game::{Rules, Side};

use crate::clock::Stopwatch;
use crate::{Ending, Sitting};

impl<R: Rules> Sitting<R> {
    /// The time that `side` has left, if there is a clock.
    pub fn time_left(&self, side: Side, now: Instant) -> Option<Duration> {
        let base = self.conditions.clock?.base;
        if matches!(self.verdict, Some(Ending::LostOnTime(late) | Ending::DrawnOnTime(late)) if late == side)
        {
            return Some(Duration::ZERO);
        }
        if self.clock_at_end.is_some() && side == self.turn() {
            return self.clock_at_end;
        }
        let banked = self.notes_of(side).find_map(|note| note.clock).unwrap_or(base);
        let running = side == self.turn() && self.ending().is_none();
        Some(banked.saturating_sub(if running { self.turn_time.read(now) } else { Duration::ZERO }))
    }

    /// Ends the game if the person to move is out of time, and says whether that has just happened.
    /// The engine is late only if its reply is, for it thinks only while somebody waits.
    pub fn check_flag(&mut self, now: Instant) -> bool {
        !self.engine_to_move() && self.end_if_late(now)
    }

    pub(crate) fn end_if_late(&mut self, now: Instant) -> bool {
        let late = self.turn();
        let fallen = self.ending().is_none() && self.time_left(late, now) == Some(Duration::ZERO);
        if fallen {
            let is_lost = self.game.position().wins_on_time(!late);
            let ending = if is_lost { Ending::LostOnTime(late) } else { Ending::DrawnOnTime(late) };
            self.conclude(ending, now);
        }
        fallen
    }

    /// Starts the mover's clock afresh, so that time spent with the coach is charged to nobody.
    pub fn restart_turn(&mut self, now: Instant) {
        self.turn_time = Stopwatch::started(now);
    }

    /// Stops the mover's clock, for a delay that is no fault of his.
    pub fn stop_clock(&mut self, now: Instant) {
        self.turn_time.stop(now);
    }

    /// Lets it go on from where it was stopped.
    pub fn start_clock(&mut self, now: Instant) {
        self.turn_time.start(now);
    }

    /// Whether somebody's time is running out.
    pub fn is_clock_running(&self) -> bool {
        self.conditions.clock.is_some() && self.turn_time.is_running() && self.ending().is_none()
    }
}
