//! One game's tables: which are on hand, and the blocks of them that have been unpacked.

use std::collections::BTreeSet;
use std::iter;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU32, AtomicUsize};
use std::sync::{Arc, OnceLock};

use fireside_game::Rules;

use crate::build::{self, Solvable};
use crate::class::Class;
use crate::file::BLOCK;
use crate::store::Store;
use crate::{Census, Error, Family, Progress, Value};

/// Unpacked blocks are kept until they fill this much memory. All five pieces of draughts fit.
const MOST_BYTES_KEPT: usize = 512 << 20;

/// What is known of a class's file, from the worst to the best. At 0 there is none.
const DAMAGED: u8 = 1;
const ON_HAND: u8 = 2;
const VERIFIED: u8 = 3;

/// A game whose positions fall into classes.
pub trait Classed: Rules {
    type Class: Solvable;

    /// The men of both sides.
    fn pieces(&self) -> u32;

    /// Which of two equal moves is listed first.
    fn order(mv: Self::Move) -> [u8; 2];

    /// The position's value, if `tablebase` has it.
    fn look_up(&self, tablebase: &Tablebase<Self>) -> Option<Value>;

    /// The classes that are worth having for this position, of up to so many pieces.
    fn classes(&self, most_pieces: u32) -> Vec<Self::Class>;
}

pub struct Tablebase<R: Classed> {
    store: Arc<Store>,
    classes: Vec<R::Class>,
    slots: Box<[Slot]>,
    /// No class on hand has more pieces.
    widest: AtomicU32,
    bytes_kept: AtomicUsize,
}

#[derive(Default)]
struct Slot {
    state: AtomicU8,
    blocks: OnceLock<Box<[OnceLock<Vec<u8>>]>>,
}

fn defaults<T: Default>(count: usize) -> Box<[T]> {
    iter::repeat_with(T::default).take(count).collect()
}

impl<R: Classed> Tablebase<R> {
    pub fn new(store: Arc<Store>) -> Self {
        let tablebase = Tablebase {
            store,
            classes: R::Class::all(),
            slots: defaults(R::Class::SLOTS),
            widest: 0.into(),
            bytes_kept: 0.into(),
        };
        let present = tablebase.classes.iter().filter(|&&it| tablebase.store.size(it).is_some());
        present.for_each(|&class| tablebase.found(class, ON_HAND));
        tablebase
    }

    fn found(&self, class: R::Class, state: u8) {
        self.slots[class.slot()].state.store(state, Relaxed);
        self.widest.fetch_max(class.pieces(), Relaxed);
    }

    fn state(&self, class: R::Class) -> u8 {
        self.slots[class.slot()].state.load(Relaxed)
    }

    /// Whether a position of so many pieces may be in a table.
    #[inline]
    pub fn reaches(&self, pieces: u32) -> bool {
        pieces <= self.widest.load(Relaxed)
    }

    pub fn has(&self, class: R::Class) -> bool {
        self.state(class) >= ON_HAND
    }

    pub fn on_hand(&self) -> BTreeSet<R::Class> {
        self.classes.iter().copied().filter(|&class| self.has(class)).collect()
    }

    /// Those whose files have failed when they were probed.
    pub fn damaged(&self) -> BTreeSet<R::Class> {
        self.classes.iter().copied().filter(|&class| self.state(class) == DAMAGED).collect()
    }

    /// Checks the `wanted` classes and all that they need, and builds those that fail.
    pub fn ensure(
        &self,
        wanted: &BTreeSet<R::Class>,
        progress: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let (mut all, mut open) = (BTreeSet::new(), Vec::from_iter(wanted.iter().copied()));
        while let Some(class) = open.pop() {
            if all.insert(class) {
                open.extend(class.needs());
            }
        }
        all.retain(|&class| self.state(class) != VERIFIED);
        if all.is_empty() {
            return Ok(());
        }
        let finished = |done: &[R::Class]| done.iter().for_each(|&it| self.found(it, VERIFIED));
        build::complete(&self.store, all.into_iter().collect(), &finished, progress)
    }

    /// The entry of a class whose `number` is given. A damaged file gives none.
    #[inline]
    pub fn entry(&self, class: R::Class, number: impl FnOnce() -> usize) -> Option<u8> {
        let slot = &self.slots[class.slot()];
        if slot.state.load(Relaxed) < ON_HAND {
            return None;
        }
        let number = number();
        let blocks = slot.blocks.get_or_init(|| defaults(class.entries().div_ceil(BLOCK)));
        let kept = &blocks[number / BLOCK];
        if let Some(block) = kept.get() {
            return block.get(number % BLOCK).copied();
        }
        let Ok(block) = self.store.read(class, |mut file| file.block(number / BLOCK)) else {
            slot.state.store(DAMAGED, Relaxed);
            return None;
        };
        let entry = block.get(number % BLOCK).copied();
        if self.bytes_kept.load(Relaxed) < MOST_BYTES_KEPT && kept.set(block).is_ok() {
            self.bytes_kept.fetch_add(BLOCK, Relaxed);
        }
        entry
    }

    /// Each class of a family that is on hand, and how its entries turn out.
    pub fn census(&self, family: Family) -> Result<Vec<(R::Class, Census, u64)>, Error> {
        let counted = |class| {
            let census = self.store.read(class, |mut file| file.census())?;
            Ok((class, census, self.store.size(class).unwrap_or_default()))
        };
        let all = self.classes.iter().copied();
        all.filter(|&class| class.family() == family && self.has(class)).map(counted).collect()
    }
}
