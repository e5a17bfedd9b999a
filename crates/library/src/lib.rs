//! Everything that the user keeps, in one SQLite file.
//!
//! A [`Library`] holds games as PGN or PDN text, books with their corrections, [`Draft`]s of studies,
//! puzzles and the [`Attempt`]s at them, preferences, and [`Shelf`]s of JSON for the rest, such as
//! reviews and course progress. Each call is one short transaction that is on the disk when it returns,
//! so several programs can share the file and any may be killed. Whatever is edited in place carries a
//! revision, and a change made from a stale one is refused.
//!
//! Files of games come in through an [`Import`], which passes over those that are here already. A
//! [`Search`] lists or explores games by an index, which is derived from their texts and is made again
//! if it is lost.
//!
//! This crate is internal to Fireside, and may change in any release.
//!
//! ```
//! use fireside_library::{Error, Library};
//!
//! let library = Library::temporary();
//! let first = library.add_game("studies", "1. e4 *")?;
//! library.replace_game(first, "1. e4 e5 *")?;
//!
//! assert!(matches!(library.replace_game(first, "1. d4 *"), Err(Error::Conflict(_))));
//! # Ok::<(), Error>(())
//! ```

mod attempts;
mod book_games;
mod books;
mod connection;
mod drafts;
mod duplicates;
mod eco;
mod error;
mod file;
mod folding;
mod game_id;
mod game_rows;
mod games;
mod import;
mod index;
mod listing;
mod material;
mod played;
mod preferences;
mod puzzles;
mod record;
mod search;
mod shelves;
mod summary;
#[cfg(test)]
mod tests;
mod texts;

pub use attempts::{Attempt, Due};
pub use book_games::PrintedAt;
pub use books::{Book, BookId};
pub use connection::Library;
pub use drafts::{Draft, StoredDraft};
pub use error::{Error, Result};
pub use file::sync_folder_of;
pub use folding::folded;
pub use game_id::GameId;
pub use game_rows::{Saved, StoredGame};
pub use games::STUDIES;
pub use import::{Complaint, Import, Tally, Unreadable};
pub use listing::{Collection, Explored, FoundGames, ListedGame, Results};
pub use material::Material;
pub use preferences::{Preference, Preferences, SYZYGY};
pub use puzzles::{KeptPuzzle, PuzzleCollection, PuzzleSearch};
pub use record::{Unsound, first_game, has_moves};
pub use search::Search;
pub use shelves::{Shelf, Versioned};
