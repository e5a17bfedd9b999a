//! Terms, opening names, game review and lessons. This crate is internal to Fireside.
//!
//! Both games are [`Coached`]. Without any search, [`explain`] lists the [`Term`]s that apply to a
//! game's last move and position, each as a [`Remark`], and [`opening`] names its opening.
//!
//! ```
//! use fireside_chess::Position;
//! use fireside_game::{Game, Notation, Refusal, Rules};
//!
//! let mut game = Game::new(Position::from_fen("K7/8/8/3N4/6q1/8/8/5k2 w - - 0 1")?);
//! game.play(game.read("Kt-K3", Notation::Descriptive)?);
//! let remarks = fireside_tutor::explain(&game, Notation::Descriptive);
//! assert_eq!(remarks[0].text, "The knight on K3 forks the king and the queen.");
//! # Ok::<(), Refusal>(())
//! ```

mod chess;
mod coached;
pub mod course;
mod draughts;
mod material;
mod openings;
mod term;

pub use coached::{Coached, describe_move, explain};
pub use openings::{Book, Class, Opening, opening};
pub use term::{Remark, Term, worth_saying};
