//! From the scores and lines of a move to its grade and its reason.

use fireside_engine::{Line, Score};
use fireside_game::{GameKind, Placed, Variant};

use super::appraisal::Appraisal;
use super::comparison::{Comparison, mate_or_gain, refutation};
use super::reason::{Reason, Upshot};
use crate::evidence::{Idea, Juncture, PlayedLine};
use crate::{Coached, Grade, material};

/// The share of the point that a move must give away to earn each grade.
const GRADES: [(f64, Grade); 3] =
    [(0.20, Grade::Blunder), (0.11, Grade::Mistake), (0.06, Grade::Inaccuracy)];
/// A first look that finds this much given away is worth a second.
const SUSPICIOUS: f64 = 0.09;
/// So is this much, if it shows in the material or the game is young: only then could a note be plain.
const SUSPICIOUS_IF_PLAIN: f64 = 0.055;
const MOVES_OF_AN_OPENING: u32 = 10;
/// A combination must be this much better than any other move.
const OUTSTANDING: f64 = 0.10;
/// A mate in so many plies should be seen, however won or lost the game is without it.
const PLAIN_MATE: u32 = 3;
/// So should a piece that can be had for nothing, if the score agrees by so many hundredths.
const PLAIN_LOSS: i32 = 80;

/// What there is to say of a move, before it is worded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub grade: Grade,
    pub reason: Reason,
}

/// One move that has been searched, and the game as it stood before.
pub(super) struct Judge<'a, R: Coached> {
    pub before: &'a Juncture<R>,
    pub appraisal: &'a Appraisal<R>,
}

fn given_away<R: Coached>(played: Score, best: Score) -> f64 {
    best.chances(R::KIND) - played.chances(R::KIND)
}

/// Whether the move overlooks a plain mate or a piece for nothing, on either side.
fn is_glaring<R: Coached>(played: &PlayedLine<R>, best: &PlayedLine<R>) -> bool {
    let takes_a_piece = |line: &PlayedLine<R>, ply: usize| {
        let is_hung = |man: &Placed| line.position(ply).is_en_prise(man.cell);
        let gain = line.gain(line.position(ply).turn(), 0, line.rest_after(ply + 1));
        line.taken(ply).iter().any(is_hung) && gain >= material::PIECE
    };
    let fall = best.score.centipawns().zip(played.score.centipawns()).map(|(best, got)| best - got);
    let misses_a_piece = takes_a_piece(best, 0) && played.haul(0) < material::PIECE;
    let misses_mate = best.score >= Score::win_in(PLAIN_MATE) && !played.score.is_win();
    let hastens_mate = played.score <= Score::loss_in(PLAIN_MATE + 1) && best.score > played.score;
    let allows_mate = played.score <= Score::loss_in(PLAIN_MATE + 3) && !best.score.is_loss();
    let is_worse =
        fall.map_or(!played.score.is_win() && !best.score.is_loss(), |fall| fall >= PLAIN_LOSS);
    let hangs = is_worse && (takes_a_piece(played, 1) || misses_a_piece);
    misses_mate || allows_mate || hangs || hastens_mate && R::KIND == GameKind::Chess
}

/// The combination or stroke that the first move of `line` begins, if it begins one.
fn praise<R: Coached>(line: &PlayedLine<R>) -> Option<Reason> {
    let reason = mate_or_gain(line).filter(|_| line.score > Score::DRAW)?;
    let is_a_tactic = |gain: i32| {
        let first = reason.motifs.first().filter(|motif| motif.ply == 0);
        first.is_some_and(|motif| !matches!(motif.idea, Idea::EnPrise | Idea::Promotion))
            && (gain > 1 || R::KIND == GameKind::Draughts)
    };
    let is_clever = match &reason.upshot {
        Upshot::Material(win) => win.plies > 2 && (line.sacrifices(0) || is_a_tactic(win.gain)),
        _ => line.sacrifices(0),
    };
    is_clever.then_some(reason)
}

/// Whether a first look suggests that the move `played` may earn blame or praise.
pub(super) fn is_notable<R: Coached>(
    before: &Juncture<R>,
    played: &Line<R>,
    best: &Line<R>,
) -> bool {
    let [played, best] = [played, best].map(|line| before.play_out(line));
    let is_plain = || {
        played.position(0).move_number() <= MOVES_OF_AN_OPENING || played.balance() < best.balance()
    };
    let lost = given_away::<R>(played.score, best.score);
    lost >= SUSPICIOUS
        || lost >= SUSPICIOUS_IF_PLAIN && is_plain()
        || is_glaring(&played, &best)
        || praise(&played).is_some()
}

/// The grade that the scores of a move and of its best rival give it. Praise must still be earned.
pub(super) fn grade<R: Coached>(played: &PlayedLine<R>, other: &PlayedLine<R>) -> Option<Grade> {
    let lost = given_away::<R>(played.score, other.score);
    let stands_out = -lost >= OUTSTANDING || played.score.is_win() && !other.score.is_win();
    (GRADES.iter().find(|&&(least, _)| lost >= least).map(|&(_, grade)| grade))
        .or(is_glaring(played, other).then_some(Grade::Inaccuracy))
        .or(stands_out.then_some(Grade::Good))
}

impl<R: Coached> Judge<'_, R> {
    /// What is worth saying unasked. A small fault is passed over unless its reason is a plain one, and
    /// so is a move of a named opening.
    pub fn finding(&self) -> Option<Finding> {
        let after = self.before.game.position().play(self.appraisal.played.moves[0]);
        let is_known = after.variant() == Variant::Standard && R::book().at(after.key()).is_some();
        self.full_finding().filter(|Finding { grade, reason }| {
            // At draughts even a mistake is less than a man, and may lie in nothing that has a name.
            let is_small = *grade == Grade::Inaccuracy
                || (*grade, R::KIND) == (Grade::Mistake, GameKind::Draughts);
            match grade {
                _ if is_small => reason.is_plain() && !is_known,
                Grade::Mistake => !(is_known && reason.upshot == Upshot::Positional),
                _ => true,
            }
        })
    }

    /// The same with every fault, however small its reason.
    pub fn full_finding(&self) -> Option<Finding> {
        let Appraisal { played, other, proved, .. } = self.appraisal;
        let [played, other] = [played, other.as_ref()?].map(|line| self.before.play_out(line));
        let grade = grade(&played, &other)?;
        let mut reason = match grade {
            Grade::Good => praise(&played)?,
            _ => Comparison { played: &played, better: &other, proved: *proved }.blame(),
        };
        let winner =
            if reason.is_missed || grade == Grade::Good { played.mover() } else { !played.mover() };
        let shown = if reason.is_missed { &other } else { &played };
        let aside = self.appraisal.aside.as_ref().filter(|aside| {
            let struck = shown.first_of(winner) + 1;
            aside.moves.len() > struck && shown.moves.starts_with(&aside.moves[..struck])
        });
        let aside =
            aside.and_then(|aside| refutation(&self.before.play_out(aside), winner, &reason));
        reason.aside = aside.map(Box::new);
        Some(Finding { grade, reason })
    }
}

impl Finding {
    /// Whether a deeper search may change it. A mistake with no reason that can be counted may have a
    /// deeper one, or be no mistake; and a small loss of material may be no loss.
    pub fn wants_a_closer_look(&self) -> bool {
        match (self.grade, &self.reason.upshot) {
            (Grade::Inaccuracy, Upshot::Material(win)) => {
                win.gain < material::PIECE && self.reason.is_plain()
            }
            (Grade::Mistake | Grade::Blunder, Upshot::Positional) => true,
            _ => false,
        }
    }

    /// The start of the line that a learner would ask about: the first blow, and a capture in answer
    /// that looks good and is not played.
    pub fn tempting<R: Coached>(
        &self,
        before: &Juncture<R>,
        appraisal: &Appraisal<R>,
    ) -> Option<Vec<R::Move>> {
        let is_own = self.reason.is_missed || self.grade == Grade::Good;
        let line = before.play_out(if self.reason.is_missed {
            appraisal.best()
        } else {
            &appraisal.played
        });
        let blow = usize::from(!is_own);
        let (position, (_, struck)) = (line.position(blow + 1), line.ends(blow)?);
        let taker = |mv: R::Move| {
            line.man_on(blow + 1, position.path(mv)[0]).map_or(0, |man| material::value(man.figure))
        };
        let tempts = |&mv: &R::Move| {
            let (Some(victim), haul) =
                (position.taken(mv).first().map(|man| man.cell), position.haul(mv))
            else {
                return false;
            };
            let takes_back = victim == struck && line.haul(blow) > 0 && taker(mv) <= haul;
            let is_worth_it =
                haul >= line.haul(blow) && (victim == struck || haul >= material::PIECE);
            is_worth_it
                && haul > line.haul(blow + 1)
                && (position.is_en_prise(victim) || takes_back)
        };
        let captures = position.legal_moves().into_iter().filter(tempts);
        let capture = captures.max_by_key(|&mv| (position.haul(mv), -taker(mv)))?;
        Some([&line.moves[..=blow], &[capture]].concat())
    }
}
