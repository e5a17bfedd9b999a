//! The words for the better move.

use fireside_game::GameKind;

use super::{Teller, winnings, wins};
use crate::coach::comparison::mate_or_gain;
use crate::coach::reason::{PROMPT_WIN, Upshot};
use crate::evidence::Idea;
use crate::{Coached, Remark, Term};

/// To win one pawn or man is a merit only if it takes no more plies than this.
const PROMPT_WIN_OF_A_PAWN: usize = 3;

/// "Better was Be3, saving the bishop".
pub(in crate::coach) fn advice<R: Coached>(played: &Teller<R>, better: &Teller<R>) -> String {
    let score = better.line.score;
    let why = match (score.moves().filter(|_| score.is_win()), R::KIND) {
        (Some(1), GameKind::Chess) => None,
        (Some(moves), GameKind::Chess) => Some(format!("which mates in {moves}")),
        (Some(moves), GameKind::Draughts) => {
            Some(format!("which {}", wins(moves, better.is_proved)))
        }
        (None, _) if better.line.is_lost() => Some("which holds out longer".into()),
        (None, _) if better.is_proved && better.line.is_won() => Some("which wins".into()),
        (None, _) if better.is_proved => Some("which draws".into()),
        (None, _) => merit(played, better),
    };
    format!(
        "Better was {}{}",
        better.name(0),
        why.map(|why| format!(", {why}")).unwrap_or_default()
    )
}

/// What the better move does that the move played does not.
fn merit<R: Coached>(played: &Teller<R>, better: &Teller<R>) -> Option<String> {
    let gain = || {
        let found = mate_or_gain(better.line)?;
        let (Upshot::Material(win), Some(motif)) = (&found.upshot, found.motifs.first()) else {
            return None;
        };
        let is_new = played.line.taken(0) != better.line.taken(0) || motif.idea != Idea::EnPrise;
        let told = match motif.idea {
            Idea::EnPrise | Idea::Sacrifice | Idea::TwoForOne => {
                format!("which {}", winnings::told(win))
            }
            _ => better.doing(motif),
        };
        (motif.ply == 0
            && is_new
            && win.plies <= if win.gain > 1 { PROMPT_WIN } else { PROMPT_WIN_OF_A_PAWN }
            && better.line.holds(win))
        .then_some(told)
    };
    let is_new = |deed: &Remark| remarks(played).iter().all(|done| done.term != deed.term);
    let deed = || deed(better).filter(|deed| deed.term != Term::Defend && is_new(deed));
    gain().or_else(|| rescue(played, better).or_else(deed)?.doing)
}

/// The better move's defence of the very man that the reply takes.
fn rescue<R: Coached>(played: &Teller<R>, better: &Teller<R>) -> Option<Remark> {
    let (lost, (from, to)) = (played.line.taken(1).first()?.cell, better.line.ends(0)?);
    let is_kept = better.line.fate(0, lost).is_none_or(|(ply, _)| ply > PROMPT_WIN);
    let is_quiet = is_kept && better.line.haul(0) == 0 && better.line.haul(1) < played.line.haul(1);
    let saved = Some(if lost == from { to } else { lost }).filter(|_| is_quiet)?;
    let mut remarks = remarks(better).into_iter();
    remarks.find(|remark| remark.term == Term::Defend && remark.cells.last() == Some(&saved))
}

/// The plain good that the first move does, if it has a name.
pub(in crate::coach) fn deed<R: Coached>(teller: &Teller<R>) -> Option<Remark> {
    let line = teller.line;
    remarks(teller).into_iter().find(|remark| match remark.term {
        Term::Promotion | Term::Crowning | Term::Castling => true,
        Term::Defend | Term::Develop => line.taken(0).is_empty(),
        Term::Capture => line.winnings().is_some() && !line.recaptures(),
        _ => false,
    })
}

/// What the first move does, the most important first.
fn remarks<R: Coached>(teller: &Teller<R>) -> Vec<Remark> {
    let mut remarks = R::move_remarks(&teller.line.game(1), teller.notation);
    remarks.sort_by_key(|remark| remark.term);
    remarks
}
