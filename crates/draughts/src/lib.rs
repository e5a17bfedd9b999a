//! The laws of English draughts, with numeric notation.
//!
//! A [`Position`] is a playable [`Board`] with a side to move; its laws are the methods of
//! [`Rules`](fireside_game::Rules), so depend on `fireside-game` too. A move is read in two steps:
//! text becomes a [`Pattern`] without a board, and a position then resolves that to a [`Move`] or a
//! refusal.
//!
//! ```
//! use fireside_draughts::Position;
//! use fireside_game::{Game, Notation, Refusal, Rules};
//!
//! let mut game = Game::new(Position::start());
//! for text in ["11 to 15", "22-18"] {
//!     game.play(game.read(text, Notation::default())?);
//! }
//! let refusal = game.read("9-13", Notation::default()).unwrap_err();
//! assert_eq!(refusal.to_string(), "Illegal move. You must capture: 15x22");
//! # Ok::<(), Refusal>(())
//! ```

mod ballot;
mod board;
mod fen;
mod generate;
mod moves;
mod notation;
mod perft;
mod position;
mod refuse;
mod rules;
mod square;

pub use ballot::Ballot;
pub use board::{Board, Man};
pub use moves::{Move, MoveList};
pub use notation::Pattern;
pub use position::Position;
pub use square::{Diagonal, Square, Squares};
