//! A whole game, gone through move by move.

use fireside_engine::Score;
use fireside_game::{Game, Notation, Rules};
use rayon::prelude::*;

use super::appraisal::Appraisal;
use super::judge::{Finding, Judge};
use crate::evidence::Juncture;
use crate::{Coached, Grade, Note};

/// What the search made of each move of a game. It can be worded in either notation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review<R: Rules> {
    game: Game<R>,
    pub(super) appraisals: Vec<Appraisal<R>>,
    findings: Vec<Option<Finding>>,
}

impl<R: Coached> Review<R> {
    pub(super) fn new(game: Game<R>, appraisals: Vec<Appraisal<R>>) -> Self {
        let finding = |(ply, appraisal): (usize, &Appraisal<R>)| {
            appraisal.other.as_ref()?;
            Judge { before: &Juncture::at(&game, ply), appraisal }.finding()
        };
        let findings = appraisals.par_iter().enumerate().map(finding).collect();
        Review { game, appraisals, findings }
    }

    /// The game.
    pub fn game(&self) -> &Game<R> {
        &self.game
    }

    /// The score for White at the start and after each move. It is empty for a game without moves.
    pub fn scores(&self) -> Vec<Score> {
        let first = self.appraisals.first().map(|first| first.best().score);
        let start = first.map(|score| self.game.start().position().turn().pick(score, -score));
        let after =
            self.game.history().iter().zip(&self.appraisals).map(|((moment, _), appraisal)| {
                let score = match appraisal.played.score.plies() {
                    // A forced end is one ply nearer once the move is made.
                    Some(plies @ 1..) => Score::win_in(plies.unsigned_abs() - 1),
                    Some(plies) => Score::loss_in(plies.unsigned_abs().saturating_sub(1)),
                    None => appraisal.played.score,
                };
                moment.position().turn().pick(score, -score)
            });
        start.into_iter().chain(after).collect()
    }

    /// The same as White's share of the point, from 0 to 1.
    pub fn chances(&self) -> Vec<f64> {
        self.scores().into_iter().map(|score| score.chances(R::KIND)).collect()
    }

    /// The moves that deserve blame or praise, in order.
    pub fn notes(&self, notation: Notation) -> Vec<Note<R>> {
        let mut notes: Vec<Note<R>> = Vec::new();
        for (ply, (appraisal, finding)) in self.appraisals.iter().zip(&self.findings).enumerate() {
            let worded = |it| Note::new(&Juncture::at(&self.game, ply), appraisal, it, notation);
            let (note, mv) = (finding.as_ref().map(worded), appraisal.played.moves[0]);
            // A combination is praised once, and not again at each of its moves.
            let goes_on = |note: &Note<R>| {
                let last = notes.iter().rfind(|earlier| earlier.side == note.side);
                note.grade == Grade::Good
                    && last.is_some_and(|last| {
                        last.grade == Grade::Good && last.line.get(note.ply - last.ply) == Some(&mv)
                    })
            };
            notes.extend(note.filter(|note| !goes_on(note)));
        }
        notes
    }
}
