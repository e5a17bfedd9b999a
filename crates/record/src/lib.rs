//! Records of chess and English draughts: PGN, PDN and the old books' score sheets.
//!
//! A [`Record`] is one game: its [`Tags`], its [`Tree`](fireside_game::Tree) of moves and notes,
//! and its result. It displays as PGN or PDN, whichever its game uses.
//!
//! A [`Reader`] takes a file of any size, in any common encoding, and yields an [`Entry`] for each
//! game. Chess is told from draughts by content, so the entry holds an [`AnyRecord`]. A faulty game
//! has a [`Fault`] and the moves before it, and costs no other game. To share the work among
//! threads, cut the file into [`Batches`] instead.
//!
//! ```
//! use fireside_record::Reader;
//!
//! let file = "[White \"Ann\"]\n1. P-K4 P-K4 {The open game.} 1/2-1/2\n\n1. 11-15 22-19 *";
//! let games = Reader::new(file.as_bytes()).collect::<Result<Vec<_>, _>>()?;
//!
//! assert_eq!(games[0].record.tags().get("White"), Some("Ann"));
//! assert!(games[0].record.to_string().contains("1. e4 e5 {The open game.} 1/2-1/2"));
//!
//! let fault = games[1].fault.as_ref().unwrap();
//! assert_eq!((fault.line, fault.column), (4, 10));
//! # Ok::<(), std::io::Error>(())
//! ```

mod any_record;
mod decode;
mod fault;
mod glyphs;
mod read;
mod record;
mod tags;
mod write;

pub use any_record::AnyRecord;
pub use decode::{decode, is_text};
pub use fault::Fault;
pub use read::{Batch, Batches, Entry, Reader};
#[doc(hidden)]
pub use read::{MainLine, Skim};
pub use record::Record;
pub use tags::Tags;
