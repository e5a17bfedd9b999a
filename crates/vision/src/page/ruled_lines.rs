//! Ruled lines, which may be broken, a little crooked, or touched by letters.

use image::{GrayImage, imageops};

use super::blots::{self, runs};
use super::white::Strip;
use crate::area::Area;

/// All in letters. A rule is no shorter and no thicker than this, and is mended over such breaks.
const SHORTEST: f32 = 7.0;
const THICKEST: f32 = 0.8;
const LONGEST_BREAK: f32 = 0.3;
/// Pieces in a line are one rule over a gap of this much.
const LONGEST_GAP: f32 = 5.0;
/// A mended rule is ink for this part of its length, as the feet of a line of letters are not.
const LEAST_INK: f32 = 0.93;

pub(super) struct RuledLines {
    pub across: Vec<Area>,
    pub down: Vec<Strip>,
}

/// Finds the rules of a page, and rubs them out.
pub(super) fn take(page: &mut GrayImage, letter: f32) -> RuledLines {
    let mut turned = imageops::rotate270(page);
    let down = take_level(&mut turned, letter, 1.0);
    *page = imageops::rotate90(&turned);
    let width = page.width() as f32;
    let turned_back = |(area, course): (Area, Vec<f32>)| {
        Strip::along(course.into_iter().map(|y| width - y).collect(), area.left, area.right)
    };
    // Serifs run together along a line of type, and so may look like a short rule.
    let across = take_level(page, letter, 1.6).into_iter().map(|it| it.0).collect();
    RuledLines { across, down: down.into_iter().map(turned_back).collect() }
}

/// Each rule comes with how far down it is, at even steps.
fn take_level(page: &mut GrayImage, letter: f32, caution: f32) -> Vec<(Area, Vec<f32>)> {
    let (width, shortest) = (page.width() as usize, caution * SHORTEST * letter);
    let mut long = GrayImage::from_pixel(page.width(), page.height(), [255].into());
    let mut both = vec![0; width];
    let rows = || page.chunks(width);
    // Two rows together hold a thin rule where it steps from one to the next.
    for ((upper, lower), marked) in rows().zip(rows().skip(1)).zip(long.chunks_mut(width)) {
        both.iter_mut().zip(upper.iter().zip(lower)).for_each(|(it, (a, b))| *it = *a.min(b));
        let all: Vec<_> = runs(&both).collect();
        for mended in all.chunk_by(|a, b| ((b.start - a.end) as f32) < LONGEST_BREAK * letter) {
            let whole = mended[0].start..mended[mended.len() - 1].end;
            let ink: usize = mended.iter().map(|run| run.len()).sum();
            if whole.len() as f32 > shortest && ink as f32 > LEAST_INK * whole.len() as f32 {
                marked[whole].fill(0);
            }
        }
    }
    let is_thin = |it: &blots::Blot| it.ink < THICKEST * letter * it.area.width();
    let mut pieces: Vec<Area> =
        blots::find(&long).into_iter().filter(is_thin).map(|it| it.area).collect();
    for piece in &pieces {
        let [across, down] = piece.pixels(page.dimensions());
        for (x, y) in
            down.flat_map(|y| across.clone().map(move |x| (x, y))).filter(|&at| long[at][0] == 0)
        {
            (y.saturating_sub(1)..(y + 3).min(page.height())).for_each(|y| page[(x, y)][0] = 255);
        }
    }
    pieces.sort_by(|a, b| a.left.total_cmp(&b.left));
    let mut rules = Vec::<Area>::new();
    for piece in pieces {
        let leads_to = |it: &&mut Area| {
            it.shared_height(&piece) > -0.4 * letter
                && it.shared_width(&piece) > -LONGEST_GAP * letter
        };
        match rules.iter_mut().rev().take(64).find(leads_to) {
            Some(rule) => *rule = rule.union(piece),
            None => rules.push(piece),
        }
    }
    let course = |rule: &Area| {
        let ([across, down], mut last) = (rule.pixels(long.dimensions()), rule.middle()[1]);
        let height = |x: u32| {
            let marked = Area::around(
                down.clone().filter(|&y| long[(x, y)][0] == 0).map(|y| [0.0, y as f32 + 1.0]),
            );
            last = if marked.height() < 0.0 { last } else { marked.middle()[1] };
            last
        };
        across.step_by(letter as usize + 1).map(height).collect()
    };
    rules.iter().map(|rule| (*rule, course(rule))).collect()
}

impl RuledLines {
    /// Whether a blot is a thin scrap in line with a rule, and at most a little beyond its end.
    pub fn has_scrap(&self, blot: &Area, letter: f32) -> bool {
        let (thin, near, [x, y]) = (0.35 * letter, 0.2 * letter, blot.middle());
        let is_beside = |rule: &Strip| {
            rule.carried(rule.top - LONGEST_GAP * letter, rule.bottom + LONGEST_GAP * letter)
                .at(y)
                .is_some_and(|it| (it - x).abs() < near)
        };
        blot.height() < thin
            && self.across.iter().any(|it| it.grown(LONGEST_GAP * letter, near / 2.0).holds([x, y]))
            || blot.width() < thin && self.down.iter().any(is_beside)
    }
}
