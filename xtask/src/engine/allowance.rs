//! What every kind of player is allowed, and what it gives back.

use std::time::Duration;

use fireside_engine::{Limits, Score};
use fireside_game::Rules;

/// The size of every engine's hash table.
pub const HASH_MEGABYTES: usize = 16;

/// What a player may spend on a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowance {
    /// A level's own budget.
    Own,
    Nodes(u64),
    Time(Duration),
    /// The time left to White and to Black.
    Clock {
        remaining: [Duration; 2],
        increment: Duration,
    },
}

impl Allowance {
    pub fn limits<R: Rules>(self, position: &R) -> Limits<R> {
        match self {
            Allowance::Own => Limits::default(),
            Allowance::Nodes(nodes) => Limits::nodes(nodes),
            Allowance::Time(time) => Limits::time(time),
            Allowance::Clock { remaining, increment } => {
                Limits::clock(remaining[position.turn().index()], increment)
            }
        }
    }
}

/// A move, and what the player thinks of its position, if it says.
pub type Reply<R> = (<R as Rules>::Move, Option<Score>);
