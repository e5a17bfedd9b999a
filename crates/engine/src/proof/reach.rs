//! The search that proves results: can one side, the claimant, force a win, or at least a draw?
//!
//! It must meet every defence, but may pass over any of the claimant's own moves. So it spends a
//! budget in place of a depth, and forcing play costs little. Running out proves nothing.

use super::Finding;
use super::finding::{ANY_WIN, DRAW, Score, target_after};
use super::games::ProofRules;
use super::memory::Entry;
use super::prover::{LimitReached, Prover};

/// What the claimant pays for a move that forces the reply, and for one that does not.
const FORCING_MOVE: u32 = 1;
const QUIET_MOVE: u32 = 3;

/// What is to be shown of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Whether the claimant is the side to move.
    pub for_mover: bool,
    /// Whether the claimant must win, and not merely draw.
    pub to_win: bool,
}

impl Goal {
    fn after_move(self) -> Goal {
        Goal { for_mover: !self.for_mover, ..self }
    }

    /// The goal is over when a finding answers this.
    pub fn target(self) -> Score {
        let claimants = if self.to_win { ANY_WIN } else { DRAW };
        if self.for_mover { claimants } else { target_after(claimants) }
    }

    fn is_met(self, finding: Finding) -> bool {
        if self.for_mover { finding.least >= self.target() } else { finding.most < self.target() }
    }

    fn slot(self) -> usize {
        2 * usize::from(self.for_mover) + usize::from(self.to_win)
    }
}

/// A finding, and what it takes for granted.
#[derive(Clone, Copy)]
pub struct Reached {
    pub finding: Finding,
    /// A claimant who wants only a draw is content to come back to an earlier position, provided
    /// that the rest of that one's proof holds. This is the earliest such place on the path.
    rests_on: usize,
}

impl Reached {
    fn surely(finding: Finding) -> Reached {
        Reached { finding, rests_on: usize::MAX }
    }
}

impl<R: ProofRules> Prover<'_, R> {
    /// Tries to meet `goal` within `budget`.
    pub(super) fn reach(
        &mut self,
        position: &R,
        goal: Goal,
        budget: u8,
    ) -> Result<Reached, LimitReached> {
        let evident = position.evident(self.tables);
        if evident.answers(goal.target()) {
            return Ok(Reached::surely(evident));
        }
        self.visit()?;
        let identity = position.identity();
        let mut entry = self.memory.recall(identity);
        entry.finding = entry.finding.and(evident);
        if entry.finding.answers(goal.target()) {
            return Ok(Reached::surely(entry.finding));
        }
        if let Some(earlier) = self.repetition(position) {
            let mut finding = entry.finding;
            match goal {
                Goal { to_win: true, .. } => return Ok(Reached::surely(finding)),
                Goal { for_mover: true, .. } => finding.least = DRAW,
                Goal { for_mover: false, .. } => finding.most = DRAW,
            }
            return Ok(Reached { finding, rests_on: earlier });
        }
        if budget <= entry.failed[goal.slot()] {
            return Ok(Reached::surely(entry.finding));
        }

        let start = self.nodes;
        self.path.push(identity);
        let reached = self.reach_by_moves(position, goal, budget, &mut entry);
        self.path.pop();
        let Reached { finding, rests_on } = reached?;
        if !goal.is_met(finding) {
            entry.failed[goal.slot()] = budget;
        } else if rests_on < self.path.len() {
            // That holds on this path only, so it must not be remembered.
            self.memory.keep(entry, self.nodes - start);
            return Ok(Reached { finding, rests_on });
        }
        entry.finding = entry.finding.and(finding);
        self.memory.keep(entry, self.nodes - start);
        Ok(Reached::surely(entry.finding))
    }

    fn repetition(&self, position: &R) -> Option<usize> {
        let (identity, path) = (position.identity(), self.path.iter().enumerate().rev());
        let mut reversible = path.take(position.idle_plies() as usize);
        reversible.find(|&(_, earlier)| *earlier == identity).map(|(place, _)| place)
    }

    /// The claimant needs one move that meets the goal, and the defender one that does not.
    fn reach_by_moves(
        &mut self,
        position: &R,
        goal: Goal,
        budget: u8,
        entry: &mut Entry,
    ) -> Result<Reached, LimitReached> {
        let moves = position.legal_moves();
        if moves.is_empty() {
            return Ok(Reached::surely(Finding::exactly(position.without_moves())));
        }
        let mut all = Reached::surely(Finding::LOST);
        for place in self.order(position, &moves, entry, goal.for_mover) {
            let mv = moves[usize::from(place)];
            let after = position.play(mv);
            let cost =
                if goal.for_mover { claimant_pays(position, &after) } else { choice(moves.len()) };
            let left = u32::from(budget).saturating_sub(cost) as u8;
            let Reached { finding, rests_on } = self.reach(&after, goal.after_move(), left)?;
            let worth = finding.before();
            if goal.is_met(worth) == goal.for_mover {
                entry.best = Some(place);
                self.credit(position, mv);
                return Ok(Reached {
                    finding: Finding { least: worth.least, ..Finding::NOTHING },
                    rests_on,
                });
            }
            all = Reached { finding: all.finding.or(worth), rests_on: all.rests_on.min(rests_on) };
        }
        Ok(all)
    }
}

fn claimant_pays<R: ProofRules>(position: &R, after: &R) -> u32 {
    if position.is_forced() || after.is_forced() { FORCING_MOVE } else { QUIET_MOVE }
}

/// A proof grows with the defender's choice of moves, so that costs its logarithm.
fn choice(moves: usize) -> u32 {
    (moves * moves).ilog2()
}
