//! Moves in rows and columns.

use super::annotator::Ply;
use super::layouts::Layout::{Halves, LetteredColumns, OrderedList, RowPerSide, Stacked};
use super::writer::BookWriter;

pub(super) type Rows = Vec<Vec<String>>;

impl BookWriter {
    fn cell(&mut self, ply: &Ply) -> String {
        let mark = ply.note.as_ref().map(|note| format!(" {}", self.aside(note)));
        ply.text.clone() + &mark.unwrap_or_default()
    }

    pub(super) fn unbroken_table(&mut self, plies: &[Ply]) {
        let (rows, sides) = (pairs(plies, |ply| self.cell(ply)), self.sides());
        let column = |rows: &[Vec<String>], at: usize| -> Vec<String> {
            rows.iter().map(|row| row[at].clone()).collect()
        };
        match self.layout {
            RowPerSide => rows.chunks(5).for_each(|tier| {
                let row = |at: usize| [vec![sides[at].clone()], column(tier, at)].concat();
                self.page.table(&[0, 1, 2].map(row));
            }),
            Halves => self.page.table(&side_by_side(&rows, rows.len().div_ceil(2))),
            Stacked => {
                let cells = (0..3).map(|at| column(&rows, at).join("<br/>\n")).collect();
                self.page.table(&[sides, cells]);
            }
            OrderedList => {
                let item = |row: &Vec<String>| format!("\n<li>{} &emsp; {}</li>", row[1], row[2]);
                self.page.block("ol", &rows.iter().map(item).collect::<String>());
            }
            _ => self.page.table(&[vec![sides], rows].concat()),
        }
    }

    /// The trunk and its result, then any numbered variations. Each replaces the move that bears
    /// its number.
    pub(super) fn down_columns(&mut self, trunk: &[Ply]) {
        let (mut lines, mut done) = (vec![trunk], 0);
        while let Some(&line) = lines.get(done) {
            let mut cell = |ply| match (self.layout, first_variation(ply)) {
                (LetteredColumns, _) => vec![self.cell(ply)],
                (_, None) => vec![ply.text.clone()],
                (_, Some(variation)) => {
                    lines.push(variation);
                    vec![format!("{} ({})", ply.text, lines.len() - 1)]
                }
            };
            let cells: Rows = line.iter().map(&mut cell).collect();
            if done > 0 {
                self.page.block("h4", &format!("Var. {done}."));
            }
            self.page.table(&side_by_side(&cells, cells.len().div_ceil(5).max(3)));
            self.close();
            done += 1;
        }
    }

    /// The head of a table.
    pub(super) fn sides(&self) -> Vec<String> {
        let first = self.dialect.kind().first_to_move().index();
        let sides = self.dialect.language.sides;
        ["", sides[first], sides[1 - first]].map(String::from).into()
    }
}

fn first_variation(ply: &Ply) -> Option<&[Ply]> {
    Some(ply.note.as_ref().filter(|note| !note.looks_ahead)?.variations.first()?)
}

/// Rows of a number, a move and its reply.
pub(super) fn pairs(plies: &[Ply], mut cell: impl FnMut(&Ply) -> String) -> Rows {
    let row = |pair: &[Ply]| {
        let mut row = vec![format!("{}.", pair[0].number), "...".into(), String::new()];
        pair.iter().for_each(|ply| row[if ply.opens { 1 } else { 2 }] = cell(ply));
        row
    };
    plies.chunk_by(|a, b| a.number == b.number).map(row).collect()
}

fn side_by_side(rows: &[Vec<String>], height: usize) -> Rows {
    let row = |at| rows.iter().skip(at).step_by(height).flatten().cloned().collect();
    (0..height.min(rows.len())).map(row).collect()
}
