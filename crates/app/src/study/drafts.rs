//! Studies that have been changed and not yet saved.

use fireside_library::{Draft, Saved, StoredDraft, first_game};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::view::Heading;
use crate::app::App;
use crate::clock;
use crate::error::Result;
use crate::games::Deleted;

#[derive(Deserialize)]
pub struct KeepDraft {
    /// That of the draft which it replaces.
    #[serde(default)]
    revision: i64,
    #[serde(flatten)]
    draft: Draft,
}

/// The latest first.
#[derive(Serialize, TS)]
pub struct Drafts {
    drafts: Vec<ListedDraft>,
}

#[derive(Serialize, TS)]
struct ListedDraft {
    key: String,
    revision: i64,
    /// In seconds since 1970.
    changed: i64,
    /// The game of the library that it is a change to, if it is one.
    of: Option<Saved>,
    #[serde(flatten)]
    heading: Heading,
    /// Of the main line.
    plies: usize,
}

impl App {
    pub fn drafts(&self) -> Result<Drafts> {
        let listed = |StoredDraft { key, revision, changed, draft }| {
            let record = first_game(&draft.record).ok()?;
            let plies = for_record!(&record, record => record.tree.main_line().count());
            Some(ListedDraft {
                key,
                revision,
                changed,
                of: draft.of,
                heading: Heading::of(&record),
                plies,
            })
        };
        Ok(Drafts { drafts: self.library.drafts()?.into_iter().filter_map(listed).collect() })
    }

    pub fn draft(&self, key: &str) -> Result<StoredDraft> {
        Ok(self.library.draft(key)?)
    }

    /// Keeps a draft under a `key` of its writer's choosing, unless that one has been changed since.
    pub fn keep_draft(
        &self,
        key: &str,
        KeepDraft { revision, draft }: KeepDraft,
    ) -> Result<StoredDraft> {
        Ok(self.library.keep_draft(key, revision, draft, clock::now())?)
    }

    /// Discards a draft, unless it has been changed since `revision`.
    pub fn discard_draft(&self, key: &str, revision: i64) -> Result<Deleted> {
        Ok(Deleted { deleted: self.library.discard_draft(key, revision)? })
    }
}
