//! Looking for puzzles in games between the weaker levels, and in the endgame tables.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use fastrand::Rng;
use fireside_engine::Score;
use fireside_game::{Game, GameKind, Placed, Rules};
use fireside_tables::{Family, Tables, Wanted};
use fireside_tutor::puzzle::Puzzle;
use fireside_tutor::{Coach, Coached, Margin, Theme};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{blunders, endings};
use crate::arguments::game_kind;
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
    /// chess or draughts
    #[arg(value_parser = game_kind)]
    game: GameKind,
    /// Where they are kept
    finds: PathBuf,
    /// How many games to look through
    #[arg(long, value_name = "N")]
    games: u64,
    /// The folder of the endgame tables, which are built if need be
    #[arg(long, value_name = "FOLDER")]
    tables: PathBuf,
}

/// What one game gave.
#[derive(Serialize, Deserialize)]
pub struct Dig {
    pub seed: u64,
    pub finds: Vec<Find>,
}

/// A puzzle that a short search has found.
#[derive(Serialize, Deserialize)]
pub struct Find {
    fen: String,
    solution: Vec<String>,
    last: Vec<String>,
    themes: Vec<String>,
}

impl Find {
    pub fn puzzle<R: Rules>(self) -> Result<Puzzle> {
        let Find { fen, solution, last, themes } = self;
        let themes = Theme::among(R::KIND, themes.iter().map(String::as_str));
        Ok(Puzzle { solution, last, themes, ..Puzzle::new(&Game::new(R::from_fen(&fen)?), &[]) })
    }
}

/// The tables of the endings that are set.
pub fn tables<R: Coached>(folder: &Path) -> Result<Arc<Tables>> {
    let tables = Tables::open(folder);
    tables
        .ensure(&Wanted::all(Family::of(&R::start()), endings::MOST_PIECES[R::KIND as usize])?)?;
    Ok(tables.into())
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.game {
            GameKind::Chess => self.dig::<fireside_chess::Position>(),
            GameKind::Draughts => self.dig::<fireside_draughts::Position>(),
        }
    }

    fn dig<R: Coached>(&self) -> Result<()> {
        let opened = Journal::<Dig>::open(&self.finds, &R::KIND.id());
        let (journal, done) =
            opened.with_context(|| format!("cannot use {}", self.finds.display()))?;
        let done: HashSet<u64> = done.iter().map(|dig| dig.seed).collect();
        let (journal, tables) = (Mutex::new(journal), tables::<R>(&self.tables)?);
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

fn of_the_tables<R: Coached>(tables: &Tables, random: &mut Rng) -> Vec<Game<R>> {
    let is_won = |position: &R| {
        let is_quiet = position.legal_moves().iter().all(|&mv| position.taken(mv).is_empty());
        is_quiet && tables.probe(position).map(Score::from) >= Some(Score::win_in(LONGEST_ENDING))
    };
    let positions = (0..ENDINGS_TRIED[R::KIND as usize]).filter_map(|_| endings::by_lot(random));
    positions.filter(is_won).map(Game::new).collect()
}

fn find<R: Coached>(game: &Game<R>, coach: &Coach, tables: &Tables) -> Option<Find> {
    let position = game.position();
    let solution = coach.only_line(position, Margin::Decisive)?;
    let themes = coach.themes(position, &solution);
    let is_named = themes.iter().any(|&theme| theme != Theme::END_GAME);
    let is_proved = tables.probe(position).map(Score::from) >= Some(Score::win_in(LONGEST_ENDING));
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
