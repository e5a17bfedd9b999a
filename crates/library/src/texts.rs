//! The games' texts. Those that come together are packed together, in blocks.

use std::collections::BTreeSet;

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, params};

use crate::error::Result;
use crate::game_id::GameId;

/// In bytes. Large enough to pack well, and small enough to unpack for the sake of one game.
pub const BLOCK_SIZE: usize = 64 << 10;
const EFFORT: i32 = 1;
/// A block ends with the game that fills it, and a game may be of 8 MB, or more as we write it.
const LARGEST_BLOCK: usize = 64 << 20;

/// Fetches texts, most quickly in the order of their numbers.
pub struct Texts<'a> {
    db: &'a Connection,
    /// The block last unpacked.
    block: Option<(GameId, Vec<u8>)>,
}

impl<'a> Texts<'a> {
    pub fn new(db: &'a Connection) -> Self {
        Texts { db, block: None }
    }

    /// Of a game that is there.
    pub fn of(&mut self, id: GameId) -> Result<String> {
        let query = "SELECT text, block, start, length FROM games LEFT JOIN records ON game = id WHERE id = ?";
        let row: (Option<String>, Option<GameId>, Option<u32>, Option<u32>) =
            self.db.prepare_cached(query)?.query_row([id], |row| row.try_into())?;
        let text = match row {
            (None, Some(block), Some(start), Some(length)) => {
                let bytes = self
                    .unpacked(block)?
                    .get(start as usize..)
                    .and_then(|it| it.get(..length as usize));
                bytes.and_then(|bytes| str::from_utf8(bytes).ok()).map(String::from)
            }
            (text, ..) => text,
        };
        text.ok_or_else(|| damage(format!("the text of game {id} is lost")).into())
    }

    /// It is empty if it is damaged.
    fn unpacked(&mut self, first: GameId) -> Result<&[u8]> {
        if self.block.as_ref().is_none_or(|(last, _)| *last != first) {
            let mut query = self.db.prepare_cached("SELECT bytes FROM blocks WHERE first = ?")?;
            let packed: Vec<u8> =
                query.query_row([first], |row| row.get(0)).optional()?.unwrap_or_default();
            let size = zstd::zstd_safe::get_frame_content_size(&packed).ok().flatten().unwrap_or(0);
            let bytes = zstd::bulk::decompress(&packed, LARGEST_BLOCK.min(size as usize));
            self.block = Some((first, bytes.unwrap_or_default()));
        }
        Ok(self.block.as_ref().map_or(&[], |(_, bytes)| bytes))
    }
}

/// An error that is reported as damage to the library.
pub fn damage(cause: String) -> rusqlite::Error {
    FromSqlError::Other(cause.into()).into()
}

/// Keeps the texts of the games from `first` to `last`, with a checksum.
pub fn put_block(db: &Connection, [first, last]: [GameId; 2], texts: &str) -> Result<()> {
    let pack = || {
        let mut packer = zstd::bulk::Compressor::new(EFFORT)?;
        packer.include_checksum(true)?;
        packer.compress(texts.as_bytes())
    };
    let row = params![first, last, pack().expect("memory for a block")];
    Ok(db.prepare_cached("INSERT INTO blocks VALUES (?, ?, ?)")?.execute(row).map(drop)?)
}

/// Deletes those of these blocks that no game has its text in any longer.
pub fn release(db: &Connection, blocks: BTreeSet<GameId>) -> Result<()> {
    let mut delete = db.prepare_cached(
        "DELETE FROM blocks WHERE first = ?
         AND NOT EXISTS (SELECT * FROM games WHERE id BETWEEN first AND last AND block = first)",
    )?;
    blocks.into_iter().try_for_each(|block| Ok(delete.execute([block]).map(drop)?))
}
