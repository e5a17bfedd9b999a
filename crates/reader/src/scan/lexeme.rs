//! The pieces into which text is cut.

use fireside_game::GameKind;

use crate::language::Senses;
use crate::moves::Token;
use crate::page::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Move(GameKind),
    Number(u32),
    /// `...`, for the move that is not repeated.
    Dots,
    /// Three dashes or more.
    Rule,
    /// `(a)`, `[B]`, `(12)`, `b)`.
    Mark,
    /// `|`, between the cells of a table.
    Bar,
    /// A comma or semicolon.
    Comma,
    Open,
    Close,
    /// A word of some language, or a score.
    Word,
    /// Letters that are no such thing.
    Junk,
    /// The `W.`, `B.`, `The` or `from` before a move. It is passed over.
    Filler,
}

#[derive(Clone, Debug)]
pub(crate) struct Lexeme {
    pub sort: Sort,
    pub span: Span,
    /// Of a move.
    pub token: Option<Box<Token>>,
}

impl Lexeme {
    pub fn new(sort: Sort, span: Span) -> Lexeme {
        Lexeme { sort, span, token: None }
    }

    pub fn of_move(kind: GameKind, token: Token) -> Lexeme {
        Lexeme { sort: Sort::Move(kind), span: token.span.clone(), token: Some(Box::new(token)) }
    }

    pub fn is_move(&self) -> bool {
        self.token.is_some()
    }

    pub fn number(&self) -> Option<u32> {
        if let Sort::Number(number) = self.sort { Some(number) } else { None }
    }

    /// What it adds to the depth of brackets.
    pub fn nesting(&self) -> i32 {
        i32::from(self.sort == Sort::Open) - i32::from(self.sort == Sort::Close)
    }

    /// What a mark says, without its brackets.
    pub fn label(&self, plain: &str) -> String {
        plain[self.span.clone()].trim_matches(['(', ')', '[', ']', '.']).to_ascii_lowercase()
    }
}

/// Whether some letters look like a word of any language, as no part of a move does.
pub(super) fn is_word(letters: &str) -> bool {
    let stem = ["ch", "eh"]
        .iter()
        .find_map(|mark| letters.strip_suffix(mark))
        .unwrap_or(letters)
        .as_bytes();
    let is_small = |letter: &u8| letter.is_ascii_lowercase() && *letter != b'x';
    let is_vowel = |letter: &&u8| b"AEIOUY".contains(letter);
    !stem.iter().any(u8::is_ascii_digit)
        && (stem.windows(3).any(|three| three.iter().all(is_small) && !three.contains(&b'k'))
            || stem.len() > 1 && (stem.iter().all(is_small) || !Senses::of(letters).is_empty())
            || stem.len() > 2
                && stem[1..].iter().all(is_small)
                && stem.iter().any(|it| b"aeiouy".contains(it))
            || stem.len() > 3
                && (!letters.contains('Q') || letters.contains("QU"))
                && 4 * stem.iter().filter(is_vowel).count() >= stem.len())
}

/// The sign with which `text` opens, if it means anything, and its length.
pub(super) fn sign(text: &[u8]) -> (Option<Sort>, usize) {
    match text[0] {
        b'(' | b'[' | b'{' => mark(text).map_or((Some(Sort::Open), 1), |it| (Some(Sort::Mark), it)),
        b')' | b']' | b'}' => (Some(Sort::Close), 1),
        b'.' if text.starts_with(b"..") || text.starts_with(b". . ") => {
            (Some(Sort::Dots), dots(text))
        }
        b'-' if text.starts_with(b"---") => {
            (Some(Sort::Rule), text.iter().take_while(|&&byte| byte == b'-').count())
        }
        b'|' => (Some(Sort::Bar), 1),
        b',' | b';' => (Some(Sort::Comma), 1),
        _ => (None, 1),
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
        [b'1'..=b'9', b'a'..=b'h'] => true,
        [first, second] if first == second => first.is_ascii_alphanumeric(),
        label => !label.is_empty() && label.iter().all(u8::is_ascii_digit) && label.len() <= 3,
    };
    is_label.then_some(end + 1)
}
