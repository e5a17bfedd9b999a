//! A character of a page, with all that is known of it.

use crate::blocks::Face;

pub(super) const HARD_SPACE: char = '\u{a0}';

/// What a letter is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Text,
    Heading,
    /// The picture with that number on this page.
    Picture(u32),
    /// A cell in that column of a table.
    Cell(u32),
}

/// A character, and its place in the source.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub c: char,
    pub line: u32,
    pub column: u32,
    pub role: Role,
    pub face: Face,
}

impl Letter {
    /// A space at which no line breaks, and which stands for nothing in the source.
    pub const PADDING: Letter = Letter {
        c: HARD_SPACE,
        line: 0,
        column: 0,
        role: Role::Text,
        face: Face { bold: false, style: 0 },
    };

    pub fn is_space(&self) -> bool {
        self.c == ' ' || self.c == HARD_SPACE
    }
}

/// A line of any length; an empty one parts two blocks.
pub(super) type Line = Vec<Letter>;
