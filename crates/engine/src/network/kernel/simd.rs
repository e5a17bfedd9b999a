//! What the instruction sets with vectors have in common.

use std::iter::zip;
use std::ptr;

use crate::network::Row;

/// A register of whole numbers.
///
/// # Safety
/// It has no padding, and any bits make one.
pub unsafe trait Vector: Copy {}

/// A row as the `N` vectors that it fills.
#[inline(always)]
pub fn vectors<V: Vector, const N: usize>(row: &Row) -> &[V; N] {
    const { assert!(size_of::<[V; N]>() == size_of::<Row>() && align_of::<V>() <= align_of::<Row>()) };
    // SAFETY: a row is as large as the vectors and as strictly aligned, and any bits suit both.
    unsafe { &*ptr::from_ref(row).cast() }
}

/// [`Kernel::update`](super::Kernel::update), by one instruction set's `add` and `subtract`.
///
/// A whole row fits the registers, so each weight is loaded once and each sum stored once.
#[inline(always)]
pub fn update<V: Vector, const N: usize>(
    before: &Row,
    after: &mut Row,
    rows: &[Row],
    (added, add): (&[u16], impl Fn(V, V) -> V),
    (removed, subtract): (&[u16], impl Fn(V, V) -> V),
) {
    let mut sums = *vectors::<V, N>(before);
    for &input in added {
        for (sum, &weight) in zip(&mut sums, vectors::<V, N>(&rows[usize::from(input)])) {
            *sum = add(*sum, weight);
        }
    }
    for &input in removed {
        for (sum, &weight) in zip(&mut sums, vectors::<V, N>(&rows[usize::from(input)])) {
            *sum = subtract(*sum, weight);
        }
    }
    // SAFETY: as in `vectors`, which has checked the sizes.
    unsafe { *ptr::from_mut(after).cast() = sums };
}
