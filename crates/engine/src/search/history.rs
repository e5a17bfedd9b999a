//! What a thread has learnt about moves and positions in general.

use crate::games::{MoveKey, Tactics};

/// The circumstances of the moves of one position.
#[derive(Clone, Copy)]
pub struct MoveContext<R: Tactics> {
    /// Where the tallies begin of the continuations of the last move, and of the one before it.
    lead: [usize; 2],
    pub maps: R::AttackMaps,
}

/// The tallies of one quiet move: by its squares and which of those are attacked, and as the continuation of
/// each of the last two moves.
#[derive(Clone, Copy)]
pub struct Slots([u32; 3]);

impl<R: Tactics> MoveContext<R> {
    /// The `lead` is the last move and the one before it, where there were such.
    #[inline]
    pub fn new(lead: [Option<MoveKey>; 2], maps: R::AttackMaps) -> Self {
        let row = |last: Option<MoveKey>| last.map_or(MoveKey::ARRIVALS, MoveKey::arrival);
        MoveContext {
            lead: [
                ROUTES + row(lead[0]) * MoveKey::ARRIVALS,
                ROUTES + row(lead[1]) * MoveKey::ARRIVALS,
            ],
            maps,
        }
    }

    #[inline(always)]
    pub fn slots(&self, position: &R, mv: R::Move) -> Slots {
        let (key, [flees, dares]) = (position.move_key(mv), R::exposure(&self.maps, mv));
        let route = 4 * key.route() + 2 * usize::from(flees) + usize::from(dares);
        Slots([
            route as u32,
            (self.lead[0] + key.arrival()) as u32,
            (self.lead[1] + key.arrival()) as u32,
        ])
    }
}

const ROUTES: usize = 4 * 2 * MoveKey::SQUARES * MoveKey::SQUARES;
/// No tally passes this, either way.
const GREATEST_TALLY: i32 = 8192;
/// The kinds of noisy move that are told apart: one for each hundred centipawns gained.
const GAINS: usize = 10;
const STRUCTURES: usize = 1 << 13;
/// The units of a correction's tally that make a centipawn.
const CORRECTION_GRAIN: i32 = 160;

/// Tallies of success and failure.
pub struct History {
    /// Quiet moves, in their [`Slots`].
    quiet: Tallies,
    /// Noisy moves.
    captures: Tallies,
    /// How far searches have differed from the static score, by each structure of the position.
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
            quiet: tallies(ROUTES + (MoveKey::ARRIVALS + 1) * MoveKey::ARRIVALS),
            captures: tallies(MoveKey::ARRIVALS * GAINS),
            corrections: tallies(3 * 2 * STRUCTURES),
        }
    }

    /// How well a quiet move has done.
    #[inline]
    pub fn of_quiet(&self, Slots(slots): Slots) -> i32 {
        slots.iter().map(|&slot| self.quiet.get(slot as usize)).sum()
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
        self.reward_quiet(context.slots(position, mv), bonus);
    }

    #[inline]
    pub fn reward_quiet(&mut self, Slots(slots): Slots, bonus: i32) {
        slots.iter().for_each(|&slot| self.quiet.add(slot as usize, bonus));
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
