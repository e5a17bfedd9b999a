//! The squares that a lesson names, and those on which the men are set up.

use fireside_game::{Cell, Figure, Placed, Rules, Side};

/// A square from a lesson's file.
pub(super) fn cell<R: Rules>(id: &str) -> Cell {
    *R::read_square(id, Side::White).first().unwrap_or_else(|| panic!("a lesson has square {id}"))
}

/// A list of squares from a lesson's file.
pub(super) fn cells<R: Rules>(ids: &str) -> Vec<Cell> {
    ids.split_whitespace().map(cell::<R>).collect()
}

/// The squares that `men` stand on.
pub(super) fn cells_under(men: &[Placed]) -> Vec<Cell> {
    men.iter().map(|man| man.cell).collect()
}

/// The men at the start of a game, kind by kind in the order in which they are set up.
pub(super) fn starting_men<R: Rules>() -> Vec<Vec<Placed>> {
    use Figure::{Bishop, King, Knight, Man, Pawn, Queen, Rook};
    let (men, first) = (R::start().men(), R::KIND.first_to_move());
    let figures = [Rook, Knight, Bishop, Queen, King, Pawn, Man];
    let kinds = [first, !first].map(|side| figures.map(|figure| (side, figure))).concat();
    let of_kind = |kind| men.iter().copied().filter(|man| (man.side, man.figure) == kind).collect();
    kinds.into_iter().map(of_kind).filter(|men: &Vec<_>| !men.is_empty()).collect()
}
