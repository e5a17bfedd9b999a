//! A game's row and its text, written and read within a caller's transaction.

use std::collections::BTreeSet;

use fireside_game::GameKind;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, ToSql, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Error, Result};
use crate::game_id::GameId;
use crate::summary::Summary;
use crate::texts::{self, BLOCK_SIZE, Texts};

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

pub fn delete(db: &Connection, ids: &[GameId]) -> Result<()> {
    let mut delete = db.prepare("DELETE FROM games WHERE id = ? RETURNING block")?;
    let mut blocks = BTreeSet::new();
    for &id in ids {
        let block: Option<Option<GameId>> = delete.query_row([id], |row| row.get(0)).optional()?;
        blocks.extend(block.ok_or_else(|| Error::Missing(format!("game {id}")))?);
    }
    texts::release(db, blocks)
}

pub fn insert(db: &Connection, collection: &str, summary: &Summary) -> Result<Saved> {
    let id = insert_row(db, collection, summary, None)?;
    put_record(db, id, summary).map(|()| Saved { id, revision: 1 })
}

/// Keeps many games with their texts packed, and gives their numbers.
pub fn insert_all(db: &Connection, collection: &str, games: &[Summary]) -> Result<Vec<GameId>> {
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
pub fn next_id(db: &Connection) -> Result<GameId> {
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

pub fn overwrite(db: &Connection, id: GameId, summary: &Summary) -> Result<()> {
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
pub fn make_latest(db: &Connection, id: GameId) -> Result<()> {
    let update = "UPDATE games
                  SET played_at = 1 + (SELECT max(played_at) FROM games WHERE played_at IS NOT NULL)
                  WHERE id = ? AND played_at IS NOT NULL";
    db.prepare_cached(update)?.execute([id])?;
    Ok(())
}

pub fn fetch_by_id(db: &Connection, id: GameId) -> Result<StoredGame> {
    fetch(db, "id = ?", &[&id])?.ok_or_else(|| Error::Missing(format!("game {id}")))
}

/// The first game that the `clauses` after `WHERE` give.
pub fn fetch(db: &Connection, clauses: &str, values: &[&dyn ToSql]) -> Result<Option<StoredGame>> {
    fetch_with(db, &mut Texts::new(db), clauses, values)
}

/// The same through `texts`, which remembers the block that it last unpacked.
pub fn fetch_with(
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

pub fn kind_in(row: &Row) -> rusqlite::Result<GameKind> {
    Ok(GameKind::from_id(row.get_ref("kind")?.as_str()?).ok_or(FromSqlError::InvalidType)?)
}
