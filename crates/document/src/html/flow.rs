//! Letters into lines, and lines into the document or the cell of a table.

use super::letter::{HARD_SPACE, Letter, Line, Role};
use super::table::Table;
use crate::blocks::TAB_STOP;
use crate::draft::Draft;
use crate::origin::{Anchor, STRIDE};
use crate::picture::Picture;
use crate::unreadable::MOST_TEXT;

/// The width to which prose is filled.
const WIDTH: usize = 72;

/// Tables within tables only arrange a page. Beyond this depth they are read as plain blocks.
const DEEPEST_TABLE: usize = 8;

pub(super) struct Flow<'a> {
    pub draft: &'a mut Draft,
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
    pub fn new(draft: &'a mut Draft) -> Self {
        Flow {
            draft,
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
        self.draft.text.len() + self.line.len() + self.tables.iter().map(Table::size).sum::<usize>()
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

    pub fn last_letter(&self) -> Option<char> {
        self.line.last().map(|letter| letter.c)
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

    /// Brackets a footnote's mark, which would otherwise run into the word before it. A raised `d`
    /// or `t` is rather the end of a contraction.
    pub fn close_superscript(&mut self) {
        let Some(start) = self.superscript.take() else { return };
        let mark: String = self.line[start..].iter().map(|letter| letter.c).collect();
        let is_letter = mark.len() == 1 && mark != "d" && mark.chars().all(char::is_alphabetic);
        let is_contraction = mark == "t" && start > 0 && self.line[start - 1].c.is_uppercase();
        if is_letter && !self.draft.departs(is_contraction) || mark.parse::<u16>().is_ok() {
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

    pub fn open_cell(&mut self, columns: usize, rows: usize) {
        let rows = if self.draft.departs(rows != 1) { rows } else { 1 };
        if let Some(table) = self.table() {
            table.open_cell(columns, rows);
        }
    }

    pub fn close_table(&mut self) {
        self.end_line();
        if self.tables_too_deep > 0 {
            self.tables_too_deep -= 1;
        } else if let Some(table) = self.tables.pop() {
            let keeps_rows = self.draft.departs(table.has_remarks());
            for line in table.lines(keeps_rows) {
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
        let text = &mut self.draft.text;
        if line.is_empty() && !text.is_empty() && !text.ends_with("\n\n") {
            text.push('\n');
            self.last = Letter::PADDING;
        }
        let mut rest = &line[..];
        while !rest.is_empty() {
            let (head, tail) = rest.split_at(first_line_length(rest));
            head.iter().for_each(|&letter| self.write(letter));
            self.draft.markup.soft_breaks.extend((tail.len() > 1).then_some(self.draft.text.len()));
            self.draft.text.push('\n');
            self.last.line = 0;
            rest = tail.get(1..).unwrap_or_default();
        }
    }

    fn write(&mut self, letter: Letter) {
        let Draft { text, map, markup, pictures, .. } = &mut *self.draft;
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
        if !letter.is_space() && markup.faces.last().is_none_or(|&(_, face)| face != letter.face) {
            markup.faces.push((offset, letter.face));
        }
        let goes_on = std::mem::replace(&mut self.last, letter).role == letter.role;
        let span = match letter.role {
            Role::Text => None,
            Role::Heading => {
                markup.headings.extend((!goes_on).then_some(offset..offset));
                markup.headings.last_mut()
            }
            Role::Cell(column) => {
                markup.cells.extend((!goes_on).then_some((offset..offset, column as usize)));
                markup.cells.last_mut().map(|(span, _)| span)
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
