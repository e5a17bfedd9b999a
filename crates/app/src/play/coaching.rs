//! What the coach has to say of a game in progress.
//!
//! Nothing of it is stored: the coach judges a move alike whenever it is asked.

use std::time::Instant;

use fireside_library::{GameId, Saved};
use fireside_tutor::Grade;
use serde::Serialize;
use ts_rs::TS;

use super::kept::KeptGame;
use super::view::Standing;
use crate::app::App;
use crate::coach::{Comment, Commentary};
use crate::error::Result;
use crate::job::Job;

/// The coach on the last move that a person chose, and on the engine's reply to it.
#[derive(Serialize, TS)]
pub struct Coaching {
    /// The state of the game that it speaks of.
    #[serde(flatten)]
    saved: Saved,
    /// In the order of play. A game without the coach has none.
    comments: Vec<MoveComment>,
    /// Whether the person's move was a blunder that a take-back would undo.
    offers_back: bool,
}

#[derive(Serialize, TS)]
struct MoveComment {
    /// The move's place among those played, from 1.
    ply: usize,
    #[serde(flatten)]
    commentary: Commentary,
}

impl App {
    /// This neither writes to the library nor starts a clock.
    pub fn coaching(&self, id: GameId, job: &Job) -> Result<Coaching> {
        let stored = self.library.game(id)?;
        let (saved, game) = (stored.saved, KeptGame::resume(stored)?);
        let standing = game.sitting.standing(self.notation(), Instant::now());
        let comment = |ply| {
            let mut line = standing.line();
            line.moves.truncate(ply);
            let request = Comment { line, judge: Some(ply) == standing.last_chosen };
            Ok(MoveComment { ply, commentary: self.comment(&request, job)? })
        };
        let last = standing.scene.game.played.len();
        let plies = standing.last_chosen.unwrap_or(last).max(1)..=last;
        let comments: Vec<MoveComment> =
            plies.filter(|_| standing.agreed.coach).map(comment).collect::<Result<_>>()?;
        let offers_back = comments.iter().any(|it| standing.offers_back(&it.commentary));
        Ok(Coaching { saved, comments, offers_back })
    }
}

impl Standing {
    /// Whether the coach, having said this of a person's last move, offers the move back.
    pub fn offers_back(&self, said: &Commentary) -> bool {
        self.undoable && said.note.as_ref().is_some_and(|it| *it.note.grade == Grade::Blunder)
    }
}
