//! The library's games: listing, exploring, importing, exporting and deleting them.

mod explore;
mod export;
mod filter;
mod import;

use fireside_game::words;
pub use fireside_library::{Collection, FoundGames, GameId, ListedGame, Tally};
use serde::Serialize;
use ts_rs::TS;

pub use self::explore::{Exploration, ExploredMove};
pub use self::export::RecordFormat;
pub use self::filter::{Filter, Selection, Sought, read_result};
pub use self::import::ImportReport;
use crate::app::App;
use crate::error::{Error, Result};
use crate::scene::Scene;
use crate::study;

#[derive(Serialize, TS)]
pub struct Collections {
    pub collections: Vec<Collection>,
}

/// How many things were deleted.
#[derive(Serialize, TS)]
pub struct Deleted {
    pub deleted: usize,
}

impl App {
    /// How many games match, and up to `limit` of them, the newest first, after the first `skip`.
    pub fn list_games(&self, filter: &Filter, skip: usize, limit: usize) -> Result<FoundGames> {
        Ok(self.library.list(&filter.search(self.notation())?, skip, limit)?)
    }

    /// A game as a book would print it, and the board at its end.
    pub fn score_sheet(&self, id: GameId) -> Result<(String, Scene)> {
        for_record!(study::read(&self.library.game(id)?.text)?, record => {
            let end = Scene::of(&record.tree.game_to(record.tree.end()));
            Ok((record.score_sheet(self.notation()), end))
        })
    }

    pub fn collections(&self) -> Result<Collections> {
        Ok(Collections { collections: self.library.collections()? })
    }

    /// Deletes all of the games or none. Those that a search finds go only if that is `confirmed`.
    pub fn delete_games(&self, selection: &Selection, confirmed: bool) -> Result<Deleted> {
        let by_search = selection.ids.is_empty();
        if by_search && selection.filter.is_empty() {
            return Err(Error::inconsistent(
                "name the games to delete, by their numbers or by a search",
            ));
        }
        let mut ids: Vec<GameId> =
            self.selected(selection)?.into_iter().map(|(id, _)| id).collect();
        if ids.is_empty() {
            return Err(Error::missing("no game matches"));
        } else if by_search && !confirmed {
            return Err(Error::refused(format!(
                "that is {}; add --yes to delete",
                words::count(ids.len(), "game")
            )));
        }
        ids.sort_unstable();
        ids.dedup();
        self.delete(&ids)
    }

    pub fn delete_game(&self, id: GameId) -> Result<Deleted> {
        self.delete(&[id])
    }

    pub fn delete_collection(&self, name: String) -> Result<Deleted> {
        let found =
            self.selected(&Filter { collection: Some(name), ..Filter::default() }.into())?;
        self.delete(&found.into_iter().map(|(id, _)| id).collect::<Vec<_>>())
    }

    fn delete(&self, ids: &[GameId]) -> Result<Deleted> {
        self.library.delete_games(ids)?;
        Ok(Deleted { deleted: ids.len() })
    }
}
