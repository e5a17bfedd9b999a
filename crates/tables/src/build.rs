//! Building missing tables: in the right order, under a lock, and with reports to a caller who may cancel.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Sender};
use std::thread;

use rayon::prelude::*;

use crate::Error;
use crate::class::Class;
use crate::store::Store;

/// How far a build has come, in entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Those solved so far.
    pub done: u64,
    /// Those that were missing at the start.
    pub total: u64,
}

/// A class that can be solved.
pub trait Solvable: Class {
    /// What is kept in memory from one number of pieces to the next.
    type Known: Default + Send;

    /// Solves and stores `classes`, which share a lock. All else that they need is in the store.
    fn build(
        classes: Vec<Self>,
        known: &mut Self::Known,
        context: &BuildContext,
    ) -> Result<(), Error>;
}

/// What the builder's threads tell the one that waits for them.
enum Report {
    Missing(u64),
    Solved(u64),
}

/// What a game's builder works with.
pub struct BuildContext<'a> {
    pub store: &'a Store,
    reports: Sender<Report>,
}

/// Makes the files of `classes` sound, and tells `finished` of them as they become so.
pub fn complete<C: Solvable>(
    store: &Store,
    classes: Vec<C>,
    finished: &(dyn Fn(&[C]) + Sync),
    report: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<(), Error> {
    // A pool of its own, so that a build neither holds up the caller's pool nor waits on it.
    let pool = rayon::ThreadPoolBuilder::new().build()?;
    let (reports, inbox) = mpsc::channel();
    let context = BuildContext { store, reports };
    thread::scope(|scope| {
        let work = scope.spawn(move || pool.install(move || context.complete(classes, finished)));
        let mut progress = Progress { done: 0, total: 0 };
        for told in inbox {
            match told {
                Report::Missing(entries) => progress.total = entries,
                Report::Solved(entries) => progress.done += entries,
            }
            if report(Progress { done: progress.done.min(progress.total), ..progress }).is_break() {
                break;
            }
        }
        work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

impl BuildContext<'_> {
    /// Counts so many more entries as solved.
    ///
    /// # Errors
    /// The caller has given up.
    pub fn solved(&self, entries: u64) -> Result<(), Error> {
        self.tell(Report::Solved(entries))
    }

    fn complete<C: Solvable>(
        &self,
        mut classes: Vec<C>,
        finished: &(dyn Fn(&[C]) + Sync),
    ) -> Result<(), Error> {
        let missing = self.unsound(&classes);
        if !missing.is_empty() {
            self.tell(Report::Missing(missing.iter().map(|it| it.entries() as u64).sum()))?;
        }
        classes.sort_by_key(|class| (class.family(), class.pieces()));
        for family in classes.chunk_by(|a, b| a.family() == b.family()) {
            let mut known = C::Known::default();
            for stage in family.chunk_by(|a, b| a.pieces() == b.pieces()) {
                let wanted: Vec<C> =
                    stage.iter().copied().filter(|class| missing.contains(class)).collect();
                if let Some(first) = wanted.first() {
                    let _lock = self.store.lock(&first.lock(), || self.solved(0))?;
                    // Whoever held the lock may have done the work.
                    C::build(self.unsound(&wanted), &mut known, self)?;
                }
                finished(stage);
            }
        }
        Ok(())
    }

    /// The inbox is closed when its reader gives up.
    fn tell(&self, report: Report) -> Result<(), Error> {
        self.reports.send(report).map_err(|_| Error::Stopped)
    }

    /// Those of `classes` that have no file, or a damaged one.
    fn unsound<C: Class>(&self, classes: &[C]) -> Vec<C> {
        let fails = |&class: &C| self.store.read(class, |file| file.verify()).is_err();
        classes.par_iter().copied().filter(fails).collect()
    }
}
