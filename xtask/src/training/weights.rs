//! A network in floating point, with the gradient of its error.

use std::iter::zip;

use fireside_engine::network::{HIDDEN, STAGES};

use super::samples::{Sample, chances};

pub type Row = [f32; HIDDEN];

/// A sum is added up in this many parts, so that the compiler may use vectors.
const LANES: usize = 16;
/// So many hidden units are worked on at a time, which fit the registers.
const STRETCH: usize = 64;

/// The weights of a network, or a gradient by them.
pub struct Weights {
    pub inputs: Vec<Aligned>,
    pub biases: Row,
    pub outputs: [[Row; 2]; STAGES],
    pub output_biases: Row,
}

/// A row of which no vector straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned(pub Row);

impl Weights {
    pub fn zeros(inputs: usize) -> Weights {
        let zeros = [0.0; HIDDEN];
        let (inputs, outputs) = (vec![Aligned(zeros); inputs], [[zeros; 2]; STAGES]);
        Weights { inputs, biases: zeros, outputs, output_biases: zeros }
    }

    /// Sets the clipped hidden `units` of both views, and gives the share of the point that they foretell.
    fn forward(&self, Sample { inputs, .. }: &Sample, scale: f32, units: &mut [Aligned; 2]) -> f32 {
        let mut terms = [0.0; STRETCH];
        for (view, (units, weights)) in zip(units, &self.outputs[inputs.stage()]).enumerate() {
            for (at, units) in units.0.as_chunks_mut::<STRETCH>().0.iter_mut().enumerate() {
                let mut sums = *stretch(&self.biases, at);
                for &input in inputs.view(view) {
                    add(&mut sums, stretch(&self.inputs[usize::from(input)].0, at), 1.0);
                }
                for (n, weight) in stretch(weights, at).iter().enumerate() {
                    units[n] = sums[n].clamp(0.0, 1.0);
                    terms[n] += units[n] * units[n] * weight;
                }
            }
        }
        let mut lanes = [0.0; LANES];
        terms.as_chunks().0.iter().for_each(|terms| add(&mut lanes, terms, 1.0));
        let output = lanes.iter().sum::<f32>() + self.output_biases[inputs.stage()];
        chances(output + inputs.simple() as f32 / scale)
    }

    /// The share of the point that it foretells.
    pub fn foretold(&self, sample: &Sample, scale: f32) -> f32 {
        self.forward(sample, scale, &mut [Aligned([0.0; HIDDEN]); 2])
    }

    /// The square of the error in a sample.
    pub fn loss(&self, sample: &Sample, scale: f32) -> f32 {
        (self.foretold(sample, scale) - sample.target).powi(2)
    }

    /// Gives a sample's [`loss`](Self::loss), and adds the slope of that to `gradient`.
    pub fn backward(&self, sample: &Sample, scale: f32, gradient: &mut Weights) -> f32 {
        let (mut units, stage) = ([Aligned([0.0; HIDDEN]); 2], sample.inputs.stage());
        let foretold = self.forward(sample, scale, &mut units);
        let error = foretold - sample.target;
        let slope = 2.0 * error * foretold * (1.0 - foretold);
        gradient.output_biases[stage] += slope;
        for (view, Aligned(units)) in units.iter().enumerate() {
            add(&mut gradient.outputs[stage][view], &units.map(|unit| unit * unit), slope);
            for at in 0..HIDDEN / STRETCH {
                let (units, weights) =
                    (stretch(units, at), stretch(&self.outputs[stage][view], at));
                let mut by_sums = [0.0; STRETCH];
                for n in 0..STRETCH {
                    let below_clip = if units[n] < 1.0 { units[n] } else { 0.0 };
                    by_sums[n] = 2.0 * slope * below_clip * weights[n];
                }
                add(&mut gradient.biases.as_chunks_mut().0[at], &by_sums, 1.0);
                for &input in sample.inputs.view(view) {
                    add(
                        &mut gradient.inputs[usize::from(input)].0.as_chunks_mut().0[at],
                        &by_sums,
                        1.0,
                    );
                }
            }
        }
        error * error
    }
}

#[inline(always)]
fn stretch(row: &Row, number: usize) -> &[f32; STRETCH] {
    &row.as_chunks().0[number]
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], share: f32) {
    zip(sums, row).for_each(|(sum, weight)| *sum += share * weight);
}
