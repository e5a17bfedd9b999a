//! The search that proves distances: is a position worth at least a win, or a loss, in so many
//! plies? The question comes one ply nearer its end at each move, so the search needs no depth of
//! its own, and going round in a circle cannot mislead it.

use fireside_tables::Value;

use super::Finding;
use super::finding::{DRAW, Score, score, target_after};
use super::games::ProofRules;
use super::prover::{LimitReached, Prover};

const WIN_AT_ONCE: Score = score(Value::Win(1));
/// Counting the replies to every move pays only when the end is further off than this.
const NEAR_WIN: Score = score(Value::Win(3));

impl<R: ProofRules> Prover<'_, R> {
    /// A finding that [`answers`](Finding::answers) `target`, which is a win or a loss.
    pub(super) fn test(&mut self, position: &R, target: Score) -> Result<Finding, LimitReached> {
        let evident = position.evident(self.tables);
        if evident.answers(target) {
            return Ok(evident);
        }
        self.visit()?;
        if target == WIN_AT_ONCE {
            return Ok(self.last_move(position).and(evident));
        }
        let mut entry = self.memory.recall(position.identity());
        entry.finding = entry.finding.and(evident);
        if entry.finding.answers(target) {
            return Ok(entry.finding);
        }
        let moves = position.legal_moves();
        if moves.is_empty() {
            return Ok(Finding::exactly(position.without_moves()));
        }
        let (start, mut best) = (self.nodes, Finding::LOST);
        let pressing = (DRAW..NEAR_WIN).contains(&target);
        for place in self.order(position, &moves, &entry, pressing) {
            let mv = moves[usize::from(place)];
            best = best.or(self.test(&position.play(mv), target_after(target))?.before());
            if best.least >= target {
                // The moves not yet tried may be better still.
                best.most = WIN_AT_ONCE;
                entry.best = Some(place);
                self.credit(position, mv);
                break;
            }
        }
        entry.finding = entry.finding.and(best);
        self.memory.keep(entry, self.nodes - start);
        Ok(entry.finding)
    }

    /// Whether some move ends the game. Most nodes ask only this, which is quicker to work out than
    /// to look up.
    fn last_move(&self, position: &R) -> Finding {
        let worth = |&mv: &R::Move| {
            let after = position.play(mv);
            let evident = after.evident(self.tables);
            if evident.least > Finding::LOST.least {
                evident.before()
            } else if after.legal_moves().is_empty() {
                Finding::exactly(after.without_moves()).before()
            } else {
                Finding::PLAYING.before()
            }
        };
        let moves = position.legal_moves();
        if moves.is_empty() {
            return Finding::exactly(position.without_moves());
        }
        let mut best = Finding::LOST;
        for worth in moves.iter().map(worth) {
            best = best.or(worth);
            if best.least == WIN_AT_ONCE {
                break;
            }
        }
        best
    }
}
