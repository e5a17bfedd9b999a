//! The networks, which judge what the simple evaluation misses.
//!
//! Each game has one, and both have this shape. Every piece on its square is an *input*, and has a
//! [`Row`] of weights. Each side adds up the rows of the pieces as it sees them; a move changes only
//! a few, so the search keeps these sums up to date instead of adding them afresh. The sums are
//! clipped and squared, and go to the [`Output`] of the game's stage. The result is added to the
//! simple evaluation, so no position is ever judged without regard to its material.
//!
//! All the arithmetic is in whole numbers, and gives the same result on every processor.

mod accumulator;
mod file;
mod inputs;
mod kernel;
mod shape;

use std::sync::{Arc, LazyLock};

use fireside_game::GameKind;

pub(crate) use self::accumulator::Accumulators;
pub use self::file::FileError;
pub use self::inputs::{Inputs, Layout};
use self::kernel::Kernel;
pub use self::shape::{BIAS_ONE, GREATEST_OUTPUT_WEIGHT, HIDDEN, INPUT_ONE, OUTPUT_ONE, Row};
pub use crate::pieces::STAGES;

/// How the hidden units are weighed at one stage of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// For the view of the side to move, and for its adversary's.
    pub weights: [Row; 2],
    /// Added to the result.
    pub bias: i16,
}

/// The weights for one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// The game that it judges.
    pub game: GameKind,
    /// The centipawns that an output of one stands for.
    pub scale: i16,
    /// The sums of an empty board.
    pub biases: Row,
    /// A row for each of the inputs of the game's [`Layout`].
    pub inputs: Vec<Row>,
    /// The output layer of each stage.
    pub outputs: [Output; STAGES],
}

impl Network {
    /// The network that Fireside plays that game with.
    pub fn built_in(game: GameKind) -> Arc<Network> {
        fn read(bytes: &[u8]) -> Arc<Network> {
            Arc::new(Network::from_bytes(bytes).expect("the built-in networks are sound"))
        }
        static CHESS: LazyLock<Arc<Network>> =
            LazyLock::new(|| read(include_bytes!("../../networks/chess.net")));
        static DRAUGHTS: LazyLock<Arc<Network>> =
            LazyLock::new(|| read(include_bytes!("../../networks/draughts.net")));
        match game {
            GameKind::Chess => CHESS.clone(),
            GameKind::Draughts => DRAUGHTS.clone(),
        }
    }

    /// The centipawns that it adds to the simple evaluation, worked out from nothing.
    pub fn centipawns(&self, inputs: &Inputs) -> i32 {
        let kernel = Kernel::fastest();
        let [own, adverse] = [0, 1].map(|view| {
            let mut sums = self.biases;
            kernel.update(&self.biases, &mut sums, &self.inputs, inputs.view(view), &[]);
            sums
        });
        self.output(kernel, [&own, &adverse], inputs.stage())
    }

    /// The result in centipawns, from the sums of the side to move and of its adversary.
    #[inline(always)]
    fn output(&self, kernel: Kernel, sums: [&Row; 2], stage: usize) -> i32 {
        const HIDDEN_ONE: i64 = (INPUT_ONE as i64).pow(2) * OUTPUT_ONE as i64;
        let Output { weights, bias } = &self.outputs[stage];
        let total =
            kernel.weigh(sums, weights) * i64::from(BIAS_ONE) + i64::from(*bias) * HIDDEN_ONE;
        (total * i64::from(self.scale) / (HIDDEN_ONE * i64::from(BIAS_ONE))) as i32
    }
}
