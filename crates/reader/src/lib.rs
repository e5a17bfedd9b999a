//! The text of a book in, its games out.

mod assemble;
mod audit;
mod book;
mod fixes;
mod layout;
mod moves;
mod page;
mod start;
pub mod text;
pub mod typeset;

use std::sync::Arc;

use fireside_game::{GameKind, Notation};
use fireside_tables::Tables;

pub use audit::Auditor;
pub use book::{AnyTree, Book, Candidate, Game, Note, NoteKind, Place, Status, Unplaced};
pub use fixes::{BadFix, Change, Fix, Fixes};

/// How a book is to be read.
#[derive(Clone, Default)]
pub struct Options {
    /// The one game to look for, or else both.
    pub game: Option<GameKind>,
    /// The notation in which notes name moves.
    pub notation: Notation,
    /// What the user has supplied.
    pub fixes: Fixes,
    /// The draughts tables, which may choose among readings of an ending.
    pub tables: Option<Arc<Tables>>,
}

/// Finds every game and position in the text of a book.
pub fn read(text: &str, options: &Options) -> Book {
    let page = page::Page::new(text);
    assemble::book(&page, layout::Layout::of(&page, options.game), options)
}
