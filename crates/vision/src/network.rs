//! The small convolutional network that looks at one square. `training/` has its recipe.

use std::sync::LazyLock;

use ndarray::{Array1, Array2, Axis};

use crate::occupant::{Costs, OCCUPANTS};
use crate::patch::PATCH;

/// Each layer's weights by row, column, input and output, and then its biases, as little-endian `f32`.
const WEIGHTS: &[u8] = include_bytes!("../squares.bin");
/// Each layer's kernel, stride, padding and channels.
const SHAPES: [[usize; 4]; 7] = [
    [5, 2, 2, 32],
    [3, 2, 1, 48],
    [3, 1, 1, 64],
    [3, 2, 1, 96],
    [3, 1, 0, 128],
    [3, 1, 0, 160],
    [1, 1, 0, OCCUPANTS + LOOK],
];
const LOOK: usize = 32;
/// So many squares together fit the processor's cache.
const BATCH: usize = 8;

/// What the network makes of a square.
#[derive(Clone, Debug)]
pub(crate) struct Impression {
    pub costs: Costs,
    pub look: Look,
}

/// The shape of a man, apart from his wear and his square, as a direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look(pub [f32; LOOK]);

impl Look {
    /// The look that is amid some others.
    pub fn amid<'a>(looks: impl IntoIterator<Item = &'a Look>) -> Look {
        let mut sum = Look([0.0; LOOK]);
        for look in looks {
            sum.0.iter_mut().zip(look.0).for_each(|(sum, part)| *sum += part);
        }
        let length = sum.likeness(&sum).sqrt().max(f32::EPSILON);
        Look(sum.0.map(|part| part / length))
    }

    /// 1 for the very same, and about 0 for men that have nothing in common.
    pub fn likeness(&self, other: &Look) -> f32 {
        self.0.iter().zip(other.0).map(|(own, other)| own * other).sum()
    }
}

struct Layer {
    shape: [usize; 4],
    weights: Array2<f32>,
    biases: Array1<f32>,
}

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut numbers = WEIGHTS.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
    let mut next = || numbers.next().expect("the file has a weight for each of the shapes");
    let mut before = 1;
    let layer = |shape @ [kernel, .., channels]: [usize; 4]| {
        let inputs = kernel * kernel * std::mem::replace(&mut before, channels);
        let weights = Array2::from_shape_simple_fn((inputs, channels), &mut next);
        Layer { shape, weights, biases: Array1::from_shape_simple_fn(channels, &mut next) }
    };
    SHAPES.map(layer).into()
});

/// Looks at patches that follow one another.
pub(crate) fn impressions(patches: &[f32]) -> Vec<Impression> {
    let mut impressions = Vec::new();
    for batch in patches.chunks(BATCH * PATCH * PATCH) {
        let (mut planes, mut side) = (Array1::from(batch.to_vec()).insert_axis(Axis(1)), PATCH);
        for layer in LAYERS.iter() {
            // Ink is never negative, so the first layer may share the others' rectifier.
            planes.mapv_inplace(|value| value.max(0.0));
            (planes, side) = layer.convolve(&planes, side);
        }
        impressions.extend(planes.rows().into_iter().map(|out| Impression {
            costs: Costs::of(|occupant| -out[occupant.index()]),
            look: Look::amid([&Look(std::array::from_fn(|at| out[OCCUPANTS + at]))]),
        }));
    }
    impressions
}

impl Layer {
    /// Takes and gives a row of channels for each pixel of some square planes, with their side.
    fn convolve(&self, planes: &Array2<f32>, side: usize) -> (Array2<f32>, usize) {
        let ([kernel, stride, padding, _], (pixels, channels)) = (self.shape, planes.dim());
        let values = planes.as_slice().expect("a product is in the order of its rows");
        let new_side = (side + 2 * padding - kernel) / stride + 1;
        let mut windows =
            Array2::zeros((pixels / (side * side) * new_side * new_side, self.weights.nrows()));
        let rows = windows.as_slice_mut().expect("so is a new array").chunks_mut(kernel * channels);
        for (index, window_row) in rows.enumerate() {
            let (pixel, down) = (index / kernel, index % kernel);
            let (plane, y, x) =
                (pixel / (new_side * new_side), pixel / new_side % new_side, pixel % new_side);
            if let Some(row) = (y * stride + down).checked_sub(padding).filter(|&row| row < side) {
                let (left, start) = (x * stride, (plane * side + row) * side);
                let (first, end) = (left.max(padding), (left + kernel).min(side + padding));
                window_row[(first - left) * channels..(end - left) * channels].copy_from_slice(
                    &values
                        [(start + first - padding) * channels..(start + end - padding) * channels],
                );
            }
        }
        (windows.dot(&self.weights) + &self.biases, new_side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_layers_use_the_whole_file_which_is_under_two_megabytes() {
        let numbers: usize =
            LAYERS.iter().map(|layer| layer.weights.len() + layer.biases.len()).sum();
        assert_eq!(numbers * size_of::<f32>(), WEIGHTS.len());
        assert!(WEIGHTS.len() < 2_000_000);
    }
}
