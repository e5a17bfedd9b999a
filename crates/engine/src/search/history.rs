//! What a thread has learnt about moves and positions in general.

use crate::games::{MoveKey, Tactics};
use crate::network::Cache;

/// The circumstances of the moves of one position.
#[derive(Clone, Copy)]
pub struct MoveContext<R: Tactics> {
    /// The last move and the one before it, where there were such.
    pub lead: [Option<MoveKey>; 2],
    pub maps: R::AttackMaps,
}

/// No tally passes this, either way.
const GREATEST_TALLY: i32 = 8192;
/// The kinds of noisy move that are told apart: one for each hundred centipawns gained.
const GAINS: usize = 10;
const STRUCTURES: usize = 1 << 13;
/// The units of a correction's tally that make a centipawn.
const CORRECTION_GRAIN: i32 = 160;

/// Tallies of success and failure, and the network's latest opinions.
pub struct History {
    /// Quiet moves, by their squares and by which of those are attacked.
    routes: Tallies,
    /// Quiet moves, as the continuation of an earlier move.
    continuations: Tallies,
    /// Noisy moves.
    captures: Tallies,
    /// How far searches have differed from the static score, by each structure of the position.
    corrections: Tallies,
    pub opinions: Cache,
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
            routes: tallies(4 * 2 * MoveKey::SQUARES * MoveKey::SQUARES),
            continuations: tallies(MoveKey::ARRIVALS * MoveKey::ARRIVALS),
            captures: tallies(MoveKey::ARRIVALS * GAINS),
            corrections: tallies(3 * 2 * STRUCTURES),
            opinions: Cache::new(),
        }
    }

    /// How well a quiet move has done.
    #[inline]
    pub fn of_quiet<R: Tactics>(&self, position: &R, mv: R::Move, context: &MoveContext<R>) -> i32 {
        let key = position.move_key(mv);
        let after = |last: Option<_>| {
            last.map_or(0, |last| self.continuations.get(continuation(last, key)))
        };
        self.routes.get(route(key, mv, context)) + after(context.lead[0]) + after(context.lead[1])
    }

    /// How well a noisy move has done.
    #[inline]
    pub fn of_noisy(&self, key: MoveKey, gain: i32) -> i32 {
        self.captures.get(capture(key, gain))
    }

    /// Credits a move with a success, or with a negative `bonus` a failure.
    #[inline]
    pub fn reward<R: Tactics>(
        &mut self,
        position: &R,
        mv: R::Move,
        context: &MoveContext<R>,
        bonus: i32,
    ) {
        let (key, gain) = (position.move_key(mv), position.gain(mv));
        if gain > 0 {
            return self.captures.add(capture(key, gain), bonus);
        }
        self.routes.add(route(key, mv, context), bonus);
        for &last in context.lead.iter().flatten() {
            self.continuations.add(continuation(last, key), bonus);
        }
    }

    /// The centipawns to add to a position's static score.
    #[inline]
    pub fn correction(&self, position: &impl Tactics) -> i32 {
        structures(position).map(|n| self.corrections.get(n)).iter().sum::<i32>() / CORRECTION_GRAIN
    }

    /// Notes that a search to `depth` found a position `surprise` better than its static score.
    pub fn correct(&mut self, position: &impl Tactics, depth: i32, surprise: i32) {
        let most = GREATEST_TALLY / 4;
        for structure in structures(position) {
            self.corrections.add(structure, (surprise * depth).clamp(-most, most));
        }
    }
}

#[inline]
fn route<R: Tactics>(key: MoveKey, mv: R::Move, context: &MoveContext<R>) -> usize {
    let [flees, dares] = R::exposure(&context.maps, mv).map(usize::from);
    4 * key.route() + 2 * flees + dares
}

#[inline]
fn continuation(last: MoveKey, key: MoveKey) -> usize {
    last.arrival() * MoveKey::ARRIVALS + key.arrival()
}

#[inline]
fn capture(key: MoveKey, gain: i32) -> usize {
    key.arrival() * GAINS + (gain as usize / 100).min(GAINS - 1)
}

#[inline]
fn structures(position: &impl Tactics) -> [usize; 3] {
    let hashes = position.structures();
    std::array::from_fn(|kind| {
        2 * (kind * STRUCTURES + hashes[kind] as usize % STRUCTURES) + position.turn().index()
    })
}
