//! A position's ruling. A file may hold anything where a capture is best, or in a file of distances
//! where a pawn's move wins, and it knows nothing of taking in passing. So those moves are tried.

use fireside_chess::{Move, Position, Role};
use fireside_game::Rules;

use super::Syzygy;
use super::file::Kind;
use crate::Ruling;
use crate::chess::may_castle;

const WIN: i32 = 2;
/// The plies after which a draw may be claimed.
const FIFTY_MOVES: u32 = Position::IDLE_CLAIM.1;

impl Syzygy {
    #[inline]
    pub(crate) fn quick_ruling(&self, position: &Position) -> Option<Ruling> {
        if position.board().occupied().len() > self.most_men || may_castle(position) {
            return None;
        }
        let result = self.result(position)?;
        Some(Ruling { result: result.cmp(&0), is_spoilt: result.abs() == 1, zeroing: None })
    }

    pub(crate) fn ruling(&self, position: &Position) -> Option<Ruling> {
        let quick = self.quick_ruling(position)?;
        let zeroing = self.zeroing(position, self.result(position)?);
        let is_late = zeroing.is_some_and(|it| it > 0 && it + position.idle_plies() > FIFTY_MOVES);
        Some(Ruling { zeroing, is_spoilt: quick.is_spoilt || is_late, ..quick })
    }

    /// From a loss at -2 to a win at 2.
    fn result(&self, position: &Position) -> Option<i32> {
        if position.board().occupied().len() == 2 {
            return Some(0);
        }
        let (moves, mut best) = (position.legal_moves(), -WIN);
        let is_capture = |mv: &&Move| position.victim(**mv).is_some();
        for &mv in moves.iter().filter(is_capture) {
            best = best.max(-self.result(&position.play(mv))?);
            if best == WIN {
                return Some(best);
            }
        }
        if !moves.is_empty() && moves.iter().all(|mv| is_capture(&mv)) {
            return Some(best);
        }
        Some(best.max(self.file(position, Kind::Results)?.result(position)?))
    }

    /// The plies to the next capture, pawn's move or mate, in a position with that `result`.
    fn zeroing(&self, position: &Position, result: i32) -> Option<u32> {
        let moves = position.legal_moves();
        if result == 0 || moves.is_empty() {
            return Some(0);
        }
        let spoilt = if result.abs() == WIN { 0 } else { FIFTY_MOVES };
        let zeroes = |mv: Move| mv.role() == Role::Pawn || position.victim(mv).is_some();
        let after = |mv| Some((position.play(mv), self.result(&position.play(mv))?));
        for &mv in moves.iter().filter(|&&mv| zeroes(mv) && result > 0) {
            if after(mv)?.1 == -result {
                return Some(spoilt + 1);
            }
        }
        if moves.iter().all(|&mv| zeroes(mv)) {
            return Some(spoilt + 1);
        }
        if let Some(plies) = self.file(position, Kind::Distances)?.distance(position, result)? {
            return Some(spoilt + plies);
        }
        // The file is of the other side to move. The winner hurries, and the loser delays.
        let mut distances = Vec::new();
        for &mv in moves.iter().filter(|&&mv| !zeroes(mv)) {
            let (next, theirs) = after(mv)?;
            if theirs.signum() == -result.signum() {
                distances.push(self.zeroing(&next, theirs)? + 1);
            }
        }
        if result > 0 { distances.into_iter().min() } else { distances.into_iter().max() }
    }
}
