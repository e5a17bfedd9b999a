//! Cutting a stream between games.

use std::io::{self, Read};

use super::batch::{Batch, LONGEST_GAME};
use super::lexer::Lexer;
use super::token::{LOOKAHEAD, extent};
use super::{signs, tag};
use crate::decode::{Source, is_text};
use crate::fault::Place;

/// Small enough to stay in a core's cache, and large enough that handing it over costs nothing.
const BATCH_SIZE: usize = 192 << 10;

/// Cuts a file into [`Batch`]es of whole games, far faster than they can be read.
///
/// A [`Reader`](crate::Reader) does this and reads each batch in turn; several threads can instead
/// take a batch each. Only a failure of the input itself is an `Err`, and ends the batches.
///
/// ```
/// use fireside_record::Batches;
///
/// let mut faulty = 0;
/// for batch in Batches::new("1. e4 e5 *\n\n1. e5 *".as_bytes()) {
///     let worker = std::thread::spawn(move || batch.map(|batch| batch.check()));
///     faulty += worker.join().unwrap()?.iter().filter(|game| game.fault.is_some()).count();
/// }
/// assert_eq!(faulty, 1);
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Batches<R> {
    source: Source<R>,
    text: String,
    start: Place,
    more: bool,
    /// The text begins in the midst of a game that was too long, and has been reported.
    skipping: bool,
}

impl<R: Read> Batches<R> {
    /// The batches of `input`, in any encoding that [`decode`](crate::decode) knows.
    pub fn new(input: R) -> Self {
        let source = Source::new(input);
        Batches { source, text: String::new(), start: Place::START, more: true, skipping: false }
    }

    fn read(&mut self, amount: usize) -> io::Result<bool> {
        let at_head = self.text.is_empty() && self.start.line == 1;
        let more = self.source.read_onto(&mut self.text, amount)?;
        if at_head && !is_text(&self.text) {
            let advice = "it is not text; if it is compressed, unpack it first, and if it is from a \
                          word processor, save it as plain text";
            return Err(io::Error::new(io::ErrorKind::InvalidData, advice));
        }
        Ok(more)
    }

    fn take(&mut self, length: usize) -> Batch {
        let rest = self.text.split_off(length);
        let is_last = !self.more && rest.is_empty();
        let batch =
            Batch { text: std::mem::replace(&mut self.text, rest), start: self.start, is_last };
        self.start = self.start.after(&batch.text);
        batch
    }

    fn skip_to_a_game(&mut self) {
        let next = signs::fresh_start(&self.text, 0..self.text.len());
        let kept = if self.more { LOOKAHEAD } else { 0 };
        let passed = self.text.floor_char_boundary(self.text.len().saturating_sub(kept));
        self.take(next.unwrap_or(passed));
        self.skipping = next.is_none();
    }
}

impl<R: Read> Iterator for Batches<R> {
    type Item = io::Result<Batch>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.more {
            // Doubling keeps the search for the end of a long game linear.
            let amount = self.text.len().max(BATCH_SIZE);
            match self.read(amount) {
                Ok(more) => self.more = more,
                Err(error) => {
                    (self.more, self.text) = (false, String::new());
                    return Some(Err(error));
                }
            }
            if self.skipping {
                self.skip_to_a_game();
            } else if self.more {
                if let Some(cut) = quick_cut(&self.text).or_else(|| exact_cut(&self.text)) {
                    return Some(Ok(self.take(cut)));
                }
                if self.text.len() > LONGEST_GAME + 2 * LOOKAHEAD {
                    self.skipping = true;
                    return Some(Ok(
                        self.take(self.text.floor_char_boundary(self.text.len() - LOOKAHEAD))
                    ));
                }
            }
        }
        (!self.text.is_empty()).then(|| Ok(self.take(self.text.len())))
    }
}

/// The last tag that follows a result and is not quoted in a comment. Most files have one.
fn quick_cut(text: &str) -> Option<usize> {
    let settled = &text.as_bytes()[..text.len().checked_sub(LOOKAHEAD)?];
    memchr::memmem::rfind_iter(settled, b"\n[").map(|end| end + 1).find(|&at| {
        let before = text[..at].trim_ascii_end();
        let result = ["1-0", "0-1", "1/2-1/2", "*"].iter().find_map(|end| before.strip_suffix(end));
        result.is_some_and(|before| {
            let line = before.rsplit(['\n', '}']).next().unwrap_or_default();
            before.ends_with([' ', '\n']) && !line.contains([';', '%', '['])
        }) && tag::end(text, at).is_some()
            && !signs::comment_closes_after(text, at)
    })
}

/// The end of the last game but one, found by going through every token.
fn exact_cut(text: &str) -> Option<usize> {
    let settled = text.len().checked_sub(LOOKAHEAD)?;
    let (mut lexer, mut cut, mut last_end) = (Lexer::new(text), None, 0);
    while let Some(tokens) = lexer.next_game() {
        let game = extent(tokens);
        cut = (game.start <= settled).then_some(last_end).or(cut);
        last_end = game.end;
    }
    // Without any token there is only space, which need not be kept.
    cut.or_else(|| text[..text.floor_char_boundary(settled)].rfind('\n')).filter(|&cut| cut > 0)
}
