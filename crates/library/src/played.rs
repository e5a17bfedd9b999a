//! The games that are played here, as against those that are imported or studied.

use fireside_game::GameKind;

use crate::connection::Library;
use crate::error::Result;
use crate::game_id::GameId;
use crate::game_rows::{Saved, StoredGame, fetch, insert, make_latest};
use crate::summary::Summary;

/// Their collection.
pub(crate) const PLAYED: &str = "played";

/// The games played here whose result is `*`, of one kind or, given null, of either.
const UNFINISHED: &str = "played_at IS NOT NULL AND result = '*' AND kind = coalesce(?, kind)";
/// Whether anything has happened in a game since its men were set up.
const HAS_BEGUN: &str = "(plies > 0 OR revision > 1)";

impl Library {
    /// Keeps the record of a game that is being played here.
    pub fn begin_game(&self, text: &str) -> Result<Saved> {
        let summary = Summary::of_text(text)?;
        self.write(|db| {
            let saved = insert(db, PLAYED, &summary)?;
            db.execute("UPDATE games SET played_at = 0 WHERE id = ?", [saved.id])?;
            make_latest(db, saved.id)?;
            Ok(saved)
        })
    }

    /// Of the games played here, the one that was saved last.
    pub fn latest_played(&self) -> Result<Option<StoredGame>> {
        self.read(|db| fetch(db, "played_at IS NOT NULL ORDER BY played_at DESC", &[]))
    }

    /// The same among those whose result is `*`, of one `kind` or of either. One in which nothing
    /// has happened is given only for want of another.
    pub fn latest_unfinished(&self, kind: Option<GameKind>) -> Result<Option<StoredGame>> {
        let clauses = format!("{UNFINISHED} ORDER BY {HAS_BEGUN} DESC, played_at DESC");
        self.read(|db| fetch(db, &clauses, &[&kind.map(GameKind::id)]))
    }

    /// The numbers of all those of one `kind` in which something has happened, the latest first.
    pub fn unfinished(&self, kind: GameKind) -> Result<Vec<GameId>> {
        let query = format!(
            "SELECT id FROM games WHERE {UNFINISHED} AND {HAS_BEGUN} ORDER BY played_at DESC"
        );
        self.all_rows(&query, [kind.id()], |row| row.get(0))
    }

    /// The numbers of up to so many of the games of one `kind` that were played here, the latest first.
    pub fn played(&self, kind: GameKind, most: u32) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM games WHERE played_at IS NOT NULL AND kind = ?
                     ORDER BY played_at DESC LIMIT ?";
        self.all_rows(query, (kind.id(), most), |row| row.get(0))
    }
}
