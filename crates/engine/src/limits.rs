//! When a search must end, and what it is asked.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use fireside_game::Rules;

use crate::Score;

/// The terms of a search, which ends at the first limit that it reaches. The default has none.
#[derive(Clone, Debug)]
pub struct Limits<R: Rules> {
    /// The nominal depth, in plies.
    pub depth: Option<u32>,
    /// The positions to visit. However few these are, the first ply may take some thousands.
    pub nodes: Option<u64>,
    /// The time for this move.
    pub time: Option<Duration>,
    /// The mover's clock, from which the engine budgets its own time.
    pub clock: Option<Clock>,
    /// Ends the search on finding a score so good, or better.
    pub enough: Option<Score>,
    /// The moves to choose from. If none of these is legal, all the legal moves are tried.
    pub only: Vec<R::Move>,
    /// How many of the best moves get an exact score and a line.
    pub lines: usize,
    /// Ends the search from another thread.
    pub stop: Stop,
}

impl<R: Rules> Default for Limits<R> {
    fn default() -> Self {
        Limits {
            depth: None,
            nodes: None,
            time: None,
            clock: None,
            enough: None,
            only: Vec::new(),
            lines: 1,
            stop: Stop::default(),
        }
    }
}

impl<R: Rules> Limits<R> {
    /// A search to that depth.
    pub fn depth(plies: u32) -> Self {
        Limits { depth: Some(plies), ..Limits::default() }
    }

    /// A search of that many positions.
    pub fn nodes(nodes: u64) -> Self {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// A search for that long.
    pub fn time(time: Duration) -> Self {
        Limits { time: Some(time), ..Limits::default() }
    }

    /// A search that budgets its time from the mover's clock.
    pub fn clock(remaining: Duration, increment: Duration) -> Self {
        let clock = Clock { remaining, increment, moves_to_go: None };
        Limits { clock: Some(clock), ..Limits::default() }
    }

    /// Whether the search will end without being stopped.
    pub(crate) fn is_bounded(&self) -> bool {
        self.depth.is_some() || self.nodes.is_some() || self.time.is_some() || self.clock.is_some()
    }
}

/// The clock of the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The time that is left.
    pub remaining: Duration,
    /// The time that each move adds.
    pub increment: Duration,
    /// The moves to make before more time is given, if it ever is.
    pub moves_to_go: Option<u32>,
}

/// A flag that ends a search. Its clones are the same flag, and once raised it stays so.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stopped: AtomicBool,
    pondering: AtomicBool,
}

impl Stop {
    /// Asks the search to answer at once with the best that it has.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// While the engine ponders it thinks in the adversary's time, and its own does not run.
    pub(crate) fn set_pondering(&self, pondering: bool) {
        self.0.pondering.store(pondering, Relaxed);
    }

    pub(crate) fn is_pondering(&self) -> bool {
        self.0.pondering.load(Relaxed)
    }
}
