//! JSON that other parts of the program keep here, under keys and versions of their own.

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde_json::Value;

use super::{Error, Library, Result};

/// A set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Finished reviews of games.
    Reviews,
    /// Progress in the courses.
    Progress,
}

impl Shelf {
    fn id(self) -> &'static str {
        match self {
            Shelf::Reviews => "reviews",
            Shelf::Progress => "progress",
        }
    }
}

/// JSON, and the version of its shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Versioned {
    pub version: u32,
    pub json: Value,
}

impl Library {
    /// What is kept under `key`, in whichever version it was written.
    pub fn get(&self, shelf: Shelf, key: &str) -> Result<Option<Versioned>> {
        self.read(|db| get(db, shelf, key))
    }

    /// Keeps `value` under `key`, unless a later version is there.
    pub fn put(&self, shelf: Shelf, key: &str, value: Versioned) -> Result<()> {
        self.update(shelf, key, |_| value).map(drop)
    }

    /// Like [`put`](Self::put) for a value made from the old one, with no other writer in between.
    /// `change` must not use the library.
    pub fn update(
        &self,
        shelf: Shelf,
        key: &str,
        change: impl FnOnce(Option<Versioned>) -> Versioned,
    ) -> Result<Versioned> {
        self.write(|db| {
            let old = get(db, shelf, key)?;
            let old_version = old.as_ref().map_or(0, |old| old.version);
            let new = change(old);
            if new.version < old_version {
                return Err(Error::Newer(format!("\"{key}\" in the library's {}", shelf.id())));
            }
            let row = params![shelf.id(), key, new.version, new.json.to_string()];
            db.execute("REPLACE INTO shelves VALUES (?, ?, ?, ?)", row)?;
            Ok(new)
        })
    }

    /// Every key that starts with `prefix`, in order, with its value.
    pub fn starting_with(&self, shelf: Shelf, prefix: &str) -> Result<Vec<(String, Versioned)>> {
        let query = "SELECT * FROM shelves WHERE shelf = ? AND instr(key, ?) = 1 ORDER BY key";
        self.read(|db| {
            let mut query = db.prepare(query)?;
            let rows =
                query.query_map([shelf.id(), prefix], |row| Ok((row.get("key")?, value(row)?)))?;
            Ok(rows.collect::<rusqlite::Result<_>>()?)
        })
    }
}

fn get(db: &Connection, shelf: Shelf, key: &str) -> Result<Option<Versioned>> {
    let query = "SELECT * FROM shelves WHERE shelf = ? AND key = ?";
    Ok(db.query_row(query, [shelf.id(), key], value).optional()?)
}

fn value(row: &Row) -> rusqlite::Result<Versioned> {
    let json = serde_json::from_str(row.get_ref("json")?.as_str()?);
    let json = json.map_err(|why| FromSqlError::Other(why.into()))?;
    Ok(Versioned { version: row.get("version")?, json })
}
