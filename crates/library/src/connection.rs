//! The connection to the file, which is made when it is first needed.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, Params, Row, TransactionBehavior};

use crate::error::{Error, Result, explained};
use crate::file;

/// A library. Its clones share one connection, and may be used from any thread.
///
/// Reading creates nothing: a library that has no file reads as an empty one. A failure is not
/// remembered, so a library that could not be written is written once it can be.
#[derive(Clone)]
pub struct Library {
    path: Arc<PathBuf>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    connection: Option<Connection>,
    /// Whether the file has been found sound, as it must be before it is written to.
    is_checked: bool,
}

impl Library {
    /// The library of that data folder. Neither need exist yet.
    pub fn at(home: &Path) -> Library {
        Library { path: home.join(file::NAME).into(), state: Arc::default() }
    }

    /// An empty library that is gone when the program ends.
    pub fn temporary() -> Library {
        let state = State { connection: Some(file::in_memory()), is_checked: true };
        Library { path: PathBuf::from("memory").into(), state: Mutex::new(state).into() }
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Makes the file if there is none, and gives the reason if it will never keep anything. A full
    /// disk and a lock may pass, and a file that cannot be written can still be read.
    pub fn lasting_fault(&self) -> Option<Error> {
        self.ready_to_write().err().filter(|fault| match fault {
            Error::Full(_) | Error::Busy(_) => false,
            Error::Unwritable { .. } => !self.path.exists(),
            _ => true,
        })
    }

    /// Runs queries that all see the same state of the library.
    pub(crate) fn read<T>(&self, queries: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut state = self.state();
        if state.connection.is_none() {
            state.connection = file::open(&self.path)?;
        }
        self.transaction(&mut state, TransactionBehavior::Deferred, queries)
    }

    /// What `read` makes of each row of one query.
    pub(crate) fn all_rows<T, All: FromIterator<T>>(
        &self,
        query: &str,
        values: impl Params,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<All> {
        self.read(|db| {
            let mut query = db.prepare_cached(query)?;
            Ok(query.query_map(values, read)?.collect::<rusqlite::Result<_>>()?)
        })
    }

    /// Makes all of the changes or none.
    pub(crate) fn write<T>(&self, changes: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        // The lock is taken at once: two writers that both began by reading would deadlock.
        self.transaction(&mut *self.ready_to_write()?, TransactionBehavior::Immediate, changes)
    }

    fn ready_to_write(&self) -> Result<MutexGuard<'_, State>> {
        let mut state = self.state();
        if !state.is_checked {
            *state =
                State { connection: Some(file::open_or_create(&self.path)?), is_checked: true };
        }
        Ok(state)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        // A panic rolls its transaction back, so the connection is still sound after one.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn transaction<T>(
        &self,
        state: &mut State,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T>,
    ) -> Result<T> {
        let Some(connection) = &mut state.connection else { return work(&file::in_memory()) };
        explained(&self.path, || {
            let transaction = connection.transaction_with_behavior(behaviour)?;
            // A newer Fireside may have upgraded the file since it was opened.
            file::version(&transaction, &self.path)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        })
    }
}
