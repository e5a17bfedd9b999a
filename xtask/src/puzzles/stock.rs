//! Choosing the stock from what has been dug up.

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use fireside_game::GameKind;
use fireside_tutor::puzzle::{Puzzle, first_rating, stock_line};
use fireside_tutor::{Coach, Coached, Theme};
use rayon::prelude::*;

use super::finds::{CommonArgs, Dig};
use super::likeness::Likeness;
use crate::checkout;
use crate::journal::Journal;

/// Puzzles are sorted into bands of rating of this width.
const BAND: u16 = 200;
/// So many are proved at a time. It is fixed, so that the stock is the same on any number of cores.
const BATCH: usize = 32;

/// Write the stock from the finds of `puzzles dig`: each theme and strength in turn, proved by a deep search
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: CommonArgs,
    /// How many are wanted
    #[arg(long, value_name = "N")]
    count: usize,
    /// The nodes of each search that proves a move
    #[arg(long, value_name = "N", default_value_t = 150_000)]
    nodes: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.common.game {
            GameKind::Chess => self.choose::<fireside_chess::Position>(),
            GameKind::Draughts => self.choose::<fireside_draughts::Position>(),
        }
    }

    fn choose<R: Coached>(&self) -> Result<()> {
        let coach = Coach::default().with_nodes(self.nodes).with_tables(self.common.tables::<R>()?);
        let is_proved = |puzzle: &&Puzzle| {
            puzzle.set_up::<R>().is_ok_and(|(start, line)| coach.confirms(start.position(), &line))
        };
        let candidates = in_turns(self.rated::<R>()?);
        let (mut stock, mut tried) = (Vec::<&Puzzle>::new(), 0);
        for batch in candidates.chunks(BATCH) {
            if stock.len() < self.count {
                stock.par_extend(batch.par_iter().filter(is_proved));
                tried += batch.len();
            }
        }
        println!("{} candidates; {} proved of {tried} tried", candidates.len(), stock.len());
        stock.truncate(self.count);
        stock.sort_by_key(|puzzle| (puzzle.rating, &puzzle.id));
        let lines: String = stock.iter().map(|puzzle| stock_line(puzzle) + "\n").collect();
        fs::write(
            checkout::root().join(format!("crates/tutor/data/{}-puzzles.tsv", R::KIND)),
            lines,
        )?;
        ensure!(stock.len() == self.count, "there are too few: dig through more games");
        Ok(())
    }

    /// The finds that are no near copy of an earlier one, with their ratings.
    fn rated<R: Coached>(&self) -> Result<Vec<Puzzle>> {
        let read = Journal::<Dig>::read::<String>(&self.common.finds);
        let (_, mut digs) =
            read.with_context(|| format!("cannot read {}", self.common.finds.display()))?;
        digs.sort_by_key(|dig| dig.seed);
        let (mut puzzles, mut seen) = (Vec::new(), Vec::new());
        for find in digs.into_iter().flat_map(|dig| dig.finds) {
            let puzzle = find.puzzle::<R>()?;
            let likeness = Likeness::of(&R::from_fen(&puzzle.fen)?);
            if !seen.iter().any(|other| likeness.is_near(other)) {
                seen.push(likeness);
                puzzles.push(puzzle);
            }
        }
        let rated = puzzles.into_par_iter().map(|puzzle| {
            let (start, solution) = puzzle.set_up::<R>()?;
            Ok(Puzzle { rating: first_rating(start.position(), &solution), ..puzzle })
        });
        rated.collect()
    }
}

/// The first of each band of each theme, then the second of each, and so on. A puzzle goes by its rarest theme.
fn in_turns(mut puzzles: Vec<Puzzle>) -> Vec<Puzzle> {
    let mut counts: HashMap<Theme, usize> = HashMap::new();
    puzzles.iter().flat_map(|it| &it.themes).for_each(|&it| *counts.entry(it).or_default() += 1);
    let mut turns = HashMap::new();
    puzzles.sort_by_cached_key(|puzzle| {
        let rarest = puzzle.themes.iter().copied().min_by_key(|theme| counts[theme]);
        *turns.entry((rarest, puzzle.rating / BAND)).and_modify(|turn| *turn += 1).or_insert(0)
    });
    puzzles
}
