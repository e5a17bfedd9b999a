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
mod diagram;
mod grid;
mod labels;
mod men;
mod names;
mod pdf;
mod png;
mod style;
mod svg;
mod worksheet;

pub use diagram::Diagram;
pub use men::{NOTICE, sprite, symbol_id};
pub use names::Names;
pub use png::{PngError, WIDTHS};
pub use style::Style;
pub use worksheet::{Paper, Problem, Worksheet};
