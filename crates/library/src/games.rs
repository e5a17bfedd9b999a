//! Keeping, changing, fetching and deleting games.

use fireside_game::words;

use crate::connection::Library;
use crate::duplicates;
use crate::error::{Error, Result};
use crate::game_id::GameId;
use crate::game_rows::{
    Saved, StoredGame, delete, fetch_by_id, fetch_with, insert, make_latest, overwrite,
};
use crate::summary::Summary;
use crate::texts::Texts;

/// The collection that the Study page saves into.
pub const STUDIES: &str = "studies";

/// As long as a file's name can be, since a collection may be called after one.
const LONGEST_COLLECTION_NAME: usize = 255;

impl Library {
    /// Keeps the record of a game that is not played here, such as a study, even if it is a duplicate.
    pub fn add_game(&self, collection: &str, text: &str) -> Result<Saved> {
        let (collection, summary) = (collection_name(collection)?, Summary::of_text(text)?);
        self.write(|db| insert(db, &collection, &summary))
    }

    /// Replaces a game's record, unless it has been changed or deleted since `from`.
    pub fn replace_game(&self, from: Saved, text: &str) -> Result<Saved> {
        let summary = Summary::of_text(text)?;
        let Saved { id, revision } = from;
        self.write(|db| {
            let stored = fetch_by_id(db, id)?;
            if stored.saved != from {
                return Err(Error::Conflict(format!("game {id}")));
            }
            if !stored.played {
                duplicates::note_edit(db, id)?;
            }
            overwrite(db, id, &summary)?;
            make_latest(db, id)?;
            Ok(Saved { id, revision: revision + 1 })
        })
    }

    /// The game with that number.
    pub fn game(&self, id: GameId) -> Result<StoredGame> {
        self.read(|db| fetch_by_id(db, id))
    }

    /// The first of these games, up to about so many `bytes`, and the numbers that are left. Any that
    /// has been deleted since it was found is passed over.
    pub fn some_games<'a>(
        &self,
        mut ids: &'a [GameId],
        bytes: usize,
    ) -> Result<(Vec<StoredGame>, &'a [GameId])> {
        self.read(|db| {
            let (mut games, mut size, mut texts) = (Vec::new(), 0, Texts::new(db));
            while size < bytes
                && let Some(id) = ids.split_off_first()
            {
                let game = fetch_with(db, &mut texts, "id = ?", &[id])?;
                games.extend(game.inspect(|game| size += game.text.len()));
            }
            Ok((games, ids))
        })
    }

    /// Deletes all of these games or, if one of them is missing, none.
    pub fn delete_games(&self, ids: &[GameId]) -> Result<()> {
        self.write(|db| delete(db, ids))
    }
}

/// The name as it is stored, if it is fit for a collection.
pub(crate) fn collection_name(name: &str) -> Result<String> {
    let name = words::printable(name.trim());
    if (1..=LONGEST_COLLECTION_NAME).contains(&name.chars().count()) {
        return Ok(name);
    }
    Err(Error::Refused(format!("a collection's name has 1 to {LONGEST_COLLECTION_NAME} letters")))
}
