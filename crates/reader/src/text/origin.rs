//! The way back from the plain text to the source.

use std::fmt;

/// A place in the source. It displays as `line 3, column 5`, with the part or page before that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin<'a> {
    /// The file within an EPUB.
    pub part: Option<&'a str>,
    /// The page of a PDF, from 1.
    pub page: Option<usize>,
    /// The line of the file, part or page, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.part.map_or(Ok(()), |part| write!(f, "{part}, "))?;
        self.page.map_or(Ok(()), |page| write!(f, "page {page}, "))?;
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Anchors are no farther apart than this many bytes, so a place in a long line is soon counted.
pub(super) const STRIDE: usize = 1024;

/// From this byte on, the text follows one line of the source character for character.
#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor {
    pub offset: usize,
    pub line: usize,
    pub column: usize,
}

/// Where an EPUB's file or a PDF's page begins.
#[derive(Clone, Debug)]
pub(super) enum Division {
    Part(String),
    Page(usize),
}

/// Both lists are in the order of the text.
#[derive(Clone, Debug, Default)]
pub(crate) struct SourceMap {
    pub(super) anchors: Vec<Anchor>,
    pub(super) divisions: Vec<(usize, Division)>,
}

impl SourceMap {
    pub fn of_plain(text: &str) -> SourceMap {
        let (mut map, mut offset) = (SourceMap::default(), 0);
        for (line, text) in (1..).zip(text.split('\n')) {
            map.add_line(text, offset, line);
            offset += text.len() + 1;
        }
        map
    }

    /// Anchors a text at `offset` that is the whole of that line of the source.
    pub(super) fn add_line(&mut self, mut text: &str, offset: usize, line: usize) {
        let mut anchor = Anchor { offset, line, column: 1 };
        self.anchors.push(anchor);
        while text.len() > STRIDE {
            let (passed, rest) = text.split_at(text.floor_char_boundary(STRIDE));
            anchor.offset += passed.len();
            anchor.column += passed.chars().count();
            self.anchors.push(anchor);
            text = rest;
        }
    }

    pub fn origin(&self, text: &str, offset: usize) -> Origin<'_> {
        let offset = text.floor_char_boundary(offset);
        let anchors = &self.anchors[..self.anchors.partition_point(|it| it.offset <= offset)];
        let (line, column) = anchors.last().map_or((1, 1), |anchor| {
            (anchor.line, anchor.column + text[anchor.offset..offset].chars().count())
        });
        let divisions = &self.divisions[..self.divisions.partition_point(|it| it.0 <= offset)];
        let (part, page) = match divisions.last() {
            Some((_, Division::Part(name))) => (Some(name.as_str()), None),
            Some((_, Division::Page(number))) => (None, Some(*number)),
            None => (None, None),
        };
        Origin { part, page, line, column }
    }
}
