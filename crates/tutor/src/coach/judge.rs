//! From the scores of a move to its grade and its note.

use fireside_engine::{Line, Score};
use fireside_game::{Game, GameKind, Notation, words};

use super::appraisal::Appraisal;
use super::played_line::PlayedLine;
use super::reasons::{Comparison, Reason};
use crate::{Coached, Grade, Note};

/// The share of the point that a move must give away to earn each grade.
const GRADES: [(f64, Grade); 3] =
    [(0.20, Grade::Blunder), (0.11, Grade::Mistake), (0.06, Grade::Inaccuracy)];
/// A first look that finds this much given away is worth a second.
const SUSPICIOUS: f64 = 0.045;
/// A combination must be this much better than any other move.
const OUTSTANDING: f64 = 0.10;
/// A mate in so many plies should be seen, however won the game is without it.
const PLAIN_MATE: u32 = 3;

fn given_away(kind: GameKind, best: Score, played: Score) -> f64 {
    best.chances(kind) - played.chances(kind)
}

fn misses_plain_mate(best: Score, played: Score) -> bool {
    best >= Score::win_in(PLAIN_MATE) && !played.is_win()
}

/// Whether a first look suggests that the move `played` may earn blame or praise.
pub(super) fn is_notable<R: Coached>(game: &Game<R>, played: &Line<R>, best: &Line<R>) -> bool {
    given_away(R::KIND, best.score, played.score) >= SUSPICIOUS
        || misses_plain_mate(best.score, played.score)
        || Reason::praise(&PlayedLine::new(game, played, Notation::default())).is_some()
}

/// One move that has been searched, and the game as it stood before.
pub(super) struct Judge<'a, R: Coached> {
    pub game: &'a Game<R>,
    pub appraisal: &'a Appraisal<R>,
    pub notation: Notation,
}

impl<R: Coached> Judge<'_, R> {
    pub fn note(&self) -> Option<Note<R>> {
        let (played, other) = (&self.appraisal.played, self.appraisal.other.as_ref()?);
        let [line, rival] =
            [played, other].map(|line| PlayedLine::new(self.game, line, self.notation));
        let lost = given_away(R::KIND, other.score, played.score);
        let grade = GRADES.iter().find(|&&(least, _)| lost >= least).map(|&(_, grade)| grade);
        let grade =
            grade.or(misses_plain_mate(other.score, played.score).then_some(Grade::Inaccuracy));
        if let Some(grade) = grade {
            let comparison =
                Comparison { played: &line, better: &rival, proved: self.appraisal.proved };
            return Some(self.written(grade, comparison.blame(), &line));
        }
        let stands_out = -lost >= OUTSTANDING || played.score.is_win() && !other.score.is_win();
        let praise = Reason::praise(&line).filter(|_| stands_out)?;
        Some(self.written(Grade::Good, praise, &line))
    }

    fn written(&self, grade: Grade, reason: Reason, line: &PlayedLine<R>) -> Note<R> {
        let (played, best) = (&self.appraisal.played, self.appraisal.best());
        let advice =
            reason.advice.map(|advice| format!(" {}", sentence(&advice))).unwrap_or_default();
        let name = format!("{} {}{}", self.game.now().number(), line.name(0), grade.sign());
        let rest = sentence(&reason.words) + &advice;
        let shown = |line: &Line<R>, plies: usize| line.moves.iter().copied().take(plies).collect();
        Note {
            ply: self.game.history().len() + 1,
            side: line.mover(),
            grade,
            kind: reason.kind,
            text: format!("{name} {rest}"),
            comment: words::capitalised(&rest),
            reason: reason.words,
            cells: reason.cells,
            line: shown(played, reason.plies),
            better: shown(best, reason.better_plies),
            chances: [best, played].map(|line| line.score.chances(R::KIND)),
        }
    }
}

/// The words with a full stop, which a move such as `Q-R5 ch.` may have already.
pub(super) fn sentence(words: &str) -> String {
    format!("{}.", words.trim_end_matches('.'))
}
