//! The game in progress, and what a player may do in it.

use std::time::{Duration, Instant};

use fireside_draughts::Ballot;
use fireside_game::{Cell, Game, Moment, Notation, Refusal, Rules, Side, Status};

use crate::clock::Stopwatch;
use crate::touch::{Duty, Hand};
use crate::{Conditions, Denied, Ending, Laws, Player, opening, twice};

/// What is noted beside each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Margin {
    /// The mover's time once the move was made.
    pub(crate) clock: Option<Duration>,
    /// What the engine thought of its own chances, in hundredths of a pawn or man.
    pub(crate) score: Option<i32>,
}

/// A game in progress under agreed [`Conditions`].
#[derive(Clone, Debug)]
pub struct Sitting<R: Rules> {
    pub(crate) conditions: Conditions,
    pub(crate) game: Game<R>,
    /// One for each move of the game.
    pub(crate) margins: Vec<Margin>,
    turn_time: Stopwatch,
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
            margins: vec![Margin::default(); game.history().len()],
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

    /// The time that `side` has left, if there is a clock.
    pub fn time_left(&self, side: Side, now: Instant) -> Option<Duration> {
        let base = self.conditions.clock?.base;
        if matches!(self.verdict, Some(Ending::LostOnTime(late) | Ending::DrawnOnTime(late)) if late == side)
        {
            return Some(Duration::ZERO);
        }
        if self.clock_at_end.is_some() && side == self.turn() {
            return self.clock_at_end;
        }
        let banked = self.margins_of(side).find_map(|margin| margin.clock).unwrap_or(base);
        let running = side == self.turn() && self.ending().is_none();
        Some(banked.saturating_sub(if running { self.turn_time.read(now) } else { Duration::ZERO }))
    }

    /// The notes on the moves of `side`, from the latest back.
    pub(crate) fn margins_of(&self, side: Side) -> impl Iterator<Item = &Margin> {
        self.margins.iter().rev().skip((side == self.turn()).into()).step_by(2)
    }

    /// Ends the game if the person to move is out of time, and says whether that has just happened.
    /// The engine is late only if its reply is, for it thinks only while somebody waits.
    pub fn check_flag(&mut self, now: Instant) -> bool {
        !self.engine_to_move() && self.end_if_late(now)
    }

    pub(crate) fn end_if_late(&mut self, now: Instant) -> bool {
        let late = self.turn();
        let fallen = self.ending().is_none() && self.time_left(late, now) == Some(Duration::ZERO);
        if fallen {
            let is_lost = self.game.position().wins_on_time(!late);
            let ending = if is_lost { Ending::LostOnTime(late) } else { Ending::DrawnOnTime(late) };
            self.conclude(ending, now);
        }
        fallen
    }

    /// Starts the mover's clock afresh, so that time spent with the coach is charged to nobody.
    pub fn restart_turn(&mut self, now: Instant) {
        self.turn_time = Stopwatch::started(now);
    }

    /// Stops the mover's clock, for a delay that is no fault of his.
    pub fn stop_clock(&mut self, now: Instant) {
        self.turn_time.stop(now);
    }

    /// Lets it go on from where it was stopped.
    pub fn start_clock(&mut self, now: Instant) {
        self.turn_time.start(now);
    }

    /// Whether somebody's time is running out.
    pub fn is_clock_running(&self) -> bool {
        self.conditions.clock.is_some() && self.turn_time.is_running() && self.ending().is_none()
    }

    pub(crate) fn conclude(&mut self, ending: Ending, now: Instant) {
        self.clock_at_end = self.time_left(self.turn(), now).filter(|left| !left.is_zero());
        (self.verdict, self.offer) = (Some(ending), None);
    }

    pub(crate) fn ensure_playing(&self) -> Result<(), Denied> {
        self.ending().map_or(Ok(()), |_| Err(Denied::GameOver))
    }

    /// The moves that the rules and the odds allow.
    fn lawful_moves(&self) -> Vec<R::Move> {
        let legal = self.ending().is_none().then(|| self.game.position().legal_moves());
        legal
            .into_iter()
            .flatten()
            .filter(|&mv| !opening::oversteps(&self.game, &self.conditions, mv))
            .collect()
    }

    fn duty(&self) -> Option<Duty> {
        self.hand.duty(self.game.position(), &self.lawful_moves(), self.conditions.laws)
    }

    /// What a touch has bound the side to move to do, as a clause.
    pub fn obligation(&self, notation: Notation) -> Option<String> {
        self.duty().map(|duty| duty.describe(self.game.position(), notation))
    }

    /// The moves that may be made now: the legal ones, less any that a touch or the odds rule out.
    pub fn allowed_moves(&self) -> Vec<R::Move> {
        let (position, duty) = (self.game.position(), self.duty());
        let allowed = |&mv: &R::Move| duty.is_none_or(|duty| duty.is_met_by(position, mv));
        self.lawful_moves().into_iter().filter(allowed).collect()
    }

    pub(crate) fn enter(
        &mut self,
        side: Side,
        text: &str,
        notation: Notation,
        now: Instant,
    ) -> Result<R::Move, Refusal> {
        if let Some(ending) = self.ending() {
            return Err(Refusal::illegal(format!("the game is over. {}", ending.describe())));
        }
        if side != self.turn() {
            return Err(Refusal::illegal(format!("it is {}'s turn", self.turn())));
        }
        let mv = self
            .game
            .read(text, notation)
            .inspect_err(|refusal| self.lay_hand_on(refusal.touched()))?;
        let position = self.game.position();
        if opening::oversteps(&self.game, &self.conditions, mv) {
            return Err(Refusal::illegal(
                "neither of two moves given as odds may go beyond the fourth rank",
            ));
        }
        if let Some(duty) = self.duty().filter(|duty| !duty.is_met_by(position, mv)) {
            let allowed = self.allowed_moves().into_iter().map(|mv| position.move_id(mv)).collect();
            return Err(
                Refusal::illegal(duty.describe(position, notation)).with_candidates(allowed)
            );
        }
        self.make(mv, None, now);
        Ok(mv)
    }

    /// Makes an allowed move, and presses the clock. Moving declines the adversary's offer.
    pub(crate) fn make(&mut self, mv: R::Move, score: Option<i32>, now: Instant) {
        self.hand = Hand::default();
        self.offer = self.offer.filter(|&offerer| offerer == self.turn());
        if opening::owes_extra_move(&self.game, &self.conditions) {
            self.game = opening::after_extra_move(&self.game, mv);
            return;
        }
        let clock = self.time_left(self.turn(), now).zip(self.conditions.clock);
        self.margins
            .push(Margin { clock: clock.map(|(left, control)| left + control.increment), score });
        self.game.play(mv);
        if std::mem::take(&mut self.has_declared_twice)
            && let Some(pass) = twice::givers_pass(self.game.position())
        {
            self.margins.push(Margin::default());
            self.game.play(pass);
        }
        self.restart_turn(now);
    }

    fn lay_hand_on(&mut self, cells: &[Cell]) {
        if self.conditions.laws != Laws::Casual {
            self.hand.touch(cells);
        }
    }

    /// Only the side to move is bound by a touch.
    pub(crate) fn touch(&mut self, side: Side, square: &str) -> Result<(), Denied> {
        self.ensure_playing()?;
        let (named, men) = (R::read_square(square, side), self.game.position().men());
        let occupied: Vec<Cell> =
            men.iter().map(|man| man.cell).filter(|cell| named.contains(cell)).collect();
        match (occupied.len(), named.len()) {
            (1, _) if side == self.turn() => self.lay_hand_on(&occupied),
            (1, _) => {}
            (0, 1) => return Err(Denied::NothingToTouch),
            _ => return Err(Denied::WhichSquare),
        }
        Ok(())
    }

    /// Whether "j'adoube" has been said and not yet used.
    pub fn is_adjusting(&self) -> bool {
        self.hand.adjusting
    }

    /// How many looks at the board there have been, in a blindfold game.
    pub fn peeks(&self) -> u32 {
        self.peeks
    }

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
            self.margins.pop();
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

    pub(crate) fn resign(&mut self, side: Side, now: Instant) -> Result<(), Denied> {
        self.ensure_playing()?;
        self.conclude(Ending::Resigned(side), now);
        Ok(())
    }
}
