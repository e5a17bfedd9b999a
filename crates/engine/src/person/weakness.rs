//! A player's faults while he thinks about one move.

use fireside_game::hash_words;

use super::{LONG, stride};
use crate::games::Tactics;
use crate::level::Ability;

/// The default has none.
#[derive(Clone, Copy, Default)]
pub struct Weakness {
    seed: u64,
    ability: Ability,
}

/// A move that may be overlooked.
pub struct Reply {
    code: u16,
    /// Of being long, backward and quiet, how many it is.
    obscurity: u64,
    recaptures: bool,
}

impl Reply {
    pub fn new<R: Tactics>(position: &R, mv: R::Move, recaptures: bool) -> Reply {
        let (length, advance) = stride(position, mv);
        let hides = [length >= LONG, advance < 0, position.gain(mv) == 0];
        Reply { code: R::code(mv), obscurity: hides.map(u64::from).iter().sum(), recaptures }
    }
}

impl Weakness {
    pub fn new(ability: Ability, seed: u64) -> Weakness {
        Weakness { seed, ability }
    }

    /// Whether he fails to notice a move `ply` plies ahead.
    ///
    /// What is missed in one line is missed in all, as when a bishop on the far side of the board is forgotten. Each
    /// obscurity gives two more chances of a lapse. A recapture is hard to miss: it takes a second lapse.
    #[inline]
    pub fn overlooks(&self, reply: impl FnOnce() -> Reply, ply: usize) -> bool {
        if self.ability.overlooks == 0 {
            return false;
        }
        let Reply { code, obscurity, recaptures } = reply();
        let lapses = |n| {
            hash_words([self.seed, code.into(), ply as u64 % 2, n]) % 1000 < self.ability.overlooks
        };
        (1..=1 + 2 * obscurity).any(lapses) && (!recaptures || lapses(0))
    }

    /// Whether he fails to notice, at the edge of his sight, that a side has no move.
    pub fn overlooks_the_end(&self, ply: usize) -> bool {
        self.overlooks(|| Reply { code: 0, obscurity: 1, recaptures: true }, ply)
    }

    /// The most that [`error`](Self::error) can be.
    pub fn greatest_error(&self) -> i32 {
        self.ability.misjudges as i32
    }

    /// The centipawns by which he misjudges the position with this key.
    #[inline]
    pub fn error(&self, key: u64) -> i32 {
        match self.ability.misjudges {
            0 => 0,
            most => (hash_words([self.seed, key]) % (2 * most + 1)) as i32 - most as i32,
        }
    }
}
