//! Sixteen numbers at a time, on x86-64 processors since 2013.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi16, _mm256_add_epi32, _mm256_madd_epi16, _mm256_max_epi16,
    _mm256_min_epi16, _mm256_mullo_epi16, _mm256_set1_epi16, _mm256_setzero_si256,
    _mm256_sub_epi16,
};
use std::iter::zip;
use std::mem::transmute;

use crate::network::{FEATURES, Features, HIDDEN, INPUT_ONE, Row};

type Vectors = [__m256i; HIDDEN / 16];

/// Whether the processor has AVX2, and the instructions for sets of bits that came with it.
pub fn is_offered() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[inline(always)]
fn vectors(row: &Row) -> &Vectors {
    // SAFETY: a row is as large as the vectors and more strictly aligned, and any bits suit both.
    unsafe { &*std::ptr::from_ref(row).cast() }
}

/// A whole row fits the registers, so each weight is loaded once and each sum stored once.
#[target_feature(enable = "avx2")]
pub fn update(before: &Row, after: &mut Row, rows: &[Row], added: &[u16], removed: &[u16]) {
    let mut sums = *vectors(before);
    for &input in added {
        for (sum, &weight) in zip(&mut sums, vectors(&rows[usize::from(input)])) {
            *sum = _mm256_add_epi16(*sum, weight);
        }
    }
    for &input in removed {
        for (sum, &weight) in zip(&mut sums, vectors(&rows[usize::from(input)])) {
            *sum = _mm256_sub_epi16(*sum, weight);
        }
    }
    // SAFETY: any bits make a row.
    *after = unsafe { transmute::<Vectors, Row>(sums) };
}

/// A unit times its weight fits sixteen bits, so one multiply-and-add finishes the square.
#[target_feature(enable = "avx2")]
pub fn weigh(sums: [&Row; 2], weights: &[Row; 2]) -> i32 {
    let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(INPUT_ONE));
    let mut totals = zero;
    for (sums, weights) in zip(sums, weights) {
        for (&sum, &weight) in zip(vectors(sums), vectors(weights)) {
            let unit = _mm256_min_epi16(_mm256_max_epi16(sum, zero), one);
            let products = _mm256_madd_epi16(_mm256_mullo_epi16(unit, weight), unit);
            totals = _mm256_add_epi32(totals, products);
        }
    }
    // SAFETY: any bits make eight numbers.
    unsafe { transmute::<__m256i, [i32; 8]>(totals) }.into_iter().sum()
}

/// The scalar code, compiled so that counting the squares of a set is one instruction.
#[target_feature(enable = "bmi1,bmi2,popcnt")]
pub fn weigh_features(position: &impl Features, weights: &[i16; FEATURES]) -> i32 {
    super::scalar::weigh_features(position, weights)
}
