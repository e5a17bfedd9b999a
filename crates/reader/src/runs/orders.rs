//! The ways through a table, other than across it. Each gives stretches of lexemes.

use super::lines::{Stretch, number_first};
use super::table::{Cell, Columns, Table};
use crate::scan::Sort;

impl<'a> Table<'a> {
    /// Down each column, or down each pair of columns row by row. A number at the head of a row is
    /// that of all its moves.
    pub fn down(&self, how: Columns, width: usize) -> Vec<Stretch<'a>> {
        let row_number = |row: usize| {
            let mut numbers = self.rows[row]
                .iter()
                .flat_map(|cell| &cell.lexemes)
                .filter(|it| it.number().is_some());
            let first = self.rows[row].first().map(|cell| cell.lexemes[0]);
            first.filter(|first| first.number().is_some() && numbers.nth(1).is_none() && width == 1)
        };
        let mut columns = self.columns(how);
        let first = columns.iter().position(|column| column.iter().any(|(_, cell)| cell.has_move));
        columns.drain(..first.unwrap_or(0));
        let stretch = |group: &[Vec<(usize, &Cell<'a>)>]| {
            let mut cells = group.concat();
            cells.sort_by_key(|&(row, _)| row);
            let lexemes = |&(row, cell): &(usize, &Cell<'a>)| {
                let number =
                    row_number(row).filter(|_| cell.has_move && cell.lexemes[0].number().is_none());
                number.into_iter().chain(cell.lexemes.clone())
            };
            cells.iter().flat_map(lexemes).collect()
        };
        let mut stretches: Vec<Stretch> = columns.chunks(width).map(stretch).collect();
        number_first(&mut stretches);
        stretches
    }

    /// In the order of the move numbers, if those make one series but do not stand in it.
    pub fn by_numbers(&self) -> Option<Stretch<'a>> {
        let (mut groups, mut remarks): (Vec<(u32, Stretch)>, _) = (Vec::new(), Vec::new());
        for cell in self.rows.iter().flatten() {
            match (cell.lexemes[0].number().filter(|_| cell.has_move), groups.last_mut()) {
                (Some(number), _) => groups.push((number, cell.lexemes.clone())),
                (None, Some((_, group))) if cell.has_move => group.extend(&cell.lexemes),
                (None, group) => remarks.push((group.map(|(number, _)| *number), &cell.lexemes)),
            }
        }
        // Only the words after the last move, or at the foot, can be a result.
        let ends = [groups.iter().map(|it| it.0).max(), groups.last().map(|it| it.0)];
        let tail =
            remarks.into_iter().filter(|(after, _)| ends.contains(after)).flat_map(|it| it.1);
        let was_sorted = groups.is_sorted_by_key(|&(number, _)| number);
        groups.sort_by_key(|&(number, _)| number);
        let moves = |like: &[(u32, Stretch)]| {
            like.iter().flat_map(|(_, group)| group).filter(|it| it.is_move()).count()
        };
        let whole = groups.chunk_by(|a, b| a.0 == b.0).filter(|like| moves(like) == 2).count();
        let span = groups.last()?.0 - groups[0].0 + 1;
        let words = self
            .rows
            .iter()
            .flatten()
            .flat_map(|cell| &cell.lexemes)
            .filter(|it| it.sort == Sort::Word);
        // Notes give some numbers again.
        let is_bare =
            moves(&groups) <= 2 * span as usize + 1 && words.count() <= 6 + span as usize / 4;
        let is_series = span > 1 && 4 * (whole + 1) > 3 * span as usize && whole > 1 && is_bare;
        (is_series && !was_sorted)
            .then(|| groups.into_iter().flat_map(|(_, group)| group).chain(tail.copied()).collect())
    }

    /// One move from the first half, then one from the second, as when a scanner reads one player's
    /// column before the other's.
    pub fn by_halves(&self) -> Option<Stretch<'a>> {
        let is_turn =
            |cell: &&Cell| cell.has_move || cell.lexemes.iter().any(|it| it.sort == Sort::Dots);
        let cells: Vec<&Cell> = self.rows.iter().flatten().filter(is_turn).collect();
        let (first, second) = cells.split_at(cells.len().div_ceil(2));
        let numbers: Vec<u32> =
            first.iter().map(|cell| cell.lexemes[0].number()).collect::<Option<_>>()?;
        let turns = (0..first.len()).flat_map(|at| [first.get(at), second.get(at)]).flatten();
        let is_alike = second
            .iter()
            .zip(&numbers)
            .all(|(cell, &number)| cell.lexemes[0].number().is_none_or(|it| it == number));
        (is_alike && numbers.len() > 2 && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]))
            .then(|| turns.flat_map(|cell| cell.lexemes.clone()).collect())
    }
}

/// The orders of so many moves, had they stood in columns before their rows were run together.
pub(super) fn unfoldings(moves: usize) -> impl Iterator<Item = Vec<usize>> {
    const MOST_FOLDED: usize = 8;
    let order = move |heights: Vec<usize>| {
        let cells =
            (0..heights[0]).flat_map(|row| (0..heights.len()).map(move |column| (column, row)));
        let mut cells: Vec<_> =
            cells.filter(|&(column, row)| row < heights[column]).zip(0..).collect();
        cells.sort_unstable();
        cells.into_iter().map(|(_, index)| index).collect()
    };
    (2..=MOST_FOLDED.min(moves / 2)).flat_map(move |columns| {
        let height = moves.div_ceil(columns);
        // Either the last column is short, or the last row.
        let filled = (0..columns).map(|column| moves.saturating_sub(column * height).min(height));
        let level = (0..columns).map(|column| (moves + columns - 1 - column) / columns);
        [order(filled.collect()), order(level.collect())]
    })
}
