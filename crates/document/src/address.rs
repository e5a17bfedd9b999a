//! Places that may be stored, and so must mean the same in every release.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::draft::Draft;
use crate::origin::SourceMap;
use crate::spot::Spot;

/// A place in a book, as a user writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Address {
    /// `308` or `308:3`: a line, and perhaps a column. In plain text they are the file's own, and in
    /// any other format those of the text as the first release set it out.
    Line(usize, Option<usize>),
    /// `@2:140:7`: a place in the source of HTML or EPUB, or on a page.
    Source(Spot),
}

/// What an [`Address`] names in a document's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located {
    /// The bytes of its line.
    pub line: Range<usize>,
    /// The byte of its character, unless it names the whole line.
    pub offset: Option<usize>,
}

impl FromStr for Address {
    type Err = ();

    fn from_str(text: &str) -> Result<Address, ()> {
        let numbers = text.strip_prefix('@').unwrap_or(text).split(':').map(str::parse);
        match (text.starts_with('@'), &numbers.collect::<Result<Vec<usize>, _>>().or(Err(()))?[..])
        {
            (true, &[division, down, across]) => {
                Ok(Address::Source(Spot { division, down, across }))
            }
            (false, &[line]) if line > 0 => Ok(Address::Line(line, None)),
            (false, &[line, column]) if line.min(column) > 0 => {
                Ok(Address::Line(line, Some(column)))
            }
            _ => Err(()),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Address::Line(line, None) => write!(f, "{line}"),
            Address::Line(line, Some(column)) => write!(f, "{line}:{column}"),
            Address::Source(Spot { division, down, across }) => {
                write!(f, "@{division}:{down}:{across}")
            }
        }
    }
}

/// The way between addresses and a document's text.
#[derive(Clone, Debug)]
pub(crate) struct Directory {
    /// The first release's text, where it is not today's.
    first: Option<Draft>,
    /// The lines of that text.
    lines: SourceMap,
}

impl Directory {
    pub fn new(present: &Draft, first: Option<Draft>) -> Directory {
        let first =
            first.map(|first| Draft { text: first.text, map: first.map, ..Draft::default() });
        Directory { lines: SourceMap::of_plain(&first.as_ref().unwrap_or(present).text), first }
    }

    pub fn line_and_column(&self, present: &Draft, offset: usize) -> Option<(usize, usize)> {
        let origin = match &self.first {
            Some(first) => self.lines.origin(&first.text, carried(offset, present, first)?),
            None => self.lines.origin(&present.text, offset),
        };
        Some((origin.line, origin.column))
    }

    pub fn locate(&self, present: &Draft, address: Address) -> Option<Located> {
        let (line, column) = match address {
            Address::Line(line, column) => (line, column),
            Address::Source(spot) => {
                let offset = present.map.offset(&present.text, spot)?;
                let start = present.text[..offset].rfind('\n').map_or(0, |end| end + 1);
                return Some(Located { line: line_at(&present.text, start), offset: Some(offset) });
            }
        };
        let counted = &self.first.as_ref().unwrap_or(present).text;
        let line = line_at(counted, self.lines.line_start(line)?);
        let letters = counted[line.clone()].char_indices().map(|(at, c)| (line.start + at, c));
        let offset =
            column.map(|column| letters.clone().nth(column - 1).map_or(line.end, |it| it.0));
        let Some(first) = &self.first else { return Some(Located { line, offset }) };
        // Only what is printed has a place in the source. A blank line stands for what follows it.
        let rest = counted[line.start..].char_indices().map(|(at, c)| (line.start + at, c));
        let mut kept = (rest.filter(|(_, c)| !c.is_whitespace()))
            .map(|(at, _)| (at, carried(at, first, present)))
            .peekable();
        let next = kept.peek()?.1;
        let kept =
            kept.take_while(|&(at, _)| at < line.end).filter_map(|(at, now)| Some((at, now?)));
        let kept: Vec<(usize, usize)> = kept.collect();
        let nearest = |offset: usize| kept.iter().min_by_key(|(at, _)| at.abs_diff(offset));
        let places = || kept.iter().map(|&(_, now)| now);
        let start = places().min().or(next)?;
        Some(Located {
            line: start..places().max().map_or(start, |last| last + 1),
            offset: offset.map(|offset| nearest(offset).map_or(start, |&(_, now)| now)),
        })
    }
}

fn line_at(text: &str, start: usize) -> Range<usize> {
    start..text[start..].find('\n').map_or(text.len(), |length| start + length)
}

/// The byte of one setting of a file that came from the same place as a byte of another.
fn carried(offset: usize, from: &Draft, to: &Draft) -> Option<usize> {
    to.map.offset(&to.text, from.map.spot(&from.text, offset))
}
