//! The cells of a table: each move with its number, its side and its marks, and each remark.

use fireside_chess::Pattern;
use fireside_game::GameKind;

use super::lex::{Lexeme, Sort};
use super::passage::{Token, ply};
use super::row::Line;
use crate::moves::chess_patterns;
use crate::page::Span;

/// The words with which old books say that Black makes the same move as White.
const DITTOS: [&str; 5] = ["same", "Same", "ditto", "Ditto", "Do"];

#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub span: Span,
    pub row: usize,
    /// Twice the column of its middle.
    pub middle: usize,
    /// The move number that governs it.
    pub number: Option<u32>,
    /// How many other numbers come before that in the row.
    pub block: usize,
    /// The move, unless the cell is words.
    pub token: Option<Token>,
    /// It is in brackets, or beyond the two moves that a number governs.
    pub aside: bool,
}

impl Cell {
    pub fn words(lexeme: &Lexeme, row: usize, line: &Line) -> Cell {
        let middle = lexeme.span.start + lexeme.span.end - 2 * line.span.start;
        Cell {
            span: lexeme.span.clone(),
            row,
            middle,
            number: None,
            block: 0,
            token: None,
            aside: false,
        }
    }
}

/// The cells of some rows, in the order of the text.
pub(super) fn cells(rows: &[&Line], plain: &str, kind: GameKind) -> Vec<Cell> {
    let numbered = kind == GameKind::Chess || counts_moves(rows, plain);
    let mut reader = Reader {
        plain,
        kind,
        numbered,
        marks_lead: marks_lead(rows),
        depth: 0,
        is_left_behind: false,
        cells: Vec::new(),
    };
    for (row, line) in rows.iter().enumerate() {
        if kind == GameKind::Draughts || !reader.join_turnover(row, line, rows) {
            reader.read_row(row, line);
        }
    }
    place_lone_moves(&mut reader.cells);
    reader.cells
}

/// Whether the numbers in a table of draughts count its moves. In a guide they name variations.
fn counts_moves(rows: &[&Line], plain: &str) -> bool {
    let numbers: Vec<u32> =
        rows.iter().filter_map(|row| row.numbers(plain).first().copied()).collect();
    let in_order = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let with_moves = rows.iter().filter(|row| row.moves(GameKind::Draughts) > 0).count();
    let is_plain = |row: &&Line| row.count(Sort::Mark) == 0 || row.moves(GameKind::Draughts) == 2;
    2 * numbers.len() > with_moves
        && 2 * in_order + 1 >= numbers.len()
        && (numbers.len() > 2 || rows.iter().all(is_plain))
        || numbers.len() == 1
            && rows
                .iter()
                .all(|row| row.moves(GameKind::Draughts) <= 2 && row.count(Sort::Mark) == 0)
            && rows.len() <= 2
}

/// Whether the table puts the mark of a note before its move.
fn marks_lead(rows: &[&Line]) -> bool {
    let is_mark = |lexeme: Option<&Lexeme>| lexeme.is_some_and(|lexeme| lexeme.sort == Sort::Mark);
    rows.iter().any(|row| is_mark(row.lexemes.first()))
        || !rows.iter().any(|row| is_mark(row.lexemes.last()))
}

struct Reader<'a> {
    plain: &'a str,
    kind: GameKind,
    numbered: bool,
    marks_lead: bool,
    /// How many brackets are open.
    depth: usize,
    /// They were opened beside a move that the other column has answered since, so any move within
    /// them would be taken for a variation of the wrong one.
    is_left_behind: bool,
    cells: Vec<Cell>,
}

/// What has been read of a row.
#[derive(Default)]
struct RowSoFar {
    number: Option<u32>,
    block: usize,
    /// The moves, or rows of dots, since the number.
    filled: usize,
    /// The place of each move shows whose it is.
    is_paired: bool,
    /// The columns are variations, and the number counts plies.
    is_grid: bool,
    /// For the next move.
    marks: Vec<(String, bool)>,
    /// The brackets left open in the first player's column, which go on in the row below.
    left_open: usize,
}

impl RowSoFar {
    /// Takes a move number. One that is not the same as the last begins another block.
    fn meet(&mut self, number: u32) {
        if self.number != Some(number) {
            self.block += usize::from(self.filled > 0 || self.number.is_some());
            (self.number, self.filled) = (Some(number), 0);
        }
    }
}

impl Reader<'_> {
    fn read_row(&mut self, row: usize, line: &Line) {
        let (plain, is_chess) = (self.plain, self.kind == GameKind::Chess);
        let numbers = if self.numbered { line.numbers(plain) } else { Vec::new() };
        let mut so_far = RowSoFar {
            // A number between the two moves governs both.
            number: numbers
                .first()
                .copied()
                .filter(|_| numbers.len() == 1 && line.moves(self.kind) <= 3),
            is_paired: line.moves(self.kind) == 2 || numbers.len() > 1,
            is_grid: !is_chess && line.count(Sort::Bar) > 0,
            ..RowSoFar::default()
        };
        self.depth = if numbers.is_empty() { self.depth } else { 0 };
        for (at, lexeme) in line.lexemes.iter().enumerate() {
            let heads_column = plain[..lexeme.span.start].ends_with("  ")
                && lexeme.number(plain).is_some_and(|number| so_far.number == Some(number));
            if heads_column && so_far.filled == 1 {
                so_far.left_open += std::mem::take(&mut self.depth);
            }
            let cell = Cell {
                number: so_far.number,
                block: so_far.block,
                aside: self.depth > 0,
                ..Cell::words(lexeme, row, line)
            };
            let next = line.lexemes.get(at + 1);
            let leads_move = next
                .is_some_and(|next| next.is_move() || matches!(next.sort, Sort::Dots | Sort::Rule));
            let is_number =
                self.numbered && self.depth == 0 && (leads_move || lexeme.sort != Sort::Mark);
            let is_letter = !is_chess
                && lexeme.span.len() == 1
                && next.is_none_or(|next| next.sort != Sort::Word);
            self.is_left_behind &= self.depth > 0;
            match lexeme.sort {
                Sort::Move(_) if self.is_left_behind => {}
                Sort::Move(kind) if kind == self.kind => self.add_move(cell, line, &mut so_far),
                Sort::Word
                    if is_chess
                        && so_far.filled == 1
                        && DITTOS.contains(&&plain[lexeme.span.clone()]) =>
                {
                    self.add_ditto(cell, line, &mut so_far);
                }
                Sort::Word | Sort::Number(_) | Sort::Mark
                    if !(is_number && leads_move) && self.joins_words(&cell) => {}
                _ if is_number && let Some(number) = lexeme.number(plain) => so_far.meet(number),
                Sort::Dots | Sort::Rule
                    if so_far.filled == 0 && !so_far.is_grid && self.depth == 0 =>
                {
                    (so_far.filled, so_far.is_paired) = (1, true);
                }
                Sort::Open => self.depth += 1,
                Sort::Close => self.depth = self.depth.saturating_sub(1),
                Sort::Word if !is_letter => self.cells.push(cell),
                Sort::Mark | Sort::Number(_) | Sort::Word => {
                    so_far.marks.extend(self.mark(lexeme, row, next.filter(|next| next.is_move())));
                }
                _ => {}
            }
        }
        self.depth += so_far.left_open;
        self.is_left_behind |= so_far.left_open > 0;
    }

    fn add_move(&mut self, cell: Cell, line: &Line, so_far: &mut RowSoFar) {
        let mut token = Token::new(self.plain, cell.span.clone());
        let is_second = so_far.filled > 0;
        token.damaged = line.mended && chess_patterns(&token.text).is_empty();
        token.may_be_debris =
            token.damaged && !is_second && so_far.is_paired && !line.is_spaced(self.plain);
        token.marks = std::mem::take(&mut so_far.marks);
        token.ply = so_far.number.and_then(|number| ply(number, is_second));
        let shows_side = so_far.is_paired
            && !so_far.is_grid
            && (so_far.number.is_some() || self.kind == GameKind::Chess);
        token.second = shows_side.then_some(is_second);
        let is_extra = so_far.filled > 1 && so_far.number.is_some() && !so_far.is_grid;
        // In chess a third move is more likely a spoilt one, cut in two.
        let aside = cell.aside
            || is_extra && (self.kind == GameKind::Draughts || line.is_spaced(self.plain));
        so_far.filled += usize::from(!cell.aside);
        self.cells.push(Cell { token: Some(token), aside, ..cell });
    }

    /// Takes a line as the rest of the cells above it, if each of its own parts completes one.
    fn join_turnover(&mut self, row: usize, line: &Line, rows: &[&Line]) -> bool {
        let plain = self.plain;
        let above =
            self.cells.iter().rposition(|cell| cell.row + 1 < row).map_or(0, |earlier| earlier + 1);
        let is_joined = |a: &Lexeme, b: &Lexeme| !plain[a.span.end..b.span.start].contains("  ");
        let completed = line.lexemes.chunk_by(is_joined).map(|part| {
            let rest = part[0].span.start..part[part.len() - 1].span.end;
            let is_over = |cell: &Cell| {
                cell.span.start - rows[cell.row].span.start <= rest.start - line.span.start
            };
            let index = above
                + self.cells[above..]
                    .iter()
                    .rposition(|cell| cell.token.is_some() && is_over(cell))?;
            let (cell, margin) = (&self.cells[index], rows[self.cells[index].row].span.end);
            let text =
                format!("{} {}", plain[cell.span.start..margin].split("  ").next()?, &plain[rest]);
            (cell.number.is_some() && chess_patterns(&text).iter().any(Pattern::is_descriptive))
                .then_some((index, text))
        });
        let completed: Vec<(usize, String)> = completed.collect::<Option<_>>().unwrap_or_default();
        for (index, text) in &completed {
            self.cells[*index].token.iter_mut().for_each(|token| token.text.clone_from(text));
        }
        !completed.is_empty()
    }

    /// Adds "The same" as a copy of the move before it.
    fn add_ditto(&mut self, cell: Cell, line: &Line, so_far: &mut RowSoFar) {
        let Some(text) =
            self.cells.iter().rev().find_map(|cell| Some(cell.token.as_ref()?.text.clone()))
        else {
            return;
        };
        self.add_move(cell, line, so_far);
        let token = self.cells.last_mut().and_then(|cell| cell.token.as_mut());
        token.into_iter().for_each(|token| token.text.clone_from(&text));
    }

    /// Adds a word to the remark just before it, unless it stands in another column.
    fn joins_words(&mut self, word: &Cell) -> bool {
        let words =
            self.cells.last_mut().filter(|last| last.token.is_none() && last.row == word.row);
        let Some(words) = words.filter(|words| {
            !self.plain[words.span.end..word.span.start].contains("  ")
                && !self.plain[words.span.end..word.span.start].contains('|')
        }) else {
            return false;
        };
        words.middle += word.span.end - words.span.end;
        words.span.end = word.span.end;
        true
    }

    /// Gives a mark to the move before it, and returns it for the move after: either may be meant.
    fn mark(&mut self, mark: &Lexeme, row: usize, next: Option<&Lexeme>) -> Option<(String, bool)> {
        let (label, is_draughts) = (mark.label(self.plain), self.kind == GameKind::Draughts);
        let previous = self
            .cells
            .last_mut()
            .filter(|cell| cell.row == row)
            .and_then(|cell| cell.token.as_mut());
        let gap_before = previous
            .as_ref()
            .map_or(usize::MAX, |token| mark.span.start.saturating_sub(token.span.end));
        // A square of one figure is set a space further in.
        let padding = |next: &Lexeme| {
            usize::from(
                is_draughts
                    && !self.plain[next.span.start + 1..].starts_with(|c: char| c.is_ascii_digit()),
            )
        };
        let gap_after = next.map_or(usize::MAX, |next| {
            (next.span.start - mark.span.end).saturating_sub(padding(next)).max(1)
        });
        let leads =
            gap_after < gap_before || gap_after == gap_before && self.marks_lead && is_draughts;
        previous.into_iter().for_each(|token| token.marks.push((label.clone(), !leads)));
        next.map(|_| (label, leads))
    }
}

/// Tells whose a row's only move is, by the column that it stands in or by the rows around it.
fn place_lone_moves(cells: &mut [Cell]) {
    let middles = |second: bool| {
        let is_of_side = |cell: &&Cell| {
            cell.block == 0 && cell.token.as_ref().is_some_and(|token| token.second == Some(second))
        };
        cells.iter().filter(is_of_side).map(|cell| cell.middle).collect::<Vec<_>>()
    };
    let divide = middles(false)
        .into_iter()
        .max()
        .zip(middles(true).into_iter().min())
        .filter(|(first, second)| first < second);
    let mut moves: Vec<&mut Cell> =
        cells.iter_mut().filter(|cell| cell.token.is_some() && !cell.aside).collect();
    for at in 0..moves.len() {
        let ply = |at: usize| moves.get(at)?.token.as_ref()?.ply;
        let is_alone = [at.wrapping_sub(1), at + 1]
            .iter()
            .all(|&other| moves.get(other).is_none_or(|other| other.row != moves[at].row));
        let opens_table = at == 0
            && ply(1).is_some_and(|next| ply(0).is_some_and(|ply| ply > 0 && ply + 2 == next));
        let repeats_number = at > 0 && ply(at).is_some() && ply(at - 1) == ply(at);
        let in_second_column = divide.is_some_and(|(first, second)| {
            (first + second..3 * second).contains(&(2 * moves[at].middle))
        });
        if is_alone
            && (repeats_number || in_second_column || opens_table)
            && let Some(token) = moves[at].token.as_mut().filter(|token| token.second.is_none())
        {
            token.ply = token.ply.map(|ply| ply | 1);
        }
    }
}
