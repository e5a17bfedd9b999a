//! The men of a board, and how it is turned, named and pointed at.

use fireside_game::{Cell, GameKind, Notation, Placed, Rules, Side};

use crate::names::Names;
use crate::style::Style;

/// What to draw.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The men, in any placement.
    pub men: Vec<Placed>,
    /// The side that sits at the bottom.
    pub bottom: Side,
    /// Where the squares' names go.
    pub names: Names,
    /// The colours.
    pub style: Style,
    /// Whether draughts is played on the white squares. Chess takes no notice.
    pub on_white: bool,
    /// Squares to ring.
    pub marks: Vec<Cell>,
    /// Each arrow runs through its squares in order, so one can follow a jump of several men.
    pub arrows: Vec<Vec<Cell>>,
    /// How much larger than usual the names are set, for a diagram that is printed small.
    pub(crate) lettering: f32,
    pub(crate) kind: GameKind,
    pub(crate) notation: Notation,
    pub(crate) square_name: fn(Cell, Side, Notation) -> Option<String>,
}

impl Diagram {
    /// A position, with White at the bottom and the squares named in `notation`.
    pub fn of<R: Rules>(position: &R, notation: Notation) -> Diagram {
        Diagram::of_men::<R>(position.men(), notation)
    }

    /// The same for any men of the game `R`, playable or not.
    pub fn of_men<R: Rules>(men: Vec<Placed>, notation: Notation) -> Diagram {
        Diagram {
            men,
            bottom: Side::White,
            names: Names::usual(R::KIND),
            style: Style::Wood,
            on_white: false,
            marks: Vec::new(),
            arrows: Vec::new(),
            lettering: 1.0,
            kind: R::KIND,
            notation,
            square_name: R::square_name,
        }
    }

    pub(crate) fn name(&self, cell: Cell, side: Side) -> Option<String> {
        (self.square_name)(cell, side, self.notation)
    }

    pub(crate) fn is_dark(&self, cell: Cell) -> bool {
        cell.is_dark() != (self.on_white && self.kind == GameKind::Draughts)
    }
}
