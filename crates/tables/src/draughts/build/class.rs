//! Solving a class together with its reverse, since each one's moves lead to the other.

use rayon::prelude::*;

use super::grid::{Grid, Known};
use super::slice::Half;
use crate::Error;
use crate::draughts::material::Material;
use crate::draughts::sets::{self, SQUARES, singles, turned};

/// A thread takes slices of about this many entries at a time.
const BATCH: usize = 1 << 18;
/// What a slice costs to set up, in entries.
const SLICE_OVERHEAD: usize = 32;

/// The grids of `material` and of its reverse, or just one if they are the same class. `solved`
/// hears of each batch of positions, and may put a stop to the work.
pub fn solve(
    material: Material,
    known: &Known,
    solved: &(dyn Fn(u64) -> Result<(), Error> + Sync),
) -> Result<Vec<Grid>, Error> {
    let classes = [material, material.reversed()];
    let symmetric = classes[0] == classes[1];
    let mut grids: Vec<Grid> =
        classes[usize::from(symmetric)..].iter().map(|&c| Grid::void(c)).collect();
    let (length, last) = (grids[0].slice_length(), grids.len() - 1);
    let free = SQUARES - material.men();
    let positions_a_slice = sets::count(free, material.mover.kings)
        * sets::count(free - material.mover.kings, material.opponent.kings);

    for wave in waves(material).into_iter().rev() {
        let solve_batch = |halves: &mut [Half; 2], batch: &[[u32; 2]]| {
            let mut entries = Vec::with_capacity(2 * length * batch.len());
            for &men in batch {
                Half::solve(halves, men, [&grids[0], &grids[last]], known);
                halves.iter().for_each(|half| entries.extend_from_slice(half.entries()));
            }
            solved((2 * positions_a_slice * batch.len()) as u64).map(|()| entries)
        };
        let batches = wave.par_chunks(BATCH.div_ceil(length + SLICE_OVERHEAD));
        let results: Vec<_> = batches
            .map_init(|| classes.map(|it| Half::new(it, known.stuck)), solve_batch)
            .collect::<Result<_, _>>()?;
        let both_halves = results.iter().flat_map(|entries| entries.chunks(2 * length));
        for (&[first, second], entries) in wave.iter().zip(both_halves) {
            grids[0].slice_mut([first, second]).copy_from_slice(&entries[..length]);
            grids[last].slice_mut([second, first]).copy_from_slice(&entries[length..]);
        }
    }
    Ok(grids)
}

/// The placings of both sides' men, grouped by how many rows they have advanced in all. No move
/// leads from one slice to another of the same wave.
fn waves(material: Material) -> Vec<Vec<[u32; 2]>> {
    const SQUARES_A_ROW: u32 = 4;
    const MOST_ROWS: u32 = 6;
    let advance = |men| singles(men).map(|man| man.trailing_zeros() / SQUARES_A_ROW).sum::<u32>();
    let symmetric = material == material.reversed();
    let mut waves = vec![Vec::new(); (MOST_ROWS * material.men()) as usize + 1];
    for &first in sets::of_men(material.mover.men) {
        for &second in sets::of_men(material.opponent.men) {
            if first & turned(second) == 0 && (first <= second || !symmetric) {
                waves[(advance(first) + advance(second)) as usize].push([first, second]);
            }
        }
    }
    waves
}
