//! The attacks of bishops and rooks, looked up by the men that stand in their way.

use std::sync::LazyLock;

use super::{magics, rays};
use crate::{Bitboard, Square};

/// The table in the form that suits this processor.
pub(crate) enum Table {
    Pext(Sliders<true>),
    Magic(Sliders<false>),
}

impl Table {
    #[inline]
    pub(crate) fn get() -> &'static Table {
        static TABLE: LazyLock<Table> = LazyLock::new(|| {
            if has_fast_pext() { Table::Pext(Sliders::new()) } else { Table::Magic(Sliders::new()) }
        });
        &TABLE
    }
}

#[cfg(target_arch = "x86_64")]
fn has_fast_pext() -> bool {
    use std::arch::x86_64::__cpuid;
    // AMD and Hygon emulated the instruction, at a crawl, before Zen 3.
    const ZEN_3_FAMILY: u32 = 0x19;
    let from_amd = matches!(&__cpuid(0).ebx.to_le_bytes(), b"Auth" | b"Hygo");
    let signature = __cpuid(1).eax;
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
        && (!from_amd || family >= ZEN_3_FAMILY)
}

#[cfg(not(target_arch = "x86_64"))]
fn has_fast_pext() -> bool {
    false
}

/// How to find one square's part of the table.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The squares on which a man would cut the slider short.
    blockers: u64,
    magic: u64,
    shift: u32,
    offset: u32,
}

/// Indexed by the PEXT instruction, or else by a multiplication.
///
/// A `Sliders<true>` is made only where BMI1, BMI2 and POPCNT exist, so holding one proves it.
pub(crate) struct Sliders<const PEXT: bool> {
    bishops: [Entry; 64],
    rooks: [Entry; 64],
    attacks: Box<[Bitboard]>,
}

impl<const PEXT: bool> Sliders<PEXT> {
    fn new() -> Self {
        let mut attacks = Vec::new();
        let mut entries = |steps, magics: [u64; 64]| {
            std::array::from_fn(|index| {
                let square = Square::from_index(index as u8);
                let edges = Bitboard::BACK_RANKS & !Bitboard::rank(square.rank())
                    | (Bitboard::file(0) | Bitboard::file(7)) & !Bitboard::file(square.file());
                let blockers = rays::walk(index, steps, 0) & !edges.0;
                let (shift, offset) = (blockers.count_zeros(), attacks.len() as u32);
                let entry = Entry { blockers, magic: magics[index], shift, offset };
                attacks.resize(attacks.len() + (1 << blockers.count_ones()), Bitboard::NONE);
                for occupied in subsets(blockers) {
                    attacks[Self::slot(&entry, occupied)].0 = rays::walk(index, steps, occupied);
                }
                entry
            })
        };
        let bishops = entries(rays::DIAGONAL, magics::BISHOP);
        let rooks = entries(rays::STRAIGHT, magics::ROOK);
        Sliders { bishops, rooks, attacks: attacks.into() }
    }

    #[inline(always)]
    fn slot(entry: &Entry, occupied: u64) -> usize {
        #[cfg(target_arch = "x86_64")]
        if PEXT {
            let packed: u64;
            // The intrinsic would be a call wherever the caller is not compiled for BMI2.
            // SAFETY: `Table::get` chooses this form only on a processor that has it.
            unsafe {
                std::arch::asm!("pext {}, {}, {}", lateout(reg) packed, in(reg) occupied, in(reg) entry.blockers,
                    options(pure, nomem, nostack, preserves_flags));
            }
            return entry.offset as usize + packed as usize;
        }
        let hashed = (occupied & entry.blockers).wrapping_mul(entry.magic) >> entry.shift;
        entry.offset as usize + hashed as usize
    }

    #[inline(always)]
    fn look_up(&self, entry: &Entry, occupied: Bitboard) -> Bitboard {
        // SAFETY: a slot is the entry's offset plus a number with one bit for each blocker, and
        // `new` made room for all of those.
        unsafe { *self.attacks.get_unchecked(Self::slot(entry, occupied.0)) }
    }

    #[inline(always)]
    pub(crate) fn bishop(&self, square: Square, occupied: Bitboard) -> Bitboard {
        self.look_up(&self.bishops[square.index()], occupied)
    }

    #[inline(always)]
    pub(crate) fn rook(&self, square: Square, occupied: Bitboard) -> Bitboard {
        self.look_up(&self.rooks[square.index()], occupied)
    }
}

#[cfg(test)]
impl Sliders<false> {
    pub(crate) fn portable() -> Self {
        Sliders::new()
    }
}

fn subsets(set: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(set), move |&subset| Some(subset.checked_sub(1)? & set))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_magic_confuses_two_sets_of_blockers() {
        let sliders = Sliders::portable();
        for (entries, steps) in [(sliders.bishops, rays::DIAGONAL), (sliders.rooks, rays::STRAIGHT)]
        {
            for (square, entry) in entries.iter().enumerate() {
                for occupied in subsets(entry.blockers) {
                    let found = sliders.look_up(entry, Bitboard(occupied));
                    assert_eq!(found.0, rays::walk(square, steps, occupied));
                }
            }
        }
    }
}
