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

use rayon::prelude::*;

use self::grid::{Grid, Known};
use super::class::DraughtsClass;
use super::material::Material;
use crate::Error;
use crate::build::{BuildContext, Solvable};

impl Solvable for DraughtsClass {
    type Known = Known;

    fn build(classes: Vec<Self>, known: &mut Known, context: &BuildContext) -> Result<(), Error> {
        let Some(&first) = classes.first() else { return Ok(()) };
        let (pieces, materials) = (first.material.pieces(), classes.iter().map(|it| it.material));
        known.stuck = first.stuck();
        for men in 0..=pieces {
            let wave = materials.clone().filter(|material| material.men() == men);
            build(wave, |material| DraughtsClass { material, ..first }, known, context)?;
            known.keep(|class| class.pieces() < pieces || class.men() == men);
        }
        Ok(())
    }
}

/// Solves and stores classes that have the same number of pieces and of men.
fn build(
    classes: impl Iterator<Item = Material>,
    file_of: impl Fn(Material) -> DraughtsClass + Sync,
    known: &mut Known,
    context: &BuildContext,
) -> Result<(), Error> {
    let pairs = distinct(classes.map(|class| class.min(class.reversed())));
    let needed = distinct(pairs.iter().copied().flat_map(Material::successors));
    let absent = needed.into_par_iter().filter(|&class| !known.has(class));
    let read = |class| context.store.read(file_of(class), |mut file| file.entries());
    let grids = absent.map(|class| Ok(Grid::unpacked(class, &read(class)?)));
    known.extend(grids.collect::<Result<Vec<Grid>, Error>>()?);

    let solve = |&pair: &Material| {
        let grids = class::solve(pair, known, &|done| context.solved(done))?;
        let write = |grid: &Grid| context.store.write(file_of(grid.material), &grid.packed());
        grids.par_iter().try_for_each(write).map(|()| grids)
    };
    let solved: Vec<Vec<Grid>> = pairs.par_iter().map(solve).collect::<Result<_, Error>>()?;
    known.extend(solved.into_iter().flatten());
    Ok(())
}

fn distinct(classes: impl Iterator<Item = Material>) -> Vec<Material> {
    classes.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
