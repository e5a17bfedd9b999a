//! A board of either game as SVG or PNG, or on a printed [`Worksheet`]. This crate is internal to Fireside.
//!
//! A [`Diagram`] is plain data: the men, and how the board is turned, named and pointed at. It
//! draws itself as SVG, and its PNG is that same drawing, with a font of its own so that it is
//! the same on every machine. The pages draw their own boards with the men of the [`sprite`].
//!
//! ```
//! use fireside_chess::Position;
//! use fireside_diagram::{Diagram, Names};
//! use fireside_game::{Notation, Rules, Side};
//!
//! let mut diagram = Diagram::of(&Position::start(), Notation::Descriptive);
//! diagram.names = Names::Squares;
//! diagram.arrows.push(["K2", "K4"].map(|name| Position::read_square(name, Side::White)[0]).into());
//! assert!(diagram.svg().contains(">KB3<"));
//! ```

mod arrow;
mod grid;
mod labels;
mod men;
mod names;
mod pdf;
mod png;
mod style;
mod svg;
mod worksheet;

use fireside_game::{Cell, GameKind, Notation, Placed, Rules, Side};

pub use men::{NOTICE, sprite, symbol_id};
pub use names::Names;
pub use png::{PngError, WIDTHS};
pub use style::Style;
pub use worksheet::{Paper, Problem, Worksheet};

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
    lettering: f32,
    kind: GameKind,
    notation: Notation,
    square_name: fn(Cell, Side, Notation) -> Option<String>,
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

    fn name(&self, cell: Cell, side: Side) -> Option<String> {
        (self.square_name)(cell, side, self.notation)
    }

    fn is_dark(&self, cell: Cell) -> bool {
        cell.is_dark() != (self.on_white && self.kind == GameKind::Draughts)
    }
}
