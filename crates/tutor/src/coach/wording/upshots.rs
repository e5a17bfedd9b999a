//! The words for what a line comes to, with the moves that show it.

use fireside_game::Status;

use super::{Teller, winnings, wins};
use crate::coach::reason::{Draw, GLIMPSE, LONGEST_SHOWN};
use crate::evidence::MaterialWin;
use crate::{Coached, Kind};

impl<R: Coached> Teller<'_, R> {
    /// The moves that show a change, unless the words have named them all.
    pub(super) fn glimpse(&self, from: usize, plies: usize) -> String {
        match plies.saturating_sub(from) {
            2..=LONGEST_SHOWN => format!(": {}", self.write(from, plies)),
            0 | 1 => String::new(),
            _ => format!(", starting {}", self.write(from, from + GLIMPSE)),
        }
    }

    /// The moves from the ply `from` that win the material, and what they win.
    pub(super) fn proof(&self, win: &MaterialWin, from: usize) -> String {
        let (moves, told) = (self.write(from, win.plies), winnings::told(win));
        if win.is_only_likely {
            format!("in a likely line, {moves}, {} {told}", win.winner)
        } else if win.plies == from + 1 && self.line.position(from).turn() == win.winner {
            format!("{moves} {told}")
        } else {
            format!("after {moves}, {} {told}", win.winner)
        }
    }

    /// "mate in 3, a back-rank mate: 21. Q-K8 ch …", with the line shown from the ply `from`.
    pub(super) fn mate(&self, pattern: Option<&str>, from: usize) -> String {
        let (name, moves) = self.mate_and_moves(pattern, from);
        name + &moves
    }

    pub(super) fn mate_and_moves(&self, pattern: Option<&str>, from: usize) -> (String, String) {
        let (line, plies) =
            (self.line, self.line.score.plies().unwrap_or(0).unsigned_abs() as usize);
        // Counted from the capture of an aside, and otherwise from the move judged.
        let moves = (plies + 1).saturating_sub(if from > 1 { from } else { 0 }) / 2;
        let is_mate = line.position(plies).status() == Status::Checkmate;
        if plies == line.len() && is_mate && plies <= LONGEST_SHOWN {
            let pattern = pattern.map(|term| format!(", a {}", term.replace("-mate", " mate")));
            (
                format!("mate in {moves}{}", pattern.unwrap_or_default()),
                format!(": {}", self.write(from, plies)),
            )
        } else {
            (
                format!("mate in {moves}"),
                format!(", starting {}", self.write(from, from + GLIMPSE - 1)),
            )
        }
    }

    pub(super) fn forced(&self, kind: Kind, cause: Option<String>) -> String {
        let slip = match kind {
            Kind::ThrowsAwayWin => "throws away the win",
            Kind::ThrowsAwayDraw => "throws away the draw",
            _ => "loses by force",
        };
        let (line, cause) =
            (self.line, cause.map(|it| format!(", for it {it}")).unwrap_or_default());
        let (winner, start) = (!line.mover(), self.write(1, GLIMPSE));
        match line.score.moves() {
            // In the losing game a move may end it, by leaving the adversary with none.
            Some(_) if start.is_empty() => format!("{slip}{cause}: {winner} wins at once"),
            Some(moves) => {
                format!("{slip}{cause}: {winner} {}, starting {start}", wins(moves, self.is_proved))
            }
            None if line.is_lost() => format!("{slip}{cause}: {winner} wins, starting {start}"),
            None if self.is_proved && line.len() > 1 => {
                format!("{slip}{cause}: {} holds the draw", self.write(1, 2))
            }
            None => format!("misses a forced win{cause}"),
        }
    }

    pub(super) fn draw(&self, draw: Draw, plies: usize) -> String {
        let draw = match draw {
            Draw::Stalemate => "stalemate",
            Draw::TooFewMen => "a draw, with too few men left to mate",
            Draw::Repetition => "a draw by repetition",
        };
        match plies {
            1 => format!("brings about {draw}"),
            _ => format!("allows {draw}: {}", self.write(1, plies)),
        }
    }
}
