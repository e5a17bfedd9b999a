//! Reading, in stages: a stream is cut into batches of whole games, a game's text into tokens, and
//! the tokens are played out by the laws. The first two need no board, so a fault in play never
//! hides where the next game begins.

mod batch;
mod batches;
mod build;
mod dialect;
mod escapes;
mod header;
mod lettering;
mod lexer;
mod numbering;
mod phrases;
mod replay;
mod signs;
mod skim;
mod tag;
mod token;
mod variant;
mod wording;

use std::io::{self, Read};
use std::vec;

pub use self::batch::{Batch, Entry};
pub use self::batches::Batches;
pub(crate) use self::phrases::read_result;
pub use self::skim::{MainLine, Skim};

/// Yields the games of a PGN or PDN file one by one, in little memory however long the file is.
///
/// It does its own buffering. Only input that fails, or is not text, gives an `Err`, which ends the
/// games. A game of more than 8 MB or 1,000 tags, or with variations more than 250 deep, is a
/// [`Fault`](crate::Fault) like any other.
pub struct Reader<R> {
    batches: Batches<R>,
    entries: vec::IntoIter<Entry>,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, in any encoding that [`decode`](crate::decode) knows.
    pub fn new(input: R) -> Self {
        Reader { batches: Batches::new(input), entries: Vec::new().into_iter() }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.entries.as_slice().is_empty() {
            match self.batches.next()? {
                Ok(batch) => self.entries = batch.read().into_iter(),
                Err(error) => return Some(Err(error)),
            }
        }
        self.entries.next().map(Ok)
    }
}
