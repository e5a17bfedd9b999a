//! Why tables could not be had.

use std::io;
use std::path::PathBuf;

/// A failure to build or read the tables. Those finished before it are kept.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// More pieces were asked for than the [`Family`](crate::Family) can have.
    #[error("these endgame tables go up to {most} pieces, not {asked}")]
    TooManyPieces {
        /// So many.
        asked: u32,
        /// The limit.
        most: u32,
    },
    /// A folder that should have Syzygy files has none.
    #[error("there are no Syzygy files (such as KQvKR.rtbw) in {}", .0.display())]
    NoSyzygy(PathBuf),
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
