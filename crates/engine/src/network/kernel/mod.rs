//! The loops of a network, for each instruction set. Sums wrap round alike in all of them.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod simd;

use super::Row;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Kernel {
    /// The best that the processor offers.
    pub fn fastest() -> Kernel {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Kernel(Set::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Kernel(Set::Neon);
        }
        Kernel(Set::Scalar)
    }

    /// Sets `after` to `before`, plus the `rows` numbered in `added`, less those in `removed`.
    #[inline(always)]
    pub fn update(
        self,
        before: &Row,
        after: &mut Row,
        rows: &[Row],
        added: &[u16],
        removed: &[u16],
    ) {
        match self.0 {
            Set::Scalar => scalar::update(before, after, rows, added, removed),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `fastest` makes this kernel, and only if the processor has AVX2.
            Set::Avx2 => unsafe { avx2::update(before, after, rows, added, removed) },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: only `fastest` makes this kernel, and only if the processor has NEON.
            Set::Neon => unsafe { neon::update(before, after, rows, added, removed) },
        }
    }

    /// Clips and squares each of the `sums`, and adds up its products with the `weights`.
    #[inline(always)]
    pub fn weigh(self, sums: [&Row; 2], weights: &[Row; 2]) -> i64 {
        match self.0 {
            Set::Scalar => scalar::weigh(sums, weights),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as in `update`.
            Set::Avx2 => unsafe { avx2::weigh(sums, weights) },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: as in `update`.
            Set::Neon => unsafe { neon::weigh(sums, weights) },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::array;

    use super::*;
    use crate::network::{GREATEST_OUTPUT_WEIGHT, HIDDEN, INPUT_ONE};

    fn kernels() -> [Kernel; 2] {
        [Kernel(Set::Scalar), Kernel::fastest()]
    }

    fn random_row(random: &mut fastrand::Rng, greatest: i16) -> Row {
        Row(array::from_fn(|_| random.i16(-greatest..=greatest)))
    }

    #[test]
    fn the_fastest_kernel_gives_the_numbers_of_the_scalar_one() {
        let random = &mut fastrand::Rng::with_seed(4);
        for greatest in [30, 300, i16::MAX].repeat(300) {
            let rows: Vec<Row> = (0..8).map(|_| random_row(random, greatest)).collect();
            let [added, removed] = [0..6, 0..4]
                .map(|count| (0..random.u8(count)).map(|_| random.u16(..8)).collect::<Vec<_>>());
            let weights = array::from_fn(|_| random_row(random, GREATEST_OUTPUT_WEIGHT));
            let [scalar, fastest] = kernels().map(|kernel| {
                let mut sums = rows[1];
                kernel.update(&rows[0], &mut sums, &rows, &added, &removed);
                (sums, kernel.weigh([&sums, &rows[2]], &weights))
            });
            assert_eq!(scalar, fastest);
        }
    }

    #[test]
    fn the_greatest_output_does_not_overflow() {
        let (sums, weights) = (Row([i16::MAX; HIDDEN]), [Row([GREATEST_OUTPUT_WEIGHT; HIDDEN]); 2]);
        let exact = 2 * HIDDEN as i64 * i64::from(INPUT_ONE).pow(2) * GREATEST_OUTPUT_WEIGHT as i64;
        assert_eq!(kernels().map(|kernel| kernel.weigh([&sums; 2], &weights)), [exact; 2]);
    }
}
