//! Building the tables, backwards from the end of the game.
//!
//! Only a king's step can be undone. A capture leads to fewer pieces, a crowning to fewer men, and
//! any other move of a man to men further forward. So the classes are solved in order of pieces and
//! then of men, and each class slice by slice, where a *slice* is all the positions with the men on
//! given squares. Whatever leaves a slice leads to something already known.

mod captures;
mod class;
mod grid;
mod kings;
mod slice;

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::mpsc::{self, Sender};
use std::thread;

use rayon::prelude::*;

use self::grid::{Grid, Known};
use crate::index::Index;
use crate::store::Store;
use crate::{Error, Material};

/// How far a build has come, in positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Those solved so far.
    pub done: u64,
    /// Those that were missing at the start.
    pub total: u64,
}

/// What the builder's threads tell the one that waits for them.
enum Report {
    Missing(u64),
    Solved(u64),
}

/// Makes the tables of each number of `pieces` whole, and tells `finished` of each in turn.
pub fn complete(
    store: &Store,
    pieces: RangeInclusive<u32>,
    finished: &(dyn Fn(u32) + Sync),
    report: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<(), Error> {
    // A pool of its own, so that a build neither holds up the caller's pool nor waits on it.
    let pool = rayon::ThreadPoolBuilder::new().build()?;
    let (reports, inbox) = mpsc::channel();
    let mut builder = Builder { store, known: Known::default(), reports };
    thread::scope(|scope| {
        let work = scope.spawn(move || pool.install(move || builder.complete(pieces, finished)));
        let mut progress = Progress { done: 0, total: 0 };
        for told in inbox {
            match told {
                Report::Missing(positions) => progress.total = positions,
                Report::Solved(positions) => progress.done += positions,
            }
            if report(Progress { done: progress.done.min(progress.total), ..progress }).is_break() {
                break;
            }
        }
        work.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

struct Builder<'a> {
    store: &'a Store,
    known: Known,
    reports: Sender<Report>,
}

impl Builder<'_> {
    fn complete(
        &mut self,
        pieces: RangeInclusive<u32>,
        finished: &(dyn Fn(u32) + Sync),
    ) -> Result<(), Error> {
        let missing = self.unsound(pieces.clone().flat_map(Material::all).collect());
        if !missing.is_empty() {
            let positions = missing.iter().map(|&class| Index::new(class).positions() as u64);
            self.tell(Report::Missing(positions.sum()))?;
        }
        for pieces in pieces {
            let wanted: Vec<_> = missing.iter().copied().filter(|c| c.pieces() == pieces).collect();
            if !wanted.is_empty() {
                let _lock = self.store.lock(pieces, || self.tell(Report::Solved(0)))?;
                // Whoever held the lock may have done the work.
                let wanted = self.unsound(wanted);
                for men in 0..=pieces {
                    self.build(wanted.iter().copied().filter(|c| c.men() == men).collect())?;
                    self.known.keep(|class| class.pieces() < pieces || class.men() == men);
                }
            }
            finished(pieces);
        }
        Ok(())
    }

    /// The inbox is closed when its reader gives up.
    fn tell(&self, report: Report) -> Result<(), Error> {
        self.reports.send(report).map_err(|_| Error::Stopped)
    }

    /// Those of `classes` that have no file, or a damaged one.
    fn unsound(&self, classes: Vec<Material>) -> Vec<Material> {
        let fails = |&class: &Material| self.store.read(class, |file| file.verify()).is_err();
        classes.into_par_iter().filter(fails).collect()
    }

    /// Solves and stores classes that have the same number of pieces and of men.
    fn build(&mut self, classes: Vec<Material>) -> Result<(), Error> {
        let pairs = distinct(classes.iter().map(|&class| class.min(class.reversed())));
        self.load(distinct(pairs.iter().copied().flat_map(successors)))?;
        let solve = |&pair: &Material| {
            let grids = class::solve(pair, &self.known, &|done| self.tell(Report::Solved(done)))?;
            grids
                .par_iter()
                .try_for_each(|grid| self.store.write(grid.material, &grid.packed()))?;
            Ok(grids)
        };
        let solved: Vec<Vec<Grid>> = pairs.par_iter().map(solve).collect::<Result<_, Error>>()?;
        self.known.extend(solved.into_iter().flatten());
        Ok(())
    }

    /// Reads those of `classes` that are not in memory.
    fn load(&mut self, classes: Vec<Material>) -> Result<(), Error> {
        let absent = classes.into_par_iter().filter(|&class| !self.known.has(class));
        let read = |class| self.store.read(class, |mut file| file.entries());
        let grids = absent.map(|class| Ok(Grid::unpacked(class, &read(class)?)));
        self.known.extend(grids.collect::<Result<Vec<Grid>, Error>>()?);
        Ok(())
    }
}

/// The classes that a capture or a crowning by either side may lead to, and a few more.
fn successors(class: Material) -> impl Iterator<Item = Material> {
    let crowned = |Material { mover, opponent }| {
        Some(Material { mover: opponent, opponent: mover.crowned()? })
    };
    let crownings = [class, class.reversed()].into_iter().filter_map(crowned);
    (2..class.pieces()).flat_map(Material::all).chain(crownings)
}

fn distinct(classes: impl Iterator<Item = Material>) -> Vec<Material> {
    classes.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
