//! Eight numbers at a time, on 64-bit Arm.

use std::arch::aarch64::{
    int16x8_t, vaddlvq_s32, vaddq_s16, vdupq_n_s16, vdupq_n_s32, vget_low_s16, vmaxq_s16,
    vminq_s16, vmlal_high_s16, vmlal_s16, vmulq_s16, vsubq_s16,
};
use std::iter::zip;

use super::simd::{self, Vector, vectors};
use crate::network::{HIDDEN, INPUT_ONE, Row};

/// How many vectors make a row.
const VECTORS: usize = HIDDEN / 8;

// SAFETY: it is plain whole numbers.
unsafe impl Vector for int16x8_t {}

#[target_feature(enable = "neon")]
pub fn update(before: &Row, after: &mut Row, rows: &[Row], added: &[u16], removed: &[u16]) {
    let (add, subtract) = (|a, b| vaddq_s16(a, b), |a, b| vsubq_s16(a, b));
    simd::update::<_, VECTORS>(before, after, rows, (added, add), (removed, subtract));
}

/// The two halves of a vector have a total each, so that neither waits for the other.
#[target_feature(enable = "neon")]
pub fn weigh(sums: [&Row; 2], weights: &[Row; 2]) -> i64 {
    let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(INPUT_ONE));
    let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
    for (sums, weights) in zip(sums, weights) {
        for (&sum, &weight) in zip(vectors::<_, VECTORS>(sums), vectors::<_, VECTORS>(weights)) {
            let unit = vminq_s16(vmaxq_s16(sum, zero), one);
            let weighed = vmulq_s16(unit, weight);
            low = vmlal_s16(low, vget_low_s16(weighed), vget_low_s16(unit));
            high = vmlal_high_s16(high, weighed, unit);
        }
    }
    vaddlvq_s32(low) + vaddlvq_s32(high)
}
