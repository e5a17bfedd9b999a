//! Strips of white that run down a page.

use std::sync::Arc;

use crate::area::Area;

/// The page is divided into cells, this many to a letter. A strip is one letter wide.
const CELLS: usize = 4;
/// A strip may shift by a cell once in so many, as on a page that was not flat.
const STRAIGHT_FOR: usize = 16;

/// Where nothing is printed.
pub(super) struct White {
    cell: f32,
    columns: usize,
    /// Whether a strip may have its left edge in each cell.
    is_open: Vec<bool>,
}

/// A line down the page, which may wander.
#[derive(Clone)]
pub(super) struct Strip {
    pub top: f32,
    pub bottom: f32,
    /// How far across it is, at even steps between two heights. Beyond those it goes straight on.
    across: Arc<[f32]>,
    between: [f32; 2],
}

impl White {
    pub fn between(
        printed: impl Iterator<Item = Area>,
        (width, height): (u32, u32),
        letter: f32,
    ) -> White {
        let cell = letter / CELLS as f32;
        let [columns, rows] = [width, height].map(|it| (it as f32 / cell) as usize + 1);
        let mut is_open = vec![true; columns * rows];
        for area in printed {
            let [left, top, right, bottom] = [area.left, area.top, area.right, area.bottom]
                .map(|it| (it / cell).round() as usize);
            for row in is_open.chunks_mut(columns).take(bottom.max(top + 1)).skip(top) {
                row[left.saturating_sub(CELLS - 1).min(columns)..right.min(columns)].fill(false);
            }
        }
        White { cell, columns, is_open }
    }

    /// The strip whose middle passes through a point, as far as it goes each way.
    pub fn strip(&self, [x, y]: [f32; 2]) -> Option<Strip> {
        let is_open = |column: usize, row: usize| {
            column < self.columns && self.is_open.get(row * self.columns + column) == Some(&true)
        };
        let start = ((x / self.cell).round() as usize).saturating_sub(CELLS / 2);
        let (row, rows) = ((y / self.cell) as usize, self.is_open.len() / self.columns);
        let follow = |rows: &mut dyn Iterator<Item = usize>| {
            let (mut column, mut straight) = (start, STRAIGHT_FOR);
            let step = |row: usize| {
                let ways = [column, column + 1, column.wrapping_sub(1)];
                let mut ways = ways.into_iter().take(if straight < STRAIGHT_FOR { 1 } else { 3 });
                let next = ways.find(|&column| is_open(column, row))?;
                (straight, column) = (if next == column { straight + 1 } else { 0 }, next);
                Some((column + CELLS / 2) as f32 * self.cell)
            };
            rows.map_while(step).collect::<Vec<f32>>()
        };
        let mut across = is_open(start, row).then(|| follow(&mut (0..row).rev()))?;
        let top = (row - across.len()) as f32 * self.cell;
        across.reverse();
        across.extend(follow(&mut (row..rows)));
        let bottom = top + across.len() as f32 * self.cell;
        Some(Strip::along(across, top, bottom))
    }

    /// The longest strip through a gap between two letters.
    pub fn strip_in(&self, gap: &Area) -> Option<Strip> {
        const TRIES: [f32; 5] = [0.5, 0.0, 1.0, 0.25, 0.75];
        let room = (gap.width() - CELLS as f32 * self.cell).max(0.0);
        let [x, y] = gap.middle();
        let strips = TRIES.into_iter().filter_map(|part| self.strip([x + (part - 0.5) * room, y]));
        strips.reduce(|best, next| if next.length() > best.length() { next } else { best })
    }
}

impl Strip {
    pub fn along(across: Vec<f32>, top: f32, bottom: f32) -> Strip {
        Strip { top, bottom, across: across.into(), between: [top, bottom] }
    }

    /// The same, carried on to those heights.
    pub fn carried(&self, top: f32, bottom: f32) -> Strip {
        Strip { top: top.min(self.top), bottom: bottom.max(self.bottom), ..self.clone() }
    }

    pub fn length(&self) -> f32 {
        self.bottom - self.top
    }

    /// How far across it is at that height, if it reaches there.
    pub fn at(&self, y: f32) -> Option<f32> {
        let step =
            (y - self.between[0]) / (self.between[1] - self.between[0]) * self.across.len() as f32;
        let x = self.across.get(step as usize).or(self.across.last());
        x.copied().filter(|_| (self.top..=self.bottom).contains(&y))
    }

    pub fn crosses(&self, area: &Area) -> bool {
        self.at(area.middle()[1]).is_some_and(|x| (area.left..=area.right).contains(&x))
    }
}
