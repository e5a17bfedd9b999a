//! Which puzzles are wanted, and finding them in the stock and the library.

use std::collections::HashSet;

use fireside_game::{GameKind, words};
use fireside_library::{KeptPuzzle, PuzzleSearch};
use fireside_tutor::Theme;
use fireside_tutor::puzzle::{Puzzle, stock};
use serde::Deserialize;

use crate::app::App;
use crate::error::{Error, Result};
use crate::id::Id;

/// With nothing given, it is today's practice.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub game: Option<Id<GameKind>>,
    pub theme: Option<String>,
    /// Only the user's own mistakes.
    pub mine: bool,
    /// In place of the user's own.
    pub rating: Option<u16>,
    /// Only those imported under this name.
    pub from: Option<String>,
    /// Just these, in this order: their ids, with commas between.
    pub only: Option<String>,
}

impl Choice {
    /// Whether it is today's practice, of one game or both.
    pub fn is_open(&self) -> bool {
        self.theme.is_none() && self.rating.is_none() && !self.is_of_a_set()
    }

    /// Whether it names a set that is taken in its own order, and not by rating.
    pub(super) fn is_of_a_set(&self) -> bool {
        self.mine || self.from.is_some() || self.only.is_some()
    }

    /// A search for each game that may have such puzzles.
    pub(super) fn searches(&self) -> Result<Vec<PuzzleSearch<'_>>> {
        let games = self.game.map_or(GameKind::BOTH.to_vec(), |game| vec![*game]);
        let search = |&kind: &GameKind| {
            let theme = match &self.theme {
                Some(word) => Some(Theme::named(kind, word)?),
                None => None,
            };
            let collection = self.from.as_deref();
            Some(PuzzleSearch { kind, mistakes: self.mine, theme, collection, untried: false })
        };
        let searches: Vec<PuzzleSearch> = games.iter().filter_map(search).collect();
        if searches.is_empty() {
            let listed = |&game: &GameKind| {
                let ids: Vec<&str> = Theme::all(game).map(Theme::id).collect();
                format!("At {game} they are {}", words::list(&ids, "and"))
            };
            let themes: Vec<String> = games.iter().map(listed).collect();
            let word = words::excerpt(self.theme.as_deref().unwrap_or_default());
            return Err(Error::missing(format!(
                "there is no theme \"{word}\". {}",
                themes.join(". ")
            )));
        }
        Ok(searches)
    }

    pub(super) fn none_found(&self) -> Error {
        let such = if self.theme.is_some() || self.game.is_some() { "such " } else { "" };
        Error::missing(match &self.from {
            _ if self.mine => format!(
                "there are no {such}puzzles from your own games yet. They come from the blunders of games that you review"
            ),
            Some(name) => {
                format!("no {such}puzzles have been imported as \"{}\"", words::excerpt(name))
            }
            None => "there are no such puzzles".into(),
        })
    }
}

impl App {
    /// The puzzle with that id, wherever it is.
    pub(super) fn find_puzzle(&self, id: &str) -> Result<Option<KeptPuzzle>> {
        let of_the_stock = || {
            let puzzle = GameKind::BOTH.into_iter().flat_map(stock).find(|it| it.id == id)?.clone();
            Some(KeptPuzzle { puzzle, is_mistake: false })
        };
        Ok(self.library.puzzle(id)?.or_else(of_the_stock))
    }

    /// Up to so many that fit the `choice`, in their own order: the stock's first.
    pub(super) fn first_puzzles(
        &self,
        choice: &Choice,
        untried: bool,
        most: usize,
    ) -> Result<Vec<Puzzle>> {
        let mut puzzles = Vec::new();
        match &choice.only {
            Some(ids) => {
                for id in ids.split(',') {
                    puzzles.extend(self.find_puzzle(id.trim())?.map(|kept| kept.puzzle));
                }
            }
            None => {
                for search in choice.searches()? {
                    let search = PuzzleSearch { untried, ..search };
                    puzzles.extend(self.of_the_stock(&search)?.cloned());
                    puzzles.extend(self.library.first_puzzles(&search, most)?);
                }
            }
        }
        puzzles.truncate(most);
        Ok(puzzles)
    }

    /// Up to so many that match, the nearest to a rating first. Equals are in an order drawn by lot.
    pub(super) fn puzzles_near(
        &self,
        search: &PuzzleSearch,
        rating: u16,
        most: usize,
    ) -> Result<Vec<Puzzle>> {
        let kept = self.library.puzzles_near(search, rating, most)?;
        let mut puzzles: Vec<&Puzzle> = self.of_the_stock(search)?.collect();
        puzzles.extend(&kept);
        fastrand::shuffle(&mut puzzles);
        puzzles.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
        Ok(puzzles.into_iter().take(most).cloned().collect())
    }

    fn of_the_stock(
        &self,
        search: &PuzzleSearch,
    ) -> Result<impl Iterator<Item = &'static Puzzle> + use<>> {
        let PuzzleSearch { kind, mistakes, theme, collection, untried } = *search;
        let met = if untried { self.library.met_puzzles()? } else { HashSet::new() };
        let all = if mistakes || collection.is_some() { &[] } else { stock(kind) };
        Ok(all.iter().filter(move |it| {
            theme.is_none_or(|theme| it.themes.contains(&theme)) && !met.contains(&it.id)
        }))
    }
}
