//! Each square cut out at the size that the network takes.

use fireside_game::Cell;

use crate::grid::Grid;
use crate::picture::Picture;

/// The pixels across a patch, and the squares: it takes in a little of its neighbours.
pub(crate) const PATCH: usize = 40;
const PATCH_SPAN: f32 = 1.125;
/// A board's contrast is stretched until this part of it is quite black, and this quite white.
const BLACKEST: f32 = 0.002;
const WHITEST: f32 = 0.005;
/// It is never stretched from less than this, which would only show the grain of the paper.
const LEAST_RANGE: f32 = 0.25;

/// The ink of each pixel, from 0 to 1, row by row, for each of [`Cell::all`].
pub(crate) fn patches(picture: &Picture, grid: &Grid) -> Vec<f32> {
    let pixel = PATCH_SPAN / PATCH as f32;
    let offsets = || (0..PATCH).map(|at| 0.5 + (at as f32 + 0.5) * pixel - PATCH_SPAN / 2.0);
    let mut tones = Vec::with_capacity(64 * PATCH * PATCH);
    for cell in Cell::all() {
        let (column, row) = (f32::from(cell.file()), f32::from(7 - cell.rank()));
        for down in offsets() {
            let tone =
                |across| picture.tone(grid.at(column + across, row + down), pixel * grid.square());
            tones.extend(offsets().map(tone));
        }
    }
    let mut ranked = tones.clone();
    let [darkest, lightest] = [BLACKEST, 1.0 - WHITEST].map(|part| {
        *ranked.select_nth_unstable_by((part * tones.len() as f32) as usize, f32::total_cmp).1
    });
    let range = (lightest - darkest).max(LEAST_RANGE);
    tones.into_iter().map(|tone| ((lightest - tone) / range).clamp(0.0, 1.0)).collect()
}
