//! Reasons that rest on a change in the position.

use super::{Comparison, PLAIN_WIN};
use crate::Coached;
use crate::coach::reason::{Reason, Upshot};
use crate::evidence::{Idea, Motif, PlayedLine, Weight};
use fireside_game::{Figure, Side};

/// The most that a telling change in the position accounts for, and a slight one.
const MOST_FALL_IF_TELLING: i32 = 400;
const MOST_FALL_IF_SLIGHT: i32 = 200;

impl<R: Coached> Comparison<'_, R> {
    /// A change in the position that the better move avoids, or one that it brings about.
    pub(super) fn positional(&self, slightest: Weight) -> Option<Reason> {
        let (played, better, mover) = (self.played, self.better, self.played.mover());
        let allowed = positional_gains(played, better, !mover).map(|(weight, motif)| {
            let lapse = R::lapse_behind(played, &motif);
            let motifs =
                if weight == Weight::Grave { self.with_support(vec![motif]) } else { vec![motif] };
            (weight, Reason { lapse, ..Reason::new(Upshot::Positional).by(motifs) })
        });
        let committed = R::lapses(played, better).into_iter().map(|lapse| {
            (lapse.fault.weight(), Reason { lapse: Some(lapse), ..Reason::new(Upshot::Positional) })
        });
        let missed = positional_gains(better, played, mover)
            .filter(|(_, it)| it.ply == 0 || it.idea != Idea::PassedPawn && it.plies <= PLAIN_WIN)
            .map(|(weight, motif)| (weight, Reason::new(Upshot::Positional).by([motif]).missed()));
        let is_a_mere_pawn = |reason: &Reason| {
            let taken = reason.blow().filter(|motif| motif.idea == Idea::EnPrise);
            taken.is_some_and(|motif| motif.targets.iter().all(|man| man.figure == Figure::Pawn))
        };
        let accounts = |(weight, reason): &(Weight, Reason)| match weight {
            _ if *weight > slightest => false,
            Weight::Grave => !is_a_mere_pawn(reason) || self.fall() <= MOST_FALL_IF_TELLING,
            Weight::Telling => self.fall() <= MOST_FALL_IF_TELLING,
            Weight::Slight => self.fall() <= MOST_FALL_IF_SLIGHT,
        };
        let candidates = allowed.chain(committed).chain(missed).filter(accounts);
        candidates.min_by_key(|(weight, _)| *weight).map(|(_, reason)| reason)
    }
}

/// The ground that `side` gains in one line and not in its rival. That includes an early tactic
/// whose gain is not sure to be kept, so that it is shown and not counted.
fn positional_gains<R: Coached>(
    line: &PlayedLine<R>,
    rival: &PlayedLine<R>,
    side: Side,
) -> impl Iterator<Item = (Weight, Motif)> {
    let anyway = rival.first_gain(side).map_or(0, |win| win.gain);
    let tactic = line.first_gain(side).filter(|win| win.gain > anyway).and_then(|win| {
        let is_early = |motif: &Motif| {
            motif.ply <= line.first_of(side) + if win.gain > 1 { 2 } else { 0 }
                && !matches!(motif.idea, Idea::EnPrise | Idea::Sacrifice | Idea::NoGoodSquare)
        };
        let motif = R::tactics(line, &win).into_iter().find(is_early)?.shown_by(win.plies);
        Some((if win.gain > 1 { Weight::Grave } else { Weight::Telling }, motif))
    });
    let others = R::positional_gains(line, rival, side).into_iter();
    let early_aid =
        |line: &PlayedLine<R>| R::aids(line, side, line.first_of(side) + 1).into_iter().next();
    let aid = early_aid(line).filter(|_| early_aid(rival).is_none());
    tactic.into_iter().chain(others.chain(aid).map(|motif| (motif.idea.weight(), motif)))
}
