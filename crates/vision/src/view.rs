//! One way to understand a board: its men, and which way up it is.

use fireside_game::{Cell, Placed};

use crate::occupant::{Occupant, Squares};

/// The men of a board, as its picture may show them.
#[derive(Clone, Debug)]
pub struct View {
    /// How much less likely it is than the likeliest.
    pub cost: f32,
    /// White is at the top.
    pub is_turned: bool,
    /// It is draughts on the other colour, which is the usual board in a mirror.
    pub is_mirrored: bool,
    pub(crate) squares: Squares,
}

impl View {
    /// The men, on their squares of the game.
    pub fn men(&self) -> Vec<Placed> {
        let placed = |(cell, occupant): (Cell, &Occupant)| {
            occupant.man().map(|(side, figure)| Placed { cell: self.cell(cell), side, figure })
        };
        Cell::all().zip(&self.squares).filter_map(placed).collect()
    }

    /// The square of the game that is shown at a square of the picture, and the other way about.
    pub fn cell(&self, cell: Cell) -> Cell {
        let file = if self.is_turned != self.is_mirrored { 7 - cell.file() } else { cell.file() };
        let rank = if self.is_turned { 7 - cell.rank() } else { cell.rank() };
        Cell::new(file, rank).expect("a board in a mirror has the same squares")
    }
}
