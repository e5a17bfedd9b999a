//! Checking a solution that somebody else has given.

use fireside_game::{Game, Notation};

use super::look::{CLOSER_LOOK, Look};
use crate::evidence::after;
use crate::puzzle::wins_at_once;
use crate::{Coach, Coached, Grade, Note};

/// A line bears a move out if it ends no more than this share of the point below the best that is seen.
const NEARLY_AS_GOOD: f64 = 0.1;

impl Coach {
    /// The note on the first of the solver's moves in `solution` that is a blunder. A move may be
    /// deeper than the search, so it passes if the rest of the line turns out well against a sound defence.
    pub fn blunder_in<R: Coached>(
        &self,
        game: &Game<R>,
        solution: &[R::Move],
        notation: Notation,
    ) -> Option<Note<R>> {
        let before = |ply: usize| after(game, solution[..ply].iter().copied());
        let blunder = |ply: usize| {
            let note = || self.verdict(&before(ply + 1), notation);
            let note = (!wins_at_once(&before(ply), solution[ply])).then(note).flatten();
            note.filter(|note| note.grade == Grade::Blunder)
        };
        let is_borne_out = |ply: usize| {
            let (now, mut look) = (before(ply), Look::new(self));
            let [given, best] =
                [look.following(&now, &solution[ply..]), look.best(&now, CLOSER_LOOK)]
                    .map(|(line, _)| line.score.chances(R::KIND));
            given >= best - NEARLY_AS_GOOD
                && (ply + 1..solution.len()).step_by(2).all(|reply| blunder(reply).is_none())
        };
        let stands = |ply: usize| ply + 1 == solution.len() || !is_borne_out(ply);
        (0..solution.len()).step_by(2).find_map(|ply| blunder(ply).filter(|_| stands(ply)))
    }
}
