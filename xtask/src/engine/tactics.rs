//! `cargo xtask tactics`: how many of a suite's best moves the engine finds.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fireside_chess::{Move, Position};
use fireside_engine::{Engine, Limits};
use fireside_game::{Game, GameKind, Notation};

use super::allowance::HASH_MEGABYTES;
use super::openings;
use crate::arguments::{self, seconds};

/// Search each position of an EPD suite, and count the best moves found
///
/// A position names its best moves with `bm`, or moves to avoid with `am`. Only the move chosen
/// when the search ends counts.
#[derive(clap::Args)]
pub struct Args {
    /// The suite
    file: PathBuf,
    /// Seconds for each position
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
    time: Duration,
    /// Nodes for each position instead, which gives the same count on any machine
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<u64>,
    /// A network's file, or `none` for the simple evaluation [default: the built-in network]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Fail if fewer are solved
    #[arg(long, value_name = "N", default_value_t = 0)]
    at_least: usize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let suite = openings::read::<Position>(&self.file)?;
        let limits = self.nodes.map_or(Limits::time(self.time), Limits::nodes);
        let network = arguments::network(GameKind::Chess, self.network.as_deref())?;
        let mut engine = Engine::new().with_hash(HASH_MEGABYTES).with_network(network);
        let (mut solved, mut nodes) = (0, 0);
        for (number, (position, operations)) in (1..).zip(&suite) {
            let game = Game::new(*position);
            let place = || format!("position {number} of {}", self.file.display());
            let best = moves(&game, operations, "bm").with_context(place)?;
            let avoid = moves(&game, operations, "am").with_context(place)?;
            ensure!(!best.is_empty() || !avoid.is_empty(), "{} has no bm or am", place());
            engine.clear();
            let analysis = engine.search(&game, &limits, |_| {});
            let chosen = analysis.best().with_context(place)?;
            nodes += analysis.nodes;
            if (best.is_empty() || best.contains(&chosen)) && !avoid.contains(&chosen) {
                solved += 1;
            } else {
                let chosen = game.now().write(chosen, Notation::Algebraic);
                println!("{number}: {chosen} at depth {}, for {operations}", analysis.depth);
            }
        }
        println!("Solved {solved} of {}, in {nodes} nodes", suite.len());
        ensure!(solved >= self.at_least, "that is fewer than {}", self.at_least);
        Ok(())
    }
}

/// The moves that follow `opcode` among an EPD's operations.
fn moves(game: &Game<Position>, operations: &str, opcode: &str) -> Result<Vec<Move>> {
    let operands = operations.split(';').flat_map(|operation| {
        let mut words = operation.split_whitespace();
        (words.next() == Some(opcode)).then_some(words).into_iter().flatten()
    });
    Ok(operands.map(|text| game.read(text, Notation::Algebraic)).collect::<Result<_, _>>()?)
}
