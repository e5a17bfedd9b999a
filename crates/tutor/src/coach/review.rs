//! A whole game, gone through move by move.

use fireside_engine::Score;
use fireside_game::{Game, NodeId, Notation, Rules, Tree};
use rayon::prelude::*;

use super::appraisal::Appraisal;
use super::judge::{Finding, Judge};
use crate::evidence::Juncture;
use crate::{Coached, Grade, Note};

/// The glyphs from `!` to `?!`, of which a move bears only one.
const SIGNS_OF_STRENGTH: std::ops::RangeInclusive<u8> = 1..=6;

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

/// Writes notes into a tree whose main line is their game: a sign and a comment at each move, and
/// the better line as a variation. What the tree holds already is kept, and not doubled: where
/// it has a note in one of its other `wordings`, as in another notation, that is worded afresh.
pub fn annotate<R: Rules>(tree: &mut Tree<R>, notes: &[Note<R>], wordings: &[Note<R>]) {
    let nodes: Vec<NodeId> =
        [NodeId::ROOT].into_iter().chain(tree.line_after(NodeId::ROOT)).collect();
    for note in notes {
        let Some(&[parent, node]) = nodes.get(note.ply - 1..=note.ply) else { break };
        let written = tree.notes_mut(node);
        if !written.glyphs.iter().any(|glyph| SIGNS_OF_STRENGTH.contains(glyph)) {
            written.glyphs.insert(0, note.grade.glyph());
        }
        let same = wordings.iter().filter(|other| other.ply == note.ply).chain([note]);
        write_once(&mut written.after, &note.comment, same.map(|it| it.comment.as_str()));
        if note.better.first().is_some_and(|&mv| tree.child(parent, mv).is_none()) {
            tree.add_line(parent, note.better.iter().copied());
        }
    }
}

/// Puts `text` where the first of its `wordings` stands, even among other words, or else at the end,
/// and takes out the rest of them.
fn write_once<'a>(
    comments: &mut Vec<String>,
    text: &str,
    wordings: impl Iterator<Item = &'a str> + Clone,
) {
    let mut unwritten = Some(text);
    comments.retain_mut(|comment| {
        // A record breaks its lines anywhere.
        let unbroken = comment.split_whitespace().collect::<Vec<_>>().join(" ");
        let (mut rest, mut parts) = (unbroken.as_str(), Vec::new());
        while let Some((before, after)) = (wordings.clone())
            .filter_map(|wording| rest.split_once(wording))
            .min_by_key(|(before, after)| (before.len(), after.len()))
        {
            parts.extend([before.trim(), unwritten.take().unwrap_or_default()]);
            rest = after;
        }
        if parts.is_empty() {
            return true;
        }
        parts.push(rest.trim());
        parts.retain(|part| !part.is_empty());
        *comment = parts.join(" ");
        !comment.is_empty()
    });
    comments.extend(unwritten.map(String::from));
}
