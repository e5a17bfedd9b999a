//! What chess and English draughts share.
//!
//! A position of either game implements [`Rules`], so whatever is written against that trait
//! serves both. Three types add what a lone position cannot know:
//!
//! - a [`Moment`] is a position with what its notation remembers, and reads and writes moves;
//! - a [`Game`] is one line of play, and knows about repetitions, claims and take-backs;
//! - a [`Tree`] is a game with its variations, comments and glyphs.
//!
//! Text that is not a legal move, or not a playable position, gets a [`Refusal`] that names the
//! law it rests on.
//!
//! The positions themselves are in `fireside-chess` and `fireside-draughts`, and `fireside-record`
//! reads and writes a tree as PGN or PDN.
//!
//! ```
//! use fireside_game::{Game, Notation, Refusal, Rules};
//!
//! /// Plays the moves of either game, and writes them out again as a book would.
//! fn tidy<R: Rules>(moves: &[&str]) -> Result<String, Refusal> {
//!     let mut game = Game::new(R::start());
//!     for text in moves {
//!         game.play(game.read(text, Notation::Descriptive)?);
//!     }
//!     Ok(game.start().write_line(game.moves(), Notation::Descriptive))
//! }
//!
//! assert_eq!(tidy::<fireside_chess::Position>(&["e4", "Pawn to King's fourth"])?, "1. P-K4 P-K4");
//! assert_eq!(tidy::<fireside_draughts::Position>(&["11 to 15"])?, "1. 11-15");
//! # Ok::<(), Refusal>(())
//! ```

mod cell;
mod figure;
mod game;
mod game_kind;
mod hash;
mod moment;
mod move_list;
mod notation;
mod odds;
mod outcome;
mod perft;
pub mod reading;
mod refusal;
mod rules;
mod side;
mod square_set;
mod tree;
mod variant;
pub mod words;

pub use cell::Cell;
pub use figure::{Figure, Placed};
pub use game::Game;
pub use game_kind::GameKind;
#[doc(hidden)]
pub use hash::hash_words;
pub use moment::Moment;
pub use notation::Notation;
pub use odds::Odds;
pub use outcome::{Claim, Outcome, Status};
pub use perft::perft;
pub use refusal::{Refusal, RefusalKind};
pub use rules::Rules;
pub use side::Side;
pub use tree::{Node, NodeId, Notes, Tree};
pub use variant::Variant;
