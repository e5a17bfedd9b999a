//! Why something was not done.

use std::fmt::{self, Display};
use std::io;

use fireside_game::{Refusal, RefusalKind};
use fireside_play::{Denied, Objection};
use serde::Serialize;
use ts_rs::TS;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A reason fit to show, and its kind, from which an exit status or an HTTP status follows.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    /// What was being done, as words to go before the message.
    context: String,
    message: String,
    candidates: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The request is not of the right form.
    Malformed,
    /// Its parts do not go together.
    Inconsistent,
    /// It is understood, but what it offers or asks will not do.
    Refused,
    /// It has a move or a position that the laws refuse.
    Unlawful(RefusalKind),
    /// What it names is not there.
    Missing,
    /// It was made from a state that has since been changed.
    Conflict,
    /// It may be met later.
    Busy,
    /// It may be met when there is room on the disk.
    Full,
    /// Its job was cancelled.
    Cancelled,
    /// Whoever was reading its output has gone.
    OutputClosed,
    Failed,
}

/// An error as a program is told of it.
#[derive(Debug, Serialize, TS)]
pub struct Failure {
    error: Reason,
}

#[derive(Debug, Serialize, TS)]
struct Reason {
    kind: &'static str,
    message: String,
    /// The ids of the moves, or the terms, that may have been meant.
    candidates: Vec<String>,
}

impl Failure {
    pub fn new(kind: &'static str, message: impl Display) -> Failure {
        Failure { error: Reason { kind, message: message.to_string(), candidates: Vec::new() } }
    }
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Display) -> Error {
        Error { kind, context: String::new(), message: message.to_string(), candidates: Vec::new() }
    }

    pub fn malformed(message: impl Display) -> Error {
        Error::new(ErrorKind::Malformed, message)
    }

    pub(crate) fn inconsistent(message: impl Display) -> Error {
        Error::new(ErrorKind::Inconsistent, message)
    }

    pub(crate) fn refused(message: impl Display) -> Error {
        Error::new(ErrorKind::Refused, message)
    }

    pub fn missing(message: impl Display) -> Error {
        Error::new(ErrorKind::Missing, message)
    }

    pub(crate) fn cancelled() -> Error {
        Error::new(ErrorKind::Cancelled, "the work was stopped before it was finished")
    }

    pub(crate) fn with_candidates(self, candidates: Vec<String>) -> Error {
        Error { candidates, ..self }
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub fn failure(&self) -> Failure {
        let kind = match self.kind {
            ErrorKind::Malformed => "malformed",
            ErrorKind::Inconsistent | ErrorKind::Refused => "refused",
            ErrorKind::Unlawful(kind) => kind.id(),
            ErrorKind::Missing => "missing",
            ErrorKind::Conflict => "conflict",
            ErrorKind::Busy | ErrorKind::Cancelled => "busy",
            ErrorKind::Full => "full",
            ErrorKind::OutputClosed | ErrorKind::Failed => "failed",
        };
        // A program knows which move it sent.
        let context = if matches!(self.kind, ErrorKind::Unlawful(_)) { "" } else { &self.context };
        let message = format!("{context}{}", self.message);
        Failure { error: Reason { kind, message, candidates: self.candidates.clone() } }
    }
}

/// Says what was being done when an error came.
pub(crate) trait Context<T> {
    fn context(self, doing: impl FnOnce() -> String) -> Result<T>;
}

impl<T, E: Into<Error>> Context<T> for Result<T, E> {
    fn context(self, doing: impl FnOnce() -> String) -> Result<T> {
        self.map_err(Into::into)
            .map_err(|error| Error { context: format!("{}: {}", doing(), error.context), ..error })
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.context, self.message)
    }
}

impl std::error::Error for Error {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error::new(ErrorKind::Unlawful(refusal.kind()), &refusal)
            .with_candidates(refusal.candidates().into())
    }
}

impl From<Denied> for Error {
    fn from(denied: Denied) -> Error {
        Error::refused(denied)
    }
}

impl From<Objection> for Error {
    fn from(objection: Objection) -> Error {
        match objection {
            Objection::Refused(refusal) => refusal.into(),
            Objection::Denied(denied) => denied.into(),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Error::new(ErrorKind::OutputClosed, error),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                Error::new(ErrorKind::Full, "the disk is full")
            }
            io::ErrorKind::InvalidData => Error::refused(error),
            _ => error.downcast().unwrap_or_else(|error| Error::new(ErrorKind::Failed, error)),
        }
    }
}

impl From<fireside_document::Unreadable> for Error {
    fn from(why: fireside_document::Unreadable) -> Error {
        match why {
            fireside_document::Unreadable::Stopped => Error::cancelled(),
            fireside_document::Unreadable::System(why) => why.into(),
            why => Error::refused(why),
        }
    }
}

impl From<fireside_library::Error> for Error {
    fn from(error: fireside_library::Error) -> Error {
        use fireside_library::Error::*;

        let kind = match error {
            Missing(_) => ErrorKind::Missing,
            Conflict(_) => ErrorKind::Conflict,
            Refused(_) => ErrorKind::Refused,
            Busy(_) => ErrorKind::Busy,
            Full(_) => ErrorKind::Full,
            Newer(_) | Damaged { .. } | Unwritable { .. } | Sql(_) => ErrorKind::Failed,
        };
        Error::new(kind, error)
    }
}

impl From<fireside_tables::Error> for Error {
    fn from(error: fireside_tables::Error) -> Error {
        let kind = match error {
            fireside_tables::Error::DiskFull(_) => ErrorKind::Full,
            fireside_tables::Error::Stopped => ErrorKind::Cancelled,
            _ => ErrorKind::Failed,
        };
        match std::error::Error::source(&error) {
            Some(cause) => Error::new(kind, format!("{error}: {cause}")),
            None => Error::new(kind, error),
        }
    }
}
