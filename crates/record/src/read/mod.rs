//! Reading, in stages: a stream is cut into batches of whole games, a game's text into tokens, and
//! the tokens are played out by the laws. The first two need no board, so a fault in play never
//! hides where the next game begins.

mod batches;
mod build;
mod dialect;
mod escapes;
mod header;
mod lettering;
mod lexer;
mod phrases;
mod replay;
mod signs;
mod tag;
mod variant;
mod wording;

use std::io::{self, Read};
use std::vec;

use fireside_game::{GameKind, Outcome};

pub use self::batches::Batches;
use self::build::{Builder, Checker, Sink};
use self::dialect::Dialect;
use self::header::Header;
use self::lexer::{Lexer, Token};
pub(crate) use self::phrases::read_result;
use self::replay::Replay;
use crate::fault::{Flaw, Locator, Place};
use crate::{AnyRecord, Fault, Record};

/// The most text that one game may have. A heavily annotated game has a hundredth of it.
const LONGEST_GAME: usize = 8 << 20;

/// One game of a file, sound or not. [`Batch::check`] leaves out the record, so its `T` is `()`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry<T = AnyRecord> {
    /// The line on which the game begins, from 1.
    pub line: usize,
    /// The game; if it has a fault, its tags and the moves before that.
    pub record: T,
    /// What had to be mended or settled in order to read it.
    pub warnings: Vec<Fault>,
    /// What stopped the reading.
    pub fault: Option<Fault>,
}

/// Yields the games of a PGN or PDN file one by one, in little memory however long the file is.
///
/// It does its own buffering. Only input that fails, or is not text, gives an `Err`, which ends the
/// games. A game of more than 8 MB or 1,000 tags, or with variations more than 250 deep, is a
/// [`Fault`] like any other.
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

/// The text of some whole games, which any thread can read by itself.
#[derive(Clone, Debug)]
pub struct Batch {
    text: String,
    start: Place,
}

impl Batch {
    /// The games.
    pub fn read(&self) -> Vec<Entry> {
        fn build<R: Dialect>(game: &mut GameText<'_>) -> AnyRecord {
            let (Builder { tree, .. }, outcome) = game.replay::<R, _>();
            let escapes = escapes::of_game(game.text, game.from, game.tokens);
            Record { tags: game.header.tags(), tree, outcome, escapes }.into()
        }
        self.entries(build::<fireside_chess::Position>, build::<fireside_draughts::Position>)
    }

    /// Finds the same faults and warnings as [`read`](Self::read), several times faster, since it
    /// keeps no records.
    pub fn check(&self) -> Vec<Entry<()>> {
        fn check<R: Dialect>(game: &mut GameText<'_>) {
            game.replay::<R, Checker>();
        }
        self.entries(check::<fireside_chess::Position>, check::<fireside_draughts::Position>)
    }

    fn entries<T>(
        &self,
        chess: fn(&mut GameText<'_>) -> T,
        draughts: fn(&mut GameText<'_>) -> T,
    ) -> Vec<Entry<T>> {
        let text = self.text.as_str();
        let (mut lexer, mut locator) = (Lexer::new(text), Locator::new(text, self.start));
        let (mut entries, mut from) = (Vec::new(), 0);
        while let Some(tokens) = lexer.next_game() {
            let line = locator.place(tokens[0].span().start).line;
            let header = Header::new(text, tokens);
            let mut game =
                GameText { text, from, tokens, header, warnings: Vec::new(), fault: None };
            from = lexer::extent(tokens).end;
            let record = match game.header.kind() {
                GameKind::Chess => chess(&mut game),
                GameKind::Draughts => draughts(&mut game),
            };
            // The locator only goes forwards, and what lies beyond a fault has not been read.
            let end = game.fault.as_ref().map_or(usize::MAX, |fault| fault.span.start);
            game.warnings.retain(|warning| warning.span.start <= end);
            game.warnings.sort_by_key(|warning| warning.span.start);
            let warnings = game.warnings.into_iter().map(|flaw| locator.fault(flaw)).collect();
            let fault = game.fault.map(|flaw| locator.fault(flaw));
            entries.push(Entry { line, record, warnings, fault });
        }
        entries
    }
}

/// One game's tokens, and what has been found wrong with them.
struct GameText<'a> {
    text: &'a str,
    /// Where the game before it ends.
    from: usize,
    tokens: &'a [Token],
    header: Header<'a>,
    warnings: Vec<Flaw>,
    fault: Option<Flaw>,
}

impl GameText<'_> {
    fn replay<R: Dialect, S: Sink<R>>(&mut self) -> (S, Option<Outcome>) {
        let start = self.within_limit().and_then(|()| self.header.start::<R>(&mut self.warnings));
        let position = *start.as_ref().unwrap_or(&R::start());
        let mut replay = Replay::<R, S>::new(position, self.text, self.tokens, &mut self.warnings);
        self.fault = start.and_then(|_| replay.run()).err();
        let (sink, ending) = replay.finish();
        (sink, self.header.outcome(R::KIND, ending, &mut self.warnings))
    }

    fn within_limit(&self) -> Result<(), Flaw> {
        if lexer::extent(self.tokens).len() <= LONGEST_GAME {
            return Ok(());
        }
        let (first, limit) = (self.tokens[0].span(), LONGEST_GAME >> 20);
        Err(Flaw::new(first, format!("This game runs on for more than {limit} MB, the limit")))
    }
}
