//! The ways through a table, other than across it. Each gives stretches of lexemes.

use fireside_game::GameKind;

use crate::page::Page;
use crate::scan::{Lexeme, Sort};

pub(super) type Stretch<'a> = Vec<&'a Lexeme>;

/// Moves that are at least so many half characters apart are in different columns.
const NARROWEST_GAP: usize = 7;
/// A table with more is a paragraph.
const MOST_COLUMNS: usize = 24;

/// A move with the number before it and the marks and brackets after it; or some words.
struct Cell<'a> {
    lexemes: Stretch<'a>,
    /// Twice the place of its move: of the middle at draughts, and of the first letter at chess.
    across: usize,
    has_move: bool,
}

pub(super) struct Table<'a> {
    rows: Vec<Vec<Cell<'a>>>,
}

/// How the columns of a table are told.
#[derive(Clone, Copy)]
pub(super) enum Columns {
    ByPlace,
    /// For a table that has lost its spacing.
    ByCount,
}

/// Some lexemes by their lines. A number that stands between its two moves is put before them.
pub(super) fn lines<'a>(
    plain: &str,
    lexemes: impl Iterator<Item = &'a Lexeme>,
) -> Vec<Stretch<'a>> {
    let lexemes: Stretch = lexemes.collect();
    let is_level = |a: &&Lexeme, b: &&Lexeme| !plain[a.span.start..b.span.start].contains('\n');
    let mut lines: Vec<Stretch> = lexemes.chunk_by(is_level).map(<[_]>::to_vec).collect();
    number_first(&mut lines);
    (0..lines.len()).for_each(|row| finish_remark(plain, &mut lines[row..]));
    lines
}

/// If a bracket runs on below the first of some lines, puts the numbered cell beside it at its end.
fn finish_remark(plain: &str, lines: &mut [Stretch]) {
    const MOST_ROWS: usize = 4;
    let [line, below @ ..] = lines else { return };
    let bracket = line.iter().rposition(|it| matches!(it.sort, Sort::Open | Sort::Close));
    let opens_cell = |it: &&Lexeme| it.number().is_some() && plain[..it.span.start].ends_with("  ");
    let closes = |row: &&mut Stretch| row.last().is_some_and(|it| it.sort == Sort::Close);
    if let Some(open) = bracket.filter(|&at| line[at].sort == Sort::Open)
        && let Some(cell) = line[open..].iter().position(opens_cell)
        && let Some(last) = below.iter_mut().take(MOST_ROWS).find(closes)
    {
        last.extend(line.drain(open + cell..));
    }
}

fn number_first(groups: &mut [Stretch]) {
    let number = |group: &Stretch| {
        let signs =
            group.iter().enumerate().filter(|(_, it)| it.is_move() || it.number().is_some());
        match &signs.map(|(at, it)| (at, it.is_move())).take(4).collect::<Vec<_>>()[..] {
            [(_, true), (at, false)]
            | [(_, true), (at, false), (_, true)]
            | [(_, true), (at, false), (_, true), (_, true)]
                if group.iter().filter(|it| it.number().is_some()).count() == 1 =>
            {
                Some(*at)
            }
            _ => None,
        }
    };
    let numbered = groups.iter().filter(|group| group.iter().any(|it| it.number().is_some()));
    if 2 * groups.iter().filter_map(number).count() > numbered.count() {
        groups.iter_mut().for_each(|group| {
            number(group).into_iter().for_each(|at| group[..=at].rotate_right(1))
        });
    }
}

/// Each numbered row up to its second move, if only a few have more.
pub(super) fn first_two_columns<'a>(lines: &[Stretch<'a>]) -> Option<Stretch<'a>> {
    let length = |line: &Stretch| {
        let third = line.iter().enumerate().filter(|(_, it)| it.is_move()).nth(2).map(|(at, _)| at);
        third
            .filter(|&at| line[0].number().is_some() && line[at - 1].is_move())
            .unwrap_or(line.len())
    };
    let wide = lines.iter().filter(|line| length(line) < line.len()).count();
    (wide > 0 && 2 * wide <= lines.len())
        .then(|| lines.iter().flat_map(|line| &line[..length(line)]).copied().collect())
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
                let is_apart = page.plain()[..lexeme.span.start].ends_with("  ");
                let is_before_move = line.get(at + 1).is_some_and(|next| {
                    next.is_move()
                        && (!page.plain()[..next.span.start].ends_with("  ")
                            || lexeme.sort != Sort::Mark)
                });
                let joins = cells.last().is_some_and(|cell| {
                    match (lexeme.sort, cell.lexemes[cell.lexemes.len() - 1].sort) {
                        _ if depth > 0 => true,
                        (Sort::Open | Sort::Comma, _) => true,
                        (Sort::Number(_), _) => {
                            cell.lexemes.len() == 1
                                && cell.lexemes[0].sort == Sort::Word
                                && !is_apart
                                && !is_before_move
                        }
                        (
                            Sort::Move(_) | Sort::Dots,
                            Sort::Number(_) | Sort::Dots | Sort::Comma,
                        ) => cell.lexemes.iter().all(|it| it.sort != Sort::Word) && !cell.has_move,
                        (Sort::Move(_), Sort::Mark) => !cell.has_move && !is_apart,
                        (Sort::Mark, Sort::Move(_)) => {
                            !is_apart
                                || !is_before_move
                                    && left
                                        < page.across(
                                            cell.lexemes[cell.lexemes.len() - 1].span.end - 1,
                                        ) + 4
                        }
                        (Sort::Move(_), _) | (_, Sort::Move(_)) => false,
                        _ => !is_apart && !cell.has_move,
                    }
                });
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
    fn columns(&self, how: Columns) -> Vec<Vec<(usize, &Cell<'a>)>> {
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
