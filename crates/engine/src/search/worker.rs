//! One thread's state while it searches.

use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::history::{History, MoveContext, Slots};
use super::node::Node;
use super::task::{MOST_PLIES, Shared, Task};
use super::timer::Timer;
use crate::Score;
use crate::evaluation::Evaluator;
use crate::games::{MoveKey, Tactics};
use crate::network::Accumulators;
use crate::person::Reply;

/// How often the clock and the stop flag are looked at.
const NODES_BETWEEN_CHECKS: u64 = 512;
/// There must be a move to give, so the first ply is cut short only if it takes so many.
const NODES_FOR_FIRST_PLY: u64 = 8 * NODES_BETWEEN_CHECKS;

/// The search was cut short, so the score being worked out means nothing.
pub struct Stopped;

/// The state of one thread.
pub struct Worker<'a, R: Tactics> {
    pub task: &'a Task<'a, R>,
    pub shared: &'a Shared<'a>,
    pub history: &'a mut History,
    pub timer: Timer,
    /// One frame for each ply of the line being searched.
    pub frames: Vec<Frame<R>>,
    /// The network's sums along that line, if there is a network.
    sums: Option<Accumulators<'a>>,
    /// The keys of the game's earlier positions, then those of the line being searched.
    pub keys: Vec<u64>,
    /// The depth of the present iteration.
    pub iteration: i32,
    /// Whether the endgame tables have the root position.
    pub root_in_tables: bool,
    pub nodes: u64,
    /// How many of the `nodes` have been added to the shared count.
    reported: u64,
    next_check: u64,
}

/// What is known about one ply of the line being searched.
#[derive(Clone)]
pub struct Frame<R: Tactics> {
    /// The position's static score, unless it is forced.
    pub estimate: Option<Score>,
    /// The move being searched, unless it is the null move.
    pub played: Option<MoveKey>,
    /// Whether that move is noisy.
    pub took: bool,
    /// Its tallies, if it is quiet and before the horizon.
    pub slots: Option<Slots>,
    /// How many of the positions here have been refuted, of those after the moves of one position.
    pub refuted: u32,
    /// The quiet move that last refuted a position at this ply.
    pub killer: Option<R::Move>,
    /// The best line from here.
    pub line: ArrayVec<R::Move, MOST_PLIES>,
}

impl<'a, R: Tactics> Worker<'a, R> {
    pub fn new(
        task: &'a Task<'a, R>,
        shared: &'a Shared<'a>,
        history: &'a mut History,
        timer: Timer,
    ) -> Self {
        let frame = Frame {
            estimate: None,
            played: None,
            took: false,
            slots: None,
            refuted: 0,
            killer: None,
            line: ArrayVec::new(),
        };
        let earlier = task.game.history().iter().map(|(moment, _)| moment.position().key());
        Worker {
            task,
            shared,
            history,
            timer,
            frames: vec![frame; MOST_PLIES + 2],
            sums: task.network.map(|net| Accumulators::new(net, task.game.position())),
            keys: earlier.chain([0; MOST_PLIES + 1]).collect(),
            iteration: 0,
            root_in_tables: task.tables.and_then(|t| t.probe(task.game.position())).is_some(),
            nodes: 0,
            reported: 0,
            next_check: 0,
        }
    }

    /// Counts a node and notes it as part of the present line, unless it is time to stop.
    #[inline]
    pub fn enter(&mut self, node: &Node<R>) -> Result<(), Stopped> {
        if self.nodes >= self.next_check {
            self.check_limits()?;
        }
        self.nodes += 1;
        self.keys[self.task.game.history().len() + node.ply] = node.key;
        self.frames[node.ply].line.clear();
        Ok(())
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), Stopped> {
        let limits = self.task.limits;
        let nodes_left = limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.total_nodes());
        self.next_check = self.nodes + nodes_left.clamp(1, NODES_BETWEEN_CHECKS);
        let has_answer = self.iteration > 1 || self.nodes >= NODES_FOR_FIRST_PLY;
        let spent = nodes_left == 0 || limits.stop.is_stopped() || self.timer.is_up(&limits.stop);
        if has_answer && spent || self.shared.finished.load(Relaxed) {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// The nodes of all the threads.
    pub fn total_nodes(&mut self) -> u64 {
        let fresh = self.nodes - self.reported;
        self.reported = self.nodes;
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    /// Makes a move.
    #[inline(always)]
    pub fn play(&mut self, node: &Node<R>, mv: R::Move, noisy: bool) -> Node<R> {
        let child = node.after(mv);
        self.shared.table.prefetch(child.key);
        let frame = &mut self.frames[node.ply];
        (frame.played, frame.took, frame.slots) = (Some(node.position.move_key(mv)), noisy, None);
        if let Some(sums) = &mut self.sums {
            sums.play(node.ply, &node.position, Some(mv));
        }
        child
    }

    /// Makes the null move.
    pub fn pass(&mut self, node: &Node<R>, pass: R::Move) -> Node<R> {
        let frame = &mut self.frames[node.ply];
        (frame.played, frame.slots) = (None, None);
        if let Some(sums) = &mut self.sums {
            sums.play(node.ply, &node.position, None);
        }
        node.after_pass(pass)
    }

    /// The circumstances of a node's moves.
    #[inline]
    pub fn context(&self, node: &Node<R>, maps: R::AttackMaps) -> MoveContext<R> {
        let played = |back| self.frames[node.ply.checked_sub(back)?].played;
        MoveContext::new([played(1), played(2)], maps)
    }

    /// The static score: the simple evaluation and the network's, put right by what searches of
    /// like positions have shown.
    #[inline]
    pub fn estimate(&mut self, node: &Node<R>) -> Score {
        let Node { position, evaluator, ply, key, .. } = node;
        let correction = self.history.correction(position) + self.task.weakness.error(*key);
        let learnt = self.sums.as_mut().map_or(0, |sums| sums.centipawns(*ply, position));
        Score::from_centipawns(evaluator.centipawns(position) + learnt + correction)
    }

    /// Whether a weak level fails to notice this reply.
    #[inline]
    pub fn overlooks(&self, node: &Node<R>, mv: R::Move) -> bool {
        let recaptures = || {
            let last = &self.frames[node.ply - 1];
            last.took && last.played.is_some_and(|last| last.to == node.position.move_key(mv).to)
        };
        self.task.weakness.overlooks(|| Reply::new(&node.position, mv, recaptures()), node.ply)
    }

    /// Makes the line at `ply` this move followed by the line after it.
    pub fn extend_line(&mut self, ply: usize, mv: R::Move) {
        let [frame, next] = &mut self.frames[ply..ply + 2] else { return };
        frame.line.clear();
        frame.line.push(mv);
        frame.line.extend(next.line.iter().copied());
    }
}
