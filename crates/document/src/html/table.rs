//! A table: its cells in their columns, and padded with spaces to be shown.

use super::letter::{Letter, Line, Role};

/// A cell with a longer line holds prose, and is set as paragraphs below its row.
const WIDEST_CELL: usize = 48;
/// A row with more columns is no table of moves or diagram, and padding it could take any room.
const MOST_COLUMNS: usize = 24;
/// Nor is one whose cells have more lines than the longest game.
const TALLEST_CELL: usize = 2000;
const INDENT: usize = 4;
const GAP: usize = 3;

#[derive(Default)]
pub(super) struct Table {
    rows: Vec<Vec<Cell>>,
    row_is_open: bool,
    size: usize,
    /// For each column, the number of the last row that a cell reaches down to.
    covered: [usize; MOST_COLUMNS],
}

struct Cell {
    lines: Vec<Line>,
    /// The column that it begins in, and how many it covers.
    column: usize,
    columns: usize,
}

impl Table {
    /// How many letters it holds.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn end_row(&mut self) {
        self.row_is_open = false;
    }

    /// Opens a cell that covers so many columns and rows: no rows means all that follow.
    pub fn open_cell(&mut self, columns: usize, rows: usize) {
        if !std::mem::replace(&mut self.row_is_open, true) {
            self.rows.push(Vec::new());
        }
        let (number, columns) = (self.rows.len(), columns.clamp(1, MOST_COLUMNS));
        if let Some(row) = self.rows.last_mut() {
            let next = row.last().map_or(0, |last| last.column + last.columns);
            let column =
                next + self.covered.iter().skip(next).take_while(|&&to| to >= number).count();
            let last_row = rows.checked_sub(1).map_or(usize::MAX, |more| number + more);
            self.covered.iter_mut().skip(column).take(columns).for_each(|to| *to = last_row);
            row.push(Cell { lines: Vec::new(), column, columns });
        }
    }

    /// What stands outside any cell, as a caption does, has a row to itself.
    pub fn add(&mut self, line: Line) {
        self.size += line.len();
        if !self.row_is_open && !line.is_empty() {
            self.open_cell(MOST_COLUMNS, 1);
            self.rows
                .last_mut()
                .into_iter()
                .flatten()
                .for_each(|cell| cell.lines = vec![line.clone()]);
            self.end_row();
        } else if let Some(cell) = self.rows.last_mut().and_then(|row| row.last_mut()) {
            cell.lines.push(line);
        }
    }

    /// Whether some row has short cells and then prose.
    pub fn has_remarks(&self) -> bool {
        self.rows.iter().any(|row| remark(row).is_some())
    }

    /// Unless it `keeps_rows`, one cell of prose turns its whole row into paragraphs.
    pub fn lines(mut self, keeps_rows: bool) -> impl Iterator<Item = Line> {
        let parted = |mut row: Vec<Cell>| {
            let rest = remark(&row).filter(|_| keeps_rows).map(|at| row.split_off(at));
            [row].into_iter().chain(rest)
        };
        self.rows = self.rows.into_iter().flat_map(parted).collect();
        let mut widths = [0; MOST_COLUMNS];
        let cells = self.rows.iter().filter(|row| is_tabular(row)).flatten();
        for cell in cells.filter(|cell| cell.columns == 1) {
            let widest =
                cell.lines.iter().map(|line| line.len() + GAP).filter(|&width| width > GAP);
            widths[cell.column] = widest.fold(widths[cell.column], usize::max);
        }
        let set = move |row: Vec<Cell>| {
            if is_tabular(&row) { side_by_side(row, &widths) } else { one_below_another(row) }
        };
        self.rows.into_iter().flat_map(set)
    }
}

fn is_tabular(row: &[Cell]) -> bool {
    let is_short = |line: &Line| {
        line.len() <= WIDEST_CELL
            && line.iter().all(|letter| matches!(letter.role, Role::Text | Role::Cell(_)))
    };
    let fits = |cell: &Cell| cell.column < MOST_COLUMNS && cell.lines.len() <= TALLEST_CELL;
    row.iter().all(|cell| fits(cell) && cell.lines.iter().all(is_short))
}

/// The first cell of prose in a row, if at least two short ones with words come before it.
fn remark(row: &[Cell]) -> Option<usize> {
    let at = row.chunks(1).position(|cell| !is_tabular(cell))?;
    let filled = row[..at].iter().filter(|cell| cell.lines.iter().any(|line| !line.is_empty()));
    (filled.count() > 1).then_some(at)
}

fn one_below_another(row: Vec<Cell>) -> Vec<Line> {
    let cells = row.into_iter().flat_map(|cell| cell.lines.into_iter().chain([Line::new()]));
    [Line::new()].into_iter().chain(cells).collect()
}

fn side_by_side(row: Vec<Cell>, widths: &[usize]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for cell in row {
        let start = INDENT + widths[..cell.column].iter().sum::<usize>();
        for (number, part) in cell.lines.into_iter().filter(|line| !line.is_empty()).enumerate() {
            lines.resize(lines.len().max(number + 1), Line::new());
            let line = &mut lines[number];
            line.resize(start.max(line.len() + GAP), Letter::PADDING);
            let column = cell.column as u32;
            let is_nested = part.iter().any(|letter| letter.role != Role::Text);
            let harden = |letter: Letter| Letter {
                c: if letter.is_space() { Letter::PADDING.c } else { letter.c },
                role: match letter.role {
                    Role::Cell(inner) => {
                        Role::Cell(inner.saturating_add(column * MOST_COLUMNS as u32))
                    }
                    _ if is_nested && letter.line == 0 => Role::Text,
                    _ => Role::Cell(column),
                },
                ..letter
            };
            line.extend(part.into_iter().map(harden));
        }
    }
    lines
}
