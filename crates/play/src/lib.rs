//! One game in progress, as a club would have it: players, clocks, laws, take-backs and offers.
//!
//! [`Conditions`] are agreed, and a [`Sitting`] is played under them. The terminal and the pages
//! both pass on each [`Deed`] of a player and show what comes of it; neither decides anything. A sitting
//! reads no clock and no file: it is told the time, and is saved as a plain record.
//!
//! This crate is internal to Fireside, and may change in any release.
//!
//! ```
//! use std::time::Instant;
//!
//! use fireside_chess::Position;
//! use fireside_game::{Notation, Rules};
//! use fireside_play::{Conditions, Deed, Laws, Sitting};
//!
//! let conditions = Conditions { laws: Laws::TouchMove, ..Conditions::default() };
//! let mut sitting = Sitting::new(Position::start(), conditions, Instant::now())?;
//! let mut enter = |text| sitting.act(None, Deed::Move(text), Instant::now(), Notation::Descriptive);
//!
//! assert!(enter("P-K5").is_err());
//! let refusal = enter("P-Q4").unwrap_err();
//! assert_eq!(refusal.to_string(), "Illegal move: you touched the pawn on K2, so you must move it");
//! assert!(enter("P-K4").is_ok());
//! # Ok::<(), fireside_play::Denied>(())
//! ```

mod clock;
mod conditions;
mod deed;
mod denied;
mod draws;
mod ending;
mod move_note;
mod moving;
mod opening;
mod repertoire;
mod reply;
mod saving;
mod sitting;
mod take_back;
mod timekeeping;
mod touch;
mod twice;

pub use clock::{TimeControl, clock_face};
pub use conditions::{Conditions, Handicap, Laws, Player, Seating, side_by_lot};
pub use deed::{Deed, Effect, Objection};
pub use denied::Denied;
pub use draws::DrawAnswer;
pub use ending::Ending;
pub use reply::Reply;
pub use sitting::Sitting;
