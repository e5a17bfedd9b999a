//! What a position is worth under best play.

use std::cmp::Ordering;

use fireside_game::{Outcome, Side};

/// The result for the side to move, when the winner hurries and the loser delays. The greater of
/// two values is the one that this side prefers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// It wins in so many plies: 0 if it has won already, as in the losing game.
    Win(u32),
    /// It loses in so many plies: 0 if it has lost already.
    Loss(u32),
    /// Neither side can force a win.
    Draw,
}

impl Value {
    /// The value of the move that led to a position of this value, for the side that made it.
    #[must_use]
    pub const fn before(self) -> Value {
        match self {
            Value::Win(plies) => Value::Loss(plies + 1),
            Value::Loss(plies) => Value::Win(plies + 1),
            Value::Draw => Value::Draw,
        }
    }

    /// The same result, that many plies further off, or nearer.
    #[must_use]
    pub const fn delayed(self, by: i32) -> Value {
        match self {
            Value::Win(plies) => Value::Win(plies.saturating_add_signed(by)),
            Value::Loss(plies) => Value::Loss(plies.saturating_add_signed(by)),
            Value::Draw => Value::Draw,
        }
    }

    /// The value of a game that has ended so, when it is `to_move`'s turn.
    pub fn at_end(outcome: Outcome, to_move: Side) -> Value {
        match outcome {
            Outcome::Win(side) if side == to_move => Value::Win(0),
            Outcome::Win(_) => Value::Loss(0),
            Outcome::Draw => Value::Draw,
        }
    }

    /// The distance to the end of the game, unless it is drawn.
    pub const fn plies(self) -> Option<u32> {
        match self {
            Value::Win(plies) | Value::Loss(plies) => Some(plies),
            Value::Draw => None,
        }
    }

    /// The result, when it is `to_move`'s turn.
    pub fn outcome(self, to_move: Side) -> Outcome {
        match self {
            Value::Win(_) => Outcome::Win(to_move),
            Value::Loss(_) => Outcome::Win(!to_move),
            Value::Draw => Outcome::Draw,
        }
    }

    /// `win`, `loss` or `draw`.
    pub const fn id(self) -> &'static str {
        match self {
            Value::Win(_) => "win",
            Value::Loss(_) => "loss",
            Value::Draw => "draw",
        }
    }

    fn merit(self) -> (i8, i64) {
        match self {
            Value::Win(plies) => (1, -i64::from(plies)),
            Value::Draw => (0, 0),
            Value::Loss(plies) => (-1, plies.into()),
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        self.merit().cmp(&other.merit())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
