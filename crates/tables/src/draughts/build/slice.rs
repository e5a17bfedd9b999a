//! Solving one slice, with either side to move.
//!
//! Every position starts as a draw, or as what its captures and men's moves make it. Each side in
//! turn then gives its positions the value of their best moves, until nothing changes. A value
//! moves towards a draw by one ply at each step back, so only one set of values can stand still,
//! and that is the true one.

use std::array;

use fireside_draughts::Diagonal;
use fireside_game::Side;

use super::captures;
use super::grid::{Grid, Known};
use super::kings::{self, Neighbours};
use crate::draughts::material::{Army, Material};
use crate::draughts::sets::{self, MEN_SQUARES, rank, singles, turned};
use crate::entry::{self, DRAW, LOST, VOID};

/// The positions of a slice in which one side is to move.
///
/// Its working arrays have a row for each placing of the mover's kings, which is how a [`Grid`]
/// holds the positions that the moves lead to.
pub struct Half {
    material: Material,
    rows: &'static [u32],
    columns: &'static [u32],
    neighbours: &'static Neighbours,
    /// What the mover can have without a king's step.
    floor: Vec<u8>,
    /// The same as the floor where there is no choice of a king's step, and otherwise no limit.
    ceiling: Vec<u8>,
    current: Vec<u8>,
    /// `current` with rows and columns exchanged, as a grid holds it.
    entries: Vec<u8>,
    /// The rows of `entries` that changed in the last sweep.
    changed: Vec<bool>,
    /// Room for one row.
    fresh: Vec<u8>,
    /// The entry of a side that has no move.
    stuck: u8,
}

impl Half {
    pub fn new(material: Material, stuck: u8) -> Half {
        let [rows, columns] = [material.mover, material.opponent].map(|f| sets::of_kings(f.kings));
        let [floor, ceiling, current, entries] =
            array::from_fn(|_| vec![VOID; rows.len() * columns.len()]);
        let neighbours = Neighbours::of(material.mover.kings);
        let (changed, fresh) = (vec![true; columns.len()], vec![VOID; columns.len()]);
        Half {
            material,
            rows,
            columns,
            neighbours,
            floor,
            ceiling,
            current,
            entries,
            changed,
            fresh,
            stuck,
        }
    }

    pub fn entries(&self) -> &[u8] {
        &self.entries
    }

    /// Solves the slice in which the sides have `men`. Their `grids` hold every later slice.
    pub fn solve([one, other]: &mut [Half; 2], men: [u32; 2], grids: [&Grid; 2], known: &Known) {
        one.prepare(men, grids[1], known);
        other.prepare([men[1], men[0]], grids[0], known);
        one.sweep(other);
        // The other's first sweep must miss nothing.
        one.changed.fill(true);
        while other.sweep(one) && one.sweep(other) {}
    }

    fn prepare(&mut self, men: [u32; 2], reverse: &Grid, known: &Known) {
        self.move_men(men, reverse, known);
        self.capture(men, known);
        let guess = if self.material.mover.kings == 0 { LOST } else { DRAW };
        for ((now, &floor), &ceiling) in self.current.iter_mut().zip(&self.floor).zip(&self.ceiling)
        {
            *now = or_stuck(guess.max(floor).min(ceiling), self.stuck);
        }
        let (height, width) = (self.rows.len(), self.columns.len());
        if height == 1 || width == 1 {
            self.entries.copy_from_slice(&self.current);
        } else {
            for (row, values) in self.current.chunks_exact(width).enumerate() {
                let column = self.entries.chunks_exact_mut(height);
                column.zip(values).for_each(|(entries, &value)| entries[row] = value);
            }
        }
        self.changed.fill(true);
    }

    /// Sets the floor by the steps of the mover's men.
    fn move_men(&mut self, [men, adverse]: [u32; 2], reverse: &Grid, known: &Known) {
        self.floor.fill(VOID);
        let free = !(men | turned(adverse));
        for from in singles(men) {
            for to in singles(kings::steps(from, &Diagonal::forward(Side::Black)) & free) {
                if to >> MEN_SQUARES == 0 {
                    lower(&mut self.floor, reverse.slice([adverse, men ^ from ^ to]));
                } else if let Some(opponent) = self.material.mover.crowned() {
                    let crowned = known.grid(Material { mover: self.material.opponent, opponent });
                    self.crown(to, crowned.slice([adverse, men ^ from]));
                }
            }
        }
        self.floor.iter_mut().for_each(|floor| *floor = entry::before(*floor));
    }

    fn crown(&mut self, square: u32, after: &[u8]) {
        let width = self.columns.len();
        for (&kings, row) in self.rows.iter().zip(self.floor.chunks_exact_mut(width)) {
            if kings & square == 0 {
                lower(row, &after[rank(kings | square) * width..][..width]);
            }
        }
    }

    /// Pins floor and ceiling together where there is a capture, or no position.
    fn capture(&mut self, [men, adverse]: [u32; 2], known: &Known) {
        self.ceiling.fill(VOID);
        let (width, taken) = (self.columns.len(), men | turned(adverse));
        let limits = self.floor.chunks_exact_mut(width).zip(self.ceiling.chunks_exact_mut(width));
        for (&kings, (floor, ceiling)) in self.rows.iter().zip(limits) {
            if kings & taken != 0 {
                floor.fill(VOID);
                continue;
            }
            captures::lower_row(self.material, Army { men, kings }, adverse, known, ceiling);
            let in_the_way = turned(taken | kings);
            for ((floor, ceiling), &kings) in floor.iter_mut().zip(ceiling).zip(self.columns) {
                (*floor, *ceiling) = match *ceiling {
                    _ if kings & in_the_way != 0 => (VOID, VOID),
                    VOID => (*floor, VOID),
                    captured => (entry::before(captured), entry::before(captured)),
                };
            }
        }
    }

    /// Values the kings' steps afresh, and says whether anything changed.
    fn sweep(&mut self, other: &Half) -> bool {
        self.changed.fill(false);
        match self.columns.len() {
            _ if self.material.mover.kings == 0 => {}
            // Where the opponent has no king, the loops over a row can be compiled away.
            1 => self.sweep_rows(other, 1),
            width => self.sweep_rows(other, width),
        }
        self.changed.contains(&true)
    }

    #[inline(always)]
    fn sweep_rows(&mut self, other: &Half, width: usize) {
        let height = self.rows.len();
        for row in 0..height {
            let steps = self.neighbours.from(row);
            if !steps.iter().any(|&to| other.changed[to as usize]) {
                continue;
            }
            let fresh = &mut self.fresh[..width];
            let [floor, ceiling] =
                [&self.floor, &self.ceiling].map(|all| &all[row * width..][..width]);
            choose(fresh, steps, &other.entries, [floor, ceiling], self.stuck);
            let current = &mut self.current[row * width..][..width];
            for_each_difference(current, fresh, |column| {
                self.entries[column * height + row] = fresh[column];
                self.changed[column] = true;
            });
            current.copy_from_slice(fresh);
        }
    }
}

/// Gives a `row` the value of the best of `steps`, which are rows of `after`, within its limits.
#[inline(always)]
fn choose(row: &mut [u8], steps: &[u32], after: &[u8], [floor, ceiling]: [&[u8]; 2], stuck: u8) {
    let width = row.len();
    row.fill(VOID);
    for &to in steps {
        lower(row, &after[to as usize * width..][..width]);
    }
    for ((best, &floor), &ceiling) in row.iter_mut().zip(floor).zip(ceiling) {
        *best = or_stuck(entry::before(*best).max(floor).min(ceiling), stuck);
    }
}

/// The best of no moves is [`LOST`], and that of any others is not.
#[inline(always)]
fn or_stuck(best: u8, stuck: u8) -> u8 {
    if best == LOST { stuck } else { best }
}

/// Finds the places where two rows differ, a word at a time, for they are few.
#[inline(always)]
fn for_each_difference(old: &[u8], new: &[u8], mut found: impl FnMut(usize)) {
    const WORD: usize = size_of::<u64>();
    let [(old_words, old_rest), (new_words, new_rest)] = [old, new].map(<[u8]>::as_chunks::<WORD>);
    for (nth, (&old, &new)) in old_words.iter().zip(new_words).enumerate() {
        let mut difference = u64::from_le_bytes(old) ^ u64::from_le_bytes(new);
        while difference != 0 {
            let byte = difference.trailing_zeros() / u8::BITS;
            difference &= !(0xff << (byte * u8::BITS));
            found(nth * WORD + byte as usize);
        }
    }
    let rest = (old_words.len() * WORD..).zip(old_rest.iter().zip(new_rest));
    rest.filter(|(_, (old, new))| old != new).for_each(|(place, _)| found(place));
}

/// Lowers each of `least` to the entry in the same place of `entries`.
#[inline(always)]
fn lower(least: &mut [u8], entries: &[u8]) {
    least.iter_mut().zip(entries).for_each(|(least, &entry)| *least = entry.min(*least));
}
