//! Looking for puzzles in games between the weaker levels, and in the endgame tables.

use std::collections::HashSet;
use std::sync::Mutex;

use anyhow::{Context, Result};
use fastrand::Rng;
use fireside_engine::Score;
use fireside_game::{Game, GameKind, Placed};
use fireside_tables::Tables;
use fireside_tutor::puzzle::Puzzle;
use fireside_tutor::{Coach, Coached, Margin, Theme};
use rayon::prelude::*;

use super::finds::{CommonArgs, Dig, Find};
use super::{blunders, endings};
use crate::journal::Journal;

/// The nodes with which a likely position is looked at.
const LOOK: u64 = 12_000;
/// One dig in so many is in the tables, where so many positions of each game are tried.
const ONE_ENDING_IN: u64 = 8;
const ENDINGS_TRIED: [usize; 2] = [30, 300];
/// No ending is set that takes more plies to win.
const LONGEST_ENDING: u32 = 41;

/// Look for puzzles, and add them to a file for `puzzles stock`; a run can be resumed
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    common: CommonArgs,
    /// How many games to look through
    #[arg(long, value_name = "N")]
    games: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.common.game {
            GameKind::Chess => self.dig::<fireside_chess::Position>(),
            GameKind::Draughts => self.dig::<fireside_draughts::Position>(),
        }
    }

    fn dig<R: Coached>(&self) -> Result<()> {
        let opened = Journal::<Dig>::open(&self.common.finds, &R::KIND.id());
        let (journal, done) =
            opened.with_context(|| format!("cannot use {}", self.common.finds.display()))?;
        let done: HashSet<u64> = done.iter().map(|dig| dig.seed).collect();
        let (journal, tables) = (Mutex::new(journal), self.common.tables::<R>()?);
        let coach = Coach::default().with_nodes(LOOK).with_tables(tables.clone());
        (0..self.games).filter(|seed| !done.contains(seed)).par_bridge().try_for_each(|seed| {
            let mut random = Rng::with_seed(seed);
            let find = |game: &Game<R>| find(game, &coach, &tables);
            let finds = match seed % ONE_ENDING_IN {
                0 => of_the_tables(&tables, &mut random).iter().filter_map(find).collect(),
                _ => blunders::of_a_game(&mut random, find),
            };
            journal.lock().expect("no panic").add(&Dig { seed, finds })
        })
    }
}

fn is_tabled_win<R: Coached>(position: &R, tables: &Tables) -> bool {
    tables.probe(position).map(Score::from) >= Some(Score::win_in(LONGEST_ENDING))
}

fn of_the_tables<R: Coached>(tables: &Tables, random: &mut Rng) -> Vec<Game<R>> {
    let is_won = |position: &R| {
        let is_quiet = position.legal_moves().iter().all(|&mv| position.taken(mv).is_empty());
        is_quiet && is_tabled_win(position, tables)
    };
    let positions = (0..ENDINGS_TRIED[R::KIND as usize]).filter_map(|_| endings::by_lot(random));
    positions.filter(is_won).map(Game::new).collect()
}

fn find<R: Coached>(game: &Game<R>, coach: &Coach, tables: &Tables) -> Option<Find> {
    let position = game.position();
    let solution = coach.only_line(position, Margin::Decisive)?;
    let themes = coach.themes(position, &solution);
    let is_named = themes.iter().any(|&theme| theme != Theme::END_GAME);
    let is_proved = is_tabled_win(position, tables);
    // Merely to take back is no puzzle.
    let has_just_taken = game.history().last().is_some_and(|(then, mv)| {
        let takes_him = |man: &Placed| then.position().path(*mv).last() == Some(&man.cell);
        !then.position().taken(*mv).is_empty() && position.taken(solution[0]).iter().any(takes_him)
    });
    let is_fit =
        (is_named || is_proved && solution.len() > 1) && !(has_just_taken && solution.len() == 1);
    let Puzzle { fen, solution, last, .. } = Puzzle::new(game, &solution);
    let themes = themes.iter().map(|theme| theme.id().into()).collect();
    is_fit.then_some(Find { fen, solution, last, themes })
}
