//! Playing a game's tokens out by the laws.

use std::ops::Range;

use fireside_game::{Moment, Notation, Outcome, Refusal, words};

use super::build::Sink;
use super::dialect::{Dialect, Meaning};
use super::lexer::{Kind, Token};
use super::{phrases, variant};
use crate::fault::Flaw;
use crate::glyphs;

/// Real annotators stop at about a dozen.
const DEEPEST_VARIATION: usize = 250;

/// "King's Knight to his Bishop's third square, giving check" is shorter.
const MOST_WORDS_IN_A_MOVE: usize = 12;

/// How many games may be followed at once while waiting for later moves to settle an earlier one.
const MOST_READINGS: usize = 64;

const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];

/// Where a line of play has got to.
#[derive(Clone, Copy)]
struct Line<R: Dialect> {
    now: Moment<R>,
    /// The moment before its last move, from which a variation would start.
    before: Option<Moment<R>>,
}

/// What the words at some place amount to.
enum Item {
    Move,
    Glyph(u8),
    Phrase(Option<Outcome>),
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
}

impl<'a, R: Dialect, S: Sink<R>> Replay<'a, R, S> {
    pub fn new(start: R, text: &'a str, tokens: &'a [Token], warnings: &'a mut Vec<Flaw>) -> Self {
        let line = Line { now: Moment::new(start), before: None };
        Replay {
            text,
            tokens,
            warnings,
            sink: S::new(start),
            line,
            outer: Vec::new(),
            ending: None,
        }
    }

    pub fn run(&mut self) -> Result<(), Flaw> {
        let mut at = 0;
        while let Some(&token) = self.tokens.get(at) {
            match token.kind {
                Kind::Tag | Kind::Number => {}
                Kind::Comment => self.sink.comment(&self.text[token.span()]),
                Kind::Word => {
                    match self.line.now.position().read_standard(&self.text[token.span()]) {
                        Some(mv) => self.play(mv),
                        None => at += self.words(at)? - 1,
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

    /// What was read, and the result that the moves end in.
    pub fn finish(mut self) -> (S, Option<(Outcome, Range<usize>)>) {
        self.sink.close();
        (self.sink, self.ending)
    }

    #[inline(always)]
    fn play(&mut self, mv: R::Move) {
        self.line.now = self.line.before.insert(self.line.now).after(mv);
        self.sink.play(mv);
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
                self.line = Line { now, before: None };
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
            Kind::TagTooMany => return Err(fault("This game has more tags than the limit")),
            Kind::OpenComment => return Err(fault("This comment is never closed")),
            _ => {}
        }
        Ok(())
    }

    /// Within a variation, a result is the annotator's verdict and not the game's.
    fn end_with(&mut self, outcome: Option<Outcome>, span: Range<usize>) {
        match outcome {
            Some(outcome) if self.outer.is_empty() => self.ending = Some((outcome, span)),
            Some(_) => self.sink.comment(&format!(";{}", &self.text[span])),
            None => {}
        }
    }

    fn span(&self, at: usize, length: usize) -> Range<usize> {
        self.tokens[at].span().start..self.tokens[at + length - 1].span().end
    }

    /// Reads what is not a standard move, and says how many tokens it took.
    #[cold]
    fn words(&mut self, at: usize) -> Result<usize, Flaw> {
        let (item, length) = self.item(at, &self.line.now);
        let span = self.span(at, length);
        match item {
            Item::Glyph(glyph) => self.sink.glyph(glyph),
            Item::Phrase(outcome) => self.end_with(outcome, span),
            Item::Move => {
                let mv = self.choose(span, at + length)?;
                self.play(mv);
            }
        }
        Ok(length)
    }

    /// What begins at the word `at`, and how many tokens it has.
    fn item(&self, at: usize, now: &Moment<R>) -> (Item, usize) {
        let words = self.words_from(at);
        let word = &self.text[self.tokens[at].span()];
        if let Some((length, outcome)) = phrases::read_phrase(words, now.position().turn()) {
            return (Item::Phrase(outcome), length);
        }
        // These add nothing to the standard move before them, or to a draughts game that both lost.
        let is_idle = ["e.p.", "e.p", "ep", "+", "++", "#", "ch", "mate"].contains(&word)
            || word == "0-0" && !R::is_move(word);
        let lengths = self.move_lengths(at, now);
        let leaves_sense = |&&length: &&usize| self.may_begin_item(at + length, now);
        let is_legal =
            |&&length: &&usize| R::meaning(now, &self.text[self.span(at, length)]).is_ok();
        let sensible = || lengths.iter().rev().filter(leaves_sense);
        let best = match lengths[..] {
            [only] => Some(only),
            _ => sensible().find(is_legal).or(sensible().next()).or(lengths.last()).copied(),
        };
        match glyphs::of_sign(word) {
            _ if is_idle => (Item::Phrase(None), 1),
            Some(glyph) if best.is_none_or(|length| length == 1) || self.is_whole_move(at + 1) => {
                (Item::Glyph(glyph), 1)
            }
            _ => (Item::Move, best.unwrap_or(1)),
        }
    }

    /// The words from `at` on, with the figures among them, as in "P to K 4".
    fn words_from(&self, at: usize) -> impl Iterator<Item = &'a str> + use<'a, R, S> {
        let (text, tokens) = (self.text, &self.tokens[at.min(self.tokens.len())..]);
        let words =
            tokens.iter().take_while(|token| matches!(token.kind, Kind::Word | Kind::Digits));
        words.take(MOST_WORDS_IN_A_MOVE).map(move |token| &text[token.span()])
    }

    /// Each number of words from `at` that has the form of a move: 1 and 2 for `B-Kt5 ch`.
    fn move_lengths(&self, at: usize, now: &Moment<R>) -> Vec<usize> {
        let mut lengths = Vec::new();
        for (length, word) in (1..).zip(self.words_from(at)) {
            let is_another = || {
                self.is_whole_move(at + length - 1)
                    || phrases::read_phrase([word].into_iter(), now.position().turn()).is_some()
            };
            if !lengths.is_empty() && is_another() {
                break;
            }
            if length == 1 && NULL_MOVES.contains(&word) {
                return vec![1];
            }
            if R::is_move(&self.text[self.span(at, length)]) {
                lengths.push(length);
            }
        }
        lengths
    }

    /// Whether the word at `at` is a move by itself, and could be no part of the one before.
    fn is_whole_move(&self, at: usize) -> bool {
        self.words_from(at).next().is_some_and(|word| {
            let names_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h', b'1'..=b'8']);
            let has_joint = word.chars().skip(1).map(words::plain).any(|c| c == '-' || c == 'x');
            NULL_MOVES.contains(&word)
                || (has_joint || word.as_bytes().windows(2).any(names_square)) && R::is_move(word)
        })
    }

    fn may_begin_item(&self, at: usize, now: &Moment<R>) -> bool {
        self.words_from(at).next().is_none_or(|word| {
            word.bytes().all(|byte| byte.is_ascii_digit())
                || glyphs::of_sign(word).is_some()
                || phrases::read_phrase(self.words_from(at), now.position().turn()).is_some()
                || !self.move_lengths(at, now).is_empty()
        })
    }

    /// The move that `span` means. The tokens from `next` on may have to settle it.
    fn choose(&mut self, span: Range<usize>, next: usize) -> Result<R::Move, Flaw> {
        let (now, text) = (self.line.now, &self.text[span.clone()]);
        let (mv, why) = match meaning(&now, text) {
            Ok(Meaning::Plain(mv)) => return Ok(mv),
            Ok(Meaning::Loose(mv)) => (mv, "the only move that it can mean"),
            Ok(Meaning::Open(moves, refusal)) => match self.settle(&moves, next) {
                Some(mv) => (mv, "as the later moves show"),
                None => return Err(self.refuse(span, &refusal)),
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
            None => format!("{} {}: {refusal}", now.number(), words::excerpt(text)),
        };
        Flaw::new(span, message)
    }

    /// The one of `moves` after which the rest of the line can be played farthest, if only one is.
    fn settle(&self, moves: &[R::Move], mut at: usize) -> Option<R::Move> {
        let mut games: Vec<_> = moves.iter().map(|&mv| (mv, self.line.now.after(mv))).collect();
        let mut depth = 0_usize;
        while games.len() <= MOST_READINGS {
            let &(first, now) = games.first()?;
            if games.iter().all(|&(mv, _)| mv == first) {
                return Some(first);
            }
            let mut length = 1;
            match self.tokens.get(at)?.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth = depth.checked_sub(1)?,
                Kind::Word if depth == 0 => {
                    let item;
                    (item, length) = self.item(at, &now);
                    if let Item::Move = item {
                        games = continued(&games, &self.text[self.span(at, length)]);
                    }
                }
                _ => {}
            }
            at += length;
        }
        None
    }
}

fn meaning<R: Dialect>(now: &Moment<R>, text: &str) -> Result<Meaning<R::Move>, Refusal> {
    if NULL_MOVES.contains(&text) {
        let barred = || Refusal::illegal("the side to move cannot pass here");
        return now.position().null_move().map(Meaning::Plain).ok_or_else(barred);
    }
    now.position()
        .read_standard(text)
        .map_or_else(|| R::meaning(now, text), |mv| Ok(Meaning::Plain(mv)))
}

/// Each game that `text` can continue, after each move that it may mean there.
fn continued<R: Dialect>(games: &[(R::Move, Moment<R>)], text: &str) -> Vec<(R::Move, Moment<R>)> {
    let mut next = Vec::new();
    for &(first, now) in games {
        let moves = match meaning(&now, text) {
            Ok(Meaning::Plain(mv) | Meaning::Loose(mv)) => vec![mv],
            Ok(Meaning::Open(moves, _)) => moves,
            Err(_) => Vec::new(),
        };
        next.extend(moves.into_iter().map(|mv| (first, now.after(mv))));
    }
    next
}
