//! Reading the games of one batch.

use fireside_game::{GameKind, Outcome};

use super::build::{Builder, Checker, Sink};
use super::dialect::Dialect;
use super::escapes;
use super::header::Header;
use super::lexer::Lexer;
use super::replay::Replay;
use super::token::{Token, extent};
use crate::fault::{Flaw, Locator, Place};
use crate::{AnyRecord, Fault, Record};

/// The most text that one game may have. A heavily annotated game has a hundredth of it.
pub(super) const LONGEST_GAME: usize = 8 << 20;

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

/// The text of some whole games, which any thread can read by itself.
#[derive(Clone, Debug)]
pub struct Batch {
    pub(super) text: String,
    pub(super) start: Place,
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
            from = extent(tokens).end;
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
        if extent(self.tokens).len() <= LONGEST_GAME {
            return Ok(());
        }
        let (first, limit) = (self.tokens[0].span(), LONGEST_GAME >> 20);
        Err(Flaw::new(first, format!("This game runs on for more than {limit} MB, the limit")))
    }
}
