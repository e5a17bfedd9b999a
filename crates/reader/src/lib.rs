//! A document in; game trees with their places, repairs and doubts out.
//!
//! This crate is internal to Fireside, and may change in any release.
//!
//! [`read`] turns a document into a [`Book`] of [`Game`]s. Whatever was not plain in a game is a
//! [`Note`]; the user answers with [`Fixes`]. An [`Auditor`] then sets each game's claim beside what
//! can be proved. No stage before `place` consults a board, and so none chooses for good:
//!
//! | Module | Gives |
//! |---|---|
//! | `page` | The text in ASCII, with a [`Language`]'s words and letters put into English |
//! | `scan` | Whatever could be a move, among numbers, signs and words |
//! | `outline`, `start` | Paragraphs and headings; positions from pictures, diagrams, lists of men and FENs |
//! | `runs` | Moves that follow one another, and every order in which a table may be read |
//! | `moves` | The cheapest legal reading of some tokens, and its rivals |
//! | `place` | The cheapest placing of all the runs: as games, variations or prose |
//! | `games` | Trees with their notes, doubts, comments and tags |
//!
//! ```
//! use fireside_document::Document;
//! use fireside_reader::{Options, Status, read};
//!
//! let text = "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. R-Kt5 P-QR3\n4. BxKt QPxB";
//! let game = &read(&Document::plain(text.into()), &Options::default()).games[0];
//!
//! assert_eq!(game.status, Status::Repaired);
//! assert_eq!(game.notes[0].message, "R-Kt5 is read as B-Kt5");
//! assert_eq!((game.notes[0].place.line, game.notes[0].place.column), (3, 4));
//! ```

mod audit;
mod book;
mod context;
mod fixes;
mod games;
mod language;
mod language_choice;
mod marking;
mod moves;
mod outline;
mod page;
mod place;
mod progress;
mod reading;
mod runs;
mod scan;
mod start;
mod words;

pub use audit::Auditor;
pub use book::{AnyTree, Book, Candidate, Diagram, Game, Note, NoteKind, Place, Status, Unplaced};
pub use fixes::{BadFix, Change, Fix, Fixes};
pub use language::Language;
pub use marking::{MarkedSquare, Marking};
pub use reading::{Options, read, read_with};
