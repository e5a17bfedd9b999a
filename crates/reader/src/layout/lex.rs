//! Cutting text into moves, move numbers, the marks of notes, and words.

use fireside_game::GameKind;

use super::chess_moves::ChessMoves;
use super::draughts_moves;
use crate::moves::Habits;
use crate::page::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Move(GameKind),
    Number(u32),
    /// `...`, for the move that is not repeated.
    Dots,
    /// Three dashes or more.
    Rule,
    /// `(a)`, `[B]`, `(12)`.
    Mark,
    /// `|`, between the cells of a table.
    Bar,
    /// A comma or semicolon.
    Comma,
    Open,
    Close,
    Word,
}

#[derive(Clone, Debug)]
pub(super) struct Lexeme {
    pub sort: Sort,
    pub span: Span,
}

impl Lexeme {
    pub fn is_move(&self) -> bool {
        matches!(self.sort, Sort::Move(_))
    }

    /// Its value as a move number, which some books put in brackets.
    pub fn number(&self, plain: &str) -> Option<u32> {
        match self.sort {
            Sort::Number(number) => Some(number),
            Sort::Mark if plain[self.span.clone()].starts_with('(') => {
                self.label(plain).parse().ok()
            }
            _ => None,
        }
    }

    /// What a mark says, without its brackets.
    pub fn label(&self, plain: &str) -> String {
        plain[self.span.clone()].trim_matches(['(', ')', '[', ']', '.']).to_ascii_lowercase()
    }
}

pub(super) struct Lexer<'a> {
    pub plain: &'a str,
    /// The one game to look for, or else both.
    pub only: Option<GameKind>,
    chess: ChessMoves<'a>,
}

impl<'a> Lexer<'a> {
    pub fn new(plain: &'a str, only: Option<GameKind>) -> Self {
        Lexer { plain, only, chess: ChessMoves::new(plain) }
    }

    pub fn habits(&self) -> Habits {
        self.chess.habits()
    }

    pub fn lex(&mut self, span: Span) -> Vec<Lexeme> {
        let (mut lexemes, mut at) = (Vec::new(), span.start);
        while at < span.end {
            let (sort, length) = self.next(at..span.end);
            lexemes.extend(sort.map(|sort| Lexeme { sort, span: at..at + length }));
            at += length;
        }
        lexemes
    }

    /// The lexeme with which `span` opens, if any, and the bytes to pass.
    fn next(&mut self, span: Span) -> (Option<Sort>, usize) {
        let rest = &self.plain.as_bytes()[span.clone()];
        match rest[0] {
            byte if byte.is_ascii_alphanumeric() => self.word(span),
            b'(' | b'[' if let Some(length) = mark(rest) => (Some(Sort::Mark), length),
            b'(' | b'[' | b'{' => (Some(Sort::Open), 1),
            b')' | b']' | b'}' => (Some(Sort::Close), 1),
            b'.' if rest.starts_with(b"..") || rest.starts_with(b". . ") => {
                (Some(Sort::Dots), dots(rest))
            }
            b'-' if rest.starts_with(b"---") => {
                (Some(Sort::Rule), rest.iter().take_while(|&&byte| byte == b'-').count())
            }
            b'|' => (Some(Sort::Bar), 1),
            b',' | b';' => (Some(Sort::Comma), 1),
            _ => (None, 1),
        }
    }

    fn word(&mut self, span: Span) -> (Option<Sort>, usize) {
        let (rest, only) = (&self.plain[span.clone()], self.only);
        let wanted = |kind| only.is_none_or(|only| only == kind);
        let is_score = |score: &&str| {
            rest.strip_prefix(*score)
                .is_some_and(|after| !after.starts_with(|c: char| c.is_ascii_digit()))
        };
        if let Some(score) = ["1-0", "0-1", "1/2-1/2", "1/2"].into_iter().find(is_score) {
            return (Some(Sort::Word), score.len());
        }
        if wanted(GameKind::Chess)
            && let Some(end) = self.chess.end_of_move(span.clone())
        {
            return (Some(Sort::Move(GameKind::Chess)), end - span.start);
        }
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        let between_dashes = self.plain[..span.start].trim_end_matches(' ').ends_with("--")
            && rest[digits..].starts_with("--");
        if wanted(GameKind::Draughts)
            && !between_dashes
            && let Some(length) = draughts_moves::length(rest)
        {
            return (Some(Sort::Move(GameKind::Draughts)), length);
        }
        let is_ordinal = digits > 0
            && rest[digits..].starts_with(|c: char| c.is_ascii_lowercase())
            && self.chess.end_of_move(span.start + digits..span.end).is_none();
        match rest[..digits].parse() {
            Ok(number) if digits <= 3 && !is_ordinal => (Some(Sort::Number(number)), digits),
            _ => {
                let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'\'';
                (Some(Sort::Word), rest.bytes().take_while(in_word).count())
            }
        }
    }
}

/// The length of a row of dots, which may be spaced.
fn dots(text: &[u8]) -> usize {
    let mut length = 1;
    while let [b'.', ..] | [b' ', b'.', ..] = text[length..] {
        length += if text[length] == b'.' { 1 } else { 2 };
    }
    length
}

/// The length of the `(a)`, `[AA]`, `(12)` or `[*]` with which `text` opens.
fn mark(text: &[u8]) -> Option<usize> {
    let close = if text[0] == b'(' { b')' } else { b']' };
    let end = text.iter().take(6).position(|&byte| byte == close)?;
    let is_label = match text[1..end].strip_suffix(b".").unwrap_or(&text[1..end]) {
        [letter] => letter.is_ascii_alphanumeric() || *letter == b'*',
        [first, second] if first == second => first.is_ascii_alphanumeric(),
        label => !label.is_empty() && label.iter().all(u8::is_ascii_digit) && label.len() <= 3,
    };
    is_label.then_some(end + 1)
}
