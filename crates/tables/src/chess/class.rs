//! The chess endings as classes, and the order in which they are built.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::ending::{Ending, NOBODY};
use super::exits::Exits;
use super::index::{self, Index};
use super::solve::solve;
use crate::build::{BuildContext, Solvable};
use crate::class::Class;
use crate::{Error, Family};

impl Class for Ending {
    const SLOTS: usize = index::SLOTS;

    fn all() -> Vec<Ending> {
        let pairs =
            (0..NOBODY).flat_map(|one| (one..=NOBODY).map(move |other| [one, other, NOBODY]));
        let endings: BTreeSet<Ending> = pairs.map(|codes| Ending::of(codes).0).collect();
        let mut endings: Vec<Ending> = endings.into_iter().chain([Ending::QUEENING]).collect();
        endings.sort_by_key(|ending| ending.men());
        endings
    }

    #[inline]
    fn slot(self) -> usize {
        index::slot(self)
    }

    fn family(self) -> Family {
        Family::Chess
    }

    fn pieces(self) -> u32 {
        self.men()
    }

    fn entries(self) -> usize {
        Index::of(self).entries()
    }

    /// A promotion may capture, and a new queen may be taken at once.
    fn needs(self) -> Vec<Ending> {
        let promotions = self.successors().filter(|after| after.men() == self.men());
        let all = self.successors().chain(promotions.flat_map(Ending::successors));
        let fewer =
            |it: &Ending| it.men() < self.men() || self.successors().any(|near| near == *it);
        let tabled = all.filter(fewer).filter(|it| (3..=4).contains(&it.men()));
        tabled.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

impl Solvable for Ending {
    type Known = ();

    /// A promotion leads to fewer pawns, so those come first.
    fn build(mut endings: Vec<Ending>, (): &mut (), context: &BuildContext) -> Result<(), Error> {
        let build = |&ending: &Ending| {
            let read = |it| Ok((it, context.store.read(it, |mut file| file.entries())?));
            let tables = ending.needs().into_iter().map(read).collect::<Result<_, Error>>()?;
            let exits = Exits { tables, are_final: ending == Ending::QUEENING };
            let entries = solve(ending, &exits, || context.solved(0))?;
            context.store.write(ending, &entries)?;
            context.solved(entries.len() as u64)
        };
        endings.sort_by_key(|ending| ending.pawns());
        endings
            .chunk_by(|a, b| a.pawns() == b.pawns())
            .try_for_each(|it| it.par_iter().try_for_each(build))
    }
}
