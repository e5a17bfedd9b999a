//! What the instruction sets with vectors have in common.

use std::iter::zip;
use std::ptr;

use crate::network::Row;

/// A register of whole numbers.
///
/// # Safety
/// It has no padding, and any bits make one.
pub unsafe trait Vector: Copy {}

/// So many vectors are summed at a time, which fit the registers.
const STRETCH: usize = 8;

/// A row as the `N` vectors that it fills.
#[inline(always)]
pub fn vectors<V: Vector, const N: usize>(row: &Row) -> &[V; N] {
    const { assert!(size_of::<[V; N]>() == size_of::<Row>() && align_of::<V>() <= align_of::<Row>()) };
    // SAFETY: a row is as large as the vectors and as strictly aligned, and any bits suit both.
    unsafe { &*ptr::from_ref(row).cast() }
}

/// [`Kernel::update`](super::Kernel::update), by one instruction set's `add` and `subtract`.
///
/// Each weight is loaded once, and each sum stored once.
#[inline(always)]
pub fn update<V: Vector, const N: usize>(
    before: &Row,
    after: &mut Row,
    rows: &[Row],
    (added, add): (&[u16], impl Fn(V, V) -> V),
    (removed, subtract): (&[u16], impl Fn(V, V) -> V),
) {
    const { assert!(N.is_multiple_of(STRETCH)) };
    let stretch = |row, number| vectors::<V, N>(row).as_chunks::<STRETCH>().0[number];
    // SAFETY: as in `vectors`, which checks the sizes.
    let after = unsafe { &mut *ptr::from_mut(after).cast::<[V; N]>() };
    for (number, after) in after.as_chunks_mut::<STRETCH>().0.iter_mut().enumerate() {
        let mut sums: [V; STRETCH] = stretch(before, number);
        for &input in added {
            zip(&mut sums, stretch(&rows[usize::from(input)], number))
                .for_each(|(s, w)| *s = add(*s, w));
        }
        for &input in removed {
            zip(&mut sums, stretch(&rows[usize::from(input)], number))
                .for_each(|(s, w)| *s = subtract(*s, w));
        }
        *after = sums;
    }
}
