//! The root of the search: iterative deepening, aspiration windows, and several lines at once.

use std::cmp::Reverse;

use fireside_game::hash_words;
use fireside_tables::Ruling;

use super::endings::ruled;
use super::node::{Expect, Node, Window};
use super::picker::Picker;
use super::task::MOST_PLIES;
use super::worker::{Stopped, Worker};
use crate::analysis::Report;
use crate::games::Tactics;
use crate::{Analysis, Line, Score};

/// Before this depth the score swings too much to be worth guessing.
const ASPIRATION_DEPTH: i32 = 4;
/// A forced end is trusted to be the quickest once the depth is so many times its length, and
/// so many plies more.
const CONFIRMATION: (i32, i32) = (2, 6);

/// A first move, with what its last search found.
struct Choice<R: Tactics> {
    line: Line<R>,
    /// What the Syzygy files say of it.
    ruling: Option<Ruling>,
    /// The nodes spent on it at all depths.
    nodes: u64,
}

impl<R: Tactics> Worker<'_, R> {
    /// Searches one ply deeper each time, until a limit is reached.
    pub fn deepen(mut self, report: Report<R>) -> Analysis<R> {
        let root = Node::root(*self.task.game.position());
        let mut choices = self.choices(&root);
        let wanted = self.task.limits.lines.max(1).min(choices.len());
        let deepest = self.task.limits.depth.unwrap_or(u32::MAX).clamp(1, MOST_PLIES as u32 - 1);
        let mut analysis = self.analysis(&root, &choices[..wanted], 0);
        while analysis.depth < deepest && !choices.is_empty() {
            self.iteration += 1;
            if (0..wanted).try_for_each(|n| self.aspire(&root, &mut choices[n..])).is_err() {
                // A better move found at the new depth is kept, unless that would mean ranking
                // lines of two depths.
                if wanted == 1 {
                    analysis = self.analysis(&root, &choices[..wanted], analysis.depth);
                }
                break;
            }
            choices[..wanted].sort_by_key(|choice| Reverse(choice.line.score));
            analysis = self.analysis(&root, &choices[..wanted], analysis.depth + 1);
            report(&analysis);
            if self.is_satisfied(&choices, wanted) {
                break;
            }
        }
        Analysis { nodes: self.total_nodes(), time: self.timer.elapsed(), ..analysis }
    }

    /// The moves to choose from, in the order in which they are first tried.
    fn choices(&mut self, root: &Node<R>) -> Vec<Choice<R>> {
        let context = self.context(root, root.position.attack_maps());
        let mut picker = Picker::new(None, None, &context);
        let mut moves: Vec<_> =
            std::iter::from_fn(|| picker.next(&root.position, self.history)).collect();
        let only = &self.task.limits.only;
        if moves.iter().any(|mv| only.contains(mv)) {
            moves.retain(|mv| only.contains(mv));
        }
        if let Some(seed) = self.task.shuffle {
            moves.sort_by_key(|&mv| hash_words([seed, R::code(mv).into()]));
        }
        // Even when the count of moves makes all lines equal, the shortest win comes first.
        let rulings =
            self.task.tables.and_then(|it| it.rulings(&root.position)).unwrap_or_default();
        let ruling = |mv| rulings.iter().find(|(own, _)| *own == mv).map(|&(_, ruling)| ruling);
        moves.sort_by_cached_key(|&mv| Reverse((self.probe_move(&root.position, mv), ruling(mv))));
        let score = self.estimate(root);
        let choice =
            |mv| Choice { line: Line { score, moves: vec![mv] }, ruling: ruling(mv), nodes: 0 };
        moves.into_iter().map(choice).collect()
    }

    /// Brings the best of `choices` to the front. The window is narrow, in the hope that the score
    /// has changed little, and is widened until the score falls inside.
    fn aspire(&mut self, root: &Node<R>, choices: &mut [Choice<R>]) -> Result<(), Stopped> {
        let (guess, mut width) = (choices[0].line.score, R::TUNING.aspiration);
        let mut window = Window::WIDEST;
        if self.iteration >= ASPIRATION_DEPTH && !guess.is_decisive() {
            window = Window { alpha: guess - width, beta: guess + width };
        }
        loop {
            let score = self.search_root(root, choices, window)?;
            width *= 2;
            if score <= window.alpha {
                window.alpha = (score - width).max(-Score::INFINITE);
            } else if score >= window.beta {
                window.beta = (score + width).min(Score::INFINITE);
            } else {
                return Ok(());
            }
        }
    }

    /// A move goes to the front as soon as it proves better, so that the work is not lost if the
    /// search is stopped.
    fn search_root(
        &mut self,
        root: &Node<R>,
        choices: &mut [Choice<R>],
        mut window: Window,
    ) -> Result<Score, Stopped> {
        self.enter(root)?;
        let estimate = (!root.forced).then(|| self.estimate(root));
        let visit = self.visit(root, window, self.iteration, Expect::Principal, estimate);
        let (context, mut best) =
            (self.context(root, root.position.attack_maps()), -Score::INFINITE);
        for index in 0..choices.len() {
            let (choice, nodes_before) = (&mut choices[index], self.nodes);
            let mv = choice.line.moves[0];
            let candidate = self.candidate(root, mv, index as i32 + 1, &context);
            let score = self.try_move(&visit, &candidate, window, 0)?;
            let score = choice.ruling.map_or(score, |ruling| ruled(score, ruling));
            choice.nodes += self.nodes - nodes_before;
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                self.extend_line(0, mv);
                // A line that is cut off at beta is a stump, and the last whole one is kept.
                if score < window.beta || index > 0 {
                    choice.line.moves = self.frames[0].line.to_vec();
                }
                choice.line.score = score;
                choices[..=index].rotate_right(1);
            }
            if score >= window.beta {
                break;
            }
        }
        Ok(best)
    }

    /// Whether to stop now, between two depths.
    fn is_satisfied(&self, choices: &[Choice<R>], wanted: usize) -> bool {
        let limits = self.task.limits;
        let best = &choices[0];
        let is_certain = |choice: &Choice<R>| {
            choice.line.score.plies().is_some_and(|plies| {
                self.root_in_tables
                    || self.iteration >= CONFIRMATION.0 * plies.abs() + CONFIRMATION.1
            })
        };
        let no_choice = choices.len() == 1 && self.iteration >= ASPIRATION_DEPTH;
        let doubt = 1.0 - best.nodes as f64 / self.nodes as f64;
        limits.enough.is_some_and(|enough| best.line.score >= enough)
            || limits.depth.is_none() && choices[..wanted].iter().all(is_certain)
            || no_choice && self.timer.has_clock()
            || self.timer.has_had_enough(&limits.stop, doubt)
    }

    fn analysis(&mut self, root: &Node<R>, best: &[Choice<R>], depth: u32) -> Analysis<R> {
        let mut lines: Vec<_> =
            best.iter().map(|best| self.complete(best.line.clone(), best.ruling)).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        let score = lines.first().map_or_else(|| root.stuck(), |line| line.score);
        Analysis { lines, score, depth, nodes: self.total_nodes(), time: self.timer.elapsed() }
    }
}
