//! The laws of chess and Chess960, with descriptive and algebraic notation.
//!
//! A [`Position`] is a playable [`Board`] with a side to move and castling rights; its laws are
//! the methods of [`Rules`](fireside_game::Rules), so depend on `fireside-game` too. A move is read
//! in two steps: text becomes a [`Pattern`] without a board, and a position then resolves that to
//! a [`Move`] or a refusal.
//!
//! ```
//! use fireside_chess::Position;
//! use fireside_game::{Game, Notation, Refusal, Rules};
//!
//! let mut game = Game::new(Position::start());
//! for text in ["Pawn to King's fourth", "e5", "K. Kt. to B's 3d."] {
//!     game.play(game.read(text, Notation::Descriptive)?);
//! }
//! assert_eq!(game.start().write_line(game.moves(), Notation::Algebraic), "1. e4 e5 2. Nf3");
//!
//! let refusal = game.read("Kt-B3", Notation::Descriptive).unwrap_err();
//! assert_eq!(refusal.to_string(), "Ambiguous: Kt-B3 could be Kt-QB3 or Kt-KB3");
//! # Ok::<(), Refusal>(())
//! ```

pub mod attacks;
mod bitboard;
mod blockade;
mod board;
mod castling;
mod fen;
mod generate;
mod helpmate;
mod man;
mod material;
mod mend;
mod moves;
mod notation;
mod perft;
mod position;
mod rules;
mod setup;
mod square;
mod wing;

pub use bitboard::Bitboard;
pub use board::Board;
pub use castling::CastlingBar;
pub use man::{Man, Role};
#[doc(hidden)]
pub use mend::mend_fen;
pub use moves::{Move, MoveList};
pub use notation::{Origins, Pattern, Reading};
pub use position::Position;
pub use square::Square;
pub use wing::Wing;
