//! The parameters that are learnt, and how they make up a network's [`Weights`].
//!
//! What is learnt of one square or stage carries over to its neighbours. An input's row is the sum of one
//! of its own and three that it shares with the other squares of its plane, its rank and its file. A
//! stage's output weights are its own, and a point on a straight line from the first stage to the last.

use std::array;
use std::iter::zip;

use fireside_engine::network::{
    self, BIAS_ONE, GREATEST_OUTPUT_WEIGHT, HIDDEN, INPUT_ONE, Layout, Network, OUTPUT_ONE, Output,
    STAGES,
};
use fireside_game::GameKind;

use super::weights::{Aligned, Row, Weights, add};

const RANKS: usize = 8;
/// No first-layer weight passes this, so that thirty-two pieces' sums stay within sixteen bits.
const GREATEST_INPUT_WEIGHT: f32 = 0.95;
const GREATEST_OUTPUT: f32 = GREATEST_OUTPUT_WEIGHT as f32 / OUTPUT_ONE as f32;
/// The spread of the first weights, and the bias that wakes every hidden unit.
const FIRST_SPREAD: f32 = 0.06;
const FIRST_BIAS: f32 = 0.2;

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

    /// The rows that make a stage's output weights for one view, each with its share.
    fn output(self, stage: usize, view: usize) -> [(usize, f32); 3] {
        let (ends, fullness) = (self.biases() + 1 + 2 * view, stage as f32 / (STAGES - 1) as f32);
        [(self.own_outputs() + 2 * stage + view, 1.0), (ends, 1.0 - fullness), (ends + 1, fullness)]
    }

    fn own_outputs(self) -> usize {
        self.biases() + 1 + 2 * 2
    }

    /// The row that begins with each stage's bias.
    fn output_biases(self) -> usize {
        self.own_outputs() + 2 * STAGES
    }

    /// The share of the weight decay that falls on a row. An own row bears the most, so what the games do
    /// not show of one square or stage is supposed to be as on its neighbours.
    pub fn decay(self, row: usize) -> f32 {
        match row {
            _ if row == self.biases() || row == self.output_biases() => 0.0,
            _ if (self.inputs()..self.own_outputs()).contains(&row) => 0.25,
            _ => 1.0,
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

    /// Parameters that stand for a `network`. Each shared row is the mean of what is left to share.
    pub fn resembling(self, network: &Network) -> Vec<Row> {
        let real = |row: &network::Row, one: i16| row.0.map(|it| f32::from(it) / f32::from(one));
        let mut rows: Vec<Row> = network.inputs.iter().map(|row| real(row, INPUT_ONE)).collect();
        rows.resize(self.output_biases() + 1, [0.0; HIDDEN]);
        let mut share_out = |shared: usize, owners: Vec<usize>| {
            let mut mean = [0.0; HIDDEN];
            owners.iter().for_each(|&own| add(&mut mean, &rows[own], 1.0 / owners.len() as f32));
            owners.iter().for_each(|&own| add(&mut rows[own], &mean, -1.0));
            rows[shared] = mean;
        };
        for shared in self.inputs()..self.biases() {
            share_out(
                shared,
                (0..self.inputs()).filter(|&n| self.parts(n).contains(&shared)).collect(),
            );
        }
        rows[self.biases()] = real(&network.biases, INPUT_ONE);
        for (stage, output) in network.outputs.iter().enumerate() {
            rows[self.output_biases()][stage] = f32::from(output.bias) / f32::from(BIAS_ONE);
            for view in 0..2 {
                let [(own, _), ends @ ..] = self.output(stage, view);
                rows[own] = real(&output.weights[view], OUTPUT_ONE);
                for ((end, share), at) in zip(ends, [0, STAGES - 1]) {
                    let weights = real(&network.outputs[at].weights[view], OUTPUT_ONE);
                    add(&mut rows[own], &weights, -share);
                    rows[end] = weights;
                }
            }
        }
        rows
    }

    /// How large the numbers of a row may be.
    pub fn limit(self, row: usize) -> f32 {
        if row <= self.biases() { GREATEST_INPUT_WEIGHT } else { GREATEST_OUTPUT }
    }

    /// The network that some parameters stand for.
    pub fn weights(self, parameters: &[Row]) -> Weights {
        let blend = |parts: &[(usize, f32)]| {
            let mut row = [0.0; HIDDEN];
            parts.iter().for_each(|&(part, share)| add(&mut row, &parameters[part], share));
            row
        };
        Weights {
            inputs: (0..self.inputs())
                .map(|n| Aligned(blend(&self.parts(n).map(|p| (p, 1.0)))))
                .collect(),
            biases: parameters[self.biases()],
            outputs: array::from_fn(|stage| {
                array::from_fn(|view| {
                    blend(&self.output(stage, view))
                        .map(|it| it.clamp(-GREATEST_OUTPUT, GREATEST_OUTPUT))
                })
            }),
            output_biases: parameters[self.output_biases()],
        }
    }

    /// The gradient by the parameters, from that by the weights.
    pub fn gradient(self, by_weights: &Weights) -> Vec<Row> {
        let mut rows = vec![[0.0; HIDDEN]; self.output_biases() + 1];
        for (input, Aligned(slope)) in by_weights.inputs.iter().enumerate() {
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
            inputs: weights.inputs.iter().map(|input| row(&input.0, INPUT_ONE)).collect(),
            outputs: array::from_fn(|stage| Output {
                weights: [0, 1].map(|view| row(&weights.outputs[stage][view], OUTPUT_ONE)),
                bias: whole(weights.output_biases[stage], BIAS_ONE),
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::training::samples::chances;
    use crate::training::samples::tests::of_self_play;

    const SCALE: i16 = 170;

    /// Parameters in which every part of the model has a say.
    fn random_parameters(shape: Shape) -> Vec<Row> {
        let random = &mut fastrand::Rng::with_seed(1);
        let mut parameters = shape.untrained(random);
        for (number, row) in parameters.iter_mut().enumerate() {
            let spread = if number < shape.biases() { 0.04 } else { 0.4 };
            row.iter_mut().for_each(|weight| *weight += spread * (random.f32() - 0.5));
        }
        parameters
    }

    #[test]
    fn the_gradient_foretells_the_change_in_the_loss() {
        let (shape, scale) = (Shape::of(GameKind::Chess), f32::from(SCALE));
        let samples = &of_self_play::<fireside_chess::Position>(1)[..20];
        let parameters = random_parameters(shape);
        let (weights, mut by_weights) =
            (shape.weights(&parameters), Weights::zeros(shape.inputs()));
        samples.iter().for_each(|sample| _ = weights.backward(sample, scale, &mut by_weights));
        let gradient = shape.gradient(&by_weights);

        let input = usize::from(samples[0].inputs.view(0)[0]);
        let outputs = shape.output(samples[0].inputs.stage(), 1).map(|(row, _)| row);
        for row in shape
            .parts(input)
            .into_iter()
            .chain(outputs)
            .chain([shape.biases(), shape.output_biases()])
        {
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
                (chances(centipawns as f32 / scale), weights.foretold(&sample, scale));
            assert!((engine - model).abs() < 0.015, "{engine} and {model}");
        }
    }

    #[test]
    fn a_network_can_be_taken_up_where_it_was_left() {
        let (shape, network) = (Shape::of(GameKind::Chess), Network::built_in(GameKind::Chess));
        assert!(
            shape.quantised(&shape.weights(&shape.resembling(&network)), network.scale) == *network
        );
    }

    #[test]
    fn rounding_to_whole_numbers_changes_little() {
        the_engine_agrees_with_the_model::<fireside_chess::Position>();
        the_engine_agrees_with_the_model::<fireside_draughts::Position>();
    }
}
