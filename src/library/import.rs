//! Taking in files of games.

use std::fmt;
use std::io::{self, Read};

use fireside_game::words;
use fireside_record::{Batch, Batches, Fault};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::games::{collection_name, insert};
use super::summary::Summary;
use super::{Library, Result};

/// Read in parallel, then stored in one transaction. More would keep other programs waiting.
const BATCHES_A_TURN: usize = 8;

/// An import into one collection, and how it has gone so far. It displays as a sentence.
pub struct Import {
    library: Library,
    collection: String,
    imported: usize,
    duplicates: usize,
    pub faulty: usize,
}

/// Something to be said of one game of a file.
pub enum Complaint {
    /// The game was mended, and is kept.
    Warning(Fault),
    /// The game is left out.
    Fault(Fault),
}

impl Library {
    /// Begins an import. The collection comes into being with its first game.
    pub fn import(&self, collection: &str) -> Result<Import> {
        let collection = collection_name(collection)?;
        Ok(Import { library: self.clone(), collection, imported: 0, duplicates: 0, faulty: 0 })
    }
}

impl Import {
    /// Keeps each sound game of a PGN or PDN file that the library does not have. The inner error
    /// is the file's own. What was stored before a failure stays, so a second try goes on from there.
    pub fn read(
        &mut self,
        file: impl Read,
        mut complain: impl FnMut(Complaint),
    ) -> Result<io::Result<()>> {
        let mut batches = Batches::new(file);
        loop {
            let turn = match batches.by_ref().take(BATCHES_A_TURN).collect::<io::Result<Vec<_>>>() {
                Ok(turn) if !turn.is_empty() => turn,
                end => return Ok(end.map(drop)),
            };
            let (games, complaints): (Vec<_>, Vec<_>) = turn.par_iter().map(summarise).unzip();
            for complaint in complaints.into_iter().flatten() {
                self.faulty += usize::from(matches!(complaint, Complaint::Fault(_)));
                complain(complaint);
            }
            self.store(&games.into_iter().flatten().collect::<Vec<_>>())?;
        }
    }

    /// The tally, and the sentence that tells it.
    pub fn json(&self) -> Value {
        json!({
            "collection": self.collection,
            "imported": self.imported,
            "duplicates": self.duplicates,
            "faulty": self.faulty,
            "message": self.to_string(),
        })
    }

    fn store(&mut self, games: &[Summary]) -> Result<()> {
        let imported = self.library.write(|db| {
            let mut known = db.prepare_cached("SELECT id FROM games WHERE fingerprint = ?")?;
            let mut imported = 0;
            for game in games {
                if !known.exists([game.fingerprint])? {
                    insert(db, &self.collection, game)?;
                    imported += 1;
                }
            }
            Ok(imported)
        })?;
        self.imported += imported;
        self.duplicates += games.len() - imported;
        Ok(())
    }
}

fn summarise(batch: &Batch) -> (Vec<Summary>, Vec<Complaint>) {
    let (mut games, mut complaints) = (Vec::new(), Vec::new());
    for entry in batch.read() {
        complaints.extend(entry.warnings.into_iter().map(Complaint::Warning));
        match entry.fault {
            Some(fault) => complaints.push(Complaint::Fault(fault)),
            None => games.push(Summary::of(&entry.record)),
        }
    }
    (games, complaints)
}

impl fmt::Display for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.imported + self.duplicates + self.faulty == 0 {
            return f.write_str("No game was found to import.");
        }
        write!(f, "Imported {} into {}", words::count(self.imported, "game"), self.collection)?;
        let skipped = [(self.duplicates, "duplicate"), (self.faulty, "faulty game")];
        let skipped: Vec<_> = skipped
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, what)| words::count(count, what))
            .collect();
        if !skipped.is_empty() {
            write!(f, "; skipped {}", words::list(&skipped, "and"))?;
        }
        f.write_str(".")
    }
}
