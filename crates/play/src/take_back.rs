//! Taking a move back.

use std::time::Instant;

use fireside_draughts::Ballot;
use fireside_game::{Game, Moment, Rules};

use crate::{Denied, Laws, Player, Sitting, twice};

impl<R: Rules> Sitting<R> {
    /// The place in the game, from 1, of the last move that a person chose.
    pub fn last_chosen(&self) -> Option<usize> {
        let given = self.conditions.ballot.map_or(self.conditions.opening_plies, Ballot::plies);
        let is_chosen = |(before, mv): &(Moment<R>, R::Move)| {
            self.is_persons(before) && !twice::is_pass(before.position(), *mv)
        };
        let latest = self.game.history().iter().rposition(is_chosen)?;
        (latest >= given).then_some(latest + 1)
    }

    fn is_persons(&self, turn: &Moment<R>) -> bool {
        self.conditions.player(turn.position().turn()) == Player::Human
    }

    /// How many plies a take-back would undo.
    ///
    /// # Errors
    /// The laws forbid it, no person has moved, or the game was ended off the board.
    pub fn undoable(&self) -> Result<usize, Denied> {
        let extra = || self.extra_move().filter(|(before, _)| self.is_persons(before)).map(|_| 0);
        match self.last_chosen().or_else(extra) {
            _ if self.verdict.is_some() => Err(Denied::GameOver),
            _ if self.conditions.laws != Laws::Casual => Err(Denied::MovesStand),
            Some(place) => Ok(self.game.history().len() + 1 - place),
            None => Err(Denied::NothingToUndo),
        }
    }

    pub(crate) fn undo(&mut self, now: Instant) -> Result<(), Denied> {
        for _ in 0..self.undoable()? {
            self.move_notes.pop();
            if self.game.undo().is_none()
                && let Some((before, _)) = self.extra_move()
            {
                self.game = Game::new(*before.position());
            }
        }
        (self.offer, self.has_declared_twice) = (None, false);
        self.restart_turn(now);
        Ok(())
    }
}
