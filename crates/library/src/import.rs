//! Taking in files of games.

use std::collections::HashSet;
use std::fmt;
use std::io::{self, Read};

use fireside_game::words;
use fireside_record::{Batch, Batches, Fault, Skim};
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use crate::connection::Library;
use crate::duplicates::KnownGames;
use crate::error::Result;
use crate::game_rows;
use crate::games::collection_name;
use crate::index::Remembered;
use crate::summary::Summary;

/// Read in parallel, then stored in one transaction. More would keep other programs waiting.
const BATCHES_A_TURN: usize = 32;

/// An import into one collection.
pub struct Import {
    library: Library,
    known: KnownGames,
    remembered: Remembered,
    /// How it has gone so far.
    pub tally: Tally,
}

/// What came of an import. It displays as a sentence.
#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct Tally {
    /// Where the games went.
    pub collection: String,
    /// The games that are new.
    pub imported: usize,
    /// Those that the library had.
    pub duplicates: usize,
    /// Those left out for a fault.
    pub faulty: usize,
    /// A book's games that took the place of an earlier reading.
    pub replaced: usize,
    /// Earlier readings that nothing took the place of.
    pub removed: usize,
    /// Earlier readings that stay, because the user has edited them.
    pub edited: usize,
}

/// Something to be said of one game of a file.
pub enum Complaint {
    /// The game was mended, and is kept.
    Warning(Fault),
    /// The game is left out.
    Fault(Fault),
}

/// Why a file was not imported, or not to its end.
#[derive(Debug)]
pub enum Unreadable {
    /// Its bytes could not be had, or are no text.
    Bytes(io::Error),
    /// It is text of some other kind. This is the first thing in it that is not a game.
    Prose(Option<Fault>),
}

impl Library {
    /// Begins an import. The collection comes into being with its first game.
    pub fn import(&self, collection: &str) -> Result<Import> {
        let tally = Tally::new(collection_name(collection)?);
        Ok(Import {
            library: self.clone(),
            known: self.read(KnownGames::read)?,
            remembered: Remembered::new(),
            tally,
        })
    }
}

impl Import {
    /// Keeps each sound game of a PGN or PDN file that the library does not have. The inner error
    /// is the file's own. What was stored before a failure stays, so a second try goes on from there.
    pub fn read(
        &mut self,
        file: impl Read,
        mut complain: impl FnMut(Complaint),
    ) -> Result<std::result::Result<(), Unreadable>> {
        let (mut batches, mut is_first) = (Batches::new(file), true);
        loop {
            let (mut turn, mut end) = (Vec::new(), None);
            while turn.len() < BATCHES_A_TURN && end.is_none() {
                match batches.next() {
                    Some(Ok(batch)) => turn.push(batch),
                    last => end = Some(last.transpose().map(drop).map_err(Unreadable::Bytes)),
                }
            }
            let found = turn.par_iter().map(Found::in_batch).reduce(Found::default, Found::and);
            if std::mem::take(&mut is_first) && found.is_prose() {
                let first = found.complaints.into_iter().find_map(|complaint| match complaint {
                    Complaint::Fault(fault) => Some(fault),
                    Complaint::Warning(_) => None,
                });
                return Ok(Err(Unreadable::Prose(first)));
            }
            for complaint in found.complaints {
                self.tally.faulty += usize::from(matches!(complaint, Complaint::Fault(_)));
                complain(complaint);
            }
            self.store(found.games)?;
            if let Some(end) = end {
                return self.library.catch_up(&mut self.remembered).map(|()| end);
            }
        }
    }

    fn store(&mut self, mut games: Vec<Summary>) -> Result<()> {
        if games.is_empty() {
            return Ok(());
        }
        let (all, mut seen) = (games.len(), HashSet::new());
        games.retain(|game| seen.insert(game.fingerprint));
        let (ids, new) = self.library.write(|db| {
            let mut new = Vec::new();
            for game in games {
                new.extend(self.known.find(db, &game)?.is_none().then_some(game));
            }
            Ok((game_rows::insert_all(db, &self.tally.collection, &new)?, new))
        })?;
        self.tally.imported += new.len();
        self.tally.duplicates += all - new.len();
        self.remembered.extend(ids.into_iter().zip(new.into_iter().map(|game| game.facts)));
        self.library.index_filled(&mut self.remembered)
    }
}

/// What some part of a file holds.
#[derive(Default)]
struct Found {
    games: Vec<Summary>,
    complaints: Vec<Complaint>,
    has_tags: bool,
    /// The stretches of text that have neither a tag nor a move.
    blanks: usize,
}

impl Found {
    fn in_batch(batch: &Batch) -> Found {
        let mut found = Found::default();
        let digest = |skim: Skim| {
            let tags = skim.tags.iter().len();
            (tags, Summary::of_skim(skim))
        };
        for entry in batch.skim(digest) {
            let (tags, game) = entry.record;
            let is_blank = tags == 0 && game.facts.plies() == 0;
            found.has_tags |= tags > usize::from(entry.fault.is_some());
            found.blanks += usize::from(is_blank);
            found.complaints.extend(entry.warnings.into_iter().map(Complaint::Warning));
            match entry.fault {
                Some(fault) => found.complaints.push(Complaint::Fault(fault)),
                None if is_blank => {}
                None => found.games.push(game),
            }
        }
        found
    }

    fn and(mut self, later: Found) -> Found {
        self.games.extend(later.games);
        self.complaints.extend(later.complaints);
        Found {
            has_tags: self.has_tags || later.has_tags,
            blanks: self.blanks + later.blanks,
            ..self
        }
    }

    /// A book reads as many blanks, among which a line of its moves may pass for a game.
    fn is_prose(&self) -> bool {
        const BLANKS_TO_A_GAME: usize = 4;
        !self.has_tags && self.blanks > BLANKS_TO_A_GAME * self.games.len()
    }
}

impl Tally {
    pub(crate) fn new(collection: String) -> Tally {
        Tally { collection, ..Tally::default() }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { collection, imported, duplicates, faulty, replaced, removed, edited } = self;
        if imported + duplicates + faulty + replaced + removed == 0 {
            return f.write_str("No game was found to import.");
        }
        write!(f, "Imported {} into {collection}", words::count(*imported, "game"))?;
        let some = |count: usize, what| (count > 0).then(|| words::count(count, what));
        for (verb, count) in [("replaced", replaced), ("took out", removed)] {
            some(*count, "earlier reading").map_or(Ok(()), |some| write!(f, "; {verb} {some}"))?;
        }
        if let Some(some) = some(*edited, "earlier reading") {
            write!(f, "; kept {some} that you had edited")?;
        }
        let skipped = [some(*duplicates, "duplicate"), some(*faulty, "faulty game")];
        let skipped: Vec<String> = skipped.into_iter().flatten().collect();
        if !skipped.is_empty() {
            write!(f, "; skipped {}", words::list(&skipped, "and"))?;
        }
        f.write_str(".")
    }
}
