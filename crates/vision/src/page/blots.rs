//! The connected patches of ink on a page: as a rule its letters.

use std::ops::Range;

use image::GrayImage;

use super::groups::Groups;
use super::paper::INK;
use crate::area::Area;

/// No letter that can be read is lower, in pixels.
const LOWEST_LETTER: f32 = 4.0;
/// A dash is more than this many times as wide as it is high, and wider than the second, in letters.
pub(super) const DASH_SHAPE: f32 = 1.5;
pub(super) const SHORTEST_DASH: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Blot {
    pub area: Area,
    /// Its pixels.
    pub ink: f32,
}

/// The stretches of ink in one row of pixels.
pub(super) fn runs(row: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + row[end..].iter().position(|&tone| tone < INK)?;
        end = start + row[start..].iter().take_while(|&&tone| tone < INK).count();
        Some(start..end)
    })
}

pub(super) fn find(page: &GrayImage) -> Vec<Blot> {
    let (mut all, mut groups, mut above) = (Vec::<Area>::new(), Groups::default(), 0..0);
    for (y, row) in page.chunks(page.width() as usize).enumerate() {
        let (first, top) = (all.len(), y as f32);
        for run in runs(row) {
            let area =
                Area { left: run.start as f32, top, right: run.end as f32, bottom: top + 1.0 };
            let own = groups.add();
            above.start += all[above.clone()].iter().take_while(|it| it.right < area.left).count();
            for other in above.clone().take_while(|&other| all[other].left <= area.right) {
                groups.join(own, other);
            }
            all.push(area);
        }
        above = first..all.len();
    }
    let mut blots = Vec::<Blot>::new();
    for (area, number) in all.into_iter().zip(groups.numbers()) {
        match blots.get_mut(number) {
            Some(blot) => {
                *blot = Blot { area: blot.area.union(area), ink: blot.ink + area.width() }
            }
            None => blots.push(Blot { area, ink: area.width() }),
        }
    }
    blots
}

/// The height of the page's usual letter, which is about that of an `x`. Every other distance on a
/// page is reckoned in these. Specks and hatching may be more numerous than letters, so each blot
/// counts by its height.
pub(super) fn letter_height(blots: &[Blot]) -> Option<f32> {
    let is_like_letter = |Blot { area, ink }: &&Blot| {
        area.height() >= LOWEST_LETTER
            && (0.3..8.0).contains(&(area.width() / area.height()))
            && (0.2..0.9).contains(&(ink / area.size()))
    };
    let mut heights: Vec<f32> =
        blots.iter().filter(is_like_letter).map(|it| it.area.height()).collect();
    heights.sort_by(f32::total_cmp);
    let mut left = 0.4 * heights.iter().sum::<f32>();
    heights.into_iter().find(|height| {
        left -= height;
        left <= 0.0
    })
}
