//! How much a person likes a move: a network of one small layer.

use std::iter::zip;
use std::sync::LazyLock;

use super::Cue;

/// How many numbers it is told: the move's cues, and those that [`Impression::terms`](super::Impression::terms) adds.
pub const TERMS: usize = Cue::ALL.len() + 10;
/// Its hidden units.
pub const UNITS: usize = 32;

/// What it is told of one move.
pub type Terms = [f32; TERMS];

/// The weights. They are only added and multiplied, in a fixed order, so every machine gets the same likings.
#[derive(Clone, Debug, PartialEq)]
pub struct Taste {
    /// Each term's weight in each unit; and last, the units' weights in the liking.
    pub rows: [[f32; UNITS]; TERMS + 1],
}

impl Taste {
    /// The one that `cargo xtask people --fit` made.
    pub fn fitted() -> &'static Taste {
        static FITTED: LazyLock<Taste> = LazyLock::new(|| {
            let numbers = include_bytes!("../../networks/taste.net").as_chunks().0;
            let row = |row: usize| {
                std::array::from_fn(|unit| f32::from_le_bytes(numbers[row * UNITS + unit]))
            };
            Taste { rows: std::array::from_fn(row) }
        });
        &FITTED
    }

    /// Its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// How far each unit is stirred.
    #[inline]
    pub fn units(&self, terms: &Terms) -> [f32; UNITS] {
        let mut sums = [0.0; UNITS];
        for (term, row) in zip(terms, &self.rows) {
            zip(&mut sums, row).for_each(|(sum, weight)| *sum += term * weight);
        }
        sums.map(|sum: f32| sum.max(0.0))
    }

    /// The logarithm of the odds that the move is played, beside its rivals.
    #[inline]
    pub fn liking(&self, terms: &Terms) -> f32 {
        zip(self.units(terms), &self.rows[TERMS]).map(|(unit, weight)| unit * weight).sum()
    }
}
