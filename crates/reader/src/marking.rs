//! A user's word on one square of a picture.

use std::fmt;
use std::str::FromStr;

use fireside_game::{Cell, Figure};
use fireside_vision::Occupant;

/// What stands on a square of a picture: `c3 white-knight`, `c3 empty`, or on its second board
/// `2:c3 black-man`. At either game a1 is the picture's bottom left, so a stored fix does not depend
/// on which way up the board is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marking {
    /// How many boards come before its own in the picture.
    pub order: usize,
    /// The square of the picture.
    pub cell: Cell,
    /// What is there.
    pub occupant: Occupant,
}

impl FromStr for Marking {
    type Err = ();

    fn from_str(text: &str) -> Result<Marking, ()> {
        let text = text.to_ascii_lowercase();
        let (square, man) = text.split_once(' ').ok_or(())?;
        let (board, square) = square.split_once(':').unwrap_or(("1", square));
        Ok(Marking {
            order: board.parse::<usize>().ok().and_then(|it| it.checked_sub(1)).ok_or(())?,
            cell: Cell::all().find(|&cell| square_id(cell) == square).ok_or(())?,
            occupant: Occupant::all()
                .find(|&it| occupant_id(it) == man.replace(' ', "-"))
                .ok_or(())?,
        })
    }
}

impl fmt::Display for Marking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = if self.order > 0 { format!("{}:", self.order + 1) } else { String::new() };
        write!(f, "{board}{} {}", square_id(self.cell), occupant_id(self.occupant))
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
