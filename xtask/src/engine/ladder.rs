//! `cargo xtask ladder`: each level against the one below.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fireside_engine::{Level, Searchable};
use fireside_game::{GameKind, Variant};

use super::allowance::Allowance;
use super::openings;
use super::player::Player;
use super::referee::{self, Terms};
use super::tally::Tally;
use crate::arguments::game_kind;

/// Play each level against the one below, and level 1 against the greedy player
///
/// Fails if a step is too small or too great. The levels count nodes, so the results are the same
/// on any machine.
#[derive(clap::Args)]
pub struct Args {
    /// chess or draughts
    #[arg(value_parser = game_kind)]
    game: GameKind,
    /// Play the losing game of draughts
    #[arg(long)]
    losing: bool,
    /// How many games for each step
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// Only these levels, with commas between
    #[arg(long, value_name = "N", value_delimiter = ',', default_value = "1,2,3,4,5,6,7,8,9")]
    levels: Vec<Level>,
    /// A FEN or EPD on each line [default: the ballots, or at chess four random plies]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.game {
            GameKind::Chess => self.climb::<fireside_chess::Position>(),
            GameKind::Draughts => self.climb::<fireside_draughts::Position>(),
        }
    }

    fn climb<R: Searchable>(&self) -> Result<()> {
        let variant = if self.losing { Variant::Losing } else { Variant::Standard };
        let deck = openings::deck::<R>(self.openings.as_deref(), 0)?.into_iter();
        let openings: Option<Vec<R>> = deck.map(|start| start.in_variant(variant)).collect();
        let openings = openings.context("the losing game is one of draughts")?;
        let terms = Terms { allowance: Allowance::Own, adjudicate: false, seed: 0 };
        let mut uneven = Vec::new();
        for &level in &self.levels {
            let below = Level::new(level.number() - 1);
            let mut players = [Player::at(level), below.map_or(Player::Greedy, Player::at)];
            let games = (0..self.games as usize)
                .map(|number| Ok(referee::play(&mut players, &openings, number, terms)?.halves));
            let tally = Tally(games.collect::<Result<_>>()?);
            let below = below.map_or("greedy".into(), |below| below.to_string());
            println!("{level} against {below}: {tally}");
            if !fair_step(level, R::KIND).contains(&tally.score()) {
                uneven.push(level.to_string());
            }
        }
        ensure!(uneven.is_empty(), "out of step: level {}", uneven.join(", "));
        Ok(())
    }
}

/// What a level should score against the one below.
fn fair_step(level: Level, kind: GameKind) -> RangeInclusive<f64> {
    match (level.number(), kind) {
        (1, _) => 0.0..=0.6,
        (10, _) => 0.5f64.next_up()..=1.0,
        // Strong draughts players mostly draw.
        (7.., GameKind::Draughts) => 0.5f64.next_up()..=0.9,
        _ => 0.6..=0.9,
    }
}
