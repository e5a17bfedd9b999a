//! What a person notices in a move at draughts. There are no rated games of it to learn from, so each thing is
//! worth what its like is worth at chess.

use fireside_draughts::{Board, Diagonal, Move, Position, Squares};
use fireside_game::{Cell, Rules, Side};

use super::{Cue, Cues, Noticing};

impl Noticing for Position {
    fn notice(&self, mv: Move, last: Option<Cell>, cues: &mut Cues) {
        let (side, after) = (self.turn(), self.play(mv));
        let [danger, danger_left] = [self.board(), after.board()].map(|it| in_danger(it, side));
        let threatened = in_danger(after.board(), !side) & !in_danger(self.board(), !side);
        cues.note(Cue::Flees, danger.contains(mv.from()));
        cues.note(Cue::Saves, danger.len() as i32 - danger_left.len() as i32);
        cues.note(Cue::LeavesDanger, !danger_left.is_empty());
        if danger_left.is_empty() {
            cues.note(Cue::Threat, !threatened.is_empty());
            cues.note(Cue::DoubleThreat, threatened.len() > 1);
            cues.note(
                Cue::ChasesLastMoved,
                threatened.into_iter().any(|it| Some(it.cell()) == last),
            );
        }
        let is_man = self.board().men(side).contains(mv.from());
        cues.note(Cue::Offer, after.must_capture() && !mv.is_capture());
        cues.note(Cue::Pawn, is_man);
        cues.note(Cue::BaresKing, is_man && Squares::crown_head(side).contains(mv.from()));
    }
}

/// The pieces of `side` that could be jumped.
fn in_danger(board: &Board, side: Side) -> Squares {
    Diagonal::ALL.into_iter().fold(Squares::NONE, |prey, way| {
        let is_forward = Diagonal::forward(!side).contains(&way);
        let jumpers = if is_forward { board.pieces(!side) } else { board.kings(!side) };
        prey | jumpers.step(way) & board.pieces(side) & (!board.occupied()).step(way.reversed())
    })
}
