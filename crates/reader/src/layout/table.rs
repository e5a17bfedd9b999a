//! The orders in which a table may be read: across, down the columns, or block by block.

use fireside_draughts::Position as Draughts;
use fireside_game::{GameKind, Moment, Notation, Rules};

use super::cells::{Cell, cells};
use super::ending::Ending;
use super::lex::Sort;
use super::passage::{Arrangement, Run, Setting, Token};
use super::row::Line;
use super::{fraction, heading};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Across,
    Down,
}

/// Every order of some lines: rows, with any rules and remarks among them.
pub(super) fn arrangements(lines: &[&Line], plain: &str, kind: GameKind) -> Vec<Arrangement> {
    let end = lines.last().map_or(0, |line| line.span.end);
    let fractions = (kind == GameKind::Chess).then(|| fraction::cells(lines, plain)).flatten();
    let is_grid = kind == GameKind::Draughts && lines.iter().any(|line| line.count(Sort::Bar) > 1);
    let is_fractions = fractions.is_some();
    let table = Table {
        plain,
        kind,
        cells: fractions.unwrap_or_else(|| cells(lines, plain, kind)),
        is_grid,
    };
    let order = |runs: &[Run]| {
        let tokens =
            |run: &Run| run.tokens.iter().map(|token| (token.span.start, token.ply)).collect();
        runs.iter().map(tokens).collect::<Vec<Vec<_>>>()
    };
    let mut arrangements: Vec<Arrangement> = Vec::new();
    for runs in if is_fractions { vec![table.across()] } else { table.orders() } {
        if !runs.is_empty() && arrangements.iter().all(|known| order(&known.runs) != order(&runs)) {
            arrangements.push(Arrangement { runs, end });
        }
    }
    arrangements
}

struct Table<'a> {
    plain: &'a str,
    kind: GameKind,
    cells: Vec<Cell>,
    /// It is ruled into columns, which may be a game and its variations.
    is_grid: bool,
}

impl Table<'_> {
    fn moves(&self) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(|cell| cell.token.is_some() && !cell.aside)
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunk_by(|a, b| a.row == b.row)
    }

    fn across(&self) -> Vec<Run> {
        self.runs(&self.cells.iter().collect::<Vec<_>>(), Direction::Across)
    }

    fn orders(&self) -> Vec<Vec<Run>> {
        let numbered = self.moves().filter(|cell| cell.number.is_some()).count();
        if 2 * numbered > self.moves().count() && !self.is_grid {
            let by_blocks = self.runs(&self.blocks().concat(), Direction::Across);
            return vec![by_blocks, self.across()];
        }
        let mut orders = Vec::new();
        for columns in [self.columns_by_place(), self.columns_by_count()] {
            if self.is_grid || self.are_games(&columns) {
                orders.push(self.variations(&columns));
            }
            orders.push(self.runs(&columns.concat(), Direction::Down));
            if columns.len() > 2 {
                let mut pairs: Vec<Vec<&Cell>> = columns.chunks(2).map(<[_]>::concat).collect();
                pairs.iter_mut().for_each(|pair| pair.sort_by_key(|cell| cell.span.start));
                orders.push(self.runs(&pairs.concat(), Direction::Down));
            }
        }
        orders.insert(if self.kind == GameKind::Chess { 0 } else { orders.len() }, self.across());
        orders
    }

    /// The blocks of numbered rows that stand side by side, if the table has such.
    fn blocks(&self) -> Vec<Vec<&Cell>> {
        /// In half columns.
        const RAGGED: usize = 8;
        const FAR: usize = 40;
        let mut blocks: Vec<Vec<&Cell>> = Vec::new();
        let has_blocks =
            |row: &&[Cell]| row.iter().any(|cell| cell.block > 0 && cell.token.is_some());
        if 3 * self.rows().filter(has_blocks).count() < self.rows().count() {
            return blocks;
        }
        for group in self.rows().flat_map(|row| {
            row.chunk_by(|a, b| {
                a.block == b.block && (b.token.is_some() || b.middle < a.middle + FAR)
            })
        }) {
            // Below the end of the first block, a row may begin in the second.
            let is_under = |block: &Vec<&Cell>| block[0].middle <= group[0].middle + RAGGED;
            let block = if group[0].block > 0 {
                group[0].block
            } else {
                blocks.iter().rposition(is_under).unwrap_or(0)
            };
            match blocks.get_mut(block) {
                Some(block) => block.extend(group),
                None => blocks.push(group.iter().collect()),
            }
        }
        blocks
    }

    /// The columns, where they are aligned.
    fn columns_by_place(&self) -> Vec<Vec<&Cell>> {
        /// In half columns.
        const NARROWEST_GAP: usize = 7;
        let mut middles: Vec<usize> = self.moves().map(|cell| cell.middle).collect();
        middles.sort_unstable();
        let centres: Vec<usize> = middles
            .chunk_by(|a, b| b - a < NARROWEST_GAP)
            .map(|group| group[group.len() / 2])
            .collect();
        let mut columns = vec![Vec::new(); centres.len() + 1];
        for cell in &self.cells {
            let right = centres.partition_point(|&centre| centre < cell.middle);
            let nearest = (right.saturating_sub(1)..centres.len().min(right + 1))
                .min_by_key(|&column| centres[column].abs_diff(cell.middle));
            let is_beyond = cell.token.is_none()
                && centres.last().is_some_and(|last| cell.middle > last + 2 * NARROWEST_GAP);
            columns[nearest.filter(|_| !is_beyond).unwrap_or(centres.len())].push(cell);
        }
        columns.retain(|column| !column.is_empty());
        columns
    }

    /// The columns, where one space parts them.
    fn columns_by_count(&self) -> Vec<Vec<&Cell>> {
        let mut columns: Vec<Vec<&Cell>> = Vec::new();
        for row in self.rows() {
            for (index, cell) in row.iter().filter(|cell| !cell.aside).enumerate() {
                match columns.get_mut(index) {
                    Some(column) => column.push(cell),
                    None => columns.push(vec![cell]),
                }
            }
        }
        columns
    }

    /// Whether the columns all open as games of draughts do, so that each may be one.
    fn are_games(&self, columns: &[Vec<&Cell>]) -> bool {
        let opens_game = |token: &Token| {
            Moment::new(Draughts::start()).read(&token.text, Notation::default()).is_ok()
        };
        let mut firsts =
            columns.iter().filter_map(|column| column.iter().find_map(|cell| cell.token.as_ref()));
        self.kind == GameKind::Draughts && firsts.all(opens_game)
    }

    /// A grid whose rows are plies, and whose columns are a game and its variations.
    fn variations(&self, columns: &[Vec<&Cell>]) -> Vec<Run> {
        let mut runs: Vec<Run> =
            columns.iter().flat_map(|column| self.runs(column, Direction::Down)).collect();
        for run in runs.iter_mut().skip(1) {
            run.aside = run.tokens[0].ply.is_some_and(|ply| ply > 0);
        }
        runs
    }

    /// Cuts a sequence of cells into runs at each result, label or caption.
    fn runs(&self, cells: &[&Cell], direction: Direction) -> Vec<Run> {
        let mut cutter = Cutter {
            run: Run::new(self.kind, Setting::Displayed),
            remark: String::new(),
            runs: Vec::new(),
        };
        let mut asides: Vec<Run> = Vec::new();
        for (at, cell) in cells.iter().enumerate() {
            let before = at.checked_sub(1).map(|at| cells[at]);
            let after_aside = before.filter(|before| before.aside);
            match cell.token.clone() {
                None if cell.aside || after_aside.is_some_and(|before| before.row == cell.row) => {}
                None => {
                    let opens_row =
                        before.is_none_or(|before| before.row != cell.row) && cell.number.is_none();
                    let before_move = cells.get(at + 1).is_some_and(|next| {
                        next.row == cell.row && next.token.is_some() && next.number.is_none()
                    });
                    cutter.words(
                        cell,
                        self.plain,
                        direction == Direction::Across && opens_row && before_move,
                    );
                }
                Some(mut token) if cell.aside => {
                    if after_aside.is_none_or(|before| before.token.is_none()) {
                        asides.push(Run { aside: true, ..Run::new(self.kind, Setting::Embedded) });
                    }
                    token.second = None;
                    token.ply = token.ply.filter(|_| asides[asides.len() - 1].tokens.is_empty());
                    asides
                        .last_mut()
                        .into_iter()
                        .for_each(|aside| aside.tokens.push(token.clone()));
                }
                Some(mut token) => {
                    if direction == Direction::Down {
                        (token.ply, token.second) = (
                            cell.number.filter(|_| self.is_grid).and_then(|ply| ply.checked_sub(1)),
                            None,
                        );
                    }
                    let plies =
                        cells[at..].iter().take(4).filter_map(|cell| cell.token.as_ref()?.ply);
                    let starts_again = direction == Direction::Across && plies.take(3).eq(0..3);
                    let goes_back = before
                        .is_some_and(|before| before.block < cell.block && before.row > cell.row)
                        && token.ply < cutter.run.next_ply();
                    if starts_again || goes_back || cell.number.is_none() && cutter.has_ended() {
                        cutter.cut();
                    }
                    cutter.remark.clear();
                    cutter.run.tokens.push(token);
                }
            }
        }
        cutter.cut();
        cutter.runs.into_iter().chain(asides).collect()
    }
}

struct Cutter {
    run: Run,
    /// The words since the last move.
    remark: String,
    runs: Vec<Run>,
}

impl Cutter {
    fn has_ended(&self) -> bool {
        Ending::find(&self.remark, self.run.kind).is_some()
    }

    fn words(&mut self, cell: &Cell, plain: &str, may_be_caption: bool) {
        let text = &plain[cell.span.clone()];
        if let Some((label, _)) = heading::label(text) {
            self.cut();
            self.run.label = Some(label);
        } else if may_be_caption && text.len() > 2 && text.starts_with(char::is_uppercase) {
            self.cut();
            self.run.caption = Some(cell.span.clone());
        } else if self.remark.len() < 200 {
            self.remark = format!("{} {text}", self.remark);
        }
    }

    fn cut(&mut self) {
        if !self.run.tokens.is_empty() {
            let ending = Ending::find(&self.remark, self.run.kind);
            let next = Run::new(self.run.kind, Setting::Displayed);
            self.runs.push(Run { ending, ..std::mem::replace(&mut self.run, next) });
        }
        self.remark.clear();
    }
}
