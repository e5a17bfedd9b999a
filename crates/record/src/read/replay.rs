//! Playing a game's tokens out by the laws.

use std::ops::Range;

use fireside_game::{Moment, Notation, Outcome, Refusal, RefusalKind, words};

use super::build::Sink;
use super::dialect::{Dialect, Meaning};
use super::lettering::Lettering;
use super::lexer::MOST_TAGS;
use super::numbering::Numbering;
use super::token::{Kind, Token};
use super::wording::{Item, Words};
use super::{phrases, variant};
use crate::fault::Flaw;
use crate::glyphs;

/// Real annotators stop at about a dozen.
const DEEPEST_VARIATION: usize = 250;

/// Where a line of play has got to.
#[derive(Clone, Copy)]
struct Line<R: Dialect> {
    now: Moment<R>,
    /// The moment before its last move, from which a variation would start.
    before: Option<Moment<R>>,
    numbering: Numbering,
}

/// What has come of playing a game's tokens.
pub(super) struct Replayed<R, S> {
    pub sink: S,
    /// The result that the moves end in.
    pub ending: Option<(Outcome, Range<usize>)>,
    pub last: R,
    /// Whether every move was written just as the standard has it.
    pub is_standard: bool,
}

pub(super) struct Replay<'a, R: Dialect, S> {
    text: &'a str,
    tokens: &'a [Token],
    warnings: &'a mut Vec<Flaw>,
    sink: S,
    line: Line<R>,
    /// The lines that the open variations interrupt, each with its bracket.
    outer: Vec<(Line<R>, Token)>,
    ending: Option<(Outcome, Range<usize>)>,
    /// Unless it is foreign, it is asked only at the first move that is not standard.
    lettering: Option<Lettering>,
    /// One wrong number often makes many, so only the first is told of.
    is_misnumbered: bool,
}

impl<'a, R: Dialect, S: Sink<R>> Replay<'a, R, S> {
    pub fn new(start: R, text: &'a str, tokens: &'a [Token], warnings: &'a mut Vec<Flaw>) -> Self {
        let line = Line { now: Moment::new(start), before: None, numbering: Numbering::default() };
        Replay {
            text,
            tokens,
            warnings,
            sink: S::new(start),
            line,
            outer: Vec::new(),
            ending: None,
            lettering: Lettering::foreign(words_of(text, tokens)),
            is_misnumbered: false,
        }
    }

    pub fn run(&mut self) -> Result<(), Flaw> {
        let mut at = 0;
        while let Some(&token) = self.tokens.get(at) {
            match token.kind {
                Kind::Tag | Kind::TagAgain => {}
                Kind::Number => self.number(token),
                Kind::Comment => self.sink.comment(&self.text[token.inside(self.text)]),
                Kind::Word => {
                    match self.line.now.position().read_standard(&self.text[token.span()]) {
                        Some(mv) if matches!(self.lettering, None | Some(Lettering::Standard)) => {
                            self.play(mv)
                        }
                        _ => at += self.words(at)? - 1,
                    }
                }
                _ => self.sign(at)?,
            }
            at += 1;
        }
        match self.outer.last() {
            Some((_, bracket)) => Err(Flaw::new(bracket.span(), "This variation is never closed")),
            None => Ok(()),
        }
    }

    pub fn finish(mut self) -> Replayed<R, S> {
        self.sink.close();
        let (last, is_standard) = (*self.line.now.position(), self.lettering.is_none());
        Replayed { sink: self.sink, ending: self.ending, last, is_standard }
    }

    #[inline(always)]
    fn play(&mut self, mv: R::Move) {
        self.line.now = self.line.before.insert(self.line.now).after(mv);
        self.line.numbering = self.line.numbering.after_move();
        self.sink.play(mv, self.line.now.position());
    }

    #[inline(always)]
    fn number(&mut self, token: Token) {
        let text = &self.text.as_bytes()[token.span().start..];
        if let Some(message) = self.line.numbering.take(text, &self.line.now)
            && !std::mem::replace(&mut self.is_misnumbered, true)
        {
            self.warnings.push(Flaw::new(token.span(), message));
        }
    }

    /// Any token but a tag, comment, move number or word.
    fn sign(&mut self, at: usize) -> Result<(), Flaw> {
        let token = self.tokens[at];
        let (text, fault) = (&self.text[token.span()], |why: &str| Flaw::new(token.span(), why));
        match token.kind {
            Kind::Glyph => {
                let glyph = text[1..].parse().map_err(|_| fault("A glyph is from $0 to $255"))?;
                self.sink.glyph(glyph);
            }
            Kind::Strength => glyphs::of_strengths(text).for_each(|glyph| self.sink.glyph(glyph)),
            Kind::Open if self.outer.len() == DEEPEST_VARIATION => {
                return Err(fault(&format!(
                    "Variations nest more than {DEEPEST_VARIATION} deep, the limit"
                )));
            }
            Kind::Open => {
                let now = self
                    .line
                    .before
                    .ok_or_else(|| fault("A variation must follow the move that it replaces"))?;
                self.outer.push((self.line, token));
                self.line =
                    Line { now, before: None, numbering: self.line.numbering.before_move() };
                self.sink.open();
            }
            Kind::Close => {
                self.line =
                    self.outer.pop().ok_or_else(|| fault("This bracket closes no variation"))?.0;
                self.sink.close();
            }
            Kind::Result => self.end_with(phrases::read_result(text, R::KIND), token.span()),
            Kind::Digits if self.tokens.get(at + 1).is_none_or(|next| next.kind != Kind::Word) => {
                return Err(fault(
                    &Refusal::unreadable(text, "a number alone must have its move after it")
                        .to_string(),
                ));
            }
            Kind::BadTag => return Err(fault("A tag is written [Name \"value\"], on one line")),
            Kind::TagTooMany => {
                return Err(fault(&format!("This game has more than {MOST_TAGS} tags, the limit")));
            }
            Kind::OpenComment => return Err(fault("This comment is never closed")),
            _ => {}
        }
        Ok(())
    }

    /// Within a variation, a result is the annotator's verdict and not the game's.
    fn end_with(&mut self, outcome: Option<Outcome>, span: Range<usize>) {
        match outcome {
            Some(outcome) if self.outer.is_empty() => self.ending = Some((outcome, span)),
            Some(_) => self.sink.comment(&self.text[span]),
            None => {}
        }
    }

    fn wording(&self) -> Words<'a> {
        let lettering = self.lettering.unwrap_or(Lettering::Standard);
        Words { text: self.text, tokens: self.tokens, lettering }
    }

    /// Reads what is not a standard move, and says how many tokens it took.
    #[cold]
    fn words(&mut self, at: usize) -> Result<usize, Flaw> {
        self.lettering.get_or_insert_with(|| Lettering::english(words_of(self.text, self.tokens)));
        if let Some((mv, length)) = self.wording().jump_by_steps(at, self.line.now.position()) {
            self.play(mv);
            return Ok(length);
        }
        let (item, length) = self.wording().item(at, &self.line.now);
        let span = self.wording().span(at, length);
        match item {
            Item::Glyph(glyph) => self.sink.glyph(glyph),
            Item::Phrase(outcome) => self.end_with(outcome, span),
            Item::Move => {
                let (written, remark) = R::split_remark(&self.text[span.clone()]);
                let end = span.start + written.len();
                let mv = self.choose(span.start..end, at + length)?;
                self.play(mv);
                self.wording()
                    .split_verdict::<R>(written)
                    .1
                    .into_iter()
                    .for_each(|it| self.sink.glyph(it));
                if !remark.is_empty() {
                    self.sink.comment(remark);
                    let message = "Words run on from this move, and are read as a comment";
                    self.warnings.push(Flaw::new(end..span.end, message));
                }
            }
        }
        Ok(length)
    }

    /// The move that `span` means. The tokens from `next` on may have to settle it.
    fn choose(&mut self, span: Range<usize>, next: usize) -> Result<R::Move, Flaw> {
        let (now, text) = (self.line.now, &self.text[span.clone()]);
        let (mv, why) = match self.wording().meaning(&now, text) {
            Ok(Meaning::Plain(mv)) => return Ok(mv),
            Ok(Meaning::Loose(mv)) => (mv, "the only move that it can mean"),
            Ok(Meaning::Open(moves, refusal)) => match self.wording().settle(&now, &moves, next) {
                Some(mv) => (mv, "as the later moves show"),
                None => return Err(self.refuse(span, &refusal)),
            },
            Ok(Meaning::Either(moves)) => match self.wording().settle(&now, &moves, next) {
                Some(mv) => (mv, "as the later moves show"),
                None => (moves[0], "though a bishop could make it too"),
            },
            Err(refusal) => return Err(self.refuse(span, &refusal)),
        };
        let (text, read) = (words::excerpt(text), now.write(mv, Notation::Algebraic));
        self.warnings.push(Flaw::new(span, format!("{text} is read as {read}, {why}")));
        Ok(mv)
    }

    fn refuse(&self, span: Range<usize>, refusal: &Refusal) -> Flaw {
        let (now, text) = (&self.line.now, &self.text[span.clone()]);
        let message = match variant::opened_by(text).filter(|_| *now.position() == R::start()) {
            Some(name) => variant::not_played("looks like", name),
            None if text.starts_with("/FEN") => {
                "A new position cannot be set up in the middle of a game".into()
            }
            None if refusal.kind() == RefusalKind::Unreadable => refusal.to_string(),
            None => format!("{} {}: {refusal}", now.number(), words::excerpt(text)),
        };
        Flaw::new(span, message)
    }
}

fn words_of<'a>(text: &'a str, tokens: &'a [Token]) -> impl Iterator<Item = &'a str> + Clone {
    tokens.iter().filter(|token| token.kind == Kind::Word).map(|token| &text[token.span()])
}
