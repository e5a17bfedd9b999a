//! Blocks, rows, cells and words: as the markup declares them, or else as the spacing suggests.

use std::ops::Range;

use crate::picture::Picture;

pub(crate) const TAB_STOP: usize = 8;
/// How far apart the columns of a declared table are taken to be: wider than any cell.
const DECLARED_WIDTH: usize = 100;
/// The signs that are drawn between the cells of a row.
pub const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

/// What stands between two blank lines.
#[derive(Clone, Debug)]
pub struct Block {
    /// Its bytes, from the margin of its first line.
    pub span: Range<usize>,
    /// What the source declares it to be.
    pub kind: BlockKind,
    /// Never empty.
    pub rows: Vec<Row>,
}

/// What the source declares a [`Block`] to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    /// A heading.
    Heading,
    /// Rows of a table, whose cells are certain.
    Table,
    /// The picture of that number.
    Picture(usize),
    /// Anything else, and all of plain text or PDF.
    Text,
}

/// One line of the source's own: a paragraph that may flow is a single row.
#[derive(Clone, Debug)]
pub struct Row {
    /// Never empty.
    pub cells: Vec<Cell>,
}

/// Words of a row that stand apart from the others.
#[derive(Clone, Debug)]
pub struct Cell {
    /// Its bytes.
    pub span: Range<usize>,
    /// How many characters from the margin it begins. Cells of one column have about the same.
    pub across: usize,
    /// The source says where it begins, so the width of its words tells nothing.
    pub(crate) is_declared: bool,
}

/// What stands between two spaces.
#[derive(Clone, Debug)]
pub struct Word {
    /// Its bytes.
    pub span: Range<usize>,
    /// How many characters from the margin it begins.
    pub across: usize,
    /// Its type.
    pub face: Face,
}

/// The type that a word is set in, as far as the source tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    /// It is bold.
    pub bold: bool,
    /// Words of one named style have the same number.
    pub style: u32,
}

/// What a source declares of its text. Each list is in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Markup {
    pub headings: Vec<Range<usize>>,
    /// Each line of a table's cell, with its column.
    pub cells: Vec<(Range<usize>, usize)>,
    /// The offset from which each face holds.
    pub faces: Vec<(usize, Face)>,
    /// The ends of lines that only fill a paragraph to its width.
    pub soft_breaks: Vec<usize>,
}

pub(crate) fn find(text: &str, markup: &Markup, pictures: &[Picture]) -> Vec<Block> {
    let (mut blocks, mut start, mut is_open) = (Vec::<Block>::new(), 0, false);
    let least_gap = least_gap(text);
    let ends = text.match_indices('\n').map(|(end, _)| end).chain([text.len()]);
    for end in ends.filter(|end| markup.soft_breaks.binary_search(end).is_err()) {
        let declared = within(&markup.cells, |(cell, _)| cell, &(start..end));
        let cells = if declared.is_empty() {
            spaced_cells(text, start..end, least_gap)
        } else {
            let cell = |(span, column): &(Range<usize>, usize)| Cell {
                span: span.clone(),
                across: column * DECLARED_WIDTH,
                is_declared: true,
            };
            declared.iter().map(cell).collect()
        };
        let span = start..start + text[start..end].trim_end().len();
        let was_open = std::mem::replace(&mut is_open, !cells.is_empty());
        match blocks.last_mut() {
            _ if !is_open => {}
            Some(block) if was_open => {
                block.span.end = span.end;
                block.rows.push(Row { cells });
            }
            _ => blocks.push(Block { span, kind: BlockKind::Text, rows: vec![Row { cells }] }),
        }
        start = end + 1;
    }
    for block in &mut blocks {
        block.kind = match pictures.binary_search_by_key(&block.span.start, |it| it.span.start) {
            _ if !within(&markup.headings, |it| it, &block.span).is_empty() => BlockKind::Heading,
            Ok(number) => BlockKind::Picture(number),
            _ if block.rows.iter().any(|row| row.cells[0].is_declared) => BlockKind::Table,
            _ => BlockKind::Text,
        };
    }
    blocks
}

/// Those of some ordered things that overlap `span`.
fn within<'a, T>(all: &'a [T], of: fn(&T) -> &Range<usize>, span: &Range<usize>) -> &'a [T] {
    let rest = &all[all.partition_point(|it| of(it).end <= span.start)..];
    &rest[..rest.partition_point(|it| of(it).start < span.end)]
}

/// How many spaces part two cells: one more than part two words, which some scanners double.
fn least_gap(text: &str) -> usize {
    let votes = text.as_bytes().windows(4).map(|signs| match signs {
        [b'a'..=b'z', b' ', b' ', b'a'..=b'z'] => 1,
        [b'a'..=b'z', b' ', b'a'..=b'z', _] => -1,
        _ => 0,
    });
    if votes.sum::<i64>() > 0 { 3 } else { 2 }
}

/// A tab or a wide gap parts cells. So does a bar, unless it opens a word.
fn spaced_cells(text: &str, line: Range<usize>, least_gap: usize) -> Vec<Cell> {
    let (mut cells, mut across, mut gap) = (Vec::<Cell>::new(), 0, usize::MAX / 2);
    let mut letters = text[line.clone()].char_indices().peekable();
    while let Some((at, c)) = letters.next() {
        let span = line.start + at..line.start + at + c.len_utf8();
        let is_bar = BARS.contains(&c) && letters.peek().is_none_or(|(_, it)| !it.is_lowercase());
        match cells.last_mut() {
            _ if c.is_whitespace() => gap += if c == '\t' { least_gap } else { 1 },
            Some(cell) if gap < least_gap && !is_bar => (cell.span.end, gap) = (span.end, 0),
            _ => {
                cells.push(Cell { span, across, is_declared: false });
                gap = if is_bar { least_gap } else { 0 };
            }
        }
        across = if c == '\t' { (across + 1).next_multiple_of(TAB_STOP) } else { across + 1 };
    }
    cells
}

pub(crate) fn words<'a>(
    text: &'a str,
    markup: &'a Markup,
    cell: &'a Cell,
) -> impl Iterator<Item = Word> + 'a {
    let (mut start, mut across) = (cell.span.start, cell.across);
    text[cell.span.clone()].split_inclusive(char::is_whitespace).filter_map(move |spaced| {
        let span = start..start + spaced.trim_end().len();
        // A number in one face may touch its move in another.
        let inner = spaced.rfind(char::is_alphabetic).map_or(start, |at| start + at);
        let faces = &markup.faces[..markup.faces.partition_point(|&(from, _)| from <= inner)];
        let face = faces.last().map_or(Face::default(), |&(_, face)| face);
        let word = (!span.is_empty()).then_some(Word { span, across, face });
        start += spaced.len();
        across += if cell.is_declared { 0 } else { spaced.chars().count() };
        word
    })
}
