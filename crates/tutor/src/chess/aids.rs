//! Pins and deflections that help an attack along, though they are not what wins.

use fireside_chess::{Position, Square};
use fireside_game::{Rules, Side};

use super::exchange::worth;
use super::lines::{Line, pin_on_a_guard, pins};
use crate::evidence::{Idea, Motif, PlayedLine};

/// Those of `side` within so many plies, in the order of play.
pub(super) fn of(line: &PlayedLine<Position>, side: Side, plies: usize) -> Vec<Motif> {
    let aids = |ply| [deflection(line, ply), pin(line, ply), pinning_check(line, ply)];
    line.turns_of(side, plies).flat_map(aids).flatten().collect()
}

fn motif(line: &PlayedLine<Position>, idea: Idea, ply: usize, men: [Square; 3]) -> Option<Motif> {
    let [actor, first, second] = men.map(|square| line.man_on(ply + 1, square.cell()));
    Some(Motif::new(idea, ply, actor?, [first?, second?]))
}

/// The forced reply takes a guard from a man, who is then taken for nothing.
fn deflection(line: &PlayedLine<Position>, ply: usize) -> Option<Motif> {
    let &[mv, reply, capture] = line.moves.get(ply..ply + 3)? else { return None };
    let guards = |plies: usize, guard: Square| {
        line.position(plies).board().commanded_from(guard).contains(capture.to())
    };
    let is_drawn_away = (line.gives_check(ply) || line.is_retaken(ply))
        && guards(ply + 1, reply.from())
        && !guards(ply + 2, reply.to())
        && reply.to() != capture.to();
    let falls = line.haul(ply + 2) > 0 && !line.is_retaken(ply + 2);
    let motif = motif(line, Idea::Deflection, ply, [mv.to(), reply.from(), capture.to()]);
    Some(motif.filter(|_| is_drawn_away && falls)?.shown_by(ply + 3))
}

/// A piece interposes against the check, and being pinned there is soon taken.
fn pinning_check(line: &PlayedLine<Position>, ply: usize) -> Option<Motif> {
    let &[mv, reply] = line.moves.get(ply..ply + 2).filter(|_| line.gives_check(ply))? else {
        return None;
    };
    let position = line.position(ply + 2);
    let pin = pins(position.board(), position.turn())
        .find(|pin| [pin.piece, pin.front] == [mv.to(), reply.to()])?;
    let (taken, _) = line.fate(ply + 2, pin.front.cell()).filter(|fate| fate.0 <= ply + 4)?;
    let is_won = line.moves[taken].to() == pin.front
        && line.gain(position.turn(), taken, line.rest_after(taken + 1)) > 0;
    let men = [pin.front, pin.behind].map(|square| line.man_on(ply + 2, square.cell()));
    Some(
        Motif::new(
            Idea::PinningCheck,
            ply,
            line.moved(ply).filter(|_| is_won)?,
            men.into_iter().flatten(),
        )
        .shown_by(taken + 1),
    )
}

/// The move pins a piece to the king, attacks one that is so pinned, or would be taken but for the pin.
fn pin(line: &PlayedLine<Position>, ply: usize) -> Option<Motif> {
    let (mv, position) = (*line.moves.get(ply)?, line.position(ply + 1));
    let (board, side) = (position.board(), line.position(ply).turn());
    let guard = pin_on_a_guard(board, side, mv.to()).map(|pin| (Idea::PinnedGuard, pin));
    let mut struck =
        pins(board, side).filter(|pin| worth(board, pin.front) > 1).filter_map(|pin| {
            let idea = if pin.piece == mv.to() { Idea::Pin } else { Idea::PinnedMan };
            board.commanded_from(mv.to()).contains(pin.front).then_some((idea, pin))
        });
    let is_to_the_king = |(_, pin): &(Idea, Line)| pin.behind == position.king(!side);
    let (idea, pin) = guard.filter(is_to_the_king).or_else(|| struck.find(is_to_the_king))?;
    motif(line, idea, ply, [pin.piece, pin.front, pin.behind]).filter(|_| !line.is_retaken(ply))
}
