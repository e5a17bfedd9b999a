//! Studying a record. Whoever studies it holds its text, and sends that to be read or changed.

mod drafts;
mod edit;
mod view;

use std::io;

use fireside_game::{GameKind, Tree, Variant};
pub use fireside_library::Saved;
use fireside_library::{GameId, STUDIES, Unsound, first_game, has_moves};
use fireside_record::{AnyRecord, Entry, Fault, Reader, Record};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::drafts::{Drafts, KeepDraft};
use self::edit::Edit;
pub use self::view::{Heading, Study};
use crate::app::App;
use crate::dispatch;
use crate::error::{Context, Error, Result};
use crate::files::unpacked;

/// A longer file belongs in the library, where it can be searched.
const MOST_GAMES_LISTED: usize = 1000;
/// So much of a packed file holds more games than that.
const LARGEST_UNPACKED: usize = 64 << 20;

/// A record, a place in it, and perhaps a change to make there.
#[derive(Deserialize)]
pub struct StudyRecord {
    record: String,
    /// At each move, 0 for the main continuation and N for variation N.
    #[serde(default)]
    at: Vec<usize>,
    edit: Option<Edit>,
}

#[derive(Deserialize)]
pub struct SaveStudy {
    record: String,
    /// Of the game that it replaces.
    #[serde(default)]
    revision: i64,
}

/// The games of a file, or the first of them.
#[derive(Serialize, TS)]
pub struct FileOfGames {
    games: Vec<FiledGame>,
    more: bool,
}

#[derive(Serialize, TS)]
struct FiledGame {
    #[serde(flatten)]
    heading: Heading,
    /// A sound record of as much as could be read.
    record: String,
    fault: Option<String>,
}

#[derive(Serialize, TS)]
pub struct LibraryGame {
    #[serde(flatten)]
    saved: Saved,
    collection: String,
    /// Whether it was played here.
    played: bool,
    record: String,
}

impl App {
    /// Lists the games of a file of PGN or PDN, or the position of a FEN.
    pub fn open_file(&self, file: &[u8]) -> Result<FileOfGames> {
        let listed = |record: &AnyRecord, fault: Option<&Fault>| FiledGame {
            heading: Heading::of(record),
            record: record.to_string(),
            fault: fault.map(ToString::to_string),
        };
        let file = &unpacked("that", file, LARGEST_UNPACKED)?[..];
        let text = fireside_record::decode(file);
        if kind_of_position(&text).is_some() {
            return Ok(FileOfGames { games: vec![listed(&read(&text)?, None)], more: false });
        }
        let mut reader = Reader::new(file);
        let entries: io::Result<Vec<Entry>> = reader.by_ref().take(MOST_GAMES_LISTED).collect();
        let entries = entries.context(|| "cannot read that".into())?;
        // Stray text reads as a game with a fault before its first move.
        if !entries.iter().any(|entry| has_moves(&entry.record) || entry.fault.is_none()) {
            let fault = entries.into_iter().find_map(|entry| entry.fault);
            return Err(fault.map_or_else(no_game, Error::refused));
        }
        let games =
            entries.iter().map(|entry| listed(&entry.record, entry.fault.as_ref())).collect();
        Ok(FileOfGames { games, more: reader.next().is_some() })
    }

    /// The record as it stands after the change, if there is one. Nothing is kept.
    pub fn study(&self, StudyRecord { record, at, edit }: StudyRecord) -> Result<Study> {
        for_record!(read(&record)?, mut record => {
            let mut node = edit::node_at(&record.tree, &at)?;
            if let Some(edit) = edit {
                node = edit.apply(&mut record, node, self.notation())?;
            }
            let at = edit::place_of(&record.tree, node);
            Ok(Study::of(&record.into(), at))
        })
    }

    pub fn library_game(&self, id: GameId) -> Result<LibraryGame> {
        let stored = self.library.game(id)?;
        Ok(LibraryGame {
            saved: stored.saved,
            collection: stored.collection,
            played: stored.played,
            record: stored.text,
        })
    }

    /// Saves a record as a new game, or `over` one unless that has been changed since.
    pub fn save_study(
        &self,
        over: Option<GameId>,
        SaveStudy { record, revision }: &SaveStudy,
    ) -> Result<Saved> {
        Ok(match over {
            Some(id) => self.library.replace_game(Saved { id, revision: *revision }, record)?,
            None => self.library.add_game(STUDIES, record)?,
        })
    }
}

/// The first game of a PGN or PDN text, which must be sound; or a position without moves.
pub(crate) fn read(text: &str) -> Result<AnyRecord> {
    if let Some(kind) = kind_of_position(text) {
        return for_game!(kind, R => Ok(Record::new(Tree::new(dispatch::read_position::<R>(text.trim(), Variant::Standard)?)).into()));
    }
    first_game(text).map_err(|why| match why {
        Unsound::NoGame => no_game(),
        fault => Error::refused(fault),
    })
}

fn no_game() -> Error {
    Error::refused("There is no FEN, PGN or PDN in that")
}

/// A record may hold slashes and colons too, but does not begin with them as a FEN does.
fn kind_of_position(text: &str) -> Option<GameKind> {
    let first = text.split_whitespace().next()?;
    let is_record = first.starts_with(['[', '{', ';', '%']) || first.starts_with("1/2-");
    dispatch::kind_of(first).ok().filter(|_| !is_record && !text.trim().contains('\n'))
}
