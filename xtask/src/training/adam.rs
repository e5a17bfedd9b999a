//! The optimiser: Adam with decoupled weight decay. Its whole state can be saved.

use std::iter::zip;

use fireside_engine::network::HIDDEN;
use serde::{Deserialize, Serialize};

use super::model::{Row, Shape};

/// How much of the running mean of the gradient, and of its square, outlasts a step.
const MEMORY: (f32, f32) = (0.9, 0.999);
/// Added to every slope. It keeps the means of an idle weight out of the subnormal numbers, where
/// arithmetic is very slow.
const LEAST_SLOPE: f32 = 1e-15;
const EPSILON: f32 = 1e-8;

#[derive(Serialize, Deserialize)]
pub struct Adam {
    parameters: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(parameters: Vec<Row>) -> Adam {
        let parameters = parameters.into_flattened();
        let zeros = vec![0.0; parameters.len()];
        Adam { parameters, means: zeros.clone(), squares: zeros, steps: 0 }
    }

    pub fn parameters(&self) -> &[Row] {
        self.parameters.as_chunks().0
    }

    /// Moves the parameters against the gradient, and a little towards nothing.
    pub fn step(&mut self, shape: Shape, gradient: &[Row], rate: f32, decay: f32) {
        self.steps += 1;
        let unbiased = (1.0 - MEMORY.1.powi(self.steps)).sqrt() / (1.0 - MEMORY.0.powi(self.steps));
        let [parameters, means, squares] =
            [&mut self.parameters, &mut self.means, &mut self.squares]
                .map(|numbers| numbers.as_chunks_mut::<HIDDEN>().0);
        let rows = zip(zip(parameters, gradient), zip(means, squares)).enumerate();
        for (row, ((weights, slopes), (means, squares))) in rows {
            let kept = 1.0 - rate * decay * shape.decay(row);
            let limit = shape.limit(row);
            for n in 0..HIDDEN {
                let slope = slopes[n] + LEAST_SLOPE;
                means[n] = MEMORY.0 * means[n] + (1.0 - MEMORY.0) * slope;
                squares[n] = MEMORY.1 * squares[n] + (1.0 - MEMORY.1) * slope * slope;
                let stride = rate * unbiased * means[n] / (squares[n].sqrt() + EPSILON);
                weights[n] = (kept * weights[n] - stride).max(-limit).min(limit);
            }
        }
    }
}
