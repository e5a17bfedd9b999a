//! The text of a book in, its games out.

mod book;
mod fixes;
pub mod text;

use fireside_game::{GameKind, Notation};

pub use book::{AnyTree, Book, Candidate, Game, Note, NoteKind, Place, Status, Unplaced};
pub use fixes::{BadFix, Change, Fix, Fixes};

/// How a book is to be read.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The one game to look for, or else both.
    pub game: Option<GameKind>,
    /// The notation in which notes name moves.
    pub notation: Notation,
    /// What the user has supplied.
    pub fixes: Fixes,
}

/// Finds every game and position in the text of a book.
pub fn read(_text: &str, _options: &Options) -> Book {
    Book::default()
}
