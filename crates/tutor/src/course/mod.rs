//! The courses, and the machinery of their exercises.
//!
//! A [`Course`] is a list of [`Lesson`]s, read from the TOML files in `courses/`, and a lesson is
//! a list of [`Step`]s: pages to read, and exercises. An [`Attempt`] is a learner at one step. It
//! gives the [`Prose`] and the board to show, says what kind of answer it [`Asks`] for, and gives a
//! [`Verdict`] on each.
//! Nothing here reads, writes or looks at a clock, so the terminal and the pages share it all.
//!
//! ```
//! use fireside_game::Notation;
//! use fireside_tables::Tables;
//! use fireside_tutor::course::{Attempt, Course, Grade};
//!
//! let lesson = Course::named("chess").unwrap().lesson("mate-and-draws").unwrap();
//! let step = lesson.exercise("mate-not-stalemate").unwrap();
//! let mut attempt = Attempt::<fireside_chess::Position>::new(step, Notation::Descriptive);
//! let tables = Tables::default();
//!
//! let verdict = attempt.answer("Q-B7", &tables);
//! assert_eq!(verdict.prose.to_string(), "Q-B7 gives stalemate, which is only a draw.");
//! assert_eq!(attempt.answer("Qc8", &tables).grade, Grade::Solved);
//! ```

mod attempt;
mod catalogue;
mod cells;
mod choices;
mod claim;
mod ending;
mod lesson;
mod look_ahead;
mod moves;
mod prose;
mod squares;
mod subject;
mod taught;
#[cfg(test)]
mod tests;
mod trail;
mod verdict;

pub use attempt::{Asks, Attempt, MenToPlace};
pub use catalogue::Course;
pub(crate) use claim::Claim;
pub use lesson::{Lesson, Step};
pub use prose::{Block, Prose, Span};
pub use subject::Subject;
pub use verdict::{Grade, Solution, Verdict};
