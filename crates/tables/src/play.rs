//! Best play, read out of the tables.

use std::cmp::Reverse;

use fireside_game::Status;

use crate::{Ruling, Tabled, Tables, Value};

/// The plies shown of a draw: enough to see how it is held.
const DRAWN_LINE: usize = 10;
/// The most that are shown of a win whose distance is not known.
const LONGEST_RULED_LINE: usize = 200;

impl Tables {
    /// Every legal move with the value of choosing it, the best first; or nothing, if any of them
    /// leads beyond the tables.
    pub fn moves<R: Tabled>(&self, position: &R) -> Option<Vec<(R::Move, Value)>> {
        ranked(position, |after| Some(self.probe(after)?.before()))
    }

    /// The same by the Syzygy files.
    pub fn rulings<R: Tabled>(&self, position: &R) -> Option<Vec<(R::Move, Ruling)>> {
        self.ruling(position)?;
        ranked(position, |after| Some(self.ruling(after)?.before(after.idle_plies() == 0)))
    }

    /// Best play by both sides to the end of the game. A draw has no end, so its line goes a few
    /// moves, or until a position repeats. Beyond the tables the line is empty. Where only the Syzygy
    /// files reach, each side makes for the next capture or pawn's move, or puts it off.
    pub fn best_line<R: Tabled>(&self, position: &R) -> Vec<R::Move> {
        let (mut position, mut line, mut seen) = (*position, Vec::new(), Vec::new());
        while let Some((mv, longest)) = self.best_move(&position) {
            // Only a draw can repeat, unless a file lies.
            if seen.contains(&position.key()) || line.len() >= longest {
                break;
            }
            seen.push(position.key());
            line.push(mv);
            position = position.play(mv);
        }
        line
    }

    /// The move, and the length at which a line should end before it. Of several that draw, the best
    /// leaves the greatest share of replies that lose.
    fn best_move<R: Tabled>(&self, position: &R) -> Option<(R::Move, usize)> {
        if position.status() == Status::Dead {
            return None;
        }
        let Some(moves) = self.moves(position) else {
            let (mv, ruling) = *self.rulings(position)?.first()?;
            let longest = if ruling.result.is_eq() { DRAWN_LINE } else { LONGEST_RULED_LINE };
            return ruling.zeroing.map(|_| (mv, longest));
        };
        let percent_safe = |&mv: &R::Move| {
            let replies = self.moves(&position.play(mv)).unwrap_or_default();
            let safe = replies.iter().filter(|(_, value)| *value == Value::Draw).count();
            (100 * safe).checked_div(replies.len()).unwrap_or(100)
        };
        match *moves.first()? {
            (_, Value::Draw) => {
                let drawing = moves.iter().filter(|it| it.1 == Value::Draw).map(|it| it.0);
                Some((drawing.min_by_key(percent_safe)?, DRAWN_LINE))
            }
            (best, _) => Some((best, usize::MAX)),
        }
    }
}

fn ranked<R: Tabled, T: Ord + Copy>(
    position: &R,
    worth: impl Fn(&R) -> Option<T>,
) -> Option<Vec<(R::Move, T)>> {
    let valued = |mv| Some((mv, worth(&position.play(mv))?));
    let mut moves: Vec<_> =
        position.legal_moves().into_iter().map(valued).collect::<Option<_>>()?;
    moves.sort_by_cached_key(|&(mv, worth)| (Reverse(worth), R::order(mv)));
    Some(moves)
}
