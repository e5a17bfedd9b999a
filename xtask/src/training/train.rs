//! `cargo xtask train`: from games of self-play to a network's file.

use std::f32::consts::PI;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fireside_engine::Searchable;
use fireside_game::GameKind;
use fireside_tables::{Family, Tables};
use serde::{Deserialize, Serialize};

use super::optimiser::Optimiser;
use super::samples::{self, Sample};
use super::self_play::{self, Scored, TABLE_PIECES};
use super::shape::Shape;
use super::weights::Weights;
use crate::arguments::{self, game_kind};
use crate::journal::Journal;

/// The lead in centipawns that makes the odds e to 1, at chess and at draughts. It is what the simple
/// evaluation's leads were worth in self-play, so the network keeps to much the same units.
const SCALE: [i16; 2] = [170, 70];
const BATCH: usize = 4096;
/// One game in so many is kept back, to show how the network does on games that it has not seen.
const HELD_OUT: usize = 25;
/// At draughts, one sample is drawn from the tables for each so many from games.
const GAMES_TO_TABLES: usize = 8;
const CHECKPOINT_VERSION: u32 = 2;

/// Train a network on games of self-play
///
/// The state is saved beside the network after each epoch, and the same command resumes from it.
#[derive(clap::Args)]
pub struct Args {
    /// chess or draughts
    #[arg(value_parser = game_kind)]
    game: GameKind,
    /// Where the network goes
    network: PathBuf,
    /// The files that `self-play` wrote
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Go on from this network, and not from nothing
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    #[command(flatten)]
    schedule: Schedule,
}

#[derive(Clone, Copy, clap::Args, Serialize)]
struct Schedule {
    /// How many times each position is seen
    #[arg(long, value_name = "N", default_value_t = 6)]
    epochs: u64,
    /// The first rate of learning, which falls to nothing by the end
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How strongly the hidden layer is drawn towards nothing; the fewer the games, the more
    #[arg(long, default_value_t = 0.2)]
    decay: f32,
    /// The λ of TD(λ): 0 learns from each position's own score, and 1 from the result
    #[arg(long, default_value_t = 0.85)]
    foresight: f32,
}

/// All that must be the same for training to be resumed.
#[derive(PartialEq, Serialize, Deserialize)]
struct Conditions {
    version: u32,
    game: String,
    /// The checksum of their targets, and of any network that was begun from.
    samples: u32,
    /// The [`Schedule`], as JSON.
    schedule: String,
}

/// Training as it stood at the end of an epoch.
#[derive(Serialize, Deserialize)]
struct Checkpoint {
    conditions: Conditions,
    epochs: u64,
    adam: Optimiser,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let [mut taught, held_out] = match self.game {
            GameKind::Chess => self.samples::<fireside_chess::Position>(),
            GameKind::Draughts => self.samples::<fireside_draughts::Position>(),
        }?;
        let random = &mut fastrand::Rng::with_seed(0);
        if self.game == GameKind::Draughts {
            let (tables, wanted) =
                (Tables::in_memory(Family::Draughts, TABLE_PIECES), taught.len() / GAMES_TO_TABLES);
            taught.extend(samples::of_tables(&tables, random).take(wanted));
        }
        ensure!(!taught.is_empty() && !held_out.is_empty(), "there are too few games");
        random.shuffle(&mut taught);
        println!("{} positions to learn from, and {} held out", taught.len(), held_out.len());
        self.train(&taught, &held_out, self.schedule.epochs)
    }

    fn scale(&self) -> i16 {
        SCALE[self.game as usize]
    }

    /// The samples to learn from, and those held out.
    fn samples<R: Searchable>(&self) -> Result<[Vec<Sample>; 2]> {
        let mut samples = [Vec::new(), Vec::new()];
        for path in &self.games {
            let (conditions, games) = Journal::<Scored>::read::<self_play::Conditions>(path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            ensure!(conditions.game == R::KIND.id(), "{} is not of {}", path.display(), R::KIND);
            for (number, game) in (1..).zip(&games) {
                let quiet =
                    samples::of_game::<R>(game, self.scale().into(), self.schedule.foresight)
                        .with_context(|| {
                            format!("cannot use game {number} of {}", path.display())
                        })?;
                samples[usize::from(number % HELD_OUT == 0)].extend(quiet);
            }
        }
        Ok(samples)
    }

    /// Trains up to the end of the `last` epoch, from wherever it stopped before.
    fn train(&self, taught: &[Sample], held_out: &[Sample], last: u64) -> Result<()> {
        let (shape, scale) = (Shape::of(self.game), f32::from(self.scale()));
        let path = self.network.with_extension("checkpoint");
        let mut state =
            self.resume(&path, taught).with_context(|| format!("cannot use {}", path.display()))?;
        let mean_loss = |weights: &Weights| {
            let losses = held_out.iter().map(|sample| f64::from(weights.loss(sample, scale)));
            losses.sum::<f64>() / held_out.len() as f64
        };
        println!(
            "The simple evaluation: loss {:.6} held out",
            mean_loss(&Weights::zeros(shape.inputs()))
        );
        while state.epochs < last {
            let loss = self.epoch(&mut state, taught);
            let held_out = mean_loss(&shape.weights(state.adam.parameters()));
            println!("Epoch {}: loss {loss:.6}, and {held_out:.6} held out", state.epochs);
            replace(&path, &serde_json::to_vec(&state)?)?;
        }
        let network = shape.quantised(&shape.weights(state.adam.parameters()), self.scale());
        replace(&self.network, &network.to_bytes())
    }

    fn resume(&self, path: &Path, taught: &[Sample]) -> Result<Checkpoint> {
        let mut targets = crc32fast::Hasher::new();
        taught.iter().for_each(|sample| targets.update(&sample.target.to_le_bytes()));
        let first =
            arguments::network(self.game, self.from.as_deref().or(Some(Path::new("none"))))?;
        first.iter().for_each(|network| targets.update(&network.to_bytes()));
        let conditions = Conditions {
            version: CHECKPOINT_VERSION,
            game: self.game.id().into(),
            samples: targets.finalize(),
            schedule: serde_json::to_string(&self.schedule)?,
        };
        let state: Checkpoint = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let shape = Shape::of(self.game);
                let first = match first {
                    Some(network) => shape.resembling(&network),
                    None => shape.untrained(&mut fastrand::Rng::with_seed(0)),
                };
                return Ok(Checkpoint { conditions, epochs: 0, adam: Optimiser::new(first) });
            }
            bytes => serde_json::from_slice(&bytes?)?,
        };
        ensure!(state.conditions == conditions, "it is from other games or another schedule");
        Ok(state)
    }

    /// Learns from every sample once, and gives their mean loss.
    fn epoch(&self, state: &mut Checkpoint, taught: &[Sample]) -> f64 {
        let (shape, scale) = (Shape::of(self.game), f32::from(self.scale()));
        let Schedule { epochs, rate, decay, .. } = self.schedule;
        let mut batches: Vec<_> = taught.chunks(BATCH).collect();
        fastrand::Rng::with_seed(state.epochs).shuffle(&mut batches);
        let mut loss = 0.0;
        for (number, batch) in batches.iter().enumerate() {
            let weights = shape.weights(state.adam.parameters());
            let mut gradient = Weights::zeros(shape.inputs());
            for sample in *batch {
                loss += f64::from(weights.backward(sample, scale, &mut gradient));
            }
            let done = (state.epochs as f32 + number as f32 / batches.len() as f32) / epochs as f32;
            let rate = rate * (1.0 + (PI * done).cos()) / 2.0;
            state.adam.step(shape, &shape.gradient(&gradient), rate, decay);
        }
        state.epochs += 1;
        loss / taught.len() as f64
    }
}

/// Writes a file whole or not at all, and so that it outlasts a power cut.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let draft = path.with_added_extension("new");
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, path)?;
        // The new name is part of the folder, which only Unix can open and sync.
        if cfg!(unix) {
            File::open(path.with_file_name("."))?.sync_all()?;
        }
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use fireside_engine::network::Network;

    use super::*;
    use crate::training::samples::chances;
    use crate::training::samples::tests::of_self_play;

    #[test]
    fn training_lessens_the_error_and_resumes_exactly() {
        let folder = tempfile::tempdir().unwrap();
        let taught = of_self_play::<fireside_draughts::Position>(12);
        let train = |name: &str, taught: &[Sample], last| {
            let schedule = Schedule { epochs: 20, rate: 0.01, decay: 1.0, foresight: 0.9 };
            let (game, network) = (GameKind::Draughts, folder.path().join(name));
            let args = Args { game, network, games: Vec::new(), from: None, schedule };
            args.train(taught, &taught[..1], last)?;
            anyhow::Ok(Network::from_bytes(&fs::read(args.network)?)?)
        };
        let error = |network: &Network| -> f32 {
            let lead =
                |sample: &Sample| sample.inputs.simple() + network.centipawns(&sample.inputs);
            let foretold = |sample| chances(lead(sample) as f32 / f32::from(network.scale));
            taught.iter().map(|sample| (foretold(sample) - sample.target).powi(2)).sum()
        };
        let [untrained, half, whole] = [0, 9, 20].map(|n| train("resumed", &taught, n).unwrap());
        assert!(error(&whole) < error(&half) && error(&half) < 0.8 * error(&untrained));
        assert!(whole == train("unbroken", &taught, 20).unwrap());
        assert!(train("resumed", &taught[1..], 20).is_err(), "other games begin afresh elsewhere");
    }
}
