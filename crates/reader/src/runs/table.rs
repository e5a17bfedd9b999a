//! A table as rows and columns of cells.

use fireside_game::GameKind;

use super::lines::Stretch;
use crate::page::Page;
use crate::scan::{Lexeme, Sort};

/// Moves that are at least so many half characters apart are in different columns.
const NARROWEST_GAP: usize = 7;
/// A table with more is a paragraph.
const MOST_COLUMNS: usize = 24;

/// A move with the number before it and the marks and brackets after it; or some words.
pub(super) struct Cell<'a> {
    pub lexemes: Stretch<'a>,
    /// Twice the place of its move: of the middle at draughts, and of the first letter at chess.
    across: usize,
    pub has_move: bool,
}

pub(super) struct Table<'a> {
    pub rows: Vec<Vec<Cell<'a>>>,
}

/// How the columns of a table are told.
#[derive(Clone, Copy)]
pub(super) enum Columns {
    ByPlace,
    /// For a table that has lost its spacing.
    ByCount,
}

impl Cell<'_> {
    /// Whether a lexeme outside all brackets, with `next` after it in its line, belongs to this cell.
    fn takes(&self, lexeme: &Lexeme, next: Option<&Lexeme>, page: &Page) -> bool {
        /// A mark that is fewer characters than this after a move is that move's.
        const NEAR: usize = 4;
        let is_after_gap = |it: &Lexeme| page.plain()[..it.span.start].ends_with("  ");
        let (last, is_apart) = (self.lexemes[self.lexemes.len() - 1], is_after_gap(lexeme));
        let is_before_move = next.is_some_and(|next| {
            next.is_move() && (!is_after_gap(next) || lexeme.sort != Sort::Mark)
        });
        match (lexeme.sort, last.sort) {
            (Sort::Open | Sort::Comma, _) => true,
            (Sort::Number(_), _) => {
                self.lexemes.len() == 1 && last.sort == Sort::Word && !is_apart && !is_before_move
            }
            (Sort::Move(_) | Sort::Dots, Sort::Number(_) | Sort::Dots | Sort::Comma) => {
                self.lexemes.iter().all(|it| it.sort != Sort::Word) && !self.has_move
            }
            (Sort::Move(_), Sort::Mark) => !self.has_move && !is_apart,
            (Sort::Mark, Sort::Move(_)) => {
                !is_apart
                    || !is_before_move
                        && page.across(lexeme.span.start) < page.across(last.span.end - 1) + NEAR
            }
            (Sort::Move(_), _) | (_, Sort::Move(_)) => false,
            _ => !is_apart && !self.has_move,
        }
    }
}

impl<'a> Table<'a> {
    pub fn new(page: &Page, lines: &[Stretch<'a>], kind: GameKind) -> Self {
        let mut depth = 0;
        let row = |line: &Stretch<'a>| {
            let mut cells: Vec<Cell> = Vec::new();
            for (at, &lexeme) in line.iter().enumerate() {
                let is_move = depth == 0 && lexeme.is_move();
                let (left, right) =
                    (page.across(lexeme.span.start), page.across(lexeme.span.end.max(1) - 1));
                let across = left + if kind == GameKind::Chess { left } else { right };
                let next = line.get(at + 1).copied();
                let joins =
                    cells.last().is_some_and(|cell| depth > 0 || cell.takes(lexeme, next, page));
                depth = (depth + lexeme.nesting()).max(0);
                match cells.last_mut().filter(|_| joins) {
                    _ if matches!(lexeme.sort, Sort::Bar | Sort::Rule) => {}
                    Some(cell) => {
                        cell.lexemes.push(lexeme);
                        (cell.across, cell.has_move) =
                            if is_move { (across, true) } else { (cell.across, cell.has_move) };
                    }
                    None => cells.push(Cell { lexemes: vec![lexeme], across, has_move: is_move }),
                }
            }
            cells
        };
        let mut rows: Vec<Vec<Cell>> = lines.iter().map(row).collect();
        // A number between the rows of the two sides is that of every move above it.
        for at in 1..rows.len().saturating_sub(1) {
            let numbers = |row: &[Cell]| {
                row.iter().flat_map(|it| &it.lexemes).filter(|it| it.number().is_some()).count()
            };
            let moves = |row: &[Cell]| row.iter().filter(|cell| cell.has_move).count();
            if (numbers(&rows[at]), moves(&rows[at]), numbers(&rows[at - 1])) == (1, 0, 0)
                && rows[at][0].lexemes[0].number().is_some()
                && moves(&rows[at - 1]) > 0
                && moves(&rows[at + 1]) > 0
            {
                let number = rows[at].remove(0);
                rows[at - 1].insert(0, number);
            }
        }
        Table { rows }
    }

    /// The rows in tiers of so many that have moves.
    pub fn tiers(self, height: usize) -> Vec<Table<'a>> {
        let mut count = 0;
        self.split(|row| {
            let has_move = row.iter().any(|cell| cell.has_move);
            let is_first = count == height && (has_move || !row.is_empty());
            count = if is_first { 0 } else { count } + usize::from(has_move);
            is_first
        })
    }

    /// The table in parts, each from a row that opens with the label of a mark above it.
    pub fn notes(self, plain: &str) -> Vec<Table<'a>> {
        let mut seen = Vec::new();
        self.split(|row| {
            let mut marks =
                row.iter().flat_map(|cell| &cell.lexemes).filter(|it| it.sort == Sort::Mark);
            let first = row.first().map(|cell| cell.lexemes[0]).filter(|it| it.sort == Sort::Mark);
            let is_note = first.is_some_and(|mark| seen.contains(&mark.label(plain)));
            seen.extend(marks.by_ref().map(|mark| mark.label(plain)).take(MOST_COLUMNS));
            is_note
        })
    }

    fn split(self, mut is_first: impl FnMut(&[Cell]) -> bool) -> Vec<Table<'a>> {
        let mut parts: Vec<Table> = Vec::new();
        for row in self.rows {
            match (is_first(&row), parts.last_mut()) {
                (false, Some(part)) => part.rows.push(row),
                _ => parts.push(Table { rows: vec![row] }),
            }
        }
        parts
    }

    /// The cells of each column, with their rows.
    pub fn columns(&self, how: Columns) -> Vec<Vec<(usize, &Cell<'a>)>> {
        let mut places: Vec<usize> = self
            .rows
            .iter()
            .flatten()
            .filter(|cell| cell.has_move)
            .map(|cell| cell.across)
            .collect();
        places.sort_unstable();
        let centres: Vec<usize> = places
            .chunk_by(|a, b| b - a < NARROWEST_GAP)
            .map(|group| group[group.len() / 2])
            .collect();
        let mut columns = vec![Vec::new(); MOST_COLUMNS + 2];
        for (row, cells) in self.rows.iter().enumerate() {
            let is_name = |cell: &Cell| !cell.has_move && cell.lexemes[0].number().is_none();
            let named = usize::from(
                cells.first().is_some_and(is_name)
                    && centres
                        .first()
                        .is_some_and(|&first| cells[0].across + NARROWEST_GAP < first),
            );
            for (count, cell) in cells.iter().enumerate() {
                let nearest =
                    (0..centres.len()).min_by_key(|&column| centres[column].abs_diff(cell.across));
                // A number over or before a column belongs to it.
                let following =
                    centres.iter().position(|&centre| centre + NARROWEST_GAP + 2 > cell.across);
                let column = match how {
                    _ if count < named => 0,
                    Columns::ByCount => 1 + count - named,
                    _ if !cell.has_move && cell.lexemes[0].number().is_some() => {
                        1 + following.or(nearest).unwrap_or(0)
                    }
                    _ if !cell.has_move
                        && centres
                            .last()
                            .is_some_and(|last| cell.across > last + NARROWEST_GAP) =>
                    {
                        1 + centres.len()
                    }
                    _ => 1 + nearest.unwrap_or(0),
                };
                columns[column.min(MOST_COLUMNS + 1)].push((row, cell));
            }
        }
        columns.retain(|column| !column.is_empty());
        columns
    }
}
