//! Touching a man and making a move, within the odds and the laws that were agreed.

use std::time::Instant;

use fireside_game::{Cell, Notation, Refusal, Rules, Side};

use crate::move_note::MoveNote;
use crate::touch::{Duty, Hand};
use crate::{Denied, Laws, Sitting, opening, twice};

impl<R: Rules> Sitting<R> {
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
        self.move_notes
            .push(MoveNote { clock: clock.map(|(left, control)| left + control.increment), score });
        self.game.play(mv);
        if std::mem::take(&mut self.has_declared_twice)
            && let Some(pass) = twice::givers_pass(self.game.position())
        {
            self.move_notes.push(MoveNote::default());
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
}
