//! Reading the games of one batch.

use fireside_game::{GameKind, Outcome};

use super::build::{Builder, Checker, Sink};
use super::dialect::Dialect;
use super::escapes;
use super::header::Header;
use super::lexer::Lexer;
use super::replay::{Replay, Replayed};
use super::token::{Kind, Token, extent};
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
    /// Whether the file ends with it.
    pub(super) is_last: bool,
}

impl Batch {
    /// The games.
    pub fn read(&self) -> Vec<Entry> {
        self.entries(
            |game| game.record::<fireside_chess::Position>(),
            |game| game.record::<fireside_draughts::Position>(),
        )
    }

    /// Finds the same faults and warnings as [`read`](Self::read), several times faster, since it
    /// keeps no records.
    pub fn check(&self) -> Vec<Entry<()>> {
        fn check<R: Dialect>(game: &mut GameText<'_>) {
            game.replay::<R, Checker>();
        }
        self.entries(check::<fireside_chess::Position>, check::<fireside_draughts::Position>)
    }

    pub(super) fn entries<T>(
        &self,
        chess: impl Fn(&mut GameText<'_>) -> T,
        draughts: impl Fn(&mut GameText<'_>) -> T,
    ) -> Vec<Entry<T>> {
        let text = self.text.as_str();
        let (mut lexer, mut locator) = (Lexer::new(text), Locator::new(text, self.start));
        let (mut entries, mut from) = (Vec::new(), 0);
        let mut neighbours = None;
        while let Some(tokens) = lexer.next_game() {
            let line = locator.place(tokens[0].span().start).line;
            let header = Header::new(text, tokens);
            let ends_file = self.is_last && text[extent(tokens).end..].trim_ascii().is_empty();
            let mut game = GameText {
                text,
                from,
                tokens,
                header,
                ends_file,
                warnings: Vec::new(),
                fault: None,
            };
            from = extent(tokens).end;
            neighbours = kind_beside(&game.header).or(neighbours);
            let kind = game.header.kind();
            let record =
                match kind.unwrap_or_else(|| *neighbours.get_or_insert_with(|| first_kind(text))) {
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

/// The game of a record that shows none, such as a bye, is that of the records beside it. But where
/// those name their game in a tag, it would do so too.
fn kind_beside(header: &Header<'_>) -> Option<GameKind> {
    header.kind().map(|kind| if header.is_typed() { GameKind::Chess } else { kind })
}

fn first_kind(text: &str) -> GameKind {
    let mut lexer = Lexer::new(text);
    while let Some(tokens) = lexer.next_game() {
        if let Some(kind) = kind_beside(&Header::new(text, tokens)) {
            return kind;
        }
    }
    GameKind::Chess
}

/// One game's tokens, and what has been found wrong with them.
pub(super) struct GameText<'a> {
    pub text: &'a str,
    /// Where the game before it ends.
    pub from: usize,
    pub tokens: &'a [Token],
    pub header: Header<'a>,
    ends_file: bool,
    pub warnings: Vec<Flaw>,
    fault: Option<Flaw>,
}

impl GameText<'_> {
    pub fn record<R: Dialect>(&mut self) -> AnyRecord {
        let (Replayed { sink: Builder { tree, .. }, .. }, outcome) = self.replay::<R, _>();
        let escapes = escapes::of_game(self.text, self.from, self.tokens);
        Record { tags: self.header.tags(), tree, outcome, escapes }.into()
    }

    pub fn replay<R: Dialect, S: Sink<R>>(&mut self) -> (Replayed<R, S>, Option<Outcome>) {
        self.warnings = self.header.repeats().collect();
        let start = self.within_limit().and_then(|()| self.header.start::<R>(&mut self.warnings));
        let position = *start.as_ref().unwrap_or(&R::start());
        // A score that is no outcome, such as 0-0 or +/- for a forfeit, could pass for a move or a sign.
        let last = self.last_token();
        let is_forfeit =
            last.kind == Kind::Word && self.header.score() == Some(&self.text[last.span()]);
        let but_the_score: Vec<Token>;
        let tokens = match is_forfeit {
            true => {
                but_the_score =
                    self.tokens.iter().copied().filter(|it| it.start != last.start).collect();
                &but_the_score
            }
            false => self.tokens,
        };
        let mut replay = Replay::<R, S>::new(position, self.text, tokens, &mut self.warnings);
        self.fault = start.and_then(|_| replay.run()).err();
        let replayed = replay.finish();
        let outcome = self.header.outcome(R::KIND, replayed.ending.clone(), &mut self.warnings);
        if self.fault.is_none() {
            let is_ended = is_forfeit || last.kind == Kind::Result || replayed.ending.is_some();
            let doubt = self.doubt_of_the_end(&replayed.last, outcome, is_ended);
            self.warnings.extend(doubt.map(|message| Flaw::new(last.span(), message)));
        }
        (replayed, outcome)
    }

    /// The last that is no comment, if there is such.
    pub fn last_token(&self) -> Token {
        *self.tokens.iter().rfind(|token| token.kind != Kind::Comment).unwrap_or(&self.tokens[0])
    }

    fn doubt_of_the_end<R: Dialect>(
        &self,
        last: &R,
        outcome: Option<Outcome>,
        is_ended: bool,
    ) -> Option<String> {
        // The other draws have not always ended a game, nor do they when a flag has fallen.
        let status = last.legal_moves().is_empty().then(|| last.status());
        match (status, outcome) {
            (Some(status), Some(given)) if status.outcome(last.turn()) != Some(given) => {
                Some(format!(
                    "{}, but the result {} is kept",
                    status.describe(last.turn()),
                    given.score(R::KIND)
                ))
            }
            (None, _) if self.ends_file && !is_ended && self.header.score().is_some() => Some(
                "The file ends before this game's result, so it may have been cut short".into(),
            ),
            _ => None,
        }
    }

    fn within_limit(&self) -> Result<(), Flaw> {
        if extent(self.tokens).len() <= LONGEST_GAME {
            return Ok(());
        }
        let (first, limit) = (self.tokens[0].span(), LONGEST_GAME >> 20);
        Err(Flaw::new(first, format!("This game runs on for more than {limit} MB, the limit")))
    }
}
