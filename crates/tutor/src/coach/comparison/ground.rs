//! Reasons that rest on a change in the position.

use super::{Comparison, PLAIN_WIN};
use crate::Coached;
use crate::coach::reason::{Reason, Upshot};
use crate::evidence::{Idea, Motif, PlayedLine, Weight};
use fireside_game::Side;

/// The most that a telling change in the position accounts for, and a slight one.
const MOST_FALL_FOR_GROUND: [i32; 2] = [280, 150];

impl<R: Coached> Comparison<'_, R> {
    /// A change in the position that the better move avoids, or one that it brings about.
    pub(super) fn ground(&self, slightest: Weight) -> Option<Reason> {
        let (played, better, mover) = (self.played, self.better, self.played.mover());
        let allowed = inroads(played, better, !mover).map(|motif| {
            let (weight, lapse) = (motif.idea.weight(), R::lapse_behind(played, &motif));
            let motifs =
                if weight == Weight::Grave { self.with_support(vec![motif]) } else { vec![motif] };
            (weight, Reason { lapse, ..Reason::new(Upshot::Ground).by(motifs) })
        });
        let committed = R::lapses(played, better).into_iter().map(|lapse| {
            (lapse.fault.weight(), Reason { lapse: Some(lapse), ..Reason::new(Upshot::Ground) })
        });
        let missed = inroads(better, played, mover)
            .filter(|it| it.ply == 0 || it.idea != Idea::PassedPawn && it.plies <= PLAIN_WIN)
            .map(|motif| (motif.idea.weight(), Reason::new(Upshot::Ground).by([motif]).missed()));
        let accounts = |(weight, _): &(Weight, Reason)| match weight {
            _ if *weight > slightest => false,
            Weight::Grave => true,
            Weight::Telling => self.fall() <= MOST_FALL_FOR_GROUND[0],
            Weight::Slight => self.fall() <= MOST_FALL_FOR_GROUND[1],
        };
        let candidates = allowed.chain(committed).chain(missed).filter(accounts);
        candidates.min_by_key(|(weight, _)| *weight).map(|(_, reason)| reason)
    }
}

/// The ground that `side` gains in one line and not in its rival. That includes a prompt tactic whose
/// spoils are given back later, for something else.
fn inroads<R: Coached>(
    line: &PlayedLine<R>,
    rival: &PlayedLine<R>,
    side: Side,
) -> impl Iterator<Item = Motif> {
    let win = line.first_spoils(side).filter(|_| rival.first_spoils(side).is_none());
    let is_prompt = |motif: &Motif| {
        motif.ply == line.first_of(side) && !matches!(motif.idea, Idea::EnPrise | Idea::Sacrifice)
    };
    let tactic = win.and_then(|win| {
        Some(R::tactics(line, &win).into_iter().find(is_prompt)?.shown_by(win.plies))
    });
    tactic.into_iter().chain(R::inroads(line, rival, side))
}
