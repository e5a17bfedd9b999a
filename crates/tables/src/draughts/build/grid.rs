//! A table as the builder holds it.

use std::ops::Range;

use crate::draughts::index::Index;
use crate::draughts::material::{Army, Material};
use crate::draughts::sets::{self, MEN_SQUARES, SQUARES, rank, turned};
use crate::entry::VOID;

/// The entries of a class in the order of the perfect index, but with a [`VOID`] wherever two
/// pieces would share a square. Those gaps give every slice one shape: a row for each placing of
/// the opponent's kings, and a column for each of the mover's. A move then does the same to a whole
/// row or slice at once, which the processor can do many entries at a time.
pub struct Grid {
    pub material: Material,
    entries: Vec<u8>,
    opponent_men: usize,
    rows: usize,
    columns: usize,
}

impl Grid {
    pub fn void(material: Material) -> Grid {
        let Material { mover, opponent } = material;
        let opponent_men = sets::count(MEN_SQUARES, opponent.men);
        let slices = sets::count(MEN_SQUARES, mover.men) * opponent_men;
        let [rows, columns] = [opponent, mover].map(|force| sets::count(SQUARES, force.kings));
        Grid { material, entries: vec![VOID; slices * rows * columns], opponent_men, rows, columns }
    }

    /// The grid of `packed`, which has an entry for each position of the class.
    pub fn unpacked(material: Material, packed: &[u8]) -> Grid {
        let Material { mover, opponent } = material;
        let (mut grid, mut packed) = (Grid::void(material), packed.iter());
        let mut rows = grid.entries.chunks_mut(grid.columns);
        for &mover_men in sets::of_men(mover.men) {
            for &men in sets::of_men(opponent.men) {
                for (&kings, row) in sets::of_kings(opponent.kings).iter().zip(&mut rows) {
                    if men & kings != 0 || mover_men & turned(men | kings) != 0 {
                        continue;
                    }
                    let taken = mover_men | turned(men | kings);
                    let columns = sets::of_kings(mover.kings).iter().zip(row);
                    let free = columns.filter(|&(kings, _)| kings & taken == 0);
                    free.zip(&mut packed).for_each(|((_, entry), &found)| *entry = found);
                }
            }
        }
        grid
    }

    /// The entries without the gaps.
    pub fn packed(&self) -> Vec<u8> {
        let mut packed = vec![0; Index::of_class(self.material).positions() + 1];
        let mut length = 0;
        for &entry in &self.entries {
            packed[length] = entry;
            length += usize::from(entry != VOID);
        }
        packed.truncate(length);
        packed
    }

    pub fn slice_length(&self) -> usize {
        self.rows * self.columns
    }

    #[inline(always)]
    fn span(&self, [mover_men, opponent_men]: [u32; 2]) -> Range<usize> {
        let number = rank(mover_men) * self.opponent_men + rank(opponent_men);
        number * self.slice_length()..(number + 1) * self.slice_length()
    }

    /// The slice with the mover's and the opponent's `men`.
    #[inline]
    pub fn slice(&self, men: [u32; 2]) -> &[u8] {
        &self.entries[self.span(men)]
    }

    pub fn slice_mut(&mut self, men: [u32; 2]) -> &mut [u8] {
        let span = self.span(men);
        &mut self.entries[span]
    }

    /// The entries for each placing of the mover's kings, when all else is given.
    #[inline(always)]
    pub fn row(&self, mover_men: u32, opponent: Army) -> &[u8] {
        let start = self.span([mover_men, opponent.men]).start;
        &self.entries[start + rank(opponent.kings) * self.columns..][..self.columns]
    }
}

/// The solved classes that are in memory.
#[derive(Default)]
pub struct Known {
    grids: Vec<Option<Grid>>,
    /// The entry of a side that has no move.
    pub stuck: u8,
}

impl Known {
    pub fn has(&self, class: Material) -> bool {
        self.grids.get(class.slot()).is_some_and(Option::is_some)
    }

    #[inline(always)]
    pub fn grid(&self, class: Material) -> &Grid {
        self.grids[class.slot()].as_ref().expect("a class is solved after those that it leads to")
    }

    pub fn extend(&mut self, grids: impl IntoIterator<Item = Grid>) {
        self.grids.resize_with(Material::SLOTS, || None);
        for grid in grids {
            let slot = grid.material.slot();
            self.grids[slot] = Some(grid);
        }
    }

    /// Forgets the classes that are not `wanted`.
    pub fn keep(&mut self, wanted: impl Fn(Material) -> bool) {
        for slot in &mut self.grids {
            slot.take_if(|grid| !wanted(grid.material));
        }
    }
}
