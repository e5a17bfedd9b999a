//! Reasons that are a result: a mate, a draw, or what the tables say.

use super::{Comparison, mate};
use crate::coach::reason::{Draw, Reason, Upshot};
use crate::evidence::{Aim, Fault, Idea, PlayedLine};
use crate::{Coached, Kind};
use fireside_engine::Score;
use fireside_game::{GameKind, Status, Variant};

/// With such a share of the point a win has not been let slip, unless the tables say so.
const STILL_WINNING: f64 = 0.65;

impl<R: Coached> Comparison<'_, R> {
    /// What the tables say has changed.
    pub(super) fn spoils_the_ending(&self) -> Option<Reason> {
        let [played, better] = [self.played, self.better].map(|line| line.score.cmp(&Score::DRAW));
        (self.proved == [true; 2] && played != better).then(|| self.forced_result())?
    }

    /// A win let slip or a loss let in, where one of them is forced, with the way that it comes.
    pub(super) fn forced_result(&self) -> Option<Reason> {
        let (played, better) = (self.played, self.better);
        let chances = |line: &PlayedLine<R>| line.score.chances(R::KIND);
        let kind = match (better.is_won(), self.proved[1]) {
            _ if R::KIND == GameKind::Chess && self.proved != [true; 2] => return None,
            _ if played.is_won() => return None,
            // A search that has found one win may only have missed the other.
            (true, _) if !self.proved[0] && chances(played) > STILL_WINNING => return None,
            (true, _) => Kind::ThrowsAwayWin,
            _ if !played.is_lost() || better.is_lost() => return None,
            (false, true) => Kind::ThrowsAwayDraw,
            (false, false) if chances(better) < 1.0 - STILL_WINNING => return None,
            (false, false) => Kind::LosesByForce,
        };
        let (line, adversary) = (self.played, !self.played.mover());
        let is_usual = line.position(0).variant() == Variant::Standard;
        let by_material = || Some(R::tactics(line, line.material_wins(adversary, 0).first()?));
        let by_a_queen = || {
            let mut gains = R::positional_gains(line, self.better, adversary);
            gains.retain(|motif| motif.idea == Idea::Promotion && R::KIND == GameKind::Chess);
            gains
        };
        let motifs = is_usual.then(|| by_material().unwrap_or_else(by_a_queen));
        let lapses = is_usual.then(|| R::lapses(line, self.better)).into_iter().flatten();
        let lapse = lapses.into_iter().find(|lapse| lapse.fault == Fault::LosesTheMove);
        Some(Reason { lapse, ..Reason::new(Upshot::Forced(kind)).by(motifs.unwrap_or_default()) })
    }

    pub(super) fn allows_mate(&self, longest: i32) -> Option<Reason> {
        let reason = mate(self.played, !self.played.mover(), longest)?;
        Some(Reason { lapse: self.ignored_threat(Aim::<R::Move>::MATE), ..reason })
    }

    pub(super) fn misses_mate(&self, longest: i32) -> Option<Reason> {
        mate(self.better, self.better.mover(), longest).map(Reason::missed)
    }

    /// From a better game, a move whose line is seen to draw within so many plies.
    pub(super) fn gives_a_draw(&self, within: usize) -> Option<Reason> {
        let line = Some(self.played).filter(|line| {
            line.score == Score::DRAW && self.better.score.chances(R::KIND) > STILL_WINNING
        })?;
        (1..=line.len().min(within)).find_map(|plies| {
            let comes_round =
                (1..plies).any(|at| line.position(at).key() == line.position(plies).key());
            let game = line.game(plies);
            let draw = match game.status() {
                Status::Stalemate => Draw::Stalemate,
                Status::Dead => Draw::TooFewMen,
                _ if comes_round || game.occurrences() >= 3 => Draw::Repetition,
                _ => return None,
            };
            Some(Reason::new(Upshot::Draw(draw, plies)))
        })
    }
}
