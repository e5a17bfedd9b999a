//! Turning and scaling a page so that its lines are level and its letters of a size to be read.

use std::f32::consts::FRAC_PI_2;

use image::GrayImage;
use image::imageops::{self, FilterType};
use serde::{Deserialize, Serialize};

use super::blots::Blot;
use crate::area::Area;
use crate::pixels::MOST_PIXELS;

/// The slants that are tried, in degrees: each step as far as the one before, to either side.
const SLANTS: [f32; 3] = [10.0, 0.4, 0.025];
/// Lines are sought in strips of so many letters, since those of two columns need not be level.
const STRIP: f32 = 24.0;
/// A page is sideways if its letters line up this many times better so.
const CLEARLY_BETTER: f32 = 1.3;
/// Letters of these heights in pixels are left as they are, and any others are brought to the last.
const GOOD_HEIGHTS: std::ops::Range<f32> = 13.0..36.0;
const BEST_HEIGHT: f32 = 22.0;

/// The way from a page as it was scanned to the same page straight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Straightening {
    /// The width and height of the scan, and of the straight page.
    sizes: [[f32; 2]; 2],
    /// How far clockwise the lines of the scan are turned, in radians.
    turn: f32,
    pub(super) scale: f32,
}

impl Straightening {
    pub(super) fn of(page: &GrayImage, blots: &[Blot], letter: f32) -> Straightening {
        let is_letter =
            |it: &&Blot| (0.6..2.0).contains(&(it.area.height().max(it.area.width()) / letter));
        let areas = || blots.iter().filter(is_letter).map(|it| it.area);
        let upright =
            slant(&areas().map(|it| [it.middle()[0], it.bottom]).collect::<Vec<_>>(), letter);
        // Either side may be the foot of a letter that is lying down.
        let lying = [|it: Area| it.left, |it: Area| it.right].map(|foot| {
            slant(&areas().map(|it| [it.middle()[1], -foot(it)]).collect::<Vec<_>>(), letter)
        });
        let sideways = usize::from(lying[1].1 > lying[0].1);
        let is_sideways = lying[sideways].1 > CLEARLY_BETTER * upright.1;
        let [width, height] = [page.width(), page.height()].map(|it| it as f32);
        let (turn, straight) = match is_sideways {
            true => (lying[sideways].0 + [FRAC_PI_2, -FRAC_PI_2][sideways], [height, width]),
            false => (upright.0, [width, height]),
        };
        let largest = (MOST_PIXELS as f32 / (width * height)).sqrt();
        let scale =
            if GOOD_HEIGHTS.contains(&letter) { 1.0 } else { (BEST_HEIGHT / letter).min(largest) };
        // Room is left for the corners of a page that was cut close.
        let lean = if is_sideways { turn.cos() } else { turn.sin() }.abs();
        let straight =
            [0, 1].map(|side| ((straight[side] + lean * straight[1 - side]) * scale).ceil());
        Straightening { sizes: [[width, height], straight], turn, scale }
    }

    /// For a page that has proved to be upside down.
    pub(super) fn reversed(self) -> Straightening {
        Straightening { turn: self.turn + 2.0 * FRAC_PI_2, ..self }
    }

    /// Where a point of the straight page is on the scan.
    pub fn back(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let ([scan, straight], (sin, cos)) = (self.sizes, self.turn.sin_cos());
        let (x, y) = ((x - straight[0] / 2.0) / self.scale, (y - straight[1] / 2.0) / self.scale);
        [scan[0] / 2.0 + x * cos - y * sin, scan[1] / 2.0 + x * sin + y * cos]
    }

    /// The straight page. Beyond its edge, a scan goes on as it ends.
    pub(super) fn apply(&self, page: &GrayImage) -> GrayImage {
        let [width, height] = self.sizes[0].map(|it| ((it * self.scale).round() as u32).max(1));
        let scaled = (self.scale != 1.0)
            .then(|| imageops::resize(page, width, height, FilterType::Lanczos3));
        // A coarse scan is blurred, and its letters run together.
        let scaled = scaled.map(|it| {
            if self.scale > 2.0 { imageops::unsharpen(&it, 0.8 * self.scale, 0) } else { it }
        });
        let source = scaled.as_ref().unwrap_or(page);
        let ([left, top], (sin, cos)) = (self.back([0.5, 0.5]), self.turn.sin_cos());
        let (left, top) = (left * self.scale - 0.5, top * self.scale - 0.5);
        let part = |at: f32, most: u32| {
            let at = at.clamp(0.0, (most - 1) as f32);
            let whole = at as i32;
            (whole as usize, (whole + 1).min(most as i32 - 1) as usize, at - whole as f32)
        };
        let (pixels, mut straight) =
            (source.as_raw(), GrayImage::new(self.sizes[1][0] as u32, self.sizes[1][1] as u32));
        let length = (straight.width() as usize).max(1);
        for (y, row) in (0i32..).zip(straight.chunks_mut(length)) {
            for (x, pixel) in (0i32..).zip(row) {
                let (x, y) = (x as f32, y as f32);
                let (before, after, across) = part(left + x * cos - y * sin, width);
                let (above, below, down) = part(top + x * sin + y * cos, height);
                let along = |y: usize| {
                    let row = y * width as usize;
                    f32::from(pixels[row + before]) * (1.0 - across)
                        + f32::from(pixels[row + after]) * across
                };
                *pixel = (along(above) * (1.0 - down) + along(below) * down + 0.5) as u8;
            }
        }
        straight
    }
}

/// The angle at which the feet of some letters best lie on lines, and how well they then do.
fn slant(feet: &[[f32; 2]], letter: f32) -> (f32, f32) {
    let bounds = Area::around(feet.iter().copied());
    let (strip, step) = (STRIP * letter, letter / 6.0);
    let rows = ((bounds.height() + strip) / step) as usize + 2;
    let mut counts = vec![0.0f32; rows * ((bounds.width() / strip) as usize + 1)];
    let mut fit = |degrees: f32| {
        let rise = degrees.to_radians().tan();
        counts.fill(0.0);
        for [x, y] in feet.iter().map(|[x, y]| [x - bounds.left, y - bounds.top]) {
            let row = (y + strip / 2.0 - rise * (x % strip)) / step;
            let at = (x / strip) as usize * rows + row as usize;
            counts[at] += 1.0 - row.fract();
            counts[at + 1] += row.fract();
        }
        // Where nothing tells, the page is left as it is.
        counts.windows(2).map(|pair| (pair[0] + pair[1]).powi(2)).sum::<f32>()
            * (1.0 - 0.002 * degrees.abs())
    };
    let mut best = (0.0, fit(0.0));
    for pair in SLANTS.windows(2) {
        let (middle, steps) = (best.0, (pair[0] / pair[1]) as i32);
        let tried = (-steps..=steps).map(|at| middle + at as f32 * pair[1]).map(|it| (it, fit(it)));
        best = tried.fold(best, |best, next| if next.1 > best.1 { next } else { best });
    }
    (best.0.to_radians(), best.1)
}
