//! The user's draughts endgame tables.

use std::sync::{Arc, LazyLock};
use std::thread;

use fireside_tables::Tables;

use crate::files;

/// Tables of so many pieces take a moment, and are built whenever they might be of use.
pub const QUICK_PIECES: u32 = 4;
/// Tables of so many take some seconds, and are built when a position needs them.
pub const USUAL_PIECES: u32 = 5;

/// The tables as they stand, shared by the whole program. This never builds or waits.
pub fn open() -> Arc<Tables> {
    static TABLES: LazyLock<Arc<Tables>> =
        LazyLock::new(|| Arc::new(Tables::open(files::tables_folder())));
    TABLES.clone()
}

/// The tables at once, for play. The small ones appear in them as soon as they are built.
pub fn open_and_build_behind() -> Arc<Tables> {
    // A game goes on without tables, so a failure is left for a command that needs them to report.
    thread::spawn(|| open().ensure(QUICK_PIECES, |_| {}));
    open()
}
