//! Reading best play out of a finished proof.

use super::Finding;
use super::finding::{DRAW, HORIZON, target_after};
use super::games::ProofRules;
use super::prover::Prover;

/// What may be spent, beyond the limits, on proving again the steps that were not remembered.
const NODES_FOR_THE_LINE: u64 = 1 << 21;
/// A draw has no end, so only this many plies are shown before the tables take over.
const DRAWN_LINE: usize = 10;

impl<R: ProofRules> Prover<'_, R> {
    /// Best play from a position worth `finding`, as far as it is known.
    pub(super) fn line(&mut self, position: &R, mut finding: Finding) -> Vec<R::Move> {
        self.allow(NODES_FOR_THE_LINE);
        let (mut position, mut line, mut seen) = (*position, Vec::new(), Vec::new());
        let longest = if finding.least == DRAW { DRAWN_LINE } else { HORIZON as usize };
        while !seen.contains(&position.identity()) && line.len() < longest {
            // The Syzygy files' way need not be the shortest.
            let is_shorter = finding.longest().is_some() && self.tables.probe(&position).is_none();
            let from_tables =
                if is_shorter { Vec::new() } else { self.tables.best_line(&position) };
            if !from_tables.is_empty() {
                line.extend(from_tables);
                break;
            }
            let Some((mv, worth)) = self.best_move(&position, finding) else { break };
            seen.push(position.identity());
            line.push(mv);
            (position, finding) = (position.play(mv), worth.after());
        }
        line
    }

    /// A move that keeps what the position is proved to be worth.
    fn best_move(&mut self, position: &R, finding: Finding) -> Option<(R::Move, Finding)> {
        let moves = position.legal_moves();
        let worths =
            moves.iter().map(|&mv| (mv, self.known(&position.play(mv)).before().capped(finding)));
        let keeps = |worth: Finding| finding.is_decided() && worth.least >= finding.least;
        let known =
            worths.filter(|&(_, worth)| keeps(worth)).max_by_key(|(_, worth)| worth.promise());
        if known.is_some() || !finding.is_exact() || finding.least == DRAW {
            return known;
        }
        for mv in moves {
            let worth = self.test(&position.play(mv), target_after(finding.least)).ok()?.before();
            if keeps(worth) {
                return Some((mv, finding));
            }
        }
        None
    }
}
