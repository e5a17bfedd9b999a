//! JSON that other parts of the program keep here, under keys and versions of their own.

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::connection::Library;
use crate::error::{Error, Result};

/// A set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Finished reviews of games.
    Reviews,
    /// Progress in the courses.
    Progress,
    /// Studies not yet saved.
    Drafts,
    /// The games that each book has put in the library.
    BookGames,
    /// What edited games were before, by which an import knows them.
    FormerFingerprints,
    /// The name that the user goes by in games played elsewhere.
    Learner,
    /// Other engines, by name.
    Engines,
}

impl Shelf {
    fn id(self) -> &'static str {
        match self {
            Shelf::Reviews => "reviews",
            Shelf::Progress => "progress",
            Shelf::Drafts => "drafts",
            Shelf::BookGames => "book-games",
            Shelf::FormerFingerprints => "former-fingerprints",
            Shelf::Learner => "learner",
            Shelf::Engines => "engines",
        }
    }
}

/// JSON, and the version of its shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Versioned {
    /// From 1.
    pub version: u32,
    /// The value.
    pub json: Value,
}

impl Versioned {
    /// A value that has the shape of that `version`.
    pub fn of(version: u32, value: &impl Serialize) -> Versioned {
        Versioned { version, json: serde_json::to_value(value).expect("plain data") }
    }

    /// The value, if it is of that `version`.
    pub fn read<T: DeserializeOwned>(self, version: u32) -> Option<T> {
        serde_json::from_value(self.json).ok().filter(|_| self.version == version)
    }
}

impl Library {
    /// What is kept under `key`, in whichever version it was written.
    pub fn get(&self, shelf: Shelf, key: &str) -> Result<Option<Versioned>> {
        self.read(|db| get(db, shelf, key))
    }

    /// Keeps `value` under `key`, unless a later version is there.
    pub fn put(&self, shelf: Shelf, key: &str, value: Versioned) -> Result<()> {
        self.write(|db| put(db, shelf, key, &value))
    }

    /// Like [`put`](Self::put) for a value made from the old one, with no other writer in between.
    /// `change` must not use the library.
    pub fn update(
        &self,
        shelf: Shelf,
        key: &str,
        change: impl FnOnce(Option<Versioned>) -> Versioned,
    ) -> Result<()> {
        self.write(|db| put(db, shelf, key, &change(get(db, shelf, key)?)))
    }

    /// Removes what is kept under `key`, and says whether there was anything.
    pub fn remove(&self, shelf: Shelf, key: &str) -> Result<bool> {
        self.write(|db| Ok(remove(db, shelf, key)? > 0))
    }

    /// Every key that starts with `prefix`, in order, with its value.
    pub fn starting_with(&self, shelf: Shelf, prefix: &str) -> Result<Vec<(String, Versioned)>> {
        self.read(|db| starting_with(db, shelf, prefix))
    }
}

pub(crate) fn get(db: &Connection, shelf: Shelf, key: &str) -> Result<Option<Versioned>> {
    let query = "SELECT * FROM shelves WHERE shelf = ? AND key = ?";
    Ok(db.query_row(query, [shelf.id(), key], value).optional()?)
}

pub(crate) fn starting_with(
    db: &Connection,
    shelf: Shelf,
    prefix: &str,
) -> Result<Vec<(String, Versioned)>> {
    let mut query =
        db.prepare("SELECT * FROM shelves WHERE shelf = ? AND instr(key, ?) = 1 ORDER BY key")?;
    let rows = query.query_map([shelf.id(), prefix], |row| Ok((row.get("key")?, value(row)?)))?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

pub(crate) fn put(db: &Connection, shelf: Shelf, key: &str, new: &Versioned) -> Result<()> {
    if get(db, shelf, key)?.is_some_and(|old| old.version > new.version) {
        return Err(Error::Newer(format!("\"{key}\" in the library's {}", shelf.id())));
    }
    let row = params![shelf.id(), key, new.version, new.json.to_string()];
    Ok(db.execute("REPLACE INTO shelves VALUES (?, ?, ?, ?)", row).map(drop)?)
}

pub(crate) fn remove(db: &Connection, shelf: Shelf, key: &str) -> Result<usize> {
    Ok(db.execute("DELETE FROM shelves WHERE shelf = ? AND key = ?", [shelf.id(), key])?)
}

fn value(row: &Row) -> rusqlite::Result<Versioned> {
    let json = serde_json::from_str(row.get_ref("json")?.as_str()?);
    let json = json.map_err(|why| FromSqlError::Other(why.into()))?;
    Ok(Versioned { version: row.get("version")?, json })
}
