//! The hash behind [`Rules::key`](crate::Rules::key).
//!
//! A position is only a few words, so hashing it afresh is about as cheap as updating a Zobrist
//! key, and costs nothing where no key is wanted. Keys are stored by users' libraries: these
//! numbers must not change.

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

#[inline(always)]
const fn fold(a: u64, b: u64) -> u64 {
    let product = a as u128 * b as u128;
    product as u64 ^ (product >> 64) as u64
}

/// Mixes each word with constants of its own, so that the multiplications can overlap.
#[inline(always)]
pub fn hash_words<const N: usize>(words: [u64; N]) -> u64 {
    let mut sum = 0u64;
    for (place, word) in (1u64..).zip(words) {
        let salt = fold(place.wrapping_mul(GOLDEN), 0xd6e8_feb8_6659_fd93);
        sum = sum.wrapping_add(fold(fold(word ^ salt, GOLDEN), salt | 1));
    }
    sum
}
