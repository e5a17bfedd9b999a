//! How long to think.

use std::time::{Duration, Instant};

use fireside_game::Rules;

use crate::{Clock, Limits, Stop};

/// Kept back from the clock for the time that a move takes to reach it, on a busy machine.
const RESERVE: Duration = Duration::from_millis(60);
/// The moves among which the clock is shared when the game must be finished on it.
const MOVES_AHEAD: u32 = 24;
/// The part of the increment that is spent at once.
const INCREMENT_SPENT: f64 = 0.7;
/// A hard move may take this many times its share, but never more than this part of the clock.
const OVERRUN: u32 = 4;
const MOST_OF_CLOCK: f64 = 0.5;
/// The part of its share after which a move begins no new depth: this much, and more by the
/// part of the search that went on other moves than the best.
const WHEN_OBVIOUS: f64 = 0.45;
const FOR_DOUBT: f64 = 1.4;

/// The time allowed for one search.
#[derive(Clone, Copy)]
pub struct Timer {
    begun: Instant,
    /// When the engine's own time began to run, which is later if it pondered.
    running_since: Instant,
    /// This move's fair share of the clock.
    share: Option<Duration>,
    /// When the search is cut off.
    most: Option<Duration>,
}

impl Timer {
    pub fn start<R: Rules>(limits: &Limits<R>) -> Timer {
        let (share, most) = limits.clock.map(budget).unzip();
        let now = Instant::now();
        Timer {
            begun: now,
            running_since: now,
            share,
            most: most.into_iter().chain(limits.time).min(),
        }
    }

    /// The timer of a thread that leaves the timekeeping to another.
    pub fn idle(self) -> Timer {
        Timer { share: None, most: None, ..self }
    }

    pub fn elapsed(&self) -> Duration {
        self.begun.elapsed()
    }

    /// Whether time saved now can be spent on a later move.
    pub fn has_clock(&self) -> bool {
        self.share.is_some()
    }

    /// Whether the search must end at once.
    pub fn is_up(&mut self, stop: &Stop) -> bool {
        if stop.is_pondering() {
            self.running_since = Instant::now();
            return false;
        }
        self.most.is_some_and(|most| self.running_since.elapsed() >= most)
    }

    /// Whether another depth is not worth beginning. `doubt` is from 0 to 1. Time spent pondering
    /// counts, since the thinking has been done.
    pub fn has_had_enough(&self, stop: &Stop, doubt: f64) -> bool {
        let enough = |share: Duration| share.mul_f64(WHEN_OBVIOUS + FOR_DOUBT * doubt);
        !stop.is_pondering() && self.share.is_some_and(|share| self.elapsed() >= enough(share))
    }
}

/// A move's share of the clock, and the most that it may take.
fn budget(clock: Clock) -> (Duration, Duration) {
    const A_WEEK: Duration = Duration::from_secs(7 * 24 * 3600);
    let usable = clock.remaining.min(A_WEEK).saturating_sub(RESERVE);
    let moves = clock.moves_to_go.map_or(MOVES_AHEAD, |moves| moves.clamp(1, MOVES_AHEAD));
    let share = usable / moves + clock.increment.min(A_WEEK).mul_f64(INCREMENT_SPENT);
    let most = (share * OVERRUN).min(usable.mul_f64(MOST_OF_CLOCK));
    (share.min(most), most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_flag_stands_however_long_the_game_and_however_hard_each_move() {
        let (increment, lag) = (Duration::from_millis(10), Duration::from_millis(5));
        let mut remaining = Duration::from_secs(1);
        for _ in 0..1000 {
            let (_, most) = budget(Clock { remaining, increment, moves_to_go: None });
            remaining = remaining.checked_sub(most + lag).expect("time is left") + increment;
            assert!(remaining >= RESERVE);
        }
    }

    #[test]
    fn an_increment_not_yet_given_is_not_spent() {
        let remaining = Duration::from_millis(200);
        let clock = Clock { remaining, increment: Duration::MAX, moves_to_go: Some(0) };
        assert!(budget(clock).1 < remaining);
    }
}
