//! The features of chess. Each side's are counted on a board turned so that its pawns go up.

mod king;
mod pawns;
mod pieces;
mod side_summary;

use fireside_chess::{Position, Role};
use fireside_game::Rules;

use self::side_summary::SideSummary;
use super::{Features, Tally};

impl Features for Position {
    #[inline(always)]
    fn each_feature(&self, mut take: impl FnMut(usize, i32)) {
        let mover = SideSummary::new(self.board(), self.turn());
        let waiter = SideSummary::new(self.board(), !self.turn());
        count(&mover, &waiter.turned(), &mut Tally::new(&mut take, true));
        count(&waiter, &mover.turned(), &mut Tally::new(&mut take, false));
    }
}

#[inline(always)]
fn count(own: &SideSummary, adverse: &SideSummary, tally: &mut Tally<impl FnMut(usize, i32)>) {
    tally.lasting(own.men(Role::Pawn).len());
    pieces::count(own, adverse, tally);
    pawns::count(own, adverse, tally);
    king::count(own, adverse, tally);
}
