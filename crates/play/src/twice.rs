//! The odds of moving twice running, once in the game, when the receiver chooses.
//!
//! He says so before the first of the two moves. The giver's turn between them is a null move, so
//! the record shows whether the right has been used.

use fireside_engine::{Analysis, Searchable};
use fireside_game::{Game, Odds, Rules, Side};

use crate::{Denied, Sitting};

/// The engine keeps its right until that gains so many hundredths: about a man.
const WORTH_USING: i32 = 90;

impl<R: Rules> Sitting<R> {
    /// The side that has the right, until it is used.
    pub fn may_move_twice(&self) -> Option<Side> {
        let handicap = self.conditions.handicap.filter(|it| it.odds == Odds::MoveTwice)?;
        let is_used =
            self.game.history().iter().any(|(before, mv)| is_pass(before.position(), *mv));
        (!is_used).then_some(!handicap.giver)
    }

    /// Says that the next move will be the first of two, or takes that back.
    pub(crate) fn declare_twice(&mut self, side: Side) -> Result<(), Denied> {
        self.ensure_playing()?;
        if self.may_move_twice() != Some(side) || side != self.turn() {
            return Err(Denied::NoSecondMove);
        }
        self.has_declared_twice ^= true;
        Ok(())
    }
}

impl<R: Searchable> Sitting<R> {
    /// The first of two moves that do far better than the `usual` one, if the engine has the right.
    pub(crate) fn double_move(
        &self,
        usual: &Analysis<R>,
        mut choose: impl FnMut(&Game<R>) -> Analysis<R>,
    ) -> Option<R::Move> {
        self.may_move_twice().filter(|&side| side == self.turn())?;
        let worth = |mv| {
            let mut game = self.game.clone();
            game.play(mv);
            game.play(givers_pass(game.position())?);
            Some((choose(&game).score, mv))
        };
        let (score, mv) =
            self.allowed_moves().into_iter().filter_map(worth).max_by_key(|it| it.0)?;
        (!usual.score.is_win() && score >= usual.score + WORTH_USING).then_some(mv)
    }
}

pub(crate) fn is_pass<R: Rules>(position: &R, mv: R::Move) -> bool {
    position.path(mv).is_empty()
}

/// The giver's pass after the first move, unless that ended the game or left no second one to make.
pub(crate) fn givers_pass<R: Rules>(position: &R) -> Option<R::Move> {
    let can_move = |position: &R| !position.legal_moves().is_empty();
    position.null_move().filter(|&pass| can_move(position) && can_move(&position.play(pass)))
}
