//! Games in progress.
//!
//! A [`LocalGame`] belongs to one dialogue, and goes on even if it cannot be saved. The methods
//! that take a game's number serve many windows at once, and refuse a deed that they cannot save.

mod any_sitting;
mod coaching;
mod kept;
mod local;
mod new_game;
mod opponents;
mod shared;
mod view;

pub use fireside_draughts::Ballot;

pub use self::any_sitting::Outcome;
pub use self::coaching::Coaching;
pub use self::local::{Closed, LocalGame};
pub use self::new_game::{NewGame, Opponent, Seat};
pub use self::opponents::{Opponents, Suggestion};
pub use self::shared::{Act, DECLINED, Unfinished};
pub use self::view::{SittingView, Standing};
