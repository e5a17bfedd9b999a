//! What is known of a position's value.

use std::cmp::Ordering;

use fireside_game::{Outcome, Side};
use fireside_tables::{Ruling, Value};

/// No search looks for an end further off than so many plies.
pub(super) const HORIZON: u32 = 400;

/// The bound that is put on the length of a win that only the Syzygy files vouch for.
const UNCOUNTED: u32 = 20_000;

/// A [`Value`] as a number in the same order, on which a search can do sums. A draw is 0.
pub(super) type Score = i16;

/// The score of a win in no plies. No proved distance comes near it.
const END: Score = 30_000;
pub(super) const DRAW: Score = 0;
/// Less than every win, and more than a draw.
pub(super) const ANY_WIN: Score = 1;

pub(super) const fn score(value: Value) -> Score {
    match value {
        Value::Win(plies) => END - plies as Score,
        Value::Loss(plies) => plies as Score - END,
        Value::Draw => DRAW,
    }
}

fn value(score: Score) -> Value {
    let plies = (END - score.abs()) as u32;
    match score {
        DRAW => Value::Draw,
        ANY_WIN.. => Value::Win(plies),
        _ => Value::Loss(plies),
    }
}

/// A move is worth `target` or more just if the position after it is worth less than this.
pub(super) fn target_after(target: Score) -> Score {
    match target {
        DRAW => ANY_WIN,
        ANY_WIN => DRAW,
        ..DRAW => 2 - target,
        _ => -target,
    }
}

/// The least and the most that a position can be worth to the side to move. Both are certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(super) least: Score,
    pub(super) most: Score,
}

impl Finding {
    /// What holds of every position.
    pub(super) const NOTHING: Finding = Finding::between(Value::Loss(0), Value::Win(1));
    /// What holds of every position with a move.
    pub(super) const PLAYING: Finding = Finding::between(Value::Loss(2), Value::Win(1));
    /// What holds of the best of no moves.
    pub(super) const LOST: Finding = Finding::exactly(Value::Loss(0));

    pub(super) const fn between(least: Value, most: Value) -> Finding {
        Finding { least: score(least), most: score(most) }
    }

    pub(super) const fn exactly(value: Value) -> Finding {
        Finding::between(value, value)
    }

    pub(super) fn ruled(ruling: Ruling) -> Finding {
        match ruling.result {
            Ordering::Greater => Finding::between(Value::Win(UNCOUNTED + 1), Value::Win(1)),
            Ordering::Equal => Finding::exactly(Value::Draw),
            Ordering::Less => Finding::between(Value::Loss(0), Value::Loss(UNCOUNTED)),
        }
    }

    /// The same with each end so many plies nearer.
    pub(super) fn sooner(self, plies: i32) -> Finding {
        Finding::between(self.at_least().delayed(-plies), self.at_most().delayed(-plies))
    }

    /// The most plies that the game can last, if it is proved to be won and a bound is known.
    pub fn longest(self) -> Option<u32> {
        match (self.at_least(), self.at_most()) {
            (Value::Win(plies), _) | (_, Value::Loss(plies)) => {
                Some(plies).filter(|&it| it < UNCOUNTED / 2)
            }
            _ => None,
        }
    }

    /// The side to move can make sure of this much.
    pub fn at_least(self) -> Value {
        value(self.least)
    }

    /// It can be held to this much.
    pub fn at_most(self) -> Value {
        value(self.most)
    }

    /// The value with its distance, if both are proved.
    pub fn value(self) -> Option<Value> {
        self.is_exact().then(|| self.at_least())
    }

    /// The result, if it is proved, when it is `to_move`'s turn.
    pub fn outcome(self, to_move: Side) -> Option<Outcome> {
        self.is_decided().then(|| self.at_least().outcome(to_move))
    }

    /// Whether best play is proved not to end in `outcome`, when it is `to_move`'s turn.
    pub fn excludes(self, outcome: Outcome, to_move: Side) -> bool {
        let sign = match outcome {
            Outcome::Win(side) if side == to_move => 1,
            Outcome::Win(_) => -1,
            Outcome::Draw => 0,
        };
        !(self.least.signum()..=self.most.signum()).contains(&sign)
    }

    /// `win`, `loss`, `draw` or `unknown`.
    pub fn id(self) -> &'static str {
        if self.is_decided() { self.at_least().id() } else { "unknown" }
    }

    pub(super) fn is_exact(self) -> bool {
        self.least == self.most
    }

    pub(super) fn is_decided(self) -> bool {
        self.least.signum() == self.most.signum()
    }

    /// Whether it is clear on which side of `target` the value lies.
    pub(super) fn answers(self, target: Score) -> bool {
        self.least >= target || self.most < target
    }

    /// The worth of the move that led here.
    pub(super) fn before(self) -> Finding {
        let before = |score: Score| score.signum() - score;
        Finding { least: before(self.most), most: before(self.least) }
    }

    /// The worth of the position after a move of this worth.
    pub(super) fn after(self) -> Finding {
        let after = |score: Score| -score.signum() - score;
        Finding { least: after(self.most), most: after(self.least) }
    }

    /// What two findings about one position tell together.
    pub(super) fn and(self, other: Finding) -> Finding {
        Finding { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The worth of a choice between two moves.
    pub(super) fn or(self, other: Finding) -> Finding {
        Finding { least: self.least.max(other.least), most: self.most.max(other.most) }
    }

    /// No move is worth more than the position in which it is made.
    pub(super) fn capped(self, position: Finding) -> Finding {
        Finding { least: self.least, most: self.most.min(position.most) }
    }

    /// An order for moves: wins by how soon they are sure to come, then what may be a draw or
    /// better, then losses by how long they may be put off.
    pub(super) fn promise(self) -> (Score, Score) {
        if self.most < DRAW { (self.most, self.least) } else { (self.least.max(-1), self.most) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_means_the_same_before_and_after_a_move() {
        let values = [Value::Loss(0), Value::Loss(2), Value::Draw, Value::Win(3), Value::Win(1)];
        for after in values.map(Finding::exactly) {
            let worth = after.before();
            assert_eq!(worth.value(), after.value().map(Value::before));
            assert_eq!(worth.after(), after);
            for target in (-END..-END + 7).chain([DRAW, ANY_WIN]).chain(END - 7..END) {
                assert_eq!(worth.least >= target, after.least < target_after(target));
            }
        }
    }

    #[test]
    fn half_an_answer_excludes_one_result() {
        let cannot_lose = Finding::between(Value::Draw, Value::Win(9));
        assert_eq!((cannot_lose.id(), cannot_lose.outcome(Side::White)), ("unknown", None));
        assert!(cannot_lose.excludes(Outcome::Win(Side::Black), Side::White));
        assert!(!cannot_lose.excludes(Outcome::Win(Side::White), Side::White));
        assert!(!cannot_lose.excludes(Outcome::Draw, Side::White));
    }
}
