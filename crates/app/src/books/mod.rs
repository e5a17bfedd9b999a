//! Books: read from a file, or kept in the library and corrected there.
//!
//! The library keeps only a book's file and the user's fixes. The book is read afresh from those
//! whenever it is opened, so it gains by every improvement of the reader.

mod edition;
mod file;
mod opened;
mod reading;
mod report;
mod shelf;
mod source;

pub use self::edition::Edition;
pub use self::file::{BookFile, ReadBook};
pub use self::opened::{OpenedBook, Spine};
pub use self::reading::{BookFormat, Reading, Typesetter};
pub use self::shelf::{BookId, BookRecord, Books, Correction};
pub use self::source::{Source, UnreadPicture};
