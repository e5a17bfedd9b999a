//! Why tables could not be had.

use std::io;
use std::path::PathBuf;

use crate::MOST_PIECES;

/// A failure to build or read the tables. Those finished before it are kept.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// More pieces were asked for than [`MOST_PIECES`].
    #[error("the endgame tables go up to {MOST_PIECES} pieces, not {0}")]
    TooManyPieces(u32),
    /// There is no room for the next file.
    #[error(
        "the disk is full, so the endgame tables in {} are unfinished; \
         make room, and the build will go on from where it stopped",
        .0.display()
    )]
    DiskFull(PathBuf),
    /// A file or its folder could not be written.
    #[error("cannot write {}", .0.display())]
    Write(PathBuf, #[source] io::Error),
    /// A file could not be read, or failed its checks.
    #[error("cannot read {}", .0.display())]
    Read(PathBuf, #[source] io::Error),
    /// The caller gave up.
    #[error("the building of the endgame tables was stopped")]
    Stopped,
    /// The builder's threads could not be started.
    #[error("cannot start to build the endgame tables")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}
