//! Numbering the sets of so many squares. A set is 32 bits, and the sets of one size are ranked in
//! their order as numbers.

use std::sync::OnceLock;

use crate::Family;

/// A side has at most this many pieces in a table, and so there are one more sizes of set.
pub const SIZES: usize = Family::Draughts.most_pieces() as usize;
pub const SQUARES: u32 = 32;
/// A man stands on one of the first seven rows.
pub const MEN_SQUARES: u32 = 28;

/// Pascal's triangle, as `[chosen][from]`.
const CHOOSE: [[u32; SQUARES as usize + 1]; SIZES] = {
    let mut ways = [[0; SQUARES as usize + 1]; SIZES];
    ways[0] = [1; SQUARES as usize + 1];
    let mut chosen = 1;
    while chosen < SIZES {
        let mut from = 1;
        while from <= SQUARES as usize {
            ways[chosen][from] = ways[chosen][from - 1] + ways[chosen - 1][from - 1];
            from += 1;
        }
        chosen += 1;
    }
    ways
};

/// How many sets of `size` can be chosen from so many `squares`.
#[inline(always)]
pub fn count(squares: u32, size: u32) -> usize {
    CHOOSE[size as usize][squares as usize] as usize
}

/// Each square of `set`, as a set of one.
#[inline(always)]
pub fn singles(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// How many sets of the same size come before `set`.
#[inline(always)]
pub fn rank(set: u32) -> usize {
    rank_avoiding(set, 0)
}

/// How many of those sets have no square in common with `taken`.
#[inline(always)]
pub fn rank_avoiding(set: u32, taken: u32) -> usize {
    let free_below = |square: u32| square.trailing_zeros() - (taken & (square - 1)).count_ones();
    singles(set).zip(1..).map(|(square, nth)| count(free_below(square), nth)).sum()
}

/// Every placing of so many kings, in the order of rank.
pub fn of_kings(size: u32) -> &'static [u32] {
    static SETS: [OnceLock<Vec<u32>>; SIZES] = [const { OnceLock::new() }; SIZES];
    SETS[size as usize].get_or_init(|| match size.checked_sub(1) {
        None => vec![0],
        Some(fewer) => {
            let below = |top| of_kings(fewer)[..count(top, fewer)].iter();
            (0..SQUARES).flat_map(|top| below(top).map(move |rest| rest | 1 << top)).collect()
        }
    })
}

/// Every placing of so many men, in the order of rank.
pub fn of_men(size: u32) -> &'static [u32] {
    &of_kings(size)[..count(MEN_SQUARES, size)]
}

/// The set as the other side sees it.
#[inline(always)]
pub fn turned(set: u32) -> u32 {
    set.reverse_bits()
}
