//! Who has the move: the advantage of the last step when the men meet.

use fireside_draughts::{Position, Square, Squares};
use fireside_game::{Rules, Side, Status};

use crate::evidence::Reckoned;
use crate::{Remark, Term};

/// The pieces that are counted to find who has the move.
fn counted(position: &Position) -> Squares {
    let crown_head = Squares::crown_head(position.turn());
    let own_files: Vec<u8> = crown_head.map(|square| square.cell().file()).collect();
    position.board().occupied().filter(|square| own_files.contains(&square.cell().file())).collect()
}

/// Who would have the last word if the men marched to meet each other, by the old count. It is
/// made only with equal numbers.
pub(super) fn holder(position: &Position) -> Option<Side> {
    let turn = position.turn();
    let side = if counted(position).len().is_multiple_of(2) { !turn } else { turn };
    (position.lead() == 0 && position.status() == Status::Playing).then_some(side)
}

pub(super) fn remark(position: &Position) -> Option<Remark> {
    let (side, turn, counted) = (holder(position)?, position.turn(), counted(position));
    let parity = if side == turn { "odd" } else { "even" };
    let sentence = format!(
        "{side} has the move: with {turn} to play, the pieces on the four files that rise from \
         {turn}'s crown-head number {}, which is {parity}",
        counted.len()
    );
    Some(Remark::new(Term::TheMove, side, counted.map(Square::cell), sentence))
}
