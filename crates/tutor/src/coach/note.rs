//! What the coach says of one move.

use fireside_engine::Line;
use fireside_game::{Cell, GameKind, Notation, Rules, Side, words};

use super::appraisal::Appraisal;
use super::judge::Finding;
use super::reason::GLIMPSE;
use super::steps::{self, Step};
use super::wording::{Teller, advice, sentence};
use crate::evidence::Juncture;
use crate::{Coached, Grade, Kind};

/// A move that deserves blame or praise, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Note<R: Rules> {
    /// Which move of the game it is, counting both sides' from 1.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// How good or bad it was.
    pub grade: Grade,
    /// What sort of reason there is.
    pub kind: Kind,
    /// The glossary's entry on its idea.
    pub term: Option<&'static str>,
    /// The reason, as words to follow the move: "leaves the knight en prise".
    pub reason: String,
    /// The move, the reason and the better move, in whole sentences.
    pub text: String,
    /// The same without the move, for a comment that stands beside it.
    pub comment: String,
    /// The squares that the reason speaks of.
    pub cells: Vec<Cell>,
    /// The move, and as much of what follows as bears the reason out.
    pub line: Vec<R::Move>,
    /// The better move and what follows it. It is empty after praise.
    pub better: Vec<R::Move>,
    /// The mover's chances with best play and after this move, from 0 to 1.
    pub chances: [f64; 2],
    /// The line that shows the reason: the move's own, or the better move's if something was missed.
    pub steps: Vec<Step<R>>,
}

impl<R: Coached> Note<R> {
    pub(super) fn new(
        before: &Juncture<R>,
        appraisal: &Appraisal<R>,
        Finding { grade, reason }: &Finding,
        notation: Notation,
    ) -> Self {
        let lines = [&appraisal.played, appraisal.best()].map(|line| before.play_out(line));
        let [played, better] =
            [0, 1].map(|at| Teller { line: &lines[at], notation, is_proved: appraisal.proved[at] });
        let is_good = *grade == Grade::Good;
        let words = match () {
            () if is_good => played.praise(reason),
            () if reason.is_missed => better.miss(reason),
            () if reason.is_unexplained() => played.no_reason(better.line),
            () => played.fault(reason),
        };
        let is_own = is_good || reason.is_missed;
        let aside = reason.aside.as_ref().zip(appraisal.aside.as_ref()).map(|(reason, line)| {
            let teller = Teller { line: &before.play_out(line), notation, is_proved: false };
            teller.aside(reason, if is_own { 1 } else { 2 })
        });
        let advice = (!is_own).then(|| advice(&played, &better));
        let sentences = [words.clone()].into_iter().chain(aside).chain(advice);
        let rest = sentences.map(|words| sentence(&words)).collect::<Vec<_>>().join(" ");
        let (plies, better_plies) = match () {
            () if is_good => (reason.plies(), 0),
            () if reason.is_missed => (1, reason.plies()),
            () => (reason.plies().max(2), GLIMPSE),
        };
        let start = |line: &Line<R>, plies: usize| line.moves.iter().copied().take(plies).collect();
        let kind = match R::KIND {
            _ if !is_good => reason.kind(R::KIND),
            GameKind::Chess => Kind::Combination,
            GameKind::Draughts => Kind::Stroke,
        };
        Note {
            ply: before.plies + 1,
            side: played.line.mover(),
            grade: *grade,
            kind,
            term: if is_good { kind.term(R::KIND) } else { reason.term(R::KIND) },
            text: format!("{} {}{} {rest}", before.moment.number(), played.name(0), grade.sign()),
            comment: words::capitalised(&rest),
            reason: words,
            cells: reason.cells(),
            line: start(&appraisal.played, plies),
            better: start(appraisal.best(), better_plies),
            chances: [better, played].map(|it| it.line.score.chances(R::KIND)),
            steps: steps::of(&lines[usize::from(reason.is_missed)], reason),
        }
    }
}

impl<R: Rules> Note<R> {
    /// The reason without the moves that prove it, which follow a colon.
    pub fn gist(&self) -> &str {
        self.reason.split([':', ';']).next().unwrap_or_default().trim_end_matches('.')
    }
}

/// What the coach replies when it is asked about a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<R: Rules> {
    /// The note's text, or a sentence to say that nothing is wrong.
    pub text: String,
    /// The note, if the move has earned one.
    pub note: Option<Note<R>>,
}

impl<R: Coached> Answer<R> {
    pub(super) fn new(
        before: &Juncture<R>,
        appraisal: &Appraisal<R>,
        finding: Option<&Finding>,
        notation: Notation,
    ) -> Self {
        let note = finding.map(|finding| Note::new(before, appraisal, finding, notation));
        let name = before.moment.write(appraisal.played.moves[0], notation);
        let text = match (&note, &appraisal.other) {
            (Some(note), _) => note.text.clone(),
            (None, None) if before.game.outcome().is_some() => {
                format!("The game was over before {name}.")
            }
            (None, None) => format!("{name} is the only move."),
            (None, Some(_)) => {
                format!("There is nothing wrong with {name}: no other move is much better.")
            }
        };
        Answer { text, note }
    }
}
