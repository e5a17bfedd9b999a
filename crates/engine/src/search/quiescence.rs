//! Where the depth runs out, captures are played on until the position can be judged as it stands.

use super::node::{Node, Window};
use super::picker::Picker;
use super::table::{Bound, Entry};
use super::worker::{Stopped, Worker};
use crate::Score;
use crate::games::Tactics;

/// A side with a free hand tries no more captures than this.
const MOST_CAPTURES: u32 = 2;

impl<R: Tactics> Worker<'_, R> {
    /// The score of a node when only noisy moves, and replies to a check, are considered.
    pub fn quiesce(&mut self, node: &Node<R>, window: Window) -> Result<Score, Stopped> {
        self.enter(node)?;
        if let Some(score) = self.known_score(node) {
            return Ok(score);
        }

        // A side with a free hand need not capture, so it is sure of the static score. That is
        // worked out while the table's entry is on its way from memory.
        let standing = if node.forced { -Score::INFINITE } else { self.estimate(node) };
        let entry = self.shared.table.probe(node.key, node.ply);
        if let Some(entry) = entry.filter(|entry| window.is_narrow() && entry.settles(window)) {
            return Ok(entry.score);
        }
        if standing >= window.beta {
            return Ok(standing);
        }
        let context = self.context(node, R::AttackMaps::default());
        let mut picker = Picker::new(None, None, &context);
        if !node.forced {
            picker.keep_to_sound_noisy();
        }
        let (mut best, mut code, mut listed) = (standing, 0, 0);
        while (node.forced || listed < MOST_CAPTURES)
            && let Some(mv) = picker.next(&node.position, self.history)
        {
            listed += 1;
            let gain = node.position.gain(mv);
            // One way out of check shows that it is not mate, and quiet ones are much alike.
            if gain == 0 && !best.is_loss() || self.overlooks(node, mv) {
                continue;
            }
            let alpha = window.alpha.max(best);
            // An even exchange does not make up a great lack.
            if !node.forced
                && standing + R::TUNING.delta_margin <= alpha
                && !node.position.exchange_wins(mv, 1)
            {
                continue;
            }
            let child = self.play(node, mv, gain > 0);
            let hope = standing + gain + R::TUNING.delta_margin;
            if !node.forced && !child.forced && hope <= alpha {
                best = best.max(hope);
                continue;
            }
            let score = -self.quiesce(&child, Window { alpha, ..window }.reversed())?;
            if score > alpha {
                code = R::code(mv);
                self.extend_line(node.ply, mv);
            }
            best = best.max(score);
            if best >= window.beta {
                break;
            }
        }
        if best == -Score::INFINITE {
            let unnoticed = listed > 0 || self.task.weakness.overlooks_the_end(node.ply);
            return Ok(if unnoticed { self.estimate(node) } else { node.stuck() });
        }
        if listed > 0 {
            let entry = Entry { code, score: best, bound: Bound::of(best, window), depth: 0 };
            self.shared.table.store(node.key, node.ply, entry);
        }
        Ok(best)
    }
}
