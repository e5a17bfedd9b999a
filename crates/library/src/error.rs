//! What can go wrong, and what the user can do about it.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use crate::record::Unsound;

/// What a call on the library gives.
pub type Result<T> = std::result::Result<T, Error>;

/// Why the library did not do as it was asked. It is then as it was before.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A later release wrote the file, or the thing named.
    #[error(
        "{0} was written by a newer Fireside, and has been left as it is. Upgrade Fireside, or \
         set FIRESIDE_HOME to another folder"
    )]
    Newer(String),
    /// The file is no sound library.
    #[error(
        "the library {path} is damaged ({cause}), and has been left as it is. Put a backup in its \
         place, or move it aside to start a new one; `.recover` in sqlite3 may save its games"
    )]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
    /// There is no room for the change.
    #[error(
        "the disk is full, so the library {0} is left as it was. Try again when there is free space"
    )]
    Full(PathBuf),
    /// The file or its folder takes no writing.
    #[error(
        "the library {path} cannot be written ({cause}). Check the folder's permissions and free \
         space, or set FIRESIDE_HOME to another folder"
    )]
    Unwritable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: String,
    },
    /// The wait for the lock was too long.
    #[error("another program is keeping the library {0} locked. Try again when it has finished")]
    Busy(PathBuf),
    /// The revision given is no longer the stored one.
    #[error("{0} has been changed in another window or program")]
    Conflict(String),
    /// The thing named is not here.
    #[error("there is no {0} in the library")]
    Missing(String),
    /// What was offered is not fit to keep.
    #[error("{0}")]
    Refused(String),
    /// Anything else.
    #[error("the library failed: {0}")]
    Sql(rusqlite::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(failure: rusqlite::Error) -> Error {
        Error::Sql(failure)
    }
}

impl From<Unsound> for Error {
    fn from(why: Unsound) -> Error {
        Error::Refused(why.to_string())
    }
}

/// Does some work on the file at `path`, and puts SQLite's failures in the user's terms.
pub fn explained<T>(path: &Path, work: impl FnOnce() -> Result<T>) -> Result<T> {
    use ErrorCode::*;
    use rusqlite::Error::{FromSqlConversionFailure, InvalidColumnType, Utf8Error};

    work().map_err(|error| {
        let Error::Sql(failure) = &error else { return error };
        let (path, cause) = (path.to_path_buf(), failure.to_string());
        match (failure.sqlite_error_code(), failure) {
            (Some(DatabaseCorrupt | NotADatabase), _)
            | (_, FromSqlConversionFailure(..) | InvalidColumnType(..) | Utf8Error(..)) => {
                Error::Damaged { path, cause }
            }
            (Some(DiskFull), _) => Error::Full(path),
            (Some(ReadOnly | CannotOpen | PermissionDenied | SystemIoFailure), _) => {
                Error::Unwritable { path, cause }
            }
            (Some(DatabaseBusy | DatabaseLocked), _) => Error::Busy(path),
            _ => error,
        }
    })
}
