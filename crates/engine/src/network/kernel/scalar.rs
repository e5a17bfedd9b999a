//! One number at a time: for any processor, and the standard that the others must match.

use std::iter::zip;

use crate::network::{INPUT_ONE, Row};

#[inline(never)]
pub fn update(before: &Row, after: &mut Row, rows: &[Row], added: &[u16], removed: &[u16]) {
    *after = *before;
    for &input in added {
        zip(&mut after.0, rows[usize::from(input)].0).for_each(|(s, w)| *s = s.wrapping_add(w));
    }
    for &input in removed {
        zip(&mut after.0, rows[usize::from(input)].0).for_each(|(s, w)| *s = s.wrapping_sub(w));
    }
}

#[inline(never)]
pub fn weigh(sums: [&Row; 2], weights: &[Row; 2]) -> i64 {
    let view = |(sums, weights): (&Row, &Row)| -> i32 {
        let clipped = sums.0.iter().map(|&sum| sum.clamp(0, INPUT_ONE));
        zip(clipped, weights.0)
            .map(|(unit, weight)| i32::from(unit * weight) * i32::from(unit))
            .sum()
    };
    zip(sums, weights).map(view).map(i64::from).sum()
}
