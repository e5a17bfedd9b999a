//! The letters of a page, each linked to the next on its line; and its rows of dots.

use super::blots::{Blot, DASH_SHAPE, SHORTEST_DASH};
use super::groups::Groups;
use crate::area::Area;

/// In usual letters: what is lower is a stop, a dash or a speck, and what is higher is an ornament.
const HEIGHTS: std::ops::Range<f32> = 0.55..9.0;
/// How far to the side of its letter a dash may be, and any other mark.
const DASH_REACH: f32 = 3.0;
const MARK_REACH: f32 = 0.75;
const DOT_SIZES: std::ops::Range<f32> = 0.13..0.48;
/// So many dots make a row, if no more than this lies between each and the next.
const FEWEST_DOTS: usize = 3;
const WIDEST_DOTS: f32 = 2.2;

/// Two neighbours on a line.
#[derive(Clone, Copy)]
pub(super) struct Link {
    ends: [usize; 2],
    /// The space between them.
    pub gap: Area,
    /// The height of the lower.
    pub size: f32,
}

/// Letters that follow one another.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub area: Area,
    /// Where most of them stand.
    pub foot: f32,
    pub letters: usize,
    /// How much of its width they fill.
    pub filled: f32,
}

pub(super) struct Letters {
    areas: Vec<Area>,
    /// Those that reach into each band of the page, which is one letter high.
    by_band: Vec<Vec<usize>>,
    links: Vec<Link>,
}

impl Letters {
    pub fn of(blots: &[Blot], letter: f32) -> Letters {
        let is_letter = |it: &Area| {
            HEIGHTS.contains(&(it.height() / letter))
                && it.height() < 12.0 * it.width().max(0.15 * letter)
        };
        Letters::linked(blots.iter().map(|it| it.area).filter(is_letter).collect(), letter)
    }

    fn linked(mut areas: Vec<Area>, letter: f32) -> Letters {
        areas.sort_by(|a, b| a.left.total_cmp(&b.left));
        let bands = |it: &Area| (it.top / letter) as usize..=(it.bottom / letter) as usize;
        let mut by_band = vec![Vec::new(); *bands(&Area::over(areas.iter().copied())).end() + 1];
        for (index, area) in areas.iter().enumerate() {
            bands(area).for_each(|band| by_band[band].push(index));
        }
        let link = |(index, area): (usize, &Area)| {
            const MOST_PASSED: usize = 32;
            let size = |other: usize| area.height().min(areas[other].height());
            let is_level = |&other: &usize| area.shared_height(&areas[other]) > size(other) / 2.0;
            let next_in = |band: &Vec<usize>| {
                let later = &band[band.partition_point(|&other| other <= index)..];
                later.iter().copied().take(MOST_PASSED).find(is_level)
            };
            let next = by_band[bands(area)].iter().filter_map(next_in).min()?;
            let (top, bottom) =
                (area.top.max(areas[next].top), area.bottom.min(areas[next].bottom));
            let gap = Area { left: area.right, top, right: areas[next].left, bottom };
            Some(Link { ends: [index, next], gap, size: size(next) })
        };
        let links = areas.iter().enumerate().filter_map(link).collect();
        Letters { areas, by_band, links }
    }

    /// The letter whose stop, dash or accent a small blot is. One that is far from any is a speck.
    pub fn owner(&self, blot: &Area, letter: f32) -> Option<usize> {
        let is_dash = blot.width() > (DASH_SHAPE * blot.height()).max(SHORTEST_DASH * letter);
        let (reach, y) = (if is_dash { DASH_REACH } else { MARK_REACH } * letter, blot.middle()[1]);
        let is_near = |&index: &usize| {
            let area = &self.areas[index];
            area.shared_width(blot) > -reach
                && (area.top - 0.7 * letter..area.bottom + 0.4 * letter).contains(&y)
        };
        let bands = self.by_band.iter().skip(((y / letter) as usize).saturating_sub(1)).take(3);
        let near = bands.flat_map(|band| {
            let after = band.partition_point(|&index| self.areas[index].left < blot.right + reach);
            band[..after].iter().rev().take(6).copied().filter(is_near)
        });
        let distance = |&index: &usize| (self.areas[index].middle()[1] - y).abs();
        near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The letters that are joined by those links which hold, with the `marks` that they own.
    pub fn lines(&self, holds: impl Fn(&Link) -> bool, marks: &[(Area, usize)]) -> Vec<Vec<Area>> {
        let mut groups = Groups::of(self.areas.len() + marks.len());
        self.links.iter().filter(|it| holds(it)).for_each(|it| groups.join(it.ends[0], it.ends[1]));
        (self.areas.len()..).zip(marks).for_each(|(mark, &(_, owner))| groups.join(mark, owner));
        groups.gather(
            &self.areas.iter().copied().chain(marks.iter().map(|it| it.0)).collect::<Vec<_>>(),
        )
    }

    /// The runs that are made by those links which hold.
    pub fn runs(&self, holds: impl Fn(&Link) -> bool) -> Vec<Run> {
        let run = |mut letters: Vec<Area>| {
            letters.sort_by(|a, b| a.bottom.total_cmp(&b.bottom));
            Run {
                foot: letters[(letters.len() - 1) / 2].bottom,
                letters: letters.len(),
                filled: letters.iter().map(Area::width).sum(),
                area: Area::over(letters),
            }
        };
        self.lines(holds, &[]).into_iter().map(run).collect()
    }
}

/// Whether a blot is too low to be a letter.
pub(super) fn is_mark(blot: &Area, letter: f32) -> bool {
    blot.height() < HEIGHTS.start * letter
}

/// The rows of dots that stand for a move, or lead the eye. Tesseract makes letters of them.
pub(super) fn leaders(blots: &[Blot], letters: &Letters, letter: f32) -> Vec<Area> {
    let is_dot = |it: &Area| {
        [it.width(), it.height()].iter().all(|side| DOT_SIZES.contains(&(side / letter)))
    };
    let dots = blots.iter().map(|it| it.area).filter(is_dot).map(|it| it.grown(0.0, 0.05 * letter));
    let is_bare = |gap: &Area| {
        let from = letters.areas.partition_point(|it| it.left < gap.left - 0.3 * letter);
        let between =
            letters.areas[from..].iter().take_while(|it| it.left < gap.right - 0.1 * letter);
        between.into_iter().all(|it| it.shared_height(&gap.grown(0.0, 0.6 * letter)) < 0.3 * letter)
    };
    let rows = Letters::linked(dots.collect(), letter)
        .runs(|link| link.gap.width() < WIDEST_DOTS * letter && is_bare(&link.gap));
    let is_leader = |it: &Run| it.letters >= FEWEST_DOTS && it.area.height() < 0.8 * letter;
    rows.into_iter().filter(is_leader).map(|it| it.area).collect()
}
