//! Pixels in; boards, columns and recognised words out. It knows no book.
//!
//! This crate is internal to Fireside, and may change in any release.
//!
//! [`sight`] finds the boards of one picture, and has a small network look at each square. That is
//! the slow part, and depends on nothing else. [`read`] then takes all the [`Sighting`]s of a book
//! together: it clusters the men that look alike, names each cluster once, and gives each [`Board`]
//! with its rival [`View`]s. Whoever has moves to play from a board may choose among those.
//!
//! [`page`] takes a whole scanned page apart, and has Tesseract read its columns.
//!
//! Every cost here is the natural logarithm of how much less likely a thing is than the likeliest.
//!
//! ```
//! use fireside_diagram::Diagram;
//! use fireside_game::{GameKind, Notation, Rules};
//!
//! let men = fireside_draughts::Position::start().men();
//! let png = Diagram::of_men::<fireside_draughts::Position>(men, Notation::Algebraic).png(400)?;
//!
//! let sightings = fireside_vision::sight(&png)?;
//! let boards = fireside_vision::read(&[&sightings[0]], &[]);
//! assert_eq!((boards[0].kind, boards[0].best().men().len()), (GameKind::Draughts, 24));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod area;
mod board;
mod clusters;
mod grid;
mod laws;
mod naming;
mod network;
mod occupant;
pub mod page;
mod patch;
mod picture;
mod pixels;
mod pooling;
mod rivals;
mod search;
mod sighting;
mod teaching;
mod view;

pub use area::Area;
pub use board::{Board, Doubt, UNSURE};
pub use occupant::Occupant;
pub use pixels::{BadPicture, MOST_PIXELS, decode, is_picture, pictures_in};
pub use rivals::read;
pub use sighting::{Sighting, sight};
pub use teaching::Correction;
pub use view::View;
