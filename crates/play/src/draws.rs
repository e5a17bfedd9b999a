//! Offers and claims of a draw, and the engine's manners.
//!
//! The engine never resigns and never claims, so that a learner may always play on to the mate.

use std::time::Instant;

use fireside_game::{Claim, Rules, Side};

use crate::{Denied, Ending, Laws, Player, Sitting};

/// A score within this many hundredths of a pawn, or man, counts as level.
const LEVEL: i32 = 35;
/// The engine accepts a draw once it has stood no better than level for so many of its moves.
const MOVES_BEFORE_ACCEPTING: usize = 10;
/// It offers one each time that the game has been level for so many more.
const MOVES_BETWEEN_OFFERS: usize = 20;

/// What comes of asking for a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawAnswer {
    /// The game is drawn, by claim or by agreement.
    Drawn,
    /// The offer stands until the other person answers it or moves.
    Offered,
    /// The engine wants to play on.
    Declined,
}

impl<R: Rules> Sitting<R> {
    /// The side whose offer of a draw stands.
    pub fn offer(&self) -> Option<Side> {
        self.offer
    }

    /// The ground on which a draw may be claimed now: by the one person against the engine, or else
    /// by the side to move.
    pub fn claim(&self) -> Option<Claim> {
        let claimant = self.conditions.lone_human().unwrap_or(self.turn());
        self.ground_for_claim().filter(|_| self.may_claim(claimant))
    }

    /// Whether the person to move has a move with which he could claim a draw.
    pub fn may_claim_with_move(&self) -> bool {
        let side = self.turn();
        let is_asked = self.conditions.player(side) == Player::Human && self.ending().is_none();
        let mut game = self.game.clone();
        let earns = |mv| {
            game.play(mv);
            let earns = !game.claims().is_empty();
            game.undo();
            earns
        };
        is_asked && self.may_claim(side) && self.allowed_moves().into_iter().any(earns)
    }

    /// Under touch-move only the player to move may claim, and only until he touches a man.
    pub(crate) fn may_claim(&self, side: Side) -> bool {
        self.conditions.laws == Laws::Casual || side == self.turn() && self.hand.touched.is_empty()
    }

    fn ground_for_claim(&self) -> Option<Claim> {
        self.game.claims().first().copied().filter(|_| self.verdict.is_none())
    }

    pub(crate) fn ask_draw(
        &mut self,
        side: Side,
        may_claim: bool,
        now: Instant,
    ) -> Result<DrawAnswer, Denied> {
        self.ensure_playing()?;
        let against_engine = self.conditions.player(!side) != Player::Human;
        let engine_is_content =
            self.run_of_scores(!side, |score| score <= LEVEL) >= MOVES_BEFORE_ACCEPTING;
        if let Some(claim) = self.ground_for_claim().filter(|_| may_claim) {
            self.conclude(Ending::Claimed(claim), now);
        } else if self.offer == Some(!side) || against_engine && engine_is_content {
            self.conclude(Ending::Agreed, now);
        } else if against_engine {
            return Ok(DrawAnswer::Declined);
        } else {
            self.offer = Some(side);
            return Ok(DrawAnswer::Offered);
        }
        Ok(DrawAnswer::Drawn)
    }

    /// Nobody answers his own offer.
    pub(crate) fn answer_offer(
        &mut self,
        side: Side,
        accept: bool,
        now: Instant,
    ) -> Result<(), Denied> {
        self.ensure_playing()?;
        self.offer.take_if(|offerer| *offerer != side).ok_or(Denied::NoOffer)?;
        if accept {
            self.conclude(Ending::Agreed, now);
        }
        Ok(())
    }

    /// Has the engine, which has just moved for `side`, offer a draw if it is time to.
    pub(crate) fn consider_offering(&mut self, side: Side) {
        let level_moves = self.run_of_scores(side, |score| score.abs() <= LEVEL);
        if level_moves > 0
            && level_moves.is_multiple_of(MOVES_BETWEEN_OFFERS)
            && self.ending().is_none()
        {
            self.offer = Some(side);
        }
    }

    /// For how many of its latest moves the engine's score for `side` has passed the test.
    fn run_of_scores(&self, side: Side, test: impl Fn(i32) -> bool) -> usize {
        self.notes_of(side).take_while(|note| note.score.is_some_and(&test)).count()
    }
}
