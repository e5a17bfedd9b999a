//! A page as paragraphs, and what each seems to be. That is evidence for the later stages, which
//! look for moves in all of them.

mod grid;
mod heading;
mod marks;

use fireside_document::BlockKind;

pub(crate) use self::grid::Grid;
pub(crate) use self::heading::Heading;
use crate::language::{Sense, Senses};
use crate::page::{Page, Span};
use crate::scan::{Lexeme, Sort};
use crate::words::names_sides;

#[derive(Debug)]
pub(crate) struct Paragraph {
    pub span: Span,
    pub part: Part,
    /// Its label, if it is a note, and the byte at which its own words begin.
    pub label: Option<String>,
    pub body: usize,
    /// Empty unless it has a move or no word.
    pub lexemes: Vec<Lexeme>,
}

#[derive(Debug)]
pub(crate) enum Part {
    Heading(Heading),
    Prose,
    /// Lines with little else than moves.
    Rows,
    /// A picture of which the text has only the place.
    Picture,
    Diagram(Grid),
}

impl Paragraph {
    fn new(span: Span, part: Part) -> Paragraph {
        Paragraph { body: span.start, span, part, label: None, lexemes: Vec::new() }
    }

    pub fn heading(&self) -> Option<Heading> {
        if let Part::Heading(heading) = self.part { Some(heading) } else { None }
    }

    pub fn is_rows(&self) -> bool {
        matches!(self.part, Part::Rows)
    }

    /// Whether it may be the head of a page: a title with a number at one end.
    pub fn is_page_head(&self, page: &Page) -> bool {
        let text = page.plain()[self.span.clone()].trim_matches(['[', ']', '.']);
        let is_figure = |c: char| c.is_ascii_digit();
        (text.starts_with(is_figure) || text.ends_with(is_figure))
            && matches!(self.heading(), None | Some(Heading::Capitals | Heading::Title))
            && self.label.is_none()
            && self.lexemes.is_empty()
            && !text.contains('\n')
    }

    /// Whether it is a heading, a caption or prose.
    pub fn is_words(&self) -> bool {
        !matches!(self.part, Part::Rows | Part::Diagram(_))
    }
}

/// The paragraphs of a page. `scan` cuts some rows into lexemes.
pub(crate) fn paragraphs(
    page: &Page,
    mut scan: impl FnMut(&Span) -> Vec<Lexeme>,
) -> Vec<Paragraph> {
    let lines: Vec<Span> = page.lines(&(0..page.plain().len())).collect();
    let (mut paragraphs, mut done) = (Vec::new(), 0);
    let end = (lines.len()..lines.len(), Vec::new());
    for (rows, grids) in grid::grids(page, &lines).into_iter().chain([end]) {
        for block in lines[done..rows.start].split(Span::is_empty).filter(|it| !it.is_empty()) {
            let lexemes = scan(&(block[0].start..block[block.len() - 1].end));
            split(page, block, lexemes, &mut paragraphs);
        }
        let span = || lines[rows.start].start..lines[rows.end - 1].end;
        paragraphs
            .extend(grids.into_iter().map(|grid| Paragraph::new(span(), Part::Diagram(grid))));
        done = rows.end;
    }
    paragraphs
}

/// One line of a block.
struct Line<'a> {
    text: &'a str,
    /// How far from the margin it ends.
    right: usize,
    moves: usize,
    words: usize,
    /// A wide gap stands before one of its moves.
    has_columns: bool,
    is_row: bool,
    /// It opens with a move's number.
    is_numbered: bool,
    /// Its moves follow one another as words do.
    runs_on: bool,
    /// For how many lines a bracket has been open at its end.
    bracketed: usize,
}

impl<'a> Line<'a> {
    fn new(page: &'a Page, span: &Span, lexemes: &[Lexeme], above: Option<&Line>) -> Self {
        const REMARK: usize = 4;
        /// After so many lines it was only a blot.
        const LONGEST_BRACKET: usize = 4;
        let plain = page.plain();
        let (text, open) = (&plain[span.clone()], above.map_or(0, |above| above.bracketed));
        let mut depth = i32::from(open > 0);
        let is_word = |lexeme: &&Lexeme| {
            depth = (depth + lexeme.nesting()).max(0);
            lexeme.sort == Sort::Word
                && depth <= 0
                && !Senses::of(&plain[lexeme.span.clone()]).has(Sense::Idle)
        };
        let words = lexemes.iter().filter(is_word).count();
        let moves = lexemes.iter().filter(|lexeme| lexeme.is_move()).count();
        let has_columns = lexemes.windows(2).any(|pair| {
            plain[pair[0].span.end..pair[1].span.start].contains("  ")
                && matches!(pair[1].sort, Sort::Move(_) | Sort::Number(_) | Sort::Bar)
        });
        let is_numbered = |it: &[Lexeme]| it[0].number().is_some() && it[1].sort != Sort::Comma;
        // One player's column may have been run into a line.
        let is_column = lexemes.len() == 2 * moves
            && lexemes
                .iter()
                .step_by(2)
                .map(Lexeme::number)
                .is_sorted_by(|a, b| a.is_some() && a < b);
        let runs_on = moves > 0
            && !has_columns
            && !(is_column && moves > 1)
            && (lexemes.windows(2).skip(1).filter(|it| is_numbered(it)).count() > 1
                || moves > 2 && lexemes.iter().any(|it| it.sort == Sort::Comma)
                || above.is_some_and(|above| above.runs_on));
        let is_row = match moves {
            0 => {
                above.is_some_and(|above| above.is_row && !above.runs_on)
                    && words <= REMARK
                    && !opens_part(text, moves)
            }
            _ if above.is_some_and(|above| above.has_columns) && lexemes[0].number().is_some() => {
                true
            }
            _ => words <= 2 || words <= REMARK.min(moves) || has_columns && words <= 2 * REMARK,
        };
        Line {
            text,
            right: page.across(span.end - 1) + 1,
            moves,
            words,
            has_columns: has_columns && moves > 0,
            is_row,
            is_numbered: lexemes.first().is_some_and(|first| first.number().is_some()),
            runs_on,
            bracketed: if depth > 0 && open < LONGEST_BRACKET { open + 1 } else { 0 },
        }
    }

    /// Whether it ends some running text, above a label or a short numbered row.
    fn is_before_item(&self, below: &Line, is_short: bool) -> bool {
        let word = self.text.rsplit(' ').next().unwrap_or_default();
        let is_number = word.len() < 5 && word.bytes().all(|it| it.is_ascii_digit() || it == b'.');
        let has_stop = word.ends_with('.') && !word.ends_with("..") && !is_number;
        let opens = match below.is_numbered {
            true => has_stop && below.is_row && is_short,
            false => {
                (has_stop || word.ends_with([';', ':'])) && heading::label(below.text).is_some()
            }
        };
        (self.runs_on || !self.is_row) && self.bracketed == 0 && below.moves > 0 && opens
    }

    /// Whether a new paragraph begins with the line below, in a block of that `width`.
    fn is_last(&self, below: &Line, width: usize) -> bool {
        /// A longer line was never wrapped.
        const WIDEST: usize = 200;
        let is_short =
            |line: &Line, room: usize| width > WIDEST || 5 * (line.right + room) < 4 * width;
        let is_short_of_room = is_short(self, below.text.find(' ').unwrap_or(below.text.len()));
        let is_ended = self.text.ends_with(['.', ':', ']', '!', '?']) || self.text.ends_with("--");
        match (self.is_row, below.is_row) {
            _ if self.is_before_item(below, is_short(below, 0)) => true,
            (true, true) => self.runs_on && self.bracketed == 0 && is_short_of_room,
            _ if self.bracketed > 0 && !is_short_of_room => false,
            (true, false) => {
                is_short_of_room || self.has_columns || opens_part(below.text, below.moves)
            }
            (false, true) => {
                is_short_of_room
                    || below.has_columns
                    || is_ended && is_short(below, 0) && self.moves == 0
                    || self.words == 0 && !below.runs_on
                    || !below.text.contains(char::is_alphanumeric)
                    || names_sides(self.text)
            }
            (false, false) if below.text.starts_with(char::is_lowercase) && !is_ended => false,
            (false, false) => {
                is_short_of_room && !names_sides(self.text)
                    || is_ended && opens_part(below.text, below.moves)
            }
        }
    }
}

fn opens_part(line: &str, moves: usize) -> bool {
    heading::label(line).is_some()
        || heading::of(line, moves > 0)
            .is_some_and(|it| it != Heading::Capitals || !line.contains(['|', '.']))
}

/// Parts a block where a line ends short, or prose gives way to rows.
fn split(page: &Page, spans: &[Span], mut lexemes: Vec<Lexeme>, paragraphs: &mut Vec<Paragraph>) {
    /// No column of print is narrower.
    const NARROWEST: usize = 36;
    let mut lines: Vec<Line> = Vec::new();
    for span in spans {
        let from = |at: usize| lexemes.partition_point(|lexeme| lexeme.span.start < at);
        lines.push(Line::new(page, span, &lexemes[from(span.start)..from(span.end)], lines.last()));
    }
    // Rules and numbers over a table are part of it.
    for at in (1..lines.len()).rev() {
        let text = lines[at - 1].text;
        let is_year = matches!(text.as_bytes(), [b'1' | b'2', _, _, b'0'..=b'9', b'.']);
        lines[at - 1].is_row |= lines[at].is_row && !text.contains(char::is_alphabetic) && !is_year;
    }
    let width = lines.iter().map(|line| line.right).fold(NARROWEST, usize::max);
    let kind =
        page.blocks[page.blocks.partition_point(|(span, _)| span.start <= spans[0].start) - 1].1;
    let (mut first, mut lexemes) = (0, lexemes.drain(..).peekable());
    for group in
        lines.chunk_by(|above, below| kind == BlockKind::Heading || !above.is_last(below, width))
    {
        let span = spans[first].start..spans[first + group.len() - 1].end;
        first += group.len();
        let own = std::iter::from_fn(|| lexemes.next_if(|it| it.span.start < span.end)).collect();
        let count = |test: fn(&&Line) -> bool| group.iter().filter(test).count();
        let is_rows = group[0].is_row
            && 3 * count(|line| line.is_row) > 2 * group.len()
            && 2 * count(|line| line.runs_on) < group.len();
        paragraphs.push(paragraph(page, span, own, kind, is_rows));
    }
}

fn paragraph(
    page: &Page,
    span: Span,
    mut lexemes: Vec<Lexeme>,
    kind: BlockKind,
    is_rows: bool,
) -> Paragraph {
    let text = &page.plain()[span.clone()];
    let has_moves = lexemes.iter().any(Lexeme::is_move);
    let is_numbered = lexemes.first().is_some_and(|first| first.number().is_some());
    let label = heading::label(text).filter(|_| !is_numbered);
    let is_picture = text
        .strip_prefix(['[', '(', '{'])
        .is_some_and(|it| it[..it.len().min(13)].contains("lustration"));
    let heading =
        heading::of(text, has_moves).or((kind == BlockKind::Heading).then_some(Heading::Declared));
    let part = match heading.filter(|_| label.is_none()) {
        _ if is_picture => Part::Picture,
        Some(heading) if !is_rows || heading == Heading::Numbered => Part::Heading(heading),
        _ if is_rows && has_moves => Part::Rows,
        _ => Part::Prose,
    };
    if has_moves {
        marks::attach(page, &mut lexemes, is_rows);
    } else if lexemes.iter().any(|lexeme| lexeme.sort == Sort::Word) {
        lexemes = Vec::new();
    }
    let (label, length) = label.unzip();
    Paragraph { body: span.start + length.unwrap_or(0), span, part, label, lexemes }
}
