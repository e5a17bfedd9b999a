//! Daily practice: puzzles from the stock, from files and from the user's own games, in one queue
//! with the missed exercises of the courses.
//!
//! As in the courses, no attempt is kept here: each request says how far the solver has come. What
//! counts towards the rating or the schedule is in the library before the reply is made.

mod choice;
mod export;
mod import;
pub(crate) mod mistakes;
mod queue;
mod run;
mod solving;
mod standing;

pub use fireside_diagram::Paper;

pub use self::choice::Choice;
pub use self::export::{Export, MOST_ON_A_WORKSHEET, PuzzleFormat, USUAL_COUNT};
pub use self::import::PuzzleImport;
pub use self::queue::{Exercise, Next, Upcoming};
pub use self::run::{Run, RunEnd, RunScore};
pub use self::solving::{Deed, PuzzleView, Try};
pub use self::standing::{GameStanding, Standing, ThemeLink};
