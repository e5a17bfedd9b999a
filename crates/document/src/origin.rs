//! The way back from the text to the source.

use std::fmt;
use std::sync::OnceLock;

use crate::print::PrintedPage;
use crate::spot::Spot;

/// A place in the source. It displays as `line 3, column 5`, with the part or page before that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin<'a> {
    /// The file within an EPUB.
    pub part: Option<&'a str>,
    /// The page, from 1.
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
pub(crate) const STRIDE: usize = 1024;

/// From this byte on, the text follows one line of the source character for character.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Anchor {
    pub offset: usize,
    pub line: usize,
    pub column: usize,
}

/// Where an EPUB's file or a page begins.
#[derive(Clone, Debug)]
pub(crate) struct Division {
    pub offset: usize,
    pub number: usize,
    /// The name of a file. A page has none.
    pub name: Option<String>,
}

/// The lists are in the order of the text.
#[derive(Clone, Debug, Default)]
pub(crate) struct SourceMap {
    pub anchors: Vec<Anchor>,
    pub divisions: Vec<Division>,
    /// In a book of pages, whose lines and columns are ours, where each word is printed.
    pub pages: Vec<PrintedPage>,
    /// The spot of each anchor, with its index, in order.
    index: OnceLock<Vec<(Spot, usize)>>,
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
    pub fn add_line(&mut self, mut text: &str, offset: usize, line: usize) {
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

    /// Where a line of a plain text begins.
    pub fn line_start(&self, line: usize) -> Option<usize> {
        Some(self.anchors.get(self.anchors.partition_point(|it| it.line < line))?.offset)
    }

    fn division(&self, offset: usize) -> Option<&Division> {
        self.divisions[..self.divisions.partition_point(|it| it.offset <= offset)].last()
    }

    pub fn origin(&self, text: &str, offset: usize) -> Origin<'_> {
        let offset = text.floor_char_boundary(offset);
        let anchors = &self.anchors[..self.anchors.partition_point(|it| it.offset <= offset)];
        let (line, column) = anchors.last().map_or((1, 1), |anchor| {
            (anchor.line, anchor.column + text[anchor.offset..offset].chars().count())
        });
        let division = self.division(offset);
        let page = division.filter(|it| it.name.is_none()).map(|it| it.number);
        Origin { part: division.and_then(|it| it.name.as_deref()), page, line, column }
    }

    /// The page that holds the byte at `offset`.
    pub fn page(&self, offset: usize) -> Option<&PrintedPage> {
        self.pages[..self.pages.partition_point(|it| it.offset <= offset)].last()
    }

    pub fn spot(&self, text: &str, offset: usize) -> Spot {
        if let Some(page) = self.page(offset) {
            return page.spot(text, offset);
        }
        let Origin { line, column, .. } = self.origin(text, offset);
        Spot {
            division: self.division(offset).map_or(1, |it| it.number),
            down: line,
            across: column,
        }
    }

    /// The byte of the text that came from a spot, if any did.
    pub fn offset(&self, text: &str, spot: Spot) -> Option<usize> {
        if !self.pages.is_empty() {
            let page = self.pages.binary_search_by_key(&spot.division, |it| it.number).ok()?;
            return self.pages[page].offset(text, spot);
        }
        let index = self.index.get_or_init(|| {
            let spots =
                self.anchors.iter().enumerate().map(|(at, it)| (self.spot(text, it.offset), at));
            let mut index: Vec<_> = spots.collect();
            index.sort_unstable();
            index.dedup_by_key(|(spot, _)| *spot);
            index
        });
        let &(start, at) = index[..index.partition_point(|&(start, _)| start <= spot)].last()?;
        let (from, end) =
            (self.anchors[at].offset, self.anchors.get(at + 1).map_or(text.len(), |it| it.offset));
        let is_level = (start.division, start.down) == (spot.division, spot.down);
        let (length, _) =
            text[from..end].char_indices().nth(spot.across.checked_sub(start.across)?)?;
        is_level.then_some(from + length)
    }
}
