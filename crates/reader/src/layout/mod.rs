//! Telling the parts of a book apart: headings, prose, notes, tables and diagrams.
//!
//! Nothing here consults a board. Where the page allows several orders of reading, a [`Passage`]
//! offers them all.

mod cells;
mod chess_moves;
mod draughts_moves;
mod ending;
mod fraction;
mod heading;
mod lex;
mod mend;
mod passage;
mod prose;
mod row;
mod table;

use fireside_game::GameKind;

pub(crate) use self::draughts_moves::is_possible;
pub(crate) use self::ending::{Ending, lower_words, side_named};
pub(crate) use self::heading::{names_sides, number, references};
use self::lex::{Lexeme, Lexer, Sort};
pub(crate) use self::passage::{Arrangement, Passage, Run, Setting, Token};
pub(crate) use self::prose::supposes;
use self::row::Line;
use crate::moves::Habits;
use crate::page::{Page, Span};
use crate::start::{self, Grid};

/// One part of the book.
#[derive(Debug)]
pub(crate) struct Item {
    pub span: Span,
    pub part: Part,
}

#[derive(Debug)]
pub(crate) enum Part {
    Heading,
    /// "White. Black." over a table, with any names below.
    ColumnHeads,
    /// Prose, with its label if it is a note. Its moves follow as passages.
    Paragraph(Option<String>),
    /// A picture of which the text has only the place.
    Picture,
    Diagram(Grid),
    Moves(Passage),
}

/// The parts of a book, in order.
pub(crate) struct Layout {
    pub items: Vec<Item>,
    pub habits: Habits,
}

impl Layout {
    pub fn of(page: &Page, only: Option<GameKind>) -> Layout {
        let plain = page.plain();
        let mut setter = Setter {
            plain,
            lexer: Lexer::new(plain, only),
            items: Vec::new(),
            table: Vec::new(),
            label: None,
        };
        let mut end = 0;
        let lines = plain.split_inclusive('\n').map(|line| {
            end += line.len();
            end - line.len()..end - line.len() + line.trim_end().len()
        });
        let (lines, mut at): (Vec<Span>, _) = (lines.collect(), 0);
        for (rows, grids) in start::grids(page, &lines) {
            setter.text(&lines[at..rows.start]);
            let span = lines[rows.start].start..lines[rows.end - 1].end;
            setter.items.extend(
                grids
                    .into_iter()
                    .map(|grid| Item { span: span.clone(), part: Part::Diagram(grid) }),
            );
            at = rows.end;
        }
        setter.text(&lines[at..]);
        Layout { habits: setter.lexer.habits(), items: setter.items }
    }
}

struct Setter<'a> {
    plain: &'a str,
    lexer: Lexer<'a>,
    items: Vec<Item>,
    /// The table in hand, in the parts that blank lines cut it into.
    table: Vec<(GameKind, Vec<Line>)>,
    /// The label of a note whose moves are still to come.
    label: Option<String>,
}

impl Setter<'_> {
    fn text(&mut self, lines: &[Span]) {
        for paragraph in lines.split(Span::is_empty).filter(|paragraph| !paragraph.is_empty()) {
            let mut lines: Vec<Line> =
                paragraph.iter().map(|span| Line::new(&mut self.lexer, span.clone())).collect();
            row::find_rows(&mut lines, &self.lexer);
            self.paragraph(lines);
        }
        self.end_table();
    }

    /// Parts the lines between two blank ones into rows and prose.
    fn paragraph(&mut self, lines: Vec<Line>) {
        let (mut words, mut in_table) = (Vec::new(), None);
        for line in lines {
            let Some(kind) = line.row_of.or(in_table.filter(|_| self.is_remark(&line))) else {
                in_table = None;
                words.push(line);
                continue;
            };
            self.words(std::mem::take(&mut words));
            let note = self.opens_note(&line);
            if note.is_some() || self.table.last().is_some_and(|(known, _)| *known != kind) {
                self.end_table();
                self.label = note;
            }
            match self.table.last_mut().filter(|_| in_table == Some(kind)) {
                Some((_, part)) => part.push(line),
                None => self.table.push((kind, vec![line])),
            }
            in_table = Some(kind);
        }
        self.words(words);
    }

    /// Whether a line without moves belongs to the table above it.
    fn is_remark(&self, line: &Line) -> bool {
        const MOST_WORDS: usize = 4;
        let text = line.text(self.plain);
        let is_ruled = line.count(Sort::Rule) + line.count(Sort::Bar) > 0;
        // The cells of a row may turn over on to a second line, further in.
        let is_turnover = text.len() + 4 < line.span.len() && line.is_spaced(self.plain);
        let is_brief = line.count(Sort::Word) <= MOST_WORDS
            && !line.lexemes.iter().any(Lexeme::is_move)
            || is_turnover;
        let heads = heading::is_heading(text)
            || names_sides(text)
            || heading::label(text).is_some() && !line.is_spaced(self.plain);
        line.fits_page() && (is_ruled || is_brief && !heads)
    }

    /// The label with which a row opens, if that is a note on a move that is marked so already.
    fn opens_note(&self, line: &Line) -> Option<String> {
        const MOST_ROWS: usize = 200;
        let label =
            line.lexemes.first().filter(|first| first.sort == Sort::Mark)?.label(self.plain);
        let is_it =
            |lexeme: &Lexeme| lexeme.sort == Sort::Mark && lexeme.label(self.plain) == label;
        let is_number = label.parse::<u32>().is_ok() && line.moves(GameKind::Draughts) <= 2;
        let mut rows =
            self.table.iter().rev().flat_map(|(_, part)| part.iter().rev()).take(MOST_ROWS);
        (!is_number && rows.any(|row| row.lexemes.iter().any(is_it))).then_some(label)
    }

    fn end_table(&mut self) {
        let parts = std::mem::take(&mut self.table);
        for (index, (kind, part)) in parts.iter().enumerate() {
            let mut arrangements =
                table::arrangements(&part.iter().collect::<Vec<_>>(), self.plain, *kind);
            // Columns may run on past a blank line, but numbered rows join up by themselves.
            let is_in_order = arrangements.first().is_some_and(|first| {
                let run = &first.runs[0];
                run.first_ply()
                    .is_some_and(|ply| Some(ply + run.tokens.len() as u32) == run.next_ply())
            });
            if index == 0 && parts.len() > 1 && (!is_in_order || part.len() == 1) {
                let whole: Vec<&Line> = parts.iter().flat_map(|(_, part)| part).collect();
                arrangements.extend(table::arrangements(&whole, self.plain, *kind));
            }
            self.moves(part[0].span.start..part[part.len() - 1].span.end, Passage { arrangements });
        }
    }

    fn moves(&mut self, span: Span, mut passage: Passage) {
        let label = self.label.take();
        for first in passage.arrangements.iter_mut().map(|arrangement| &mut arrangement.runs[0]) {
            first.label = first.label.take().or(label.clone());
        }
        self.items.extend(
            (!passage.arrangements.is_empty()).then_some(Item { span, part: Part::Moves(passage) }),
        );
    }

    /// Sets lines that are not rows: heads of columns, a heading, or prose.
    fn words(&mut self, mut lines: Vec<Line>) {
        let plain = self.plain;
        // A page number or an ornament does not end a table.
        let says_something =
            |lexeme: &Lexeme| matches!(lexeme.sort, Sort::Word | Sort::Move(_) | Sort::Mark);
        if !lines.iter().any(|line| line.lexemes.iter().any(says_something)) {
            return;
        }
        self.end_table();
        let heads = lines
            .iter()
            .rposition(|line| names_sides(line.text(plain)))
            .filter(|at| lines.len() - at <= 3);
        let is_names = |line: &Line| {
            (line.is_short(plain) || line.is_spaced(plain))
                && !line.lexemes.iter().any(Lexeme::is_move)
        };
        let heads = heads.filter(|&at| lines[at + 1..].iter().all(is_names));
        let heads = lines.split_off(heads.unwrap_or(lines.len()));
        // A heading may have no blank line below it, and nor may one note above the next.
        let stands_alone = |line: &Line| {
            line.is_short(plain)
                && !line.lexemes.iter().any(Lexeme::is_move)
                && heading::is_heading(line.text(plain))
        };
        let is_joined = |above: &Line, line: &Line| {
            let is_ended = above.text(plain).ends_with(['.', ']'])
                || !above.text(plain).contains(char::is_lowercase);
            !is_ended
                || stands_alone(above) == stands_alone(line)
                    && heading::label(line.text(plain)).is_none()
                    && (!line.text(plain).starts_with("No.") || stands_alone(line))
        };
        for group in lines.chunk_by(is_joined) {
            let paragraph = group[0].span.start..group[group.len() - 1].span.end;
            prose::pieces(plain, paragraph).for_each(|piece| self.prose(piece));
        }
        if let (Some(first), Some(last)) = (heads.first(), heads.last()) {
            self.items
                .push(Item { span: first.span.start..last.span.end, part: Part::ColumnHeads });
        }
    }

    fn prose(&mut self, span: Span) {
        const BRIEF: usize = 80;
        let text = &self.plain[span.clone()];
        if text
            .trim_start()
            .strip_prefix(['[', '(', '{'])
            .is_some_and(|rest| rest[..rest.len().min(13)].contains("lustration"))
        {
            return self.items.push(Item { span, part: Part::Picture });
        }
        let label = heading::label(text).filter(|(label, length)| {
            let after =
                self.lexer.lex(span.start + length..span.end.min(span.start + length + BRIEF));
            let before_move = after
                .first()
                .is_some_and(|next| matches!(next.sort, Sort::Move(GameKind::Chess) | Sort::Dots));
            !(before_move && text.trim_start().starts_with('(') && label.parse::<u32>().is_ok())
        });
        let body = span.start + label.as_ref().map_or(0, |(_, length)| *length)..span.end;
        let label = label.map(|(label, _)| label);
        let runs = prose::runs(&self.lexer.lex(body.clone()), self.plain, &body);
        let opens_with_move = runs.first().is_some_and(|run| run.setting != Setting::Embedded);
        let (is_note, is_heading) =
            (label.is_some(), label.is_none() && !opens_with_move && heading::is_heading(text));
        // A label that only heads its moves, or whose words lead up to them, waits for them.
        let leads_on = body.len() < BRIEF
            && (!text.trim_end().ends_with(['.', ']'])
                || !text.trim_start().starts_with(['(', '['])
                || body.len() < 3);
        let waiting = self
            .label
            .take()
            .filter(|_| leads_on && !is_heading && !is_note && text.ends_with([':', '-']));
        self.label = label.clone().filter(|_| !runs.is_empty() || leads_on).or(waiting);
        self.items.push(Item {
            span: body,
            part: if is_heading { Part::Heading } else { Part::Paragraph(label) },
        });
        for run in runs {
            let aside = run.aside || is_note && self.label.is_none();
            self.moves(run.start()..run.end(), Passage::of(Run { aside, ..run }));
        }
    }
}
