//! What the words among a game's tokens mean, when they are not standard moves.
//!
//! A descriptive move may be several words, so where it ends has to be found; and a move that may
//! mean several is settled by those that follow.

use std::ops::Range;

use fireside_game::{GameKind, Moment, Outcome, Refusal, words};

use super::dialect::{Dialect, Meaning};
use super::lettering::{Lettering, names_square};
use super::phrases;
use super::token::{Kind, Token, extent};
use crate::glyphs;

/// "King's Knight to his Bishop's third square, giving check" is shorter.
const MOST_WORDS_IN_A_MOVE: usize = 12;

/// How many games may be followed at once while waiting for later moves to settle an earlier one.
const MOST_READINGS: usize = 64;

const NULL_MOVES: [&str; 7] = ["--", "Z0", "0000", "@@@@", "null", "<>", "pass"];

/// These add nothing to the standard move before them.
const IDLE_WORDS: [&str; 8] = ["e.p.", "e.p", "ep", "+", "++", "#", "ch", "mate"];

/// At chess it is castling.
const DOUBLE_FORFEIT: &str = "0-0";

/// What the words at some place amount to.
pub(super) enum Item {
    Move,
    Glyph(u8),
    Phrase(Option<Outcome>),
}

/// A game's tokens, with the text that they are in.
#[derive(Clone, Copy)]
pub(super) struct Words<'a> {
    pub text: &'a str,
    pub tokens: &'a [Token],
    pub lettering: Lettering,
}

impl<'a> Words<'a> {
    pub fn span(&self, at: usize, length: usize) -> Range<usize> {
        extent(&self.tokens[at..at + length])
    }

    /// What begins at the word `at`, and how many tokens it has.
    pub fn item<R: Dialect>(&self, at: usize, now: &Moment<R>) -> (Item, usize) {
        let words = self.words_from(at);
        let word = &self.text[self.tokens[at].span()];
        if let Some((length, outcome)) = phrases::read_phrase(words, now.position().turn()) {
            return (Item::Phrase(outcome), length);
        }
        if is_among(word, &IDLE_WORDS) || word == DOUBLE_FORFEIT && !R::is_move(word) {
            return (Item::Phrase(None), 1);
        }
        // The form alone decides. Were legality asked, an impossible "R-K 5" would pass as "R-K".
        let lengths = self.move_lengths(at, now);
        let leaves_sense =
            |&&length: &&usize| lengths.len() == 1 || self.may_begin_item(at + length, now);
        let length = lengths.iter().rfind(leaves_sense).or(lengths.last()).copied().unwrap_or(1);
        match glyphs::of_sign(word) {
            Some(glyph) if length == 1 || self.is_whole_move::<R>(at + 1) => {
                (Item::Glyph(glyph), 1)
            }
            _ => (Item::Move, length),
        }
    }

    /// The words from `at` on, with the figures among them, as in "P to K 4".
    fn words_from(&self, at: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let (text, tokens) = (self.text, &self.tokens[at.min(self.tokens.len())..]);
        let words =
            tokens.iter().take_while(|token| matches!(token.kind, Kind::Word | Kind::Digits));
        words.take(MOST_WORDS_IN_A_MOVE).map(move |token| &text[token.span()])
    }

    /// Each number of words from `at` that has the form of a move: 1 and 2 for `B-Kt5 ch`.
    fn move_lengths<R: Dialect>(&self, at: usize, now: &Moment<R>) -> Vec<usize> {
        let mut lengths = Vec::new();
        for (length, word) in (1..).zip(self.words_from(at)) {
            let is_another = || {
                self.is_whole_move::<R>(at + length - 1)
                    || phrases::read_phrase([word].into_iter(), now.position().turn()).is_some()
            };
            if !lengths.is_empty() && is_another() {
                break;
            }
            if length == 1 && is_among(word, &NULL_MOVES) {
                return vec![1];
            }
            let (text, _) = self.split_verdict::<R>(&self.text[self.span(at, length)]);
            if R::is_move(&self.lettering.translated(text)) && !text.ends_with(' ') {
                lengths.push(length);
            }
        }
        lengths
    }

    /// Whether the word at `at` is a move by itself, and could be no part of the one before.
    fn is_whole_move<R: Dialect>(&self, at: usize) -> bool {
        self.words_from(at).next().is_some_and(|word| {
            let files: &[u8] = match self.lettering {
                Lettering::Caseless => b"abcdefghABCDEFGH",
                _ => b"abcdefgh",
            };
            let has_joint = word.chars().skip(1).map(words::plain).any(|c| "-xX".contains(c));
            is_among(word, &NULL_MOVES)
                || (has_joint || names_square(word, files))
                    && R::is_move(&self.lettering.translated(word))
        })
    }

    fn may_begin_item<R: Dialect>(&self, at: usize, now: &Moment<R>) -> bool {
        self.words_from(at).next().is_none_or(|word| {
            word.bytes().all(|byte| byte.is_ascii_digit())
                || glyphs::of_sign(word).is_some()
                || phrases::read_phrase(self.words_from(at), now.position().turn()).is_some()
                || !self.move_lengths(at, now).is_empty()
        })
    }

    /// The one of `moves` after which the rest of the line can be played farthest, if only one is.
    pub fn settle<R: Dialect>(
        &self,
        now: &Moment<R>,
        moves: &[R::Move],
        mut at: usize,
    ) -> Option<R::Move> {
        let mut games: Vec<_> = moves.iter().map(|&mv| (mv, now.after(mv))).collect();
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
                        games = self.continued(&games, &self.text[self.span(at, length)]);
                    }
                }
                _ => {}
            }
            at += length;
        }
        None
    }

    /// What `text`, which has the form of a move, may mean.
    pub fn meaning<R: Dialect>(
        &self,
        now: &Moment<R>,
        text: &str,
    ) -> Result<Meaning<R::Move>, Refusal> {
        let (position, text) = (now.position(), self.split_verdict::<R>(text).0);
        if is_among(text, &NULL_MOVES) {
            let barred = || Refusal::illegal("the side to move cannot pass here");
            return position.null_move().map(Meaning::Plain).ok_or_else(barred);
        }
        let standard = self.lettering.meaning(position, text);
        standard.map_or_else(|| R::meaning(now, &self.lettering.translated(text)), Ok)
    }

    /// Parts a move from a sign such as `±` that is written close against it.
    pub fn split_verdict<'t, R: Dialect>(&self, text: &'t str) -> (&'t str, Option<u8>) {
        let splits = text.char_indices().filter(|(_, sign)| !sign.is_alphanumeric());
        let split = |(at, _)| Some((&text[..at], Some(glyphs::of_sign(&text[at..])?)));
        let is_move = |(mv, _): &(&str, _)| R::is_move(&self.lettering.translated(mv));
        splits.filter_map(split).find(is_move).unwrap_or((text, None))
    }

    /// A jump of several men that is written as one word for each, and how many words that is.
    pub fn jump_by_steps<R: Dialect>(&self, at: usize, position: &R) -> Option<(R::Move, usize)> {
        let mut words = self.words_from(at);
        let mut path = words.next().filter(|_| R::KIND == GameKind::Draughts)?.replace('-', "x");
        (2..).zip(words).find_map(|(length, step)| {
            let (from, to) = step.split_once(['x', '-'])?;
            path +=
                &if path.ends_with(&format!("x{from}")) { format!("x{to}") } else { " ".into() };
            let is_whole = |&mv: &R::Move| position.move_id(mv) == path;
            Some((position.legal_moves().into_iter().find(is_whole)?, length))
        })
    }

    /// Each game that `text` can continue, after each move that it may mean there.
    fn continued<R: Dialect>(
        &self,
        games: &[(R::Move, Moment<R>)],
        text: &str,
    ) -> Vec<(R::Move, Moment<R>)> {
        let mut next = Vec::new();
        for &(first, now) in games {
            let moves = match self.meaning(&now, text) {
                Ok(Meaning::Plain(mv) | Meaning::Loose(mv)) => vec![mv],
                Ok(Meaning::Open(moves, _)) => moves,
                Ok(Meaning::Either(moves)) => moves.into(),
                Err(_) => Vec::new(),
            };
            next.extend(moves.into_iter().map(|mv| (first, now.after(mv))));
        }
        next
    }
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}
