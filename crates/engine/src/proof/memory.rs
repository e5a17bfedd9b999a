//! What a proof remembers of the positions that it has met.

use fireside_game::hash_words;

use super::Finding;
use super::games::Identity;

const WAYS: usize = 4;
/// It starts small, for most proofs are, and doubles whenever it is half full.
const FEWEST_BUCKETS: usize = 1 << 8;
/// About 200 MB.
const MOST_BUCKETS: usize = 1 << 21;

/// One position's record.
#[derive(Clone, Copy)]
pub struct Entry {
    identity: Identity,
    pub finding: Finding,
    /// For each [`Goal`](super::reach::Goal), the greatest budget that was not enough.
    pub failed: [u8; 4],
    /// The place, among the legal moves, of the one that last served best.
    pub best: Option<u8>,
    /// The logarithm of the nodes spent on it. Cheap entries are the first to be lost.
    work: u8,
}

impl Entry {
    const VACANT: Entry = Entry::new([0; 3]);

    const fn new(identity: Identity) -> Entry {
        Entry { identity, finding: Finding::NOTHING, failed: [0; 4], best: None, work: 0 }
    }
}

pub struct Memory {
    buckets: Vec<[Entry; WAYS]>,
    filled: usize,
}

impl Memory {
    pub fn new() -> Memory {
        Memory { buckets: vec![[Entry::VACANT; WAYS]; FEWEST_BUCKETS], filled: 0 }
    }

    #[inline]
    fn place(&self, [a, b, c]: Identity) -> usize {
        hash_words([u64::from(a) << 32 | u64::from(b), c.into()]) as usize
            & (self.buckets.len() - 1)
    }

    /// The record of a position, which is blank if it is new or forgotten.
    #[inline]
    pub fn recall(&self, identity: Identity) -> Entry {
        let found = self.buckets[self.place(identity)].iter().find(|e| e.identity == identity);
        found.copied().unwrap_or(Entry::new(identity))
    }

    /// Keeps a recalled entry, now that so many more `nodes` have been spent on it.
    #[inline]
    pub fn keep(&mut self, mut entry: Entry, nodes: u64) {
        entry.work = entry.work.max((nodes + 2).ilog2() as u8);
        self.put(entry);
        if self.filled > self.buckets.len() * WAYS / 2 && self.buckets.len() < MOST_BUCKETS {
            self.grow();
        }
    }

    #[inline]
    fn put(&mut self, mut entry: Entry) {
        let place = self.place(entry.identity);
        let bucket = self.buckets[place].iter_mut();
        let cost_of_losing = |old: &&mut Entry| (old.identity != entry.identity, old.work);
        let Some(old) = bucket.min_by_key(cost_of_losing) else { return };
        if old.identity == entry.identity {
            // The search may have come round to this position again, and learnt more.
            entry.finding = entry.finding.and(old.finding);
        }
        self.filled += usize::from(old.work == 0);
        *old = entry;
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![[Entry::VACANT; WAYS]; 2 * self.buckets.len()];
        let old = std::mem::replace(self, Memory { buckets: larger, filled: 0 });
        old.buckets
            .iter()
            .flatten()
            .filter(|entry| entry.work > 0)
            .for_each(|&entry| self.put(entry));
    }
}
