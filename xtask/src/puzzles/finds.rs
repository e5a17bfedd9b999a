//! What `puzzles dig` hands on to `puzzles stock`, and the arguments that both take.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use fireside_game::{Game, GameKind, Rules};
use fireside_tables::{Family, Tables, Wanted};
use fireside_tutor::Theme;
use fireside_tutor::puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::endings::MOST_PIECES;
use crate::arguments::game_kind;

#[derive(clap::Args)]
pub struct CommonArgs {
    /// chess or draughts
    #[arg(value_parser = game_kind)]
    pub game: GameKind,
    /// The file in which `puzzles dig` keeps what it finds
    pub finds: PathBuf,
    /// The folder of the endgame tables, which are built if need be
    #[arg(long, value_name = "FOLDER")]
    tables: PathBuf,
}

impl CommonArgs {
    /// The tables of the endings that are set.
    pub fn tables<R: Rules>(&self) -> Result<Arc<Tables>> {
        let tables = Tables::open(&self.tables);
        tables.ensure(&Wanted::all(Family::of(&R::start()), MOST_PIECES[R::KIND as usize])?)?;
        Ok(tables.into())
    }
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
    pub fen: String,
    pub solution: Vec<String>,
    pub last: Vec<String>,
    pub themes: Vec<String>,
}

impl Find {
    pub fn puzzle<R: Rules>(self) -> Result<Puzzle> {
        let Find { fen, solution, last, themes } = self;
        let themes = Theme::among(R::KIND, themes.iter().map(String::as_str));
        Ok(Puzzle { solution, last, themes, ..Puzzle::new(&Game::new(R::from_fen(&fen)?), &[]) })
    }
}
