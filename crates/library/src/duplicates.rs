//! Telling whether a game is in the library already, by its fingerprint.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension};

use crate::error::Result;
use crate::game_id::GameId;
use crate::shelves::{self, Shelf, Versioned};
use crate::summary::Summary;

/// Of an entry on the shelf of former fingerprints.
const VERSION: u32 = 1;

/// Tells which games the library has: as they are, or as they were before the user edited them.
pub struct KnownGames {
    before_editing: HashMap<i64, GameId>,
}

impl KnownGames {
    pub fn read(db: &Connection) -> Result<KnownGames> {
        let mut before_editing: HashMap<_, _> = former_fingerprints(db)?.into_iter().collect();
        // The first release kept no earlier form of an edited game, but most came without notes.
        let mut edited = db.prepare(
            "SELECT id, text FROM records CROSS JOIN games ON game = id
             WHERE revision > 1 AND played_at IS NULL",
        )?;
        for row in edited.query_map([], |row| row.try_into())? {
            let (id, text): (GameId, String) = row?;
            before_editing.insert(Summary::of_stored(&text).without_notes, id);
        }
        Ok(KnownGames { before_editing })
    }

    pub fn find(&self, db: &Connection, game: &Summary) -> Result<Option<GameId>> {
        let mut query = db.prepare_cached("SELECT id FROM games WHERE fingerprint = ?")?;
        let same = query.query_row([game.fingerprint], |row| row.get(0)).optional()?;
        Ok(same.or(self.before_editing.get(&game.fingerprint).copied()))
    }
}

/// Keeps the fingerprint of a game that is about to be edited.
pub fn note_edit(db: &Connection, id: GameId) -> Result<()> {
    let query = "SELECT fingerprint FROM games WHERE id = ?";
    let former: i64 = db.query_row(query, [id], |row| row.get(0))?;
    let key = format!("{id}/{former:016x}");
    shelves::put(db, Shelf::FormerFingerprints, &key, &Versioned::of(VERSION, &(former, id)))
}

/// The fingerprints that games had before the user edited them.
fn former_fingerprints(db: &Connection) -> Result<Vec<(i64, GameId)>> {
    let (mut exists, mut found) = (db.prepare("SELECT id FROM games WHERE id = ?")?, Vec::new());
    for (_, stored) in shelves::starting_with(db, Shelf::FormerFingerprints, "")? {
        if let Some((fingerprint, id)) = stored.read(VERSION)
            && exists.exists([id])?
        {
            found.push((fingerprint, id));
        }
    }
    Ok(found)
}
