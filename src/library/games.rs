//! Keeping, changing and fetching games.

use std::collections::BTreeSet;
use std::io::Write;

use fireside_game::{GameKind, words};
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, ToSql, params};

use super::summary::Summary;
use super::{Error, Library, Result};

/// The collection of the games played here.
pub const PLAYED: &str = "played";
/// The collection that the Study page saves into.
pub const STUDIES: &str = "studies";

/// As long as a file's name can be, since a collection may be called after one.
const LONGEST_COLLECTION_NAME: usize = 255;

/// A game's number, which no other game is ever given.
pub type GameId = i64;

/// One state of one game, which must be shown to change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Saved {
    pub id: GameId,
    /// From 1, and one more with each change.
    pub revision: i64,
}

/// A game as it is kept.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub saved: Saved,
    pub kind: GameKind,
    pub collection: String,
    /// PGN or PDN.
    pub text: String,
}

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

    /// Keeps the record of any other game, such as a study, even if it is a duplicate.
    pub fn add_game(&self, collection: &str, text: &str) -> Result<Saved> {
        let (collection, summary) = (collection_name(collection)?, Summary::of_text(text)?);
        self.write(|db| insert(db, &collection, &summary))
    }

    /// Replaces a game's record, unless it has been changed or deleted since `from`.
    pub fn replace_game(&self, from: Saved, text: &str) -> Result<Saved> {
        let summary = Summary::of_text(text)?;
        let Saved { id, revision } = from;
        self.write(|db| {
            let (columns, mut values) = summary.columns();
            values.extend([&id as &dyn ToSql, &revision]);
            let update = format!(
                "UPDATE games SET ({columns}) = ({}), revision = revision + 1
                 WHERE id = ? AND revision = ?",
                placeholders(values.len() - 2)
            );
            if db.prepare_cached(&update)?.execute(&*values)? == 0 {
                fetch_by_id(db, id)?;
                return Err(Error::Conflict(format!("game {id}")));
            }
            put_record(db, id, &summary)?;
            make_latest(db, id)?;
            Ok(Saved { id, revision: revision + 1 })
        })
    }

    /// The game with that number.
    pub fn game(&self, id: GameId) -> Result<StoredGame> {
        self.read(|db| fetch_by_id(db, id))
    }

    /// Of the games played here, the one that was saved last.
    pub fn latest_played(&self) -> Result<Option<StoredGame>> {
        self.read(|db| fetch(db, "played_at IS NOT NULL ORDER BY played_at DESC", &[]))
    }

    /// The same among those whose result is `*`, of one `kind` or of either.
    pub fn latest_unfinished(&self, kind: Option<GameKind>) -> Result<Option<StoredGame>> {
        let clauses = "played_at IS NOT NULL AND result = '*' AND kind = coalesce(?, kind)
                       ORDER BY played_at DESC";
        self.read(|db| fetch(db, clauses, &[&kind.map(GameKind::id)]))
    }

    /// Writes out these games, passing over any that has been deleted since it was found, and tells
    /// which kinds there were. The library is not kept waiting while `out` is.
    pub fn export(
        &self,
        ids: &[GameId],
        out: &mut dyn Write,
    ) -> anyhow::Result<BTreeSet<GameKind>> {
        const GAMES_A_READ: usize = 1000;
        let mut kinds = BTreeSet::new();
        for ids in ids.chunks(GAMES_A_READ) {
            let games: Vec<_> =
                self.read(|db| ids.iter().map(|id| fetch(db, "id = ?", &[id])).collect())?;
            for game in games.iter().flatten() {
                kinds.insert(game.kind);
                // A page's record is kept as it was sent, and `out` may be a terminal.
                let is_code = |letter: char| letter.is_control() && !letter.is_ascii_whitespace();
                writeln!(out, "{}\n", game.text.trim_end().replace(is_code, " "))?;
            }
        }
        out.flush()?;
        Ok(kinds)
    }

    /// Deletes all of these games or, if one of them is missing, none.
    pub fn delete_games(&self, ids: &[GameId]) -> Result<()> {
        self.write(|db| {
            let mut delete = db.prepare("DELETE FROM games WHERE id = ?")?;
            ids.iter().try_for_each(|&id| match delete.execute([id])? {
                0 => Err(Error::Missing(format!("game {id}"))),
                _ => Ok(()),
            })
        })
    }
}

/// The name as it is stored, if it is fit for a collection.
pub(super) fn collection_name(name: &str) -> Result<String> {
    let name = words::printable(name.trim());
    if (1..=LONGEST_COLLECTION_NAME).contains(&name.chars().count()) {
        return Ok(name);
    }
    Err(Error::Refused(format!("a collection's name has 1 to {LONGEST_COLLECTION_NAME} letters")))
}

pub(super) fn insert(db: &Connection, collection: &str, summary: &Summary) -> Result<Saved> {
    let (columns, mut values) = summary.columns();
    values.push(&collection);
    let insert = format!(
        "INSERT INTO games ({columns}, collection) VALUES ({})",
        placeholders(values.len())
    );
    let id = db.prepare_cached(&insert)?.insert(&*values)?;
    put_record(db, id, summary)?;
    Ok(Saved { id, revision: 1 })
}

fn put_record(db: &Connection, id: GameId, summary: &Summary) -> Result<()> {
    db.prepare_cached("REPLACE INTO records VALUES (?, ?)")?.execute(params![id, summary.text])?;
    db.prepare_cached("REPLACE INTO positions VALUES (?, ?)")?
        .execute(params![id, summary.keys])?;
    Ok(())
}

/// Puts a game played here after all the others. A count is used, since a clock can go back.
fn make_latest(db: &Connection, id: GameId) -> Result<()> {
    let update = "UPDATE games
                  SET played_at = 1 + (SELECT max(played_at) FROM games WHERE played_at IS NOT NULL)
                  WHERE id = ? AND played_at IS NOT NULL";
    db.prepare_cached(update)?.execute([id])?;
    Ok(())
}

fn placeholders(count: usize) -> String {
    vec!["?"; count].join(", ")
}

fn fetch_by_id(db: &Connection, id: GameId) -> Result<StoredGame> {
    fetch(db, "id = ?", &[&id])?.ok_or_else(|| Error::Missing(format!("game {id}")))
}

fn fetch(db: &Connection, clauses: &str, values: &[&dyn ToSql]) -> Result<Option<StoredGame>> {
    let query = format!(
        "SELECT id, revision, kind, collection, text FROM games JOIN records ON game = id
         WHERE {clauses} LIMIT 1"
    );
    let game = |row: &Row| {
        Ok(StoredGame {
            saved: Saved { id: row.get("id")?, revision: row.get("revision")? },
            kind: kind_in(row)?,
            collection: row.get("collection")?,
            text: row.get("text")?,
        })
    };
    Ok(db.prepare_cached(&query)?.query_row(values, game).optional()?)
}

pub(super) fn kind_in(row: &Row) -> rusqlite::Result<GameKind> {
    Ok(GameKind::from_id(row.get_ref("kind")?.as_str()?).ok_or(FromSqlError::InvalidType)?)
}
