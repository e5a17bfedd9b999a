//! What a thread has learnt about moves and positions in general.

use crate::games::{Gesture, Tactics};

/// The last move and the one before it, where there were such.
pub type Lead = [Option<Gesture>; 2];

/// No tally passes this, either way.
const GREATEST_TALLY: i32 = 8192;
/// The kinds of noisy move that are told apart: one for each hundred centipawns gained.
const GAINS: usize = 10;
const STRUCTURES: usize = 1 << 14;
/// The units of a correction's tally that make a centipawn.
const CORRECTION_GRAIN: i32 = 96;

/// Tallies of success and failure.
pub struct History {
    /// Quiet moves, by their squares.
    routes: Tallies,
    /// Quiet moves, as the sequel to an earlier move.
    sequels: Tallies,
    /// Noisy moves.
    captures: Tallies,
    /// How far searches have differed from the static score, by the structure of the position.
    corrections: Tallies,
}

struct Tallies(Vec<i16>);

impl Tallies {
    #[inline]
    fn get(&self, index: usize) -> i32 {
        self.0[index].into()
    }

    /// The nearer a tally is to its limit the less it moves that way, so old results fade.
    #[inline]
    fn add(&mut self, index: usize, bonus: i32) {
        let tally = self.get(index);
        self.0[index] = (tally + bonus - tally * bonus.abs() / GREATEST_TALLY) as i16;
    }
}

impl History {
    pub fn new() -> History {
        let tallies = |count| Tallies(vec![0; count]);
        History {
            routes: tallies(2 * Gesture::SQUARES * Gesture::SQUARES),
            sequels: tallies(Gesture::ARRIVALS * Gesture::ARRIVALS),
            captures: tallies(Gesture::ARRIVALS * GAINS),
            corrections: tallies(2 * STRUCTURES),
        }
    }

    /// How well a quiet move has done.
    #[inline]
    pub fn of_quiet(&self, gesture: Gesture, lead: &Lead) -> i32 {
        let sequels = lead.iter().flatten().map(|&last| self.sequels.get(sequel(last, gesture)));
        self.routes.get(gesture.route()) + sequels.sum::<i32>()
    }

    /// How well a noisy move has done.
    #[inline]
    pub fn of_noisy(&self, gesture: Gesture, gain: i32) -> i32 {
        self.captures.get(capture(gesture, gain))
    }

    /// Credits a move with a success, or with a negative `bonus` a failure.
    #[inline]
    pub fn reward<R: Tactics>(&mut self, position: &R, mv: R::Move, lead: &Lead, bonus: i32) {
        let (gesture, gain) = (position.gesture(mv), position.gain(mv));
        if gain > 0 {
            return self.captures.add(capture(gesture, gain), bonus);
        }
        self.routes.add(gesture.route(), bonus);
        for &last in lead.iter().flatten() {
            self.sequels.add(sequel(last, gesture), bonus);
        }
    }

    /// The centipawns to add to a position's static score.
    #[inline]
    pub fn correction(&self, position: &impl Tactics) -> i32 {
        self.corrections.get(structure(position)) / CORRECTION_GRAIN
    }

    /// Notes that a search to `depth` found a position `surprise` better than its static score.
    pub fn correct(&mut self, position: &impl Tactics, depth: i32, surprise: i32) {
        let most = GREATEST_TALLY / 4;
        self.corrections.add(structure(position), (surprise * depth).clamp(-most, most));
    }
}

#[inline]
fn sequel(last: Gesture, gesture: Gesture) -> usize {
    last.arrival() * Gesture::ARRIVALS + gesture.arrival()
}

#[inline]
fn capture(gesture: Gesture, gain: i32) -> usize {
    gesture.arrival() * GAINS + (gain as usize / 100).min(GAINS - 1)
}

#[inline]
fn structure(position: &impl Tactics) -> usize {
    2 * (position.structure() as usize % STRUCTURES) + position.turn().index()
}
