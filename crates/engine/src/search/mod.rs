//! One alpha-beta search for both games.
//!
//! [`run`] gives each thread a [`Worker`]. The workers deepen the same search independently, and
//! help each other only through the [`Table`] that they share.
//!
//! | Module | Its part |
//! |---|---|
//! | `root` | Iterative deepening, aspiration windows, several lines |
//! | `alpha_beta` | The search of one node, step by step |
//! | `pruning` | Which nodes and moves get less depth, or more |
//! | `quiescence` | Playing out the captures where the depth ends |
//! | `picker`, `history` | The order in which moves are tried |
//! | `endings` | Draws, and the endgame tables |
//! | `timer` | When to stop |

mod alpha_beta;
mod endings;
mod history;
mod node;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod table;
mod task;
mod timer;
mod visit;
mod worker;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use self::history::History;
use self::table::Table;
use self::task::Shared;
pub(crate) use self::task::Task;
use self::timer::Timer;
use self::worker::Worker;
use crate::Analysis;
use crate::analysis::Report;
use crate::games::Tactics;

const MOST_THREADS: usize = 256;

/// What is kept from one search to the next. It is allocated when first needed.
pub struct Memory {
    table_bytes: usize,
    threads: usize,
    learnt: Option<(Table, Vec<History>)>,
}

impl Memory {
    pub(crate) fn new(table_bytes: usize, threads: usize) -> Memory {
        Memory { table_bytes, threads: threads.clamp(1, MOST_THREADS), learnt: None }
    }

    /// Enough for one search of that many nodes.
    pub(crate) fn for_nodes(nodes: u64, threads: usize) -> Memory {
        Memory::new(nodes as usize * size_of::<u64>(), threads)
    }

    pub(crate) fn table_bytes(&self) -> usize {
        self.table_bytes
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    pub(crate) fn clear(&mut self) {
        self.learnt = None;
    }

    /// The table, and each thread's history.
    pub(crate) fn allocate(&mut self) -> &mut (Table, Vec<History>) {
        self.learnt.get_or_insert_with(|| {
            (Table::new(self.table_bytes), (0..self.threads).map(|_| History::new()).collect())
        })
    }
}

/// Searches, and reports each depth that is finished.
pub(crate) fn run<R: Tactics>(
    task: &Task<R>,
    memory: &mut Memory,
    report: Report<R>,
) -> Analysis<R> {
    let timer = Timer::start(task.limits);
    let (table, histories) = memory.allocate();
    table.grow_older();
    let shared = &Shared { table, nodes: AtomicU64::new(0), finished: AtomicBool::new(false) };
    let (own, others) = histories.split_first_mut().expect("there is at least one thread");
    let analysis = thread::scope(|scope| {
        for history in others {
            let help = move || Worker::new(task, shared, history, timer.idle()).deepen(&mut |_| {});
            // If the system has no more threads to give, the search goes on with fewer.
            if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let analysis = Worker::new(task, shared, own, timer).deepen(report);
        shared.finished.store(true, Relaxed);
        analysis
    });
    Analysis { nodes: shared.nodes.load(Relaxed), ..analysis }
}
