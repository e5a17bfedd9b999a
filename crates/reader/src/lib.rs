//! The text of a book in, its games out.
//!
//! This crate is internal to Fireside, and may change in any release.
//!
//! A [`text::Document`] turns a file into plain text, and [`read`] turns that into a [`Book`] of
//! [`Game`]s. Whatever was not plain in a game is a [`Note`]; the user answers with [`Fixes`]. An
//! [`Auditor`] then sets each game's claim beside what can be proved. The stages between are:
//!
//! | Module | Gives |
//! |---|---|
//! | `page` | One byte to a column, in the usual letter case and without page marks |
//! | `layout` | Headings, prose, notes and diagrams, and every order in which a table may be read |
//! | `start` | Positions from lists of men and diagrams; odds |
//! | `moves` | The cheapest legal reading of some tokens, and its rivals |
//! | `assemble` | Main lines, then variations, comments and tags |
//!
//! ```
//! use fireside_reader::{Options, Status, read};
//!
//! let text = "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. R-Kt5 P-QR3\n4. BxKt QPxB";
//! let game = &read(text, &Options::default()).games[0];
//!
//! assert_eq!(game.status, Status::Repaired);
//! assert_eq!(game.notes[0].message, "R-Kt5 is read as B-Kt5");
//! assert_eq!((game.notes[0].place.line, game.notes[0].place.column), (3, 4));
//! ```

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
