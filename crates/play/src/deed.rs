//! What a person does in a game, and whose deed it is.

use std::time::Instant;

use fireside_game::{Moment, Notation, Refusal, Rules, Side};

use crate::conditions::Player;
use crate::denied::Denied;
use crate::draws::DrawAnswer;
use crate::sitting::Sitting;

/// Something that a person may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed<'a> {
    /// Makes a move. Under touch-move, the men that a refused one names are touched.
    Move(&'a str),
    /// Touches the man on a square. See [`Sitting::obligation`] for what comes of it.
    Touch(&'a str),
    /// "I adjust": the next touch binds to nothing. It does not undo an earlier one.
    Jadoube,
    /// At the odds of moving twice: says that the next move is the first of two, or takes that back.
    Twice,
    /// Looks at the board, which a blindfold game counts.
    Peek,
    /// Takes back a person's last move, with the engine's reply to it, and resets the clocks.
    Undo,
    /// Claims a draw if the laws give one, else accepts a standing offer, else makes one. With a
    /// move, does so on making that.
    Draw(Option<&'a str>),
    /// Accepts the standing offer.
    Accept,
    /// Declines it.
    Decline,
    /// Gives up.
    Resign,
}

/// What a deed brought about.
#[derive(Clone, Copy, Debug)]
pub struct Effect<R: Rules> {
    /// The move that was made, and what it was made from.
    pub made: Option<(Moment<R>, R::Move)>,
    /// What came of asking for a draw.
    pub draw: Option<DrawAnswer>,
}

/// Why a deed was not done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    /// The rules or a touch forbid the move, or it is out of turn or after the end.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Anything else.
    #[error(transparent)]
    Denied(#[from] Denied),
}

impl<R: Rules> Sitting<R> {
    /// Does what a person did `at` that time. If they did not say which side they act for, that is
    /// the one person against the engine; between two, the one whose turn it is to answer or move.
    ///
    /// # Errors
    /// The laws do not allow it. A flag may still have fallen, or a man been touched.
    pub fn act(
        &mut self,
        by: Option<Side>,
        deed: Deed,
        at: Instant,
        notation: Notation,
    ) -> Result<Effect<R>, Objection> {
        self.check_flag(at);
        let side = self.actor(by, deed)?;
        // A claim that goes with a move is declared before the move is made.
        let may_claim = self.may_claim(side);
        let mut effect = Effect { made: None, draw: None };
        if let Deed::Move(text) | Deed::Draw(Some(text)) = deed {
            effect.made = Some((*self.game.now(), self.enter(side, text, notation, at)?));
        }
        match deed {
            Deed::Move(_) => {}
            Deed::Touch(square) => self.touch(side, square)?,
            Deed::Jadoube => self.hand.adjusting |= side == self.turn(),
            Deed::Peek => self.peeks = self.peeks.saturating_add(self.conditions.blindfold.into()),
            Deed::Twice => self.declare_twice(side)?,
            Deed::Undo => self.undo(at)?,
            Deed::Draw(Some(_)) if self.ending().is_some() => {}
            Deed::Draw(_) => effect.draw = Some(self.ask_draw(side, may_claim, at)?),
            Deed::Accept | Deed::Decline => self.answer_offer(side, deed == Deed::Accept, at)?,
            Deed::Resign => self.resign(side, at)?,
        }
        Ok(effect)
    }

    fn actor(&self, named: Option<Side>, deed: Deed) -> Result<Side, Denied> {
        let is_answer = matches!(deed, Deed::Draw(None) | Deed::Accept | Deed::Decline);
        let answerer = self.offer.filter(|_| is_answer).map(|offerer| !offerer);
        let side = named.or(self.conditions.lone_human()).or(answerer).unwrap_or(self.turn());
        match self.conditions.player(side) {
            Player::Human => Ok(side),
            Player::Engine(_) => Err(Denied::EnginesSide(side)),
        }
    }
}
