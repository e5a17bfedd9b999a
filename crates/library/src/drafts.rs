//! Studies that have been changed and not yet saved.

use fireside_game::words;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::connection::Library;
use crate::error::{Error, Result};
use crate::game_rows::Saved;
use crate::record::only_game;
use crate::shelves::{self, Shelf, Versioned};

const VERSION: u32 = 1;
const LONGEST_KEY: usize = 64;

/// A study as it was last left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Draft {
    /// PGN or PDN.
    pub record: String,
    /// The place in its tree.
    #[serde(default)]
    pub at: Vec<usize>,
    /// The game of the library that it is a change to, if it is one.
    pub of: Option<Saved>,
}

/// A draft as it is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct StoredDraft {
    /// The name that its writer chose for it.
    pub key: String,
    /// From 1, and one more with each change.
    pub revision: i64,
    /// When it was changed, in seconds since 1970.
    pub changed: i64,
    /// What it holds.
    #[serde(flatten)]
    pub draft: Draft,
}

impl Library {
    /// Every draft that this release can read, the latest first.
    pub fn drafts(&self) -> Result<Vec<StoredDraft>> {
        let all = self.starting_with(Shelf::Drafts, "")?.into_iter();
        let mut drafts: Vec<StoredDraft> = all.filter_map(|(_, it)| it.read(VERSION)).collect();
        drafts.sort_by_key(|draft| -draft.changed);
        Ok(drafts)
    }

    /// The draft with that key.
    pub fn draft(&self, key: &str) -> Result<StoredDraft> {
        self.read(|db| fetch(db, key)?.ok_or_else(|| Error::Missing("such draft".into())))
    }

    /// Keeps a draft, unless the one with that key has been changed since `revision`.
    pub fn keep_draft(
        &self,
        key: &str,
        revision: i64,
        draft: Draft,
        now: i64,
    ) -> Result<StoredDraft> {
        if !(1..=LONGEST_KEY).contains(&key.len()) || words::printable(key) != key {
            return Err(Error::Refused(format!("a draft's key has 1 to {LONGEST_KEY} letters")));
        }
        only_game(&draft.record)?;
        self.write(|db| {
            ensure_unchanged(db, key, revision)?;
            let revision = revision.saturating_add(1);
            let stored = StoredDraft { key: key.into(), revision, changed: now, draft };
            shelves::put(db, Shelf::Drafts, key, &Versioned::of(VERSION, &stored)).map(|()| stored)
        })
    }

    /// Discards a draft, unless it has been changed since `revision`, and says how many that was.
    pub fn discard_draft(&self, key: &str, revision: i64) -> Result<usize> {
        self.write(|db| {
            ensure_unchanged(db, key, revision)?;
            shelves::remove(db, Shelf::Drafts, key)
        })
    }
}

fn fetch(db: &Connection, key: &str) -> Result<Option<StoredDraft>> {
    let read = |stored: Versioned| stored.read(VERSION).ok_or(Error::Newer("that draft".into()));
    shelves::get(db, Shelf::Drafts, key)?.map(read).transpose()
}

fn ensure_unchanged(db: &Connection, key: &str, revision: i64) -> Result<()> {
    match fetch(db, key)? {
        Some(stored) if stored.revision != revision => Err(Error::Conflict("the draft".into())),
        _ => Ok(()),
    }
}
