//! Where the squares lie on the page.

use fireside_game::{Cell, Side};

/// The side of a square, which is the size that the men were drawn for.
pub const SQUARE: f32 = 45.0;
/// The side of the board.
pub const BOARD: f32 = 8.0 * SQUARE;

/// The top left-hand corner of a cell, when `bottom` sits at the bottom.
pub fn corner(cell: Cell, bottom: Side) -> (f32, f32) {
    let (column, row) = bottom.pick((cell.file(), 7 - cell.rank()), (7 - cell.file(), cell.rank()));
    (f32::from(column) * SQUARE, f32::from(row) * SQUARE)
}

pub fn centre(cell: Cell, bottom: Side) -> (f32, f32) {
    let (x, y) = corner(cell, bottom);
    (x + SQUARE / 2.0, y + SQUARE / 2.0)
}
