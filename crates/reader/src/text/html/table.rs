//! A table as rows of columns, padded with spaces.

use super::flow::{Letter, Line, Role};

/// A cell with a longer line holds prose, and its row is set as paragraphs.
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

    pub fn open_cell(&mut self, columns: usize) {
        if !std::mem::replace(&mut self.row_is_open, true) {
            self.rows.push(Vec::new());
        }
        if let Some(row) = self.rows.last_mut() {
            let column = row.last().map_or(0, |last| last.column + last.columns);
            row.push(Cell { lines: Vec::new(), column, columns: columns.clamp(1, MOST_COLUMNS) });
        }
    }

    /// What stands outside any cell, as a caption does, has a row to itself.
    pub fn add(&mut self, line: Line) {
        self.size += line.len();
        if !self.row_is_open && !line.is_empty() {
            self.open_cell(MOST_COLUMNS);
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

    pub fn lines(self) -> impl Iterator<Item = Line> {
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
        line.len() <= WIDEST_CELL && line.iter().all(|letter| letter.role == Role::Text)
    };
    let fits = |cell: &Cell| cell.column < MOST_COLUMNS && cell.lines.len() <= TALLEST_CELL;
    row.iter().all(|cell| fits(cell) && cell.lines.iter().all(is_short))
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
            let harden = |letter: Letter| Letter {
                c: if letter.is_space() { Letter::PADDING.c } else { letter.c },
                ..letter
            };
            line.extend(part.into_iter().map(harden));
        }
    }
    lines
}
