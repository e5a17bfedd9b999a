//! The optimiser: Adam with decoupled weight decay. Its whole state can be saved.

use std::iter::zip;

use fireside_engine::network::HIDDEN;
use serde::{Deserialize, Serialize};

use super::shape::Shape;
use super::weights::Row;
use crate::adam::Adam;

const ADAM: Adam = Adam { memory: (0.9, 0.999), least_slope: 1e-15, epsilon: 1e-8 };

#[derive(Serialize, Deserialize)]
pub struct Optimiser {
    parameters: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Optimiser {
    pub fn new(parameters: Vec<Row>) -> Optimiser {
        let parameters = parameters.into_flattened();
        let zeros = vec![0.0; parameters.len()];
        Optimiser { parameters, means: zeros.clone(), squares: zeros, steps: 0 }
    }

    pub fn parameters(&self) -> &[Row] {
        self.parameters.as_chunks().0
    }

    /// Moves the parameters against the gradient, and a little towards nothing.
    pub fn step(&mut self, shape: Shape, gradient: &[Row], rate: f32, decay: f32) {
        self.steps += 1;
        let unbiased_rate = rate * ADAM.bias_correction(self.steps);
        let [parameters, means, squares] =
            [&mut self.parameters, &mut self.means, &mut self.squares]
                .map(|numbers| numbers.as_chunks_mut::<HIDDEN>().0);
        let rows = zip(zip(parameters, gradient), zip(means, squares)).enumerate();
        for (row, ((weights, slopes), (means, squares))) in rows {
            let kept = 1.0 - rate * decay * shape.decay(row);
            let limit = shape.limit(row);
            for n in 0..HIDDEN {
                let stride = ADAM.stride(unbiased_rate, slopes[n], &mut means[n], &mut squares[n]);
                weights[n] = (kept * weights[n] - stride).max(-limit).min(limit);
            }
        }
    }
}
