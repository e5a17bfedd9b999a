//! What the coach says of a position or a move.

mod explain;
mod note;

use fireside_game::{Game, Rules};
use fireside_tables::Wanted;
use fireside_tutor::{self as tutor, Coach, Coached};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::explain::{Explain, Explanation, Opening, Remark, Threatened};
pub use self::note::{DrawnNote, Note};
pub(crate) use self::note::{NoteStep, rounded};
use crate::app::App;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::position::Line;
use crate::scene::Square;
use crate::tables::QUICK_PIECES;

/// A line whose last move is to be commented on.
#[derive(Deserialize)]
pub struct Comment {
    #[serde(flatten)]
    pub line: Line,
    /// Whether to search, and say if the move was a bad one.
    #[serde(default)]
    pub judge: bool,
}

/// What the last move did, and the verdict on it if it has earned one.
#[derive(Debug, Serialize, TS)]
pub struct Commentary {
    pub remarks: Vec<Remark>,
    pub note: Option<DrawnNote>,
}

/// The answer to "why not this move?".
#[derive(Debug, Serialize, TS)]
pub struct WhyNot {
    pub text: String,
    pub note: Option<DrawnNote>,
}

#[derive(Debug, Serialize, TS)]
pub struct Hint {
    /// The idea, the man, and the move.
    pub steps: [String; 3],
    square: Square,
    #[serde(rename = "move")]
    pub id: String,
}

impl App {
    pub fn comment(&self, request: &Comment, job: &Job) -> Result<Commentary> {
        let notation = self.notation();
        let commentary = for_game!(request.line.kind()?, R => {
            let game = request.line.game::<R>(notation)?;
            let verdict = request.judge.then(|| self.coach(&game, job).verdict(&game, notation)).flatten();
            Commentary {
                remarks: tutor::describe_move(&game, notation).iter().map(Remark::of::<R>).collect(),
                note: verdict.zip(game.history().last()).map(|(note, (before, _))| DrawnNote::of(before, &note)),
            }
        });
        // A coach that was stopped says nothing, which must not be taken for approval.
        job.check().map(|()| commentary)
    }

    pub fn hint(&self, line: &Line, job: &Job) -> Result<Hint> {
        let notation = self.notation();
        let hint = for_game!(line.kind()?, R => {
            let game = line.game::<R>(notation)?;
            self.coach(&game, job).hint(&game, notation).map(|hint| Hint {
                steps: hint.steps,
                square: Square::of::<R>(hint.cell),
                id: game.position().move_id(hint.mv),
            })
        });
        job.check()?;
        hint.ok_or_else(|| Error::refused("The game is over"))
    }

    /// What the coach thinks of the last move of `line`, even if that is little.
    pub fn why_not(&self, line: &Line, job: &Job) -> Result<WhyNot> {
        let notation = self.notation();
        let answer = for_game!(line.kind()?, R => {
            let game = line.game::<R>(notation)?;
            let answer = self.coach(&game, job).why_not(&game, notation).zip(game.history().last());
            answer.map(|(answer, (before, _))| WhyNot {
                note: answer.note.map(|note| DrawnNote::of(before, &note)),
                text: answer.text,
            })
        });
        job.check()?;
        answer.ok_or_else(|| Error::refused("There is no move to ask about"))
    }

    pub(crate) fn coach<R: Coached>(&self, game: &Game<R>, job: &Job) -> Coach {
        let (position, tables) = (game.position(), self.tables());
        // The verdict on an ending is worth a moment's wait.
        let wanted =
            Wanted::of(position, if position.pieces() <= QUICK_PIECES { QUICK_PIECES } else { 0 });
        let tables =
            if tables.has(&wanted) { tables } else { self.tables_if_possible(&wanted, job) };
        Coach::default().with_tables(tables).with_stop(job.stop())
    }
}
