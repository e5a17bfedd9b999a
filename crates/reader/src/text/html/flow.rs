//! Letters into lines, and lines into the document or the cell of a table.

use super::table::Table;
use crate::text::origin::{Anchor, STRIDE};
use crate::text::{Document, MOST_TEXT, Picture};

/// The width of prose in a typed book.
const WIDTH: usize = 72;

/// Tables within tables only arrange a page. Beyond this depth they are read as plain blocks.
const DEEPEST_TABLE: usize = 8;

const HARD_SPACE: char = '\u{a0}';
const TAB_STOP: usize = 8;

/// What a letter is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Text,
    Heading,
    /// The picture with that number on this page.
    Picture(u32),
}

/// A character, and its place in the source.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub c: char,
    pub line: u32,
    pub column: u32,
    pub role: Role,
}

impl Letter {
    /// A space at which no line breaks, and which stands for nothing in the source.
    pub const PADDING: Letter = Letter { c: HARD_SPACE, line: 0, column: 0, role: Role::Text };

    pub fn is_space(&self) -> bool {
        self.c == ' ' || self.c == HARD_SPACE
    }
}

/// A line of any length; an empty one parts two blocks.
pub(super) type Line = Vec<Letter>;

pub(super) struct Flow<'a> {
    document: &'a mut Document,
    line: Line,
    tables: Vec<Table>,
    tables_too_deep: usize,
    keeps_spacing: bool,
    superscript: Option<usize>,
    addresses: Vec<String>,
    /// The role of the last letter written, and its line and column.
    last: Letter,
}

impl<'a> Flow<'a> {
    pub fn new(document: &'a mut Document) -> Self {
        Flow {
            document,
            line: Line::new(),
            tables: Vec::new(),
            tables_too_deep: 0,
            keeps_spacing: false,
            superscript: None,
            addresses: Vec::new(),
            last: Letter::PADDING,
        }
    }

    /// How much text there is, written or waiting. Past [`MOST_TEXT`] no more is taken, since a tab
    /// or an empty cell may stand for many letters.
    pub fn size(&self) -> usize {
        self.document.text.len()
            + self.line.len()
            + self.tables.iter().map(Table::size).sum::<usize>()
    }

    pub fn finish(mut self) {
        self.tables_too_deep = 0;
        while !self.tables.is_empty() {
            self.close_table();
        }
        self.end_block();
    }

    pub fn push(&mut self, letter: Letter) {
        let hard_space = Letter { c: HARD_SPACE, ..letter };
        match letter.c {
            _ if self.size() > MOST_TEXT => {}
            '\n' if self.keeps_spacing => self.break_line(),
            '\t' if self.keeps_spacing => {
                self.line.resize((self.line.len() + 1).next_multiple_of(TAB_STOP), hard_space)
            }
            ' ' if self.keeps_spacing => self.line.push(hard_space),
            ' ' | '\t' | '\n' if self.line.last().is_none_or(|last| last.c == ' ') => {}
            ' ' | '\t' | '\n' => self.line.push(Letter { c: ' ', ..letter }),
            // Soft hyphens and the like only guide the breaking of lines.
            '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' | '\0' => {}
            c if c.is_whitespace() => self.line.push(hard_space),
            _ => self.line.push(letter),
        }
    }

    pub fn keep_spacing(&mut self, keeps: bool) {
        self.end_block();
        self.keeps_spacing = keeps;
    }

    /// Ends the line, even if that leaves a blank one.
    pub fn break_line(&mut self) {
        let mut line = std::mem::take(&mut self.line);
        while line.pop_if(|last| last.is_space()).is_some() {}
        self.superscript = None;
        self.add(line);
    }

    pub fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.break_line();
        }
    }

    pub fn end_block(&mut self) {
        self.end_line();
        self.add(Line::new());
    }

    pub fn new_picture(&mut self, address: &str) -> Role {
        self.addresses.push(address.into());
        Role::Picture(self.addresses.len() as u32 - 1)
    }

    pub fn open_superscript(&mut self) {
        self.superscript = Some(self.line.len());
    }

    /// Brackets a footnote's mark, which would otherwise run into the square before it.
    pub fn close_superscript(&mut self) {
        let Some(start) = self.superscript.take() else { return };
        let mark: String = self.line[start..].iter().map(|letter| letter.c).collect();
        let is_letter = mark.len() == 1 && mark != "d" && mark.chars().all(char::is_alphabetic);
        if is_letter || mark.parse::<u16>().is_ok() {
            let place = self.line[start];
            self.line.insert(start, Letter { c: '[', ..place });
            self.line.push(Letter { c: ']', ..place });
        }
    }

    pub fn open_table(&mut self) {
        self.end_block();
        if self.tables.len() < DEEPEST_TABLE {
            self.tables.push(Table::default());
        } else {
            self.tables_too_deep += 1;
        }
    }

    fn table(&mut self) -> Option<&mut Table> {
        self.end_line();
        self.tables.last_mut().filter(|_| self.tables_too_deep == 0)
    }

    pub fn end_row(&mut self) {
        if let Some(table) = self.table() {
            table.end_row();
        }
    }

    pub fn open_cell(&mut self, columns: usize) {
        if let Some(table) = self.table() {
            table.open_cell(columns);
        }
    }

    pub fn close_table(&mut self) {
        self.end_line();
        if self.tables_too_deep > 0 {
            self.tables_too_deep -= 1;
        } else if let Some(table) = self.tables.pop() {
            for line in table.lines() {
                self.add(line);
                if self.size() > MOST_TEXT {
                    break;
                }
            }
        }
        self.end_block();
    }

    fn add(&mut self, line: Line) {
        if let Some(table) = self.tables.last_mut() {
            return table.add(line);
        }
        let text = &mut self.document.text;
        if line.is_empty() && !text.is_empty() && !text.ends_with("\n\n") {
            text.push('\n');
            self.last = Letter::PADDING;
        }
        let mut rest = &line[..];
        while !rest.is_empty() {
            let (head, tail) = rest.split_at(first_line_length(rest));
            head.iter().for_each(|&letter| self.write(letter));
            self.document.text.push('\n');
            self.last.line = 0;
            rest = tail.get(1..).unwrap_or_default();
        }
    }

    fn write(&mut self, letter: Letter) {
        let Document { text, map, headings, pictures, .. } = &mut *self.document;
        let offset = text.len();
        let follows_on = (self.last.line, self.last.column + 1) == (letter.line, letter.column);
        let is_far = map.anchors.last().is_some_and(|anchor| offset - anchor.offset >= STRIDE);
        if (!follows_on || is_far) && letter.line > 0 {
            map.anchors.push(Anchor {
                offset,
                line: letter.line as usize,
                column: letter.column as usize,
            });
        }
        text.push(if letter.is_space() { ' ' } else { letter.c });
        let goes_on = std::mem::replace(&mut self.last, letter).role == letter.role;
        let span = match letter.role {
            Role::Text => None,
            Role::Heading => {
                headings.extend((!goes_on).then_some(offset..offset));
                headings.last_mut()
            }
            Role::Picture(number) => {
                let address = &self.addresses[number as usize];
                pictures.extend((!goes_on).then(|| Picture::new(offset..offset, address)));
                pictures.last_mut().map(|picture| &mut picture.span)
            }
        };
        span.into_iter().for_each(|span| span.end = text.len());
    }
}

/// Up to the last soft space that fits, or else the first.
fn first_line_length(line: &[Letter]) -> usize {
    let is_soft = |letter: &Letter| letter.c == ' ';
    let Some(fitting) = line.get(..=WIDTH) else { return line.len() };
    fitting
        .iter()
        .rposition(is_soft)
        .or_else(|| line.iter().position(is_soft))
        .unwrap_or(line.len())
}
