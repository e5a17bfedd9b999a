//! A user's word on one square of a picture.

use std::fmt;
use std::str::FromStr;

use fireside_draughts::Square;
use fireside_game::{Cell, Figure, words};
use fireside_vision::Occupant;

/// What stands on a square of a picture: `c3 white-knight`, `c3 empty`, `30 white-man`, or on its
/// second board `2:c3 black-man`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marking {
    /// How many boards come before its own in the picture.
    pub order: usize,
    /// Which square.
    pub square: MarkedSquare,
    /// What is there.
    pub occupant: Occupant,
}

/// A square, by either of its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MarkedSquare {
    /// Of the picture, whose bottom left is a1 at either game. A stored fix that is so named does not
    /// depend on which way up the board is read.
    Shown(Cell),
    /// Of a game of draughts, as a report numbers it.
    Numbered(Square),
}

impl FromStr for Marking {
    type Err = ();

    fn from_str(text: &str) -> Result<Marking, ()> {
        let text = text.to_ascii_lowercase();
        let (square, man) = text.split_once(' ').ok_or(())?;
        let (board, square) = square.split_once(':').unwrap_or(("1", square));
        let shown = Cell::all().find(|&cell| square_id(cell) == square).map(MarkedSquare::Shown);
        let numbered = square.parse().ok().and_then(Square::new).map(MarkedSquare::Numbered);
        Ok(Marking {
            order: board.parse::<usize>().ok().and_then(|it| it.checked_sub(1)).ok_or(())?,
            square: shown.or(numbered).ok_or(())?,
            occupant: Occupant::all()
                .find(|&it| occupant_id(it) == man.replace(' ', "-"))
                .ok_or(())?,
        })
    }
}

impl fmt::Display for Marking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&with_rivals(self.order, self.square, &[self.occupant]))
    }
}

/// A marking in which the user has still to choose among some occupants, if there are several.
pub(crate) fn with_rivals(order: usize, square: MarkedSquare, rivals: &[Occupant]) -> String {
    let board = if order > 0 { format!("{}:", order + 1) } else { String::new() };
    let rivals: Vec<String> = rivals.iter().map(|&it| occupant_id(it)).collect();
    format!("{board}{square} {}", words::list(&rivals, "or"))
}

impl fmt::Display for MarkedSquare {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            MarkedSquare::Shown(cell) => f.write_str(&square_id(cell)),
            MarkedSquare::Numbered(square) => write!(f, "{}", square.number()),
        }
    }
}

fn square_id(cell: Cell) -> String {
    fireside_chess::Square::from(cell).to_string()
}

fn occupant_id(occupant: Occupant) -> String {
    match occupant.man() {
        None => "empty".into(),
        Some((side, Figure::Crowned)) => format!("{}-crowned", side.id()),
        Some((side, figure)) => format!("{}-{}", side.id(), figure.name()),
    }
}
