//! `cargo xtask self-play`: the games that a network learns from.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use fireside_engine::{Engine, Limits, Score, Searchable};
use fireside_game::{Game, GameKind, Outcome, hash_words};
use fireside_tables::{Family, Tables};
use serde::{Deserialize, Serialize};

use crate::arguments::{self, game_kind};
use crate::engine::referee;
use crate::journal::Journal;

/// A game opens with so many random plies, or up to so many.
const RANDOM_PLIES: (usize, usize) = (4, 11);
/// An opening is drawn again if either side leads by more, in centipawns.
const FAIR_LEAD: [i32; 2] = [300, 130];
/// The pieces in the draughts tables that score self-play, and that are learnt from directly.
pub const TABLE_PIECES: u32 = 5;
const GAMES_BETWEEN_REPORTS: usize = 1000;

/// Play the engine against itself, and save each game with its scores
///
/// The same command resumes the run. It uses one core: for more, run it again with another seed and
/// another file. The games depend only on the arguments, so any machine plays the same ones.
#[derive(clap::Args)]
pub struct Args {
    /// chess or draughts
    #[arg(value_parser = game_kind)]
    game: GameKind,
    /// Where the games go
    file: PathBuf,
    /// How many games the file should have
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    games: usize,
    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 1000)]
    nodes: u64,
    /// A network's file, or `none` for the simple evaluation [default: the built-in network]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Sets the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

/// All that must be the same for two runs to share a file.
#[derive(Serialize, Deserialize)]
pub struct Conditions {
    pub game: String,
    nodes: u64,
    /// The checksum of the network, if there is one.
    network: Option<u32>,
    seed: u64,
}

/// A game of self-play, from the end of its random opening.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Scored {
    pub fen: String,
    /// Ids, with spaces between.
    pub moves: String,
    /// What each move's search made of White's game, in centipawns.
    pub scores: Vec<i32>,
    /// White's half points.
    pub halves: u8,
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.game {
            GameKind::Chess => self.generate(Engine::<fireside_chess::Position>::new()),
            GameKind::Draughts => {
                let tables = Arc::new(Tables::in_memory(Family::Draughts, TABLE_PIECES));
                self.generate(Engine::<fireside_draughts::Position>::new().with_tables(tables))
            }
        }
    }

    fn generate<R: Searchable>(&self, engine: Engine<R>) -> Result<()> {
        let network = arguments::network(R::KIND, self.network.as_deref())?;
        let checksum = network.as_ref().map(|network| crc32fast::hash(&network.to_bytes()));
        let conditions = Conditions {
            game: R::KIND.id().into(),
            nodes: self.nodes,
            network: checksum,
            seed: self.seed,
        };
        let (mut journal, earlier) = Journal::<Scored>::open(&self.file, &conditions)
            .with_context(|| format!("cannot use {}", self.file.display()))?;
        let mut engine = engine.with_hash(1).with_network(network);
        let (begun, mut positions) = (Instant::now(), 0);
        for number in earlier.len() + 1..=self.games {
            let game = play(&mut engine, self.nodes, hash_words([self.seed, number as u64]));
            journal.add(&game)?;
            positions += game.scores.len();
            if number % GAMES_BETWEEN_REPORTS == 0 || number == self.games {
                let pace = positions as f64 / begun.elapsed().as_secs_f64();
                eprintln!("{number} games, at {pace:.0} positions a second");
            }
        }
        Ok(())
    }
}

/// One game. It ends by the laws, or once its result is beyond doubt.
pub fn play<R: Searchable>(engine: &mut Engine<R>, nodes: u64, seed: u64) -> Scored {
    let limits = Limits::nodes(nodes);
    engine.clear();
    let start = opening(engine, &limits, &mut fastrand::Rng::with_seed(seed));
    let (mut game, mut opinions, mut ids) = (Game::new(start), Vec::new(), Vec::new());
    let outcome = loop {
        if let Some((outcome, _)) = referee::ending(&game).or(referee::agreement(&opinions)) {
            break outcome;
        }
        let (position, analysis) = (*game.position(), engine.search(&game, &limits, |_| {}));
        let mv = analysis.best().expect("a game that is not over has a move");
        opinions.push(Some(position.turn().pick(analysis.score, -analysis.score)));
        ids.push(position.move_id(mv));
        game.play(mv);
    };
    let halves = match outcome {
        Outcome::Draw => 1,
        Outcome::Win(side) => side.pick(2, 0),
    };
    let scores = opinions.into_iter().flatten().map(centipawns).collect();
    Scored { fen: start.fen(), moves: ids.join(" "), scores, halves }
}

/// A forced end counts as a lead greater than any estimate.
fn centipawns(score: Score) -> i32 {
    let forced = i32::from(i16::MAX);
    score.centipawns().unwrap_or(if score.is_win() { forced } else { -forced })
}

fn opening<R: Searchable>(
    engine: &mut Engine<R>,
    limits: &Limits<R>,
    random: &mut fastrand::Rng,
) -> R {
    loop {
        let position = (0..random.usize(RANDOM_PLIES.0..=RANDOM_PLIES.1))
            .fold(R::start(), |p, _| {
                random.choice(p.legal_moves().iter()).map_or(p, |&mv| p.play(mv))
            });
        let score = engine.search(&Game::new(position), limits, |_| {}).score;
        if centipawns(score).abs() <= FAIR_LEAD[R::KIND as usize] {
            return position;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_run_plays_the_games_of_an_unbroken_one() {
        let folder = tempfile::tempdir().unwrap();
        let run = |name: &str, games| {
            let (game, file) = (GameKind::Chess, folder.path().join(name));
            let args = Args { game, file: file.clone(), games, nodes: 100, network: None, seed: 5 };
            args.run().unwrap();
            Journal::<Scored>::read::<Conditions>(&file).unwrap().1
        };
        assert_eq!(run("resumed", 2).len(), 2);
        let games = run("resumed", 4);
        assert_eq!(games, run("unbroken", 4));
        assert_ne!(games[1], games[3]);
        let text = std::fs::read_to_string(folder.path().join("resumed")).unwrap();
        assert!(
            text.starts_with(r#"{"version":1,"conditions":{"game":"chess","nodes":100,"network":"#)
        );
    }
}
