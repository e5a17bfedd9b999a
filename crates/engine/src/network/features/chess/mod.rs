//! The features of chess. Each side's are counted on a board turned so that its pawns go up.

mod camp;
mod king;
mod pawns;
mod pieces;

use fireside_chess::{Position, Role};
use fireside_game::Rules;

use self::camp::Camp;
use super::{Features, Tally};

impl Features for Position {
    #[inline(always)]
    fn each_feature(&self, mut take: impl FnMut(usize, i32)) {
        let mover = Camp::new(self.board(), self.turn());
        let waiter = Camp::new(self.board(), !self.turn());
        count(&mover, &waiter.turned(), &mut Tally::new(&mut take, true));
        count(&waiter, &mover.turned(), &mut Tally::new(&mut take, false));
    }
}

#[inline(always)]
fn count(own: &Camp, adverse: &Camp, tally: &mut Tally<impl FnMut(usize, i32)>) {
    tally.lasting(own.men(Role::Pawn).len());
    pieces::count(own, adverse, tally);
    pawns::count(own, adverse, tally);
    king::count(own, adverse, tally);
}
