//! The settings that every command runs under.

use fireside_game::Notation;

use crate::library::Library;

/// The user's choices, from the command line or else as stored.
pub struct Context {
    /// How moves and squares are written.
    pub notation: Notation,
    /// The engine's level when a game names none.
    pub level: u8,
    /// Whether draughts is drawn on the white squares, as the primer has it.
    pub draughts_on_white: bool,
}

impl Context {
    pub fn new(notation: Option<Notation>) -> Context {
        // A library that cannot be read is for the commands that need it to complain of.
        let stored = Library::existing().ok().flatten().and_then(|found| found.preferences().ok());
        let stored = stored.unwrap_or_default();
        Context {
            notation: notation.unwrap_or(stored.notation()),
            level: stored.level(),
            draughts_on_white: stored.draughts_on_white(),
        }
    }
}
