//! The transposition table: what earlier searches of a position found.
//!
//! An entry is one atomic word, so threads share the table without locks and never see half of an
//! entry. Two positions may still be mistaken for each other, so a stored move is checked before
//! it is played.

use std::iter;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::{MmapMut, MmapRaw};

use super::node::Window;
use crate::Score;

/// How many plies of depth an entry is held to lose with each search that has passed it by.
const STALENESS: i32 = 4;
/// A position's entry gives way to a search that is at most this much shallower.
const SHALLOWER: i32 = 3;

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

impl Bound {
    /// What a search in `window` shows by returning `score`.
    pub fn of(score: Score, window: Window) -> Bound {
        if score >= window.beta {
            Bound::AtLeast
        } else if score > window.alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }

    /// Whether `score`, with this bound, tells which side of `mark` the truth lies.
    pub fn decides(self, score: Score, mark: Score) -> bool {
        self != if score >= mark { Bound::AtMost } else { Bound::AtLeast }
    }
}

/// The result of one search of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The code of the best move, or 0.
    pub code: u16,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

impl Entry {
    /// Whether the score is known to lie outside `window`, if the depth is trusted.
    pub fn settles(&self, window: Window) -> bool {
        self.score >= window.beta && self.bound != Bound::AtMost
            || self.score <= window.alpha && self.bound != Bound::AtLeast
    }
}

/// An entry as it is stored. From the low end: 16 bits each of key, move and score, then 8 of
/// depth, 2 of bound and 6 of age. An empty slot has no bound.
#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    const AGES: u8 = 64;

    fn new(key: u64, entry: Entry, age: u8) -> Word {
        let fields = u64::from(key as u16)
            | u64::from(entry.code) << 16
            | u64::from(entry.score.0 as u16) << 32
            | u64::from(entry.depth as u8) << 48;
        Word(fields | (entry.bound as u64) << 56 | u64::from(age) << 58)
    }

    fn entry_for(self, key: u64) -> Option<Entry> {
        if self.0 as u16 != key as u16 {
            return None;
        }
        let bounds = [None, Some(Bound::AtMost), Some(Bound::AtLeast), Some(Bound::Exact)];
        let bound = bounds[(self.0 >> 56 & 3) as usize]?;
        let score = Score(((self.0 >> 32) as i16).into());
        Some(Entry { code: (self.0 >> 16) as u16, score, bound, depth: self.depth() })
    }

    fn depth(self) -> i32 {
        ((self.0 >> 48) as u8).into()
    }

    /// How much would be lost by overwriting it.
    fn worth(self, age: u8) -> i32 {
        let searches_ago = age.wrapping_sub((self.0 >> 58) as u8) % Word::AGES;
        if self.0 == 0 { i32::MIN } else { self.depth() - STALENESS * i32::from(searches_ago) }
    }
}

/// The slots in which one position may be kept. They share a cache line.
#[repr(C, align(32))]
struct Bucket([AtomicU64; 4]);

/// The table.
pub struct Table {
    /// The buckets. They are mapped, not allocated, so that large pages can be asked for: with
    /// small ones, nearly every probe waits for an address to be translated.
    memory: MmapRaw,
    /// The number of the present search, modulo [`Word::AGES`].
    age: u8,
}

impl Table {
    /// A table of that size, or of the largest half, quarter and so on that the system grants.
    pub fn new(bytes: usize) -> Table {
        let mut sizes = iter::successors(Some(bytes), |&bytes| (bytes > 0).then_some(bytes / 2));
        let map = |bytes: usize| MmapMut::map_anon(bytes.max(size_of::<Bucket>())).ok();
        let mut memory = sizes.find_map(map).expect("there is room for one bucket");
        // It is only advice, and the table works without it.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        // It is all zeros already, but writing them makes the system find the pages now.
        memory.fill(0);
        Table { memory: memory.into(), age: 0 }
    }

    /// Begins a new search, whose entries are preferred to those before it.
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % Word::AGES;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        let count = self.memory.len() / size_of::<Bucket>();
        let index = ((u128::from(key) * count as u128) >> 64) as usize;
        // SAFETY: `index` is below `count`; the map begins on a page, and lives as long as `self`;
        // any bytes make a bucket; and they are reached only through its atomics.
        unsafe { &*self.memory.as_mut_ptr().cast::<Bucket>().add(index) }
    }

    /// Starts fetching a position's entries from memory, ahead of the probe.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        let bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that can be seen.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(bucket.cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = bucket;
    }

    /// The entry of the position with this key, met `ply` plies from the root.
    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let slots = &self.bucket(key).0;
        let entry = slots.iter().find_map(|slot| Word(slot.load(Relaxed)).entry_for(key))?;
        Some(Entry { score: entry.score.delayed(ply as i32), ..entry })
    }

    /// Keeps an entry. A forced end is stored as counted from its own position, not from the root.
    #[inline]
    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        entry.score = entry.score.delayed(-(ply as i32));
        let slots = &self.bucket(key).0;
        let (mut chosen, mut least) = (&slots[0], i32::MAX);
        for slot in slots {
            let word = Word(slot.load(Relaxed));
            let worth = word.worth(self.age);
            if let Some(old) = word.entry_for(key) {
                if entry.bound != Bound::Exact && entry.depth + SHALLOWER < worth {
                    return;
                }
                entry.code = if entry.code == 0 { old.code } else { entry.code };
                chosen = slot;
                break;
            }
            if worth < least {
                (chosen, least) = (slot, worth);
            }
        }
        chosen.store(Word::new(key, entry, self.age).0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mate_keeps_its_distance_from_its_own_position() {
        let table = Table::new(1024);
        let entry = Entry { code: 77, score: Score::loss_in(10), bound: Bound::Exact, depth: 9 };
        table.store(5, 4, entry);
        assert_eq!(table.probe(5, 2), Some(Entry { score: Score::loss_in(8), ..entry }));
        assert_eq!(table.probe(6, 2), None);
        assert_eq!(table.probe(0, 2), None, "an empty slot is no entry");
    }

    #[test]
    fn the_shallowest_entry_gives_way() {
        let table = Table::new(0);
        for (key, depth) in [(1, 5), (2, 1), (3, 7), (4, 6), (5, 2)] {
            table.store(key, 0, Entry { code: 1, score: Score::DRAW, bound: Bound::AtMost, depth });
        }
        let kept: Vec<u64> = (1..=5).filter(|&key| table.probe(key, 0).is_some()).collect();
        assert_eq!(kept, [1, 3, 4, 5]);
    }
}
