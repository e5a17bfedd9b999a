//! `cargo xtask people`: how like people the levels are, and the fitting of their taste.

mod fit;

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fireside_chess::{Move, Position};
use fireside_engine::{Engine, Level, Limits};
use fireside_game::{Game, NodeId, Rules};
use fireside_record::{AnyRecord, Reader};

use crate::checkout;

/// One game in so many is never learnt from.
const HELD_OUT: usize = 3;
/// Earlier moves are known by heart, and are too easy a test.
const FIRST_PLY: usize = 10;
/// Moves made with fewer seconds left are guesses.
const LEAST_SECONDS: u32 = 30;
/// A level is compared with people who are rated so near to it.
const NEAR: u16 = 150;

/// Count how often each level plays what a person of its rating played, in one game of every three
#[derive(clap::Args)]
pub struct Args {
    /// Games of chess, with the players' ratings
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Instead, fit the levels' taste to the other games, and write it into the engine's source
    #[arg(long)]
    fit: bool,
}

/// A move that a person played.
struct Decision {
    game: Game<Position>,
    played: Move,
    rating: u16,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let [taught, held_out] = self.decisions()?;
        ensure!(!held_out.is_empty(), "there are no rated games of chess");
        if self.fit {
            let path = checkout::root().join("crates/engine/networks/taste.net");
            return Ok(fs::write(path, fit::taste(&taught, &held_out).to_bytes())?);
        }
        let mut engine = Engine::new();
        for level in Level::all().filter(|&level| level != Level::FULL) {
            let near: Vec<_> = held_out
                .iter()
                .filter(|it| {
                    it.rating.abs_diff(level.rating()) <= NEAR
                        && it.game.history().len() >= FIRST_PLY
                })
                .collect();
            let agreed = near.iter().filter(|it| {
                engine.choose(&it.game, level, 0, &Limits::default()).best() == Some(it.played)
            });
            let share = 100.0 * agreed.count() as f64 / near.len().max(1) as f64;
            println!("Level {level}: {share:.1}% of {} moves", near.len());
        }
        Ok(())
    }

    /// Those to learn from, and those held out.
    fn decisions(&self) -> Result<[Vec<Decision>; 2]> {
        let mut decisions = [Vec::new(), Vec::new()];
        for path in &self.files {
            let file =
                File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
            for (number, entry) in Reader::new(file).enumerate() {
                let AnyRecord::Chess(record) = entry?.record else { continue };
                for node in record.tree.line_after(NodeId::ROOT).skip(FIRST_PLY / 2) {
                    let mut game = record.tree.game_to(node);
                    let played = game.undo().context("a move was played")?;
                    let rating =
                        record.tags.get(game.position().turn().pick("WhiteElo", "BlackElo"));
                    let is_hurried = seconds_left(&record.tree[node].notes().after.concat())
                        .is_some_and(|it| it < LEAST_SECONDS);
                    if let Some(rating) =
                        rating.and_then(|it| it.parse().ok()).filter(|_| !is_hurried)
                    {
                        decisions[usize::from(number % HELD_OUT == 0)].push(Decision {
                            game,
                            played,
                            rating,
                        });
                    }
                }
            }
        }
        Ok(decisions)
    }
}

fn seconds_left(comment: &str) -> Option<u32> {
    let clock = comment.split_once("[%clk")?.1.split([']', '.']).next()?;
    clock.trim().split(':').try_fold(0, |sum, part| Some(60 * sum + part.parse::<u32>().ok()?))
}
