//! What the two searches share: their memory, their limits and their order of moves.

use std::marker::PhantomData;
use std::thread;
use std::time::Instant;

use arrayvec::ArrayVec;
use fireside_tables::Tables;

use super::games::{Identity, ProofRules, ROUTES};
use super::memory::{Entry, Memory};
use super::{Finding, Limits};
use crate::Stop;

/// The clock and the stop flag are read once in so many nodes.
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// No position of either game has more, so a move's place among them fits in a byte.
const MOST_MOVES: usize = 256;
/// A proof may go hundreds of plies deep, which is more than a thread's usual stack can be sure of.
const STACK_BYTES: usize = 16 << 20;

/// A limit was reached. Whatever had been proved by then still stands.
pub struct LimitReached;

pub struct Prover<'a, R> {
    pub tables: &'a Tables,
    pub memory: Memory,
    pub nodes: u64,
    /// The positions from the root to the one being searched.
    pub path: Vec<Identity>,
    limits: Limits<'a>,
    deadline: Option<Instant>,
    last_node: u64,
    /// For each side and route, when that move last answered the question.
    last_success: Vec<[u32; ROUTES]>,
    successes: u32,
    game: PhantomData<R>,
}

impl<'a, R: ProofRules> Prover<'a, R> {
    /// Has a fresh prover do `work`, on a thread with room for it.
    pub fn run<T: Send>(
        tables: &'a Tables,
        limits: Limits<'a>,
        work: impl FnOnce(&mut Self) -> T + Send,
    ) -> T {
        thread::scope(|scope| {
            let roomy = thread::Builder::new().stack_size(STACK_BYTES);
            let proof = roomy.spawn_scoped(scope, || work(&mut Prover::new(tables, limits)));
            proof
                .expect("one more thread")
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn new(tables: &'a Tables, limits: Limits<'a>) -> Self {
        Prover {
            tables,
            memory: Memory::new(),
            nodes: 0,
            path: Vec::new(),
            limits,
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            last_node: limits.nodes.unwrap_or(u64::MAX),
            last_success: vec![[0; ROUTES]; 2],
            successes: 0,
            game: PhantomData,
        }
    }

    /// From now on, spends no more than one part in `share` of the limits.
    pub fn allow_only_a_share(&mut self, share: u32) {
        let Limits { time, nodes, .. } = self.limits;
        self.deadline =
            self.deadline.zip(time).map(|(end, all)| end.min(Instant::now() + all / share));
        if let Some(all) = nodes {
            self.last_node = self.last_node.min(self.nodes + all / u64::from(share));
        }
    }

    /// Allows so many more nodes, even if the limits have been reached.
    pub fn allow(&mut self, nodes: u64) {
        (self.deadline, self.last_node) = (None, self.nodes + nodes);
    }

    /// Counts a node, if the limits allow one more.
    #[inline]
    pub fn visit(&mut self) -> Result<(), LimitReached> {
        if self.nodes >= self.last_node
            || self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && self.is_interrupted()
        {
            return Err(LimitReached);
        }
        self.nodes += 1;
        Ok(())
    }

    fn is_interrupted(&self) -> bool {
        self.limits.stop.is_some_and(Stop::is_stopped)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// All that is known of `position` without a search.
    pub fn known(&self, position: &R) -> Finding {
        if position.legal_moves().is_empty() {
            return Finding::exactly(position.without_moves());
        }
        let remembered = self.memory.recall(position.identity()).finding;
        position.evident(self.tables).and(remembered).and(Finding::PLAYING)
    }

    /// The places of `moves` in the order to try them: the one remembered; then, for a side that is
    /// `pressing`, those that leave the fewest replies; then those that served most lately.
    #[inline]
    pub fn order(
        &self,
        position: &R,
        moves: &[R::Move],
        entry: &Entry,
        pressing: bool,
    ) -> impl Iterator<Item = u8> + use<R> {
        let last_success = &self.last_success[position.turn().index()];
        let mut keys = ArrayVec::<u64, MOST_MOVES>::new();
        for (&mv, place) in moves.iter().zip(0..=u8::MAX) {
            let replies = if pressing { position.play(mv).legal_moves().len() } else { 0 };
            let rank = if entry.best == Some(place) { 0 } else { replies as u64 + 1 };
            let age = self.successes.wrapping_sub(last_success[R::route(mv)]);
            keys.push(rank << 40 | u64::from(age) << 8 | u64::from(place));
        }
        std::iter::from_fn(move || {
            let first = (0..keys.len()).min_by_key(|&nth| keys[nth])?;
            Some(keys.swap_remove(first) as u8)
        })
    }

    /// Notes that `mv` answered the question, and may well do so in positions like this one.
    #[inline]
    pub fn credit(&mut self, position: &R, mv: R::Move) {
        self.successes = self.successes.wrapping_add(1);
        self.last_success[position.turn().index()][R::route(mv)] = self.successes;
    }
}
