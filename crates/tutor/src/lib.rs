//! Terms, opening names, game review, lessons and puzzles.
//!
//! Both games are [`Coached`]. Without the engine, [`explain`] lists the [`Term`]s that apply to a
//! game's last move and position, each as a [`Remark`], and [`opening`] names its opening. The
//! [`glossary`] defines them all.
//!
//! A [`Coach`] adds an engine. It gives a [`Hint`], a [`Note`] on the move just played, or a
//! [`Review`] of a whole game. The engine supplies only scores and lines: every reason is read off
//! the board as those lines are played out. The [`course`]s and the [`puzzle`]s are built on all of
//! these, and a [`Mark`] says when one that was missed comes back.
//!
//! This crate is internal to Fireside, and may change in any release.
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
mod coach;
mod coached;
pub mod course;
mod draughts;
mod evidence;
pub mod glossary;
mod mark;
mod material;
mod openings;
mod phase;
pub mod puzzle;
mod term;
mod theme;
mod threatened;

pub use coach::{
    Answer, Coach, Departure, Grade, Hint, Kept, Kind, Margin, Note, Review, Shape, Step,
    USUAL_NODES, annotate, to_practise, turning_points,
};
pub use coached::{Coached, describe_move, explain, opening};
pub use mark::{Mark, Recall};
pub use openings::{Book, Class, Opening};
pub use phase::Phase;
pub use term::{Remark, Term, worth_saying};
pub use theme::Theme;
pub use threatened::{threat, why_no_threat};
