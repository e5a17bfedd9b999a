//! Endgame tables for English draughts. This crate is internal to Fireside, and may change freely.
//!
//! [`Tables`] gives the [`Value`] of every position with few enough pieces: a draw, or a win or
//! loss in so many plies. The game ends when the side to move has no move; repetition and the
//! forty-move rule are left out. Opening the tables costs nothing, and [`Tables::ensure`] builds
//! those that are missing. There is one table, and one file, for each class of [`Material`].
//!
//! ```
//! use fireside_draughts::Position;
//! use fireside_game::Rules;
//! use fireside_tables::{Tables, Value};
//!
//! let tables = Tables::in_memory(3);
//! let two_kings_to_one = Position::from_fen("B:WK27:BK18,K19")?;
//! assert_eq!(tables.probe(&two_kings_to_one), Some(Value::Win(17)));
//! assert_eq!(tables.best_line(&two_kings_to_one).len(), 17);
//! assert_eq!(tables.probe(&Position::start()), None);
//! # Ok::<(), fireside_game::Refusal>(())
//! ```

mod build;
mod entry;
mod error;
mod file;
mod index;
mod material;
mod sets;
mod store;
mod tables;
mod value;

pub use build::Progress;
pub use error::Error;
pub use file::Census;
pub use material::{Force, Material};
pub use tables::Tables;
pub use value::Value;

/// The most pieces, of both sides together, for which tables can be built.
pub const MOST_PIECES: u32 = 6;
