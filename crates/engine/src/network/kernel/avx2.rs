//! Sixteen numbers at a time, on x86-64 processors since 2013.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi16, _mm256_add_epi32, _mm256_madd_epi16, _mm256_max_epi16,
    _mm256_min_epi16, _mm256_mullo_epi16, _mm256_set1_epi16, _mm256_setzero_si256,
    _mm256_sub_epi16,
};
use std::iter::zip;
use std::mem::transmute;

use super::simd::{self, Vector, vectors};
use crate::network::{HIDDEN, INPUT_ONE, Row};

/// How many vectors make a row.
const VECTORS: usize = HIDDEN / 16;

// SAFETY: it is plain whole numbers.
unsafe impl Vector for __m256i {}

#[target_feature(enable = "avx2")]
pub fn update(before: &Row, after: &mut Row, rows: &[Row], added: &[u16], removed: &[u16]) {
    let (add, subtract) = (|a, b| _mm256_add_epi16(a, b), |a, b| _mm256_sub_epi16(a, b));
    simd::update::<_, VECTORS>(before, after, rows, (added, add), (removed, subtract));
}

/// A unit times its weight fits sixteen bits, so one multiply-and-add finishes the square.
#[target_feature(enable = "avx2")]
pub fn weigh(sums: [&Row; 2], weights: &[Row; 2]) -> i64 {
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(INPUT_ONE));
    let mut totals = zero;
    for (sums, weights) in zip(sums, weights) {
        for (&sum, &weight) in zip(vectors::<_, VECTORS>(sums), vectors::<_, VECTORS>(weights)) {
            let unit = _mm256_min_epi16(_mm256_max_epi16(sum, zero), one);
            let products = _mm256_madd_epi16(_mm256_mullo_epi16(unit, weight), unit);
            totals = _mm256_add_epi32(totals, products);
        }
    }
    // SAFETY: any bits make eight numbers.
    unsafe { transmute::<__m256i, [i32; 8]>(totals) }.into_iter().map(i64::from).sum()
}
