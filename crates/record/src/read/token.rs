//! The tokens of PGN and PDN.

use std::ops::Range;

/// How far beyond a tag a comment's closing brace is looked for, before the comment is taken to
/// have been left open. No token depends on any text that is farther ahead.
pub(super) const LOOKAHEAD: usize = 8 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Tag,
    /// A tag whose name the game has had already.
    TagAgain,
    /// A move, part of a move, or a word such as "Resigns".
    Word,
    /// A move number with its full stop.
    Number,
    /// Digits alone: a move number, unless more follow.
    Digits,
    Comment,
    /// `$14`.
    Glyph,
    /// `!?`.
    Strength,
    Open,
    Close,
    Result,
    BadTag,
    TagTooMany,
    OpenComment,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
}

impl Token {
    #[inline]
    pub fn is_tag(self) -> bool {
        matches!(self.kind, Kind::Tag | Kind::TagAgain)
    }

    #[inline]
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The text of a comment, without its braces or the sign that opens it.
    #[inline]
    pub fn inside(self, text: &str) -> Range<usize> {
        let Range { start, end } = self.span();
        start + 1..end - usize::from(text.as_bytes()[start] == b'{')
    }
}

/// The text from the first of some tokens to the last.
#[inline]
pub(super) fn extent(tokens: &[Token]) -> Range<usize> {
    tokens[0].span().start..tokens[tokens.len() - 1].span().end
}
