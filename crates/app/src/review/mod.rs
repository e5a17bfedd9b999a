//! Going through games, to say what each mistake was and why.

mod choice;
mod games;
pub(crate) mod kept;
mod one_game;
mod report;
mod trend;

pub use fireside_tutor::USUAL_NODES;

pub use self::games::{Habit, ReviewGames, ReviewedGame, ReviewedGames, USUAL_GAMES};
pub use self::one_game::{Effort, Remedy, Review, ReviewRecord, ReviewedRecord};
pub use self::report::{GameReport, Mistake, Report, ReportLine, ReportRequest};
pub use self::trend::Direction;
