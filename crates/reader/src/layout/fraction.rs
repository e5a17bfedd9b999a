//! Tables that set White's moves above a rule and Black's below it.
//!
//! ```text
//!     P-K4   Kt-KB3
//!   1 ---- 2 ------
//!     P-K4   P-Q3
//! ```

use super::cells::Cell;
use super::lex::Sort;
use super::passage::{Token, ply};
use super::row::Line;

/// The cells in the order of play, if the table is of this kind.
pub(super) fn cells(lines: &[&Line], plain: &str) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    for (at, rule) in lines.iter().enumerate().skip(1) {
        let (above, below) =
            (lines[at - 1], lines.get(at + 1).filter(|below| below.numbers(plain).is_empty()));
        let is_rule =
            rule.count(Sort::Rule) > 0 && rule.row_of.is_none() && !rule.text(plain).contains('+');
        let numbers = [above.numbers(plain), rule.numbers(plain)].concat();
        let is_divided = below.is_some() && numbers.len().max(rule.count(Sort::Rule)) > 1;
        if is_rule && (is_divided || !rule.numbers(plain).is_empty()) {
            cells.extend(tier(above, below.copied(), &numbers, at, plain));
        }
    }
    // The tiers may be meant to be read down the page, column by column.
    let mut plies: Vec<_> =
        cells.iter().map(|cell| cell.token.as_ref().and_then(|token| token.ply)).collect();
    plies.sort_unstable();
    if plies.windows(2).all(|pair| pair[0].is_some() && pair[0] < pair[1]) {
        cells.sort_by_key(|cell| cell.token.as_ref().map(|token| token.ply));
    }
    // Where one tier has the same number twice, each column is a line of its own.
    let mut tiers = cells.chunk_by(|a, b| a.row == b.row);
    if tiers.any(|tier| {
        tier.windows(2).any(|pair| {
            pair[0].block != pair[1].block
                && pair[0].number.is_some()
                && pair[0].number >= pair[1].number
        })
    }) {
        cells.sort_by_key(|cell| cell.block);
    } else {
        cells.iter_mut().for_each(|cell| cell.block = 0);
    }
    (!cells.is_empty()).then_some(cells)
}

/// The cells on both sides of one rule.
fn tier(above: &Line, below: Option<&Line>, numbers: &[u32], row: usize, plain: &str) -> Vec<Cell> {
    let side = |line: &Line, second: bool| -> Vec<Cell> {
        let printed =
            line.lexemes.iter().filter(|lexeme| lexeme.is_move() || lexeme.sort == Sort::Word);
        let token = |span| Token { second: Some(second), ..Token::new(plain, span) };
        printed
            .map(|lexeme| Cell {
                token: lexeme.is_move().then(|| token(lexeme.span.clone())),
                ..Cell::words(lexeme, row, line)
            })
            .collect()
    };
    let (white, black) = (side(above, false), below.map_or(Vec::new(), |below| side(below, true)));
    let moves = |cells: &[Cell]| {
        cells.iter().filter(|cell| cell.token.is_some()).map(|cell| cell.middle).collect::<Vec<_>>()
    };
    let (mut columns, under) = (moves(&white), moves(&black));
    // Where one side has fewer moves, only their places show which belong together.
    let by_place =
        columns.len() != under.len() && (above.is_spaced(plain) || columns.len() < under.len());
    if columns.len() < under.len() {
        columns = under;
    }
    let mut tier = Vec::new();
    for (second, side) in [(false, white), (true, black)] {
        for (index, mut cell) in side.into_iter().enumerate() {
            let nearest =
                (0..columns.len()).min_by_key(|&column| columns[column].abs_diff(cell.middle));
            let column = nearest.filter(|_| by_place).unwrap_or(index);
            cell.number = numbers.get(column).copied().filter(|_| numbers.len() >= columns.len());
            cell.token
                .iter_mut()
                .for_each(|token| token.ply = cell.number.and_then(|number| ply(number, second)));
            tier.push(Cell { block: column, ..cell });
        }
    }
    tier.sort_by_key(|cell| cell.block);
    tier
}
