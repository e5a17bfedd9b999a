//! The search of one node: principal variation search.

use std::ops::ControlFlow::{Break, Continue};

use arrayvec::ArrayVec;

use super::history::MoveContext;
use super::node::{Expect, Node, Window};
use super::picker::Picker;
use super::pruning::Candidate;
use super::table::{Bound, Entry};
use super::visit::Visit;
use super::worker::{Stopped, Worker};
use crate::Score;
use crate::games::Tactics;

/// From this depth, a node that the table has no move for is searched a ply less deep: its moves
/// will be badly ordered, and it has not mattered before.
const UNCHARTED_DEPTH: i32 = 4;
/// The table knows nothing of the count of idle moves, so it is not trusted this near to a claim.
const NEAR_CLAIM: u32 = 10;
/// A refutation's history grows by this for each ply of depth, up to the second number.
const HISTORY_BONUS: (i32, i32) = (250, 2200);
/// A quiet move's history changes by that over these, when the table refutes it or nothing does.
const SHARE_IF_REFUTED: i32 = -5;
const SHARE_IF_UNREFUTED: i32 = 2;
/// How many of the moves that failed before a refutation are marked down.
const MOST_FAILURES: usize = 32;

/// The best that a node's moves achieve. There is no move if all fail to reach the window.
pub struct Best<R: Tactics> {
    pub score: Score,
    mv: Option<R::Move>,
}

impl<R: Tactics> Worker<'_, R> {
    /// The score of a node below the root. Outside `window` it is only a bound.
    pub fn search(
        &mut self,
        node: &Node<R>,
        window: Window,
        depth: i32,
        expect: Expect,
    ) -> Result<Score, Stopped> {
        // 1. The horizon, draws and endgame tables.
        if depth <= 0 {
            return self.quiesce(node, window);
        }
        self.enter(node)?;
        if let Some(score) = self.known_score(node) {
            return Ok(score);
        }

        // 2. Mate distance: nothing here can improve on a quicker win already found.
        let alpha = window.alpha.max(Score::loss_in(node.ply as u32));
        let window = Window { alpha, beta: window.beta.min(Score::win_in(node.ply as u32 + 1)) };
        if window.alpha >= window.beta {
            return Ok(alpha);
        }

        // 3. The transposition table. The static score is worked out while its entry comes from memory.
        let estimate = (!node.forced).then(|| self.estimate(node));
        let entry = self.shared.table.probe(node.key, node.ply);
        if let Some(entry) = entry.filter(|entry| entry.depth >= depth && entry.settles(window))
            && expect != Expect::Principal
            && node.position.idle_plies() + NEAR_CLAIM < R::IDLE_CLAIM.1
        {
            if entry.score >= window.beta && depth > 1 {
                self.reward_last_move(node, bonus(depth) / SHARE_IF_REFUTED);
            }
            return Ok(entry.score);
        }

        // 4. Pruning the whole node.
        let mut visit = Visit { entry, ..self.visit(node, window, depth, expect, estimate) };
        if let Some(score) = self.prune_node(&visit)? {
            return Ok(score);
        }

        // 5. Internal iterative reduction.
        visit.remembered = entry.filter(|e| e.code != 0).and_then(|e| node.position.decode(e.code));
        if visit.remembered.is_none() && depth >= UNCHARTED_DEPTH && expect != Expect::All {
            visit.depth -= 1;
        }

        // 6. The moves, and what is learnt from them.
        let mut best = self.try_moves(&visit)?;
        if best.score > window.beta && !best.score.is_decisive() && !window.beta.is_decisive() {
            // The shallower the search, the less its surplus over beta is to be trusted.
            best.score = Score((best.score.0 * depth + window.beta.0) / (depth + 1));
        }
        if best.mv.is_none() && expect != Expect::All {
            self.reward_last_move(node, bonus(depth) / SHARE_IF_UNREFUTED);
        }
        self.remember(&visit, &best);
        Ok(best.score)
    }

    /// Searches the moves in turn, until one reaches beta.
    pub fn try_moves(&mut self, visit: &Visit<R>) -> Result<Best<R>, Stopped> {
        let Visit { node, mut window, .. } = *visit;
        let context = &self.context(node, node.position.attack_maps());
        let mut picker = Picker::new(visit.remembered, self.frames[node.ply].killer, context);
        let mut best = Best { score: -Score::INFINITE, mv: None };
        let mut failures = ArrayVec::<R::Move, MOST_FAILURES>::new();
        let (mut place, mut can_move) = (0, false);
        loop {
            // Nothing is skipped until some move is known not to lose outright.
            let may_skip = !best.score.is_loss();
            if may_skip && !picker.is_thinned() && visit.has_seen_enough(place + 1, window.alpha) {
                picker.thin_quiet(&node.position);
            }
            let Some(mv) = picker.next(&node.position, self.history) else { break };
            can_move = true;
            if Some(mv) == visit.excluded || self.overlooks(node, mv) {
                continue;
            }
            place += 1;
            let candidate = self.candidate(node, mv, place, context);
            if may_skip && (visit.is_futile(&candidate) || !visit.can_afford(&candidate)) {
                continue;
            }
            let extension = match self.extension(visit, &candidate)? {
                Continue(plies) => plies,
                Break(score) => return Ok(Best { score, mv: None }),
            };
            let score = self.try_move(visit, &candidate, window, extension)?;

            best.score = best.score.max(score);
            if score > window.alpha {
                (window.alpha, best.mv) = (score, Some(mv));
                if visit.expect == Expect::Principal {
                    self.extend_line(node.ply, mv);
                }
            }
            if score >= window.beta {
                self.reward(visit, context, &candidate, &failures);
                break;
            }
            let _ = failures.try_push(mv);
        }
        if place == 0 {
            best.score = match visit.excluded {
                Some(_) => window.alpha,
                // Every reply was overlooked. The best of several misjudged replies would have
                // seemed good, and without this a blunder would be preferred to a safe move.
                None if can_move => self.estimate(node) + self.task.weakness.greatest_error(),
                None => node.stuck(),
            };
        }
        Ok(best)
    }

    /// Searches the first move in full. A later one need only be shown to be no better, which is
    /// tried as cheaply as may be, and again with more care each time that it fails.
    #[inline]
    pub fn try_move(
        &mut self,
        visit: &Visit<R>,
        candidate: &Candidate<R>,
        window: Window,
        extension: i32,
    ) -> Result<Score, Stopped> {
        let child = &self.play(visit.node, candidate.mv, candidate.noisy);
        self.frames[visit.node.ply].slots = candidate.slots;
        let mut depth = visit.depth - 1 + extension;
        if candidate.place > 1 {
            let narrow = Window::above(window.alpha).reversed();
            let reduced = (depth - visit.reduction(candidate, self.frames[child.ply].refuted))
                .max(1)
                .min(depth);
            let mut score = -self.search(child, narrow, reduced, Expect::Cut)?;
            if score > window.alpha && reduced < depth {
                let surprises = score > window.alpha + R::TUNING.surprise_margin;
                depth += i32::from(surprises && self.may_extend(visit.node));
                let expect = if visit.expect == Expect::Cut { Expect::All } else { Expect::Cut };
                score = -self.search(child, narrow, depth, expect)?;
            }
            if score <= window.alpha || visit.expect != Expect::Principal {
                return Ok(score);
            }
        }
        Ok(-self.search(child, window.reversed(), depth, visit.expect.of_first_child())?)
    }

    /// Credits the move that refuted a node, at the cost of those tried before it.
    fn reward(
        &mut self,
        visit: &Visit<R>,
        context: &MoveContext<R>,
        refutation: &Candidate<R>,
        failures: &[R::Move],
    ) {
        let Node { position, ply, .. } = visit.node;
        let bonus = bonus(visit.depth);
        self.frames[*ply].refuted += 1;
        self.history.reward(position, refutation.mv, context, bonus);
        for &mv in failures.iter().filter(|&&mv| !refutation.noisy || position.gain(mv) > 0) {
            self.history.reward(position, mv, context, -bonus);
        }
        if !refutation.noisy {
            self.frames[*ply].killer = Some(refutation.mv);
        }
    }

    /// Credits the move that led to a node, if it was quiet.
    #[inline]
    fn reward_last_move(&mut self, node: &Node<R>, bonus: i32) {
        if let Some(slots) = self.frames[node.ply - 1].slots {
            self.history.reward_quiet(slots, bonus);
        }
    }

    /// Stores a node's result, and notes how wrong its static score was.
    fn remember(&mut self, visit: &Visit<R>, best: &Best<R>) {
        let (Visit { node, depth, .. }, score) = (*visit, best.score);
        let bound = Bound::of(score, visit.window);
        let code = best.mv.map_or(0, R::code);
        self.shared.table.store(node.key, node.ply, Entry { code, score, bound, depth });
        if let Some(estimate) = visit.estimate
            && bound.decides(score, estimate)
            && !score.is_decisive()
            && best.mv.is_none_or(|mv| node.position.gain(mv) == 0)
        {
            self.history.correct(&node.position, depth, score.0 - estimate.0);
        }
    }
}

#[inline]
fn bonus(depth: i32) -> i32 {
    (HISTORY_BONUS.0 * depth).min(HISTORY_BONUS.1)
}
