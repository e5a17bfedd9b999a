//! Endgame tables for both games. This crate is internal to Fireside, and may change freely.
//!
//! [`Tables`] gives the [`Value`] of every position with few enough pieces: a draw, or a win or
//! loss in so many plies. Repetition and the count of idle moves are left out. Opening the tables
//! costs nothing, and [`Tables::ensure`] builds those that are [`Wanted`] and missing.
//!
//! Each game is [`Tabled`]: it sorts its positions into classes, numbers them, and solves a class.
//! One `Tablebase<R>` does the rest for both, with a file for each class. For more men at chess,
//! a folder of [`Syzygy`] files gives a [`Ruling`], which has no distance to mate.
//!
//! ```
//! use fireside_draughts::Position;
//! use fireside_game::Rules;
//! use fireside_tables::{Family, Tables, Value};
//!
//! let tables = Tables::in_memory(Family::Draughts, 3);
//! let two_kings_to_one = Position::from_fen("B:WK27:BK18,K19")?;
//! assert_eq!(tables.probe(&two_kings_to_one), Some(Value::Win(17)));
//! assert_eq!(tables.best_line(&two_kings_to_one).len(), 17);
//! assert_eq!(tables.probe(&Position::start()), None);
//! # Ok::<(), fireside_game::Refusal>(())
//! ```

mod build;
mod chess;
mod class;
mod draughts;
mod entry;
mod error;
mod family;
mod file;
mod play;
mod ruling;
mod store;
mod syzygy;
mod tablebase;
mod tables;
mod value;

pub use build::Progress;
pub use chess::Ending;
pub use draughts::{Force, Material};
pub use error::Error;
pub use family::Family;
pub use file::Census;
pub use ruling::Ruling;
pub use syzygy::Syzygy;
pub use tables::{Tabled, Tables, Wanted};
pub use value::Value;
