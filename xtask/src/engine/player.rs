//! Who can play in a match.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use fireside_engine::uci::Program;
use fireside_engine::{Engine, Level, Searchable};
use fireside_game::{Figure, Game, Rules};

use super::allowance::{Allowance, HASH_MEGABYTES, Reply};
use super::program;
use crate::arguments;

pub enum Player<R> {
    /// This build's engine at a level.
    Level(Level, Engine<R>),
    /// Takes the most valuable man that it can, and otherwise moves at random.
    Greedy,
    Program(Program),
}

impl<R: Searchable> Player<R> {
    /// The player called `greedy`, or by the number or rating of a level, or by a program's command line.
    pub fn named(name: &str) -> Result<Self> {
        let (number, network) = name.split_once(",network=").unzip();
        let number = number.unwrap_or(name);
        Ok(if name == "greedy" {
            Player::Greedy
        } else if let Ok(rating) = number.parse() {
            let level = number.parse().or(Level::rated(rating)).map_err(|fault| anyhow!(fault))?;
            let network = arguments::network(R::KIND, network.map(Path::new))?;
            Player::Level(level, Engine::new().with_hash(HASH_MEGABYTES).with_network(network))
        } else {
            Player::Program(program::start(name)?)
        })
    }

    pub fn at(level: Level) -> Self {
        Player::Level(level, Engine::new().with_hash(HASH_MEGABYTES))
    }

    pub fn new_game(&mut self) -> Result<()> {
        match self {
            Player::Level(_, engine) => engine.clear(),
            Player::Greedy => {}
            Player::Program(program) => program.new_game()?,
        }
        Ok(())
    }

    /// The player's move in a game that is not over. An error forfeits the game.
    pub fn reply(&mut self, game: &Game<R>, allowance: Allowance, seed: u64) -> Result<Reply<R>> {
        let (mv, score) = match self {
            Player::Level(level, engine) => {
                let analysis =
                    engine.choose(game, *level, seed, &allowance.limits(game.position()));
                (analysis.best(), Some(analysis.score))
            }
            Player::Greedy => (greediest(game.position(), seed), None),
            Player::Program(program) => {
                ensure!(allowance != Allowance::Own, "has no limit to search by");
                let analysis = program.search(game, &allowance.limits(game.position()), |_| {})?;
                (analysis.best(), (analysis.depth > 0).then_some(analysis.score))
            }
        };
        Ok((mv.ok_or_else(|| anyhow!("gave no move"))?, score))
    }
}

fn greediest<R: Rules>(position: &R, seed: u64) -> Option<R::Move> {
    let worth = |figure| match figure {
        Figure::Queen => 9,
        Figure::Rook => 5,
        Figure::Bishop | Figure::Knight => 3,
        Figure::Crowned => 2,
        _ => 1,
    };
    let mut moves = position.legal_moves().to_vec();
    fastrand::Rng::with_seed(seed).shuffle(&mut moves);
    let booty = |&mv: &R::Move| position.taken(mv).iter().map(|man| worth(man.figure)).sum::<u32>();
    moves.into_iter().max_by_key(booty)
}
