//! Everything that the user keeps, in one SQLite file.
//!
//! A [`Library`] holds games as PGN or PDN text, books with their corrections, preferences, and
//! [`Shelf`]s of JSON for reviews and course progress. Each call is one short transaction that is
//! on the disk when it returns, so several programs can share the file and any may be killed.
//! Whatever is edited in place carries a revision, and a change made from a stale one is refused.

mod books;
mod error;
mod file;
mod games;
mod import;
mod preferences;
mod search;
mod shelves;
mod summary;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::{Connection, TransactionBehavior};

pub use self::books::{Book, BookId};
pub use self::error::{Error, Result};
pub use self::file::NAME as FILE_NAME;
pub use self::games::{GameId, PLAYED, STUDIES, Saved, StoredGame};
pub use self::import::{Complaint, Import};
pub use self::preferences::{Preference, Preferences};
pub use self::search::{Entry, Search};
pub use self::shelves::{Shelf, Versioned};
pub use self::summary::folded;
use crate::files;

/// An open library. Its clones share one connection, and may be used from any thread.
#[derive(Clone)]
pub struct Library(Arc<Shared>);

struct Shared {
    path: PathBuf,
    connection: Mutex<Connection>,
}

impl Library {
    /// The user's library, which is made if there is none yet.
    pub fn open() -> Result<Library> {
        Library::open_in(&files::home())
    }

    /// The library in that data folder, which is made if there is none yet.
    pub fn open_in(home: &Path) -> Result<Library> {
        let path = home.join(file::NAME);
        Ok(Library::over(file::open_or_create(&path)?, path))
    }

    /// The user's library, if there is one. No file is created.
    pub fn existing() -> Result<Option<Library>> {
        let path = files::home().join(file::NAME);
        Ok(file::open(&path)?.map(|connection| Library::over(connection, path)))
    }

    /// The same for a command that only reads, with an empty library standing in for none.
    pub fn open_to_read() -> Result<Library> {
        Ok(Library::existing()?.unwrap_or_else(Library::temporary))
    }

    /// The user's library, for a command that can go on when a write fails. One that cannot be
    /// written just now, as on a full disk, still has the user's games and progress to read.
    pub fn open_even_if_full() -> Result<Library> {
        match Library::open() {
            Err(why @ Error::Unwritable { .. }) => Library::existing().ok().flatten().ok_or(why),
            opened => opened,
        }
    }

    /// The library that was `opened` or else a temporary one, with the reason to warn of.
    pub fn or_temporary(opened: Result<Library>) -> (Library, Option<Error>) {
        match opened {
            Ok(library) => (library, None),
            Err(why) => (Library::temporary(), Some(why)),
        }
    }

    /// An empty library that is gone when the program ends.
    pub fn temporary() -> Library {
        Library::over(file::in_memory(), "memory".into())
    }

    fn over(connection: Connection, path: PathBuf) -> Library {
        Library(Arc::new(Shared { path, connection: Mutex::new(connection) }))
    }

    /// Runs queries that all see the same state of the library.
    fn read<T>(&self, queries: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.transaction(TransactionBehavior::Deferred, queries)
    }

    /// Makes all of the changes or none.
    fn write<T>(&self, changes: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        // The lock is taken at once: two writers that both began by reading would deadlock.
        self.transaction(TransactionBehavior::Immediate, changes)
    }

    fn transaction<T>(
        &self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        // A panic rolls its transaction back, so the connection is still sound after one.
        let mut connection = self.0.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let attempt = || {
            let transaction = connection.transaction_with_behavior(behaviour)?;
            // A newer Fireside may have upgraded the file since it was opened.
            file::version(&transaction, &self.0.path)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        error::explained(&self.0.path, attempt)
    }
}
