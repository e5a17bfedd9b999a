//! The settings that every command runs under.

use fireside_game::Notation;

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
        Context { notation: notation.unwrap_or_default(), level: 3, draughts_on_white: false }
    }
}
