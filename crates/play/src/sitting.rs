//! The state of a game in progress. Its clocks, moves, take-backs and draws each have a module.

use std::time::{Duration, Instant};

use fireside_game::{Game, Moment, Rules, Side, Status};

use crate::clock::Stopwatch;
use crate::move_note::MoveNote;
use crate::touch::Hand;
use crate::{Conditions, Denied, Ending, Player, opening};

/// A game in progress under agreed [`Conditions`].
#[derive(Clone, Debug)]
pub struct Sitting<R: Rules> {
    pub(crate) conditions: Conditions,
    pub(crate) game: Game<R>,
    /// One for each move of the game.
    pub(crate) move_notes: Vec<MoveNote>,
    pub(crate) turn_time: Stopwatch,
    pub(crate) hand: Hand,
    /// The side whose offer of a draw stands.
    pub(crate) offer: Option<Side>,
    /// An ending that the position does not show.
    pub(crate) verdict: Option<Ending>,
    /// What the side to move had left when a resignation or a draw stopped his clock.
    pub(crate) clock_at_end: Option<Duration>,
    pub(crate) peeks: u32,
    /// Whether the side to move has said that it will use its right to move twice.
    pub(crate) has_declared_twice: bool,
    /// The name of the program that plays in place of our own engine, if one does.
    pub(crate) program: Option<String>,
}

impl<R: Rules> Sitting<R> {
    /// Sets up the men, takes off the odds or draws the ballot, and starts the clock.
    ///
    /// # Errors
    /// Odds or a ballot that do not go with this game or this start.
    pub fn new(start: R, conditions: Conditions, now: Instant) -> Result<Self, Denied> {
        Ok(Sitting::of(opening::set_up(start, &conditions)?, conditions, now))
    }

    /// Begins with the moves of an `opening` already made.
    ///
    /// # Errors
    /// It does not go with the `start`, or with odds or a ballot.
    pub fn after(
        opening: Game<R>,
        start: R,
        conditions: Conditions,
        now: Instant,
    ) -> Result<Self, Denied> {
        let is_plain = conditions.handicap.is_none() && conditions.ballot.is_none();
        if !is_plain || *opening.start().position() != start {
            return Err(Denied::NoOpening);
        }
        let opening_plies = opening.history().len();
        Ok(Sitting::of(opening, Conditions { opening_plies, ..conditions }, now))
    }

    pub(crate) fn of(game: Game<R>, conditions: Conditions, now: Instant) -> Self {
        Sitting {
            conditions,
            move_notes: vec![MoveNote::default(); game.history().len()],
            game,
            turn_time: Stopwatch::started(now),
            hand: Hand::default(),
            offer: None,
            verdict: None,
            clock_at_end: None,
            peeks: 0,
            has_declared_twice: false,
            program: None,
        }
    }

    /// What was agreed.
    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// The same sitting, in which the program of that name is the engine.
    #[must_use]
    pub fn against(self, program: Option<String>) -> Self {
        Sitting { program, ..self }
    }

    /// The name of that program.
    pub fn program(&self) -> Option<&str> {
        self.program.as_deref()
    }

    /// What the player of `side` is called.
    pub fn name(&self, side: Side) -> String {
        match (self.conditions.player(side), &self.program) {
            (Player::Engine(_), Some(program)) => program.clone(),
            (player, _) => player.to_string(),
        }
    }

    /// The moves so far, and the position.
    pub fn game(&self) -> &Game<R> {
        &self.game
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.game.position().turn()
    }

    /// How the game ended, if it has. Call [`check_flag`](Self::check_flag) first under a clock.
    pub fn ending(&self) -> Option<Ending> {
        let status = self.game.status();
        self.verdict
            .or((status != Status::Playing).then(|| Ending::OnTheBoard(status, self.turn())))
    }

    /// Whether the game is waiting for the engine's move.
    pub fn engine_to_move(&self) -> bool {
        self.conditions.player(self.turn()) != Player::Human && self.ending().is_none()
    }

    /// Whether the side to move, as the receiver of odds, will move again after this move.
    pub fn moves_twice(&self) -> bool {
        self.has_declared_twice || opening::owes_extra_move(&self.game, &self.conditions)
    }

    /// At pawn and two moves, the first of them, and what it was made from. The [`game`](Self::game) starts
    /// after it.
    pub fn extra_move(&self) -> Option<(Moment<R>, R::Move)> {
        opening::extra_move(&self.game, &self.conditions)
    }

    /// The notes on the moves of `side`, from the latest back.
    pub(crate) fn notes_of(&self, side: Side) -> impl Iterator<Item = &MoveNote> {
        self.move_notes.iter().rev().skip((side == self.turn()).into()).step_by(2)
    }

    pub(crate) fn conclude(&mut self, ending: Ending, now: Instant) {
        self.clock_at_end = self.time_left(self.turn(), now).filter(|left| !left.is_zero());
        (self.verdict, self.offer) = (Some(ending), None);
    }

    pub(crate) fn ensure_playing(&self) -> Result<(), Denied> {
        self.ending().map_or(Ok(()), |_| Err(Denied::GameOver))
    }

    /// How many looks at the board there have been, in a blindfold game.
    pub fn peeks(&self) -> u32 {
        self.peeks
    }

    pub(crate) fn resign(&mut self, side: Side, now: Instant) -> Result<(), Denied> {
        self.ensure_playing()?;
        self.conclude(Ending::Resigned(side), now);
        Ok(())
    }
}
