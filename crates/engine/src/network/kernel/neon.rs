//! Eight numbers at a time, on 64-bit Arm.

use std::arch::aarch64::{
    int16x8_t, vaddq_s16, vaddq_s32, vaddvq_s32, vdupq_n_s16, vdupq_n_s32, vget_low_s16, vmaxq_s16,
    vminq_s16, vmlal_high_s16, vmlal_s16, vmulq_s16, vsubq_s16,
};
use std::iter::zip;
use std::mem::transmute;

use crate::network::{HIDDEN, INPUT_ONE, Row};

type Vectors = [int16x8_t; HIDDEN / 8];

#[inline(always)]
fn vectors(row: &Row) -> &Vectors {
    // SAFETY: a row is as large as the vectors and more strictly aligned, and any bits suit both.
    unsafe { &*std::ptr::from_ref(row).cast() }
}

#[target_feature(enable = "neon")]
pub fn update(before: &Row, after: &mut Row, rows: &[Row], added: &[u16], removed: &[u16]) {
    let mut sums = *vectors(before);
    for &input in added {
        for (sum, &weight) in zip(&mut sums, vectors(&rows[usize::from(input)])) {
            *sum = vaddq_s16(*sum, weight);
        }
    }
    for &input in removed {
        for (sum, &weight) in zip(&mut sums, vectors(&rows[usize::from(input)])) {
            *sum = vsubq_s16(*sum, weight);
        }
    }
    // SAFETY: any bits make a row.
    *after = unsafe { transmute::<Vectors, Row>(sums) };
}

/// The two halves of a vector have a total each, so that neither waits for the other.
#[target_feature(enable = "neon")]
pub fn weigh(sums: [&Row; 2], weights: &[Row; 2]) -> i32 {
    let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(INPUT_ONE));
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (sums, weights) in zip(sums, weights) {
        for (&sum, &weight) in zip(vectors(sums), vectors(weights)) {
            let unit = vminq_s16(vmaxq_s16(sum, zero), one);
            let weighed = vmulq_s16(unit, weight);
            low = vmlal_s16(low, vget_low_s16(weighed), vget_low_s16(unit));
            high = vmlal_high_s16(high, weighed, unit);
        }
    }
    vaddvq_s32(vaddq_s32(low, high))
}
