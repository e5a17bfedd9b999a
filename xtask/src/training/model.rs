//! A network in floating point, with the gradient of its error.
//!
//! It has fewer free numbers than the network that it stands for, which matters when games are
//! scarce. An input's row is the sum of one of its own and three that it shares with the other
//! squares of its plane, its rank and its file. The output weights of each stage lie on a straight
//! line between those of the first and the last.

use std::array;
use std::iter::zip;

use fireside_engine::network::{
    self, FEATURE_ONE, GREATEST_OUTPUT_WEIGHT, HIDDEN, INPUT_ONE, Layout, Network, OUTPUT_ONE,
    Output, STAGES,
};
use fireside_game::GameKind;

use super::samples::{Sample, chances};

pub type Row = [f32; HIDDEN];

const RANKS: usize = 8;
/// No first-layer weight passes this, so that thirty-two pieces' sums stay within sixteen bits.
const GREATEST_INPUT_WEIGHT: f32 = 0.95;
/// The spread of the first weights, and the bias that wakes every hidden unit.
const FIRST_SPREAD: f32 = 0.06;
const FIRST_BIAS: f32 = 0.2;
/// A stage has a row of output weights for each view, and then one for the features.
const OUTPUT_ROWS: usize = 3;
const BY_FEATURE: usize = 2;
/// A sum is added up in this many parts, so that the compiler may use vectors.
const LANES: usize = 16;

/// Where each row stands in the list of a model's parameters, after those that are an input's own.
#[derive(Clone, Copy)]
pub struct Shape {
    game: GameKind,
    layout: Layout,
}

impl Shape {
    pub fn of(game: GameKind) -> Shape {
        Shape { game, layout: Layout::of(game) }
    }

    /// How many rows are an input's own.
    pub fn inputs(self) -> usize {
        self.layout.inputs()
    }

    /// The rows that add up to an input's.
    fn parts(self, input: usize) -> [usize; 4] {
        let (plane, square) = (input / self.layout.squares, input % self.layout.squares);
        let files = self.layout.squares / RANKS;
        let shared = self.inputs() + plane * (1 + 2 * RANKS);
        [input, shared, shared + 1 + square / files, shared + 1 + RANKS + square % files]
    }

    fn biases(self) -> usize {
        self.inputs() + self.layout.planes * (1 + 2 * RANKS)
    }

    /// The two rows that make one of a stage's rows of output weights, each with its share.
    fn output(self, stage: usize, row: usize) -> [(usize, f32); 2] {
        let (first, fullness) = (self.biases() + 1 + 2 * row, stage as f32 / (STAGES - 1) as f32);
        [(first, 1.0 - fullness), (first + 1, fullness)]
    }

    /// The row that begins with each stage's bias.
    fn output_biases(self) -> usize {
        self.biases() + 1 + 2 * OUTPUT_ROWS
    }

    /// The share of the weight decay that falls on a row. An input's own row bears the most, so what
    /// the games do not show of one square is supposed to be as on its neighbours. The features,
    /// which are few, bear none.
    pub fn decay(self, row: usize) -> f32 {
        let hidden_output = self.biases() + 1..self.output(0, BY_FEATURE)[0].0;
        match row {
            _ if row < self.inputs() => 1.0,
            _ if row < self.biases() || hidden_output.contains(&row) => 0.25,
            _ => 0.0,
        }
    }

    /// Parameters to begin from, which add nothing to the simple evaluation.
    pub fn untrained(self, random: &mut fastrand::Rng) -> Vec<Row> {
        let mut rows = vec![[0.0; HIDDEN]; self.output_biases() + 1];
        let shared = rows[self.inputs()..self.biases()].as_flattened_mut();
        shared.fill_with(|| FIRST_SPREAD * (2.0 * random.f32() - 1.0));
        rows[self.biases()].fill(FIRST_BIAS);
        rows
    }

    /// How large the numbers of a row may be.
    pub fn limit(self, row: usize) -> f32 {
        let output = f32::from(GREATEST_OUTPUT_WEIGHT) / f32::from(OUTPUT_ONE);
        if row <= self.biases() { GREATEST_INPUT_WEIGHT } else { output }
    }

    /// The network that some parameters stand for.
    pub fn weights(self, parameters: &[Row]) -> Weights {
        let blend = |parts: &[(usize, f32)]| {
            let mut row = [0.0; HIDDEN];
            parts.iter().for_each(|&(part, share)| add(&mut row, &parameters[part], share));
            row
        };
        Weights {
            inputs: (0..self.inputs()).map(|n| blend(&self.parts(n).map(|p| (p, 1.0)))).collect(),
            biases: parameters[self.biases()],
            outputs: array::from_fn(|stage| array::from_fn(|v| blend(&self.output(stage, v)))),
            output_biases: parameters[self.output_biases()],
        }
    }

    /// The gradient by the parameters, from that by the weights.
    pub fn gradient(self, by_weights: &Weights) -> Vec<Row> {
        let mut rows = vec![[0.0; HIDDEN]; self.output_biases() + 1];
        for (input, slope) in by_weights.inputs.iter().enumerate() {
            self.parts(input).into_iter().for_each(|part| add(&mut rows[part], slope, 1.0));
        }
        for (stage, views) in by_weights.outputs.iter().enumerate() {
            for (view, slope) in views.iter().enumerate() {
                let parts = self.output(stage, view);
                parts.into_iter().for_each(|(part, share)| add(&mut rows[part], slope, share));
            }
        }
        rows[self.biases()] = by_weights.biases;
        rows[self.output_biases()] = by_weights.output_biases;
        rows
    }

    /// The same network in whole numbers, for the engine.
    pub fn quantised(self, weights: &Weights, scale: i16) -> Network {
        let whole = |weight: f32, one: i16| (weight * f32::from(one)).round() as i16;
        let row = |row: &Row, one| network::Row(row.map(|weight| whole(weight, one)));
        Network {
            game: self.game,
            scale,
            biases: row(&weights.biases, INPUT_ONE),
            inputs: weights.inputs.iter().map(|input| row(input, INPUT_ONE)).collect(),
            outputs: array::from_fn(|stage| Output {
                weights: [0, 1].map(|view| row(&weights.outputs[stage][view], OUTPUT_ONE)),
                features: row(&weights.outputs[stage][BY_FEATURE], FEATURE_ONE).0,
                bias: whole(weights.output_biases[stage], FEATURE_ONE),
            }),
        }
    }
}

/// The weights of a network, or a gradient by them.
pub struct Weights {
    inputs: Vec<Row>,
    biases: Row,
    outputs: [[Row; OUTPUT_ROWS]; STAGES],
    output_biases: Row,
}

impl Weights {
    pub fn zeros(shape: Shape) -> Weights {
        let zeros = [0.0; HIDDEN];
        let (inputs, outputs) = (vec![zeros; shape.inputs()], [[zeros; OUTPUT_ROWS]; STAGES]);
        Weights { inputs, biases: zeros, outputs, output_biases: zeros }
    }

    /// The clipped hidden units of both views and the features, and the share of the point that
    /// they foretell.
    fn forward(&self, Sample { inputs, .. }: &Sample, scale: f32) -> ([Row; OUTPUT_ROWS], f32) {
        let (mut units, mut terms) = ([[0.0; HIDDEN]; OUTPUT_ROWS], [0.0; HIDDEN]);
        let weights = &self.outputs[inputs.stage()];
        for view in 0..2 {
            let mut sums = self.biases;
            for &input in inputs.view(view) {
                add(&mut sums, &self.inputs[usize::from(input)], 1.0);
            }
            for n in 0..HIDDEN {
                units[view][n] = sums[n].clamp(0.0, 1.0);
                terms[n] += units[view][n] * units[view][n] * weights[view][n];
            }
        }
        for (n, &count) in inputs.features().iter().enumerate() {
            units[BY_FEATURE][n] = count.into();
            terms[n] += units[BY_FEATURE][n] * weights[BY_FEATURE][n];
        }
        let lanes = terms
            .as_chunks::<LANES>()
            .0
            .iter()
            .fold([0.0; LANES], |lanes, terms| array::from_fn(|n| lanes[n] + terms[n]));
        let output = lanes.iter().sum::<f32>() + self.output_biases[inputs.stage()];
        (units, chances(output + inputs.simple() as f32 / scale))
    }

    /// The square of the error in a sample.
    pub fn loss(&self, sample: &Sample, scale: f32) -> f32 {
        (self.forward(sample, scale).1 - sample.target).powi(2)
    }

    /// Gives a sample's [`loss`](Self::loss), and adds the slope of that to `gradient`.
    pub fn backward(&self, sample: &Sample, scale: f32, gradient: &mut Weights) -> f32 {
        let ((units, foretold), stage) = (self.forward(sample, scale), sample.inputs.stage());
        let error = foretold - sample.target;
        let slope = 2.0 * error * foretold * (1.0 - foretold);
        gradient.output_biases[stage] += slope;
        add(&mut gradient.outputs[stage][BY_FEATURE], &units[BY_FEATURE], slope);
        for (view, units) in units[..2].iter().enumerate() {
            let (weights, mut by_sums) = (&self.outputs[stage][view], [0.0; HIDDEN]);
            for n in 0..HIDDEN {
                gradient.outputs[stage][view][n] += slope * units[n] * units[n];
                by_sums[n] = if units[n] < 1.0 { 2.0 * slope * units[n] * weights[n] } else { 0.0 };
            }
            add(&mut gradient.biases, &by_sums, 1.0);
            for &input in sample.inputs.view(view) {
                add(&mut gradient.inputs[usize::from(input)], &by_sums, 1.0);
            }
        }
        error * error
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row, share: f32) {
    zip(sums, row).for_each(|(sum, weight)| *sum += share * weight);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::training::samples::tests::of_self_play;

    const SCALE: i16 = 170;

    /// Parameters in which every part of the model has a say.
    fn random_parameters(shape: Shape) -> Vec<Row> {
        let random = &mut fastrand::Rng::with_seed(1);
        let mut parameters = shape.untrained(random);
        for (number, row) in parameters.iter_mut().enumerate() {
            let is_by_feature = shape.output(0, BY_FEATURE).iter().any(|&(part, _)| part == number);
            let spread = if is_by_feature || number < shape.biases() { 0.04 } else { 0.4 };
            row.iter_mut().for_each(|weight| *weight += spread * (random.f32() - 0.5));
        }
        parameters
    }

    #[test]
    fn the_gradient_foretells_the_change_in_the_loss() {
        let (shape, scale) = (Shape::of(GameKind::Chess), f32::from(SCALE));
        let samples = &of_self_play::<fireside_chess::Position>(1)[..20];
        let parameters = random_parameters(shape);
        let (weights, mut by_weights) = (shape.weights(&parameters), Weights::zeros(shape));
        samples.iter().for_each(|sample| _ = weights.backward(sample, scale, &mut by_weights));
        let gradient = shape.gradient(&by_weights);

        let input = usize::from(samples[0].inputs.view(0)[0]);
        for row in shape.parts(input).into_iter().chain(shape.biases()..parameters.len()) {
            const STEP: f32 = 0.002;
            let steepness = gradient[row].iter().map(|slope| slope * slope).sum::<f32>().sqrt();
            let [lower, higher] = [-STEP, STEP].map(|step| {
                let mut moved = parameters.clone();
                add(&mut moved[row], &gradient[row], step / steepness);
                let weights = shape.weights(&moved);
                samples.iter().map(|sample| f64::from(weights.loss(sample, scale))).sum::<f64>()
            });
            let measured = (higher - lower) as f32 / (2.0 * STEP);
            assert!(
                (measured / steepness - 1.0).abs() < 0.05,
                "row {row}: {measured}, {steepness}"
            );
        }
    }

    fn the_engine_agrees_with_the_model<R: fireside_engine::Searchable>() {
        let (shape, scale) = (Shape::of(R::KIND), f32::from(SCALE));
        let weights = shape.weights(&random_parameters(shape));
        let network = shape.quantised(&weights, SCALE);
        for sample in of_self_play::<R>(2) {
            let centipawns = sample.inputs.simple() + network.centipawns(&sample.inputs);
            let (engine, model) =
                (chances(centipawns as f32 / scale), weights.forward(&sample, scale).1);
            assert!((engine - model).abs() < 0.015, "{engine} and {model}");
        }
    }

    #[test]
    fn rounding_to_whole_numbers_changes_little() {
        the_engine_agrees_with_the_model::<fireside_chess::Position>();
        the_engine_agrees_with_the_model::<fireside_draughts::Position>();
    }
}
