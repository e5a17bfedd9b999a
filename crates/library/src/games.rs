//! Keeping, changing and fetching games.

use std::collections::BTreeSet;

use fireside_game::{GameKind, words};
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, ToSql, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::connection::Library;
use crate::error::{Error, Result};
use crate::game_id::GameId;
use crate::shelves::{self, Shelf, Versioned};
use crate::summary::Summary;
use crate::texts::{self, BLOCK_SIZE, Texts};

/// The collection of the games played here.
pub(crate) const PLAYED: &str = "played";
/// The collection that the Study page saves into.
pub const STUDIES: &str = "studies";

/// As long as a file's name can be, since a collection may be called after one.
const LONGEST_COLLECTION_NAME: usize = 255;

/// Of an entry on the shelf of former fingerprints.
const FORMER_VERSION: u32 = 1;

/// The games played here whose result is `*`, of one kind or, given null, of either.
const UNFINISHED: &str = "played_at IS NOT NULL AND result = '*' AND kind = coalesce(?, kind)";
/// Whether anything has happened in a game since its men were set up.
const HAS_BEGUN: &str = "(plies > 0 OR revision > 1)";

/// One state of one game, which must be shown to change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Saved {
    /// Its number.
    pub id: GameId,
    /// From 1, and one more with each change.
    pub revision: i64,
}

/// A game as it is kept.
#[derive(Clone, Debug)]
pub struct StoredGame {
    /// Its number and revision.
    pub saved: Saved,
    /// Which game it is.
    pub kind: GameKind,
    /// The collection that it is in.
    pub collection: String,
    /// Whether it was played here, which its collection's name does not tell.
    pub played: bool,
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
            let stored = fetch_by_id(db, id)?;
            if stored.saved != from {
                return Err(Error::Conflict(format!("game {id}")));
            }
            if !stored.played {
                let former: i64 =
                    db.query_row("SELECT fingerprint FROM games WHERE id = ?", [id], |row| {
                        row.get(0)
                    })?;
                let key = format!("{id}/{former:016x}");
                shelves::put(
                    db,
                    Shelf::FormerFingerprints,
                    &key,
                    &Versioned::of(FORMER_VERSION, &(former, id)),
                )?;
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
        self.read(|db| {
            let mut query = db.prepare_cached(&query)?;
            Ok(query.query_map([kind.id()], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// The numbers of up to so many of the games of one `kind` that were played here, the latest first.
    pub fn played(&self, kind: GameKind, most: u32) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM games WHERE played_at IS NOT NULL AND kind = ? ORDER BY played_at DESC LIMIT ?";
        self.read(|db| {
            let mut query = db.prepare_cached(query)?;
            Ok(query
                .query_map((kind.id(), most), |row| row.get(0))?
                .collect::<rusqlite::Result<_>>()?)
        })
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

pub(crate) fn delete(db: &Connection, ids: &[GameId]) -> Result<()> {
    let mut delete = db.prepare("DELETE FROM games WHERE id = ? RETURNING block")?;
    let mut blocks = BTreeSet::new();
    for &id in ids {
        let block: Option<Option<GameId>> = delete.query_row([id], |row| row.get(0)).optional()?;
        blocks.extend(block.ok_or_else(|| Error::Missing(format!("game {id}")))?);
    }
    texts::release(db, blocks)
}

/// The fingerprints that games had before the user edited them.
pub(crate) fn former_fingerprints(db: &Connection) -> Result<Vec<(i64, GameId)>> {
    let (mut exists, mut found) = (db.prepare("SELECT id FROM games WHERE id = ?")?, Vec::new());
    for (_, stored) in shelves::starting_with(db, Shelf::FormerFingerprints, "")? {
        if let Some((fingerprint, id)) = stored.read(FORMER_VERSION)
            && exists.exists([id])?
        {
            found.push((fingerprint, id));
        }
    }
    Ok(found)
}

/// The name as it is stored, if it is fit for a collection.
pub(crate) fn collection_name(name: &str) -> Result<String> {
    let name = words::printable(name.trim());
    if (1..=LONGEST_COLLECTION_NAME).contains(&name.chars().count()) {
        return Ok(name);
    }
    Err(Error::Refused(format!("a collection's name has 1 to {LONGEST_COLLECTION_NAME} letters")))
}

pub(crate) fn insert(db: &Connection, collection: &str, summary: &Summary) -> Result<Saved> {
    let id = insert_row(db, collection, summary, None)?;
    put_record(db, id, summary).map(|()| Saved { id, revision: 1 })
}

/// Keeps many games with their texts packed, and gives their numbers.
pub(crate) fn insert_all(
    db: &Connection,
    collection: &str,
    games: &[Summary],
) -> Result<Vec<GameId>> {
    let (mut ids, mut block, mut first) = (Vec::new(), String::new(), next_id(db)?);
    for (game, place) in games.iter().zip(1..) {
        let id = insert_row(db, collection, game, Some((first, block.len() as u32)))?;
        block += &game.text;
        ids.push(id);
        if block.len() >= BLOCK_SIZE || place == games.len() {
            texts::put_block(db, [first, id], &block)?;
            block.clear();
            first = id + 1;
        }
    }
    Ok(ids)
}

/// The number that the next game will have.
pub(crate) fn next_id(db: &Connection) -> Result<GameId> {
    let query = "SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'games'";
    Ok(db.prepare_cached(query)?.query_row([], |row| row.get(0))?)
}

/// With the block that its text is in and its start there, if it is in one.
fn insert_row(
    db: &Connection,
    collection: &str,
    summary: &Summary,
    packed: Option<(GameId, u32)>,
) -> Result<GameId> {
    let insert =
        "INSERT INTO games (collection, kind, result, plies, fingerprint, block, start, length)
                  VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    let (Summary { facts, fingerprint, text, .. }, (block, start)) = (summary, packed.unzip());
    let length = packed.map(|_| text.len() as u32);
    let row = params![
        collection,
        facts.kind.id(),
        facts.score(),
        facts.plies(),
        fingerprint,
        block,
        start,
        length
    ];
    Ok(db.prepare_cached(insert)?.insert(row)?)
}

pub(crate) fn overwrite(db: &Connection, id: GameId, summary: &Summary) -> Result<()> {
    let block: Option<GameId> =
        db.query_row("SELECT block FROM games WHERE id = ?", [id], |row| row.get(0))?;
    let update = "UPDATE games SET (kind, result, plies, fingerprint, block, revision)
                  = (?, ?, ?, ?, NULL, revision + 1) WHERE id = ?";
    let Summary { facts, fingerprint, .. } = summary;
    db.prepare_cached(update)?.execute(params![
        facts.kind.id(),
        facts.score(),
        facts.plies(),
        fingerprint,
        id
    ])?;
    texts::release(db, block.into_iter().collect())?;
    put_record(db, id, summary)
}

fn put_record(db: &Connection, id: GameId, summary: &Summary) -> Result<()> {
    db.prepare_cached("REPLACE INTO records VALUES (?, ?)")?.execute(params![id, summary.text])?;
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

fn fetch_by_id(db: &Connection, id: GameId) -> Result<StoredGame> {
    fetch(db, "id = ?", &[&id])?.ok_or_else(|| Error::Missing(format!("game {id}")))
}

fn fetch(db: &Connection, clauses: &str, values: &[&dyn ToSql]) -> Result<Option<StoredGame>> {
    fetch_with(db, &mut Texts::new(db), clauses, values)
}

pub(crate) fn fetch_with(
    db: &Connection,
    texts: &mut Texts,
    clauses: &str,
    values: &[&dyn ToSql],
) -> Result<Option<StoredGame>> {
    let query = format!(
        "SELECT id, revision, kind, collection, played_at FROM games WHERE {clauses} LIMIT 1"
    );
    let game = |row: &Row| {
        Ok(StoredGame {
            saved: Saved { id: row.get("id")?, revision: row.get("revision")? },
            kind: kind_in(row)?,
            collection: row.get("collection")?,
            played: row.get::<_, Option<i64>>("played_at")?.is_some(),
            text: String::new(),
        })
    };
    let found = db.prepare_cached(&query)?.query_row(values, game).optional()?;
    found.map(|game| Ok(StoredGame { text: texts.of(game.saved.id)?, ..game })).transpose()
}

pub(crate) fn kind_in(row: &Row) -> rusqlite::Result<GameKind> {
    Ok(GameKind::from_id(row.get_ref("kind")?.as_str()?).ok_or(FromSqlError::InvalidType)?)
}
