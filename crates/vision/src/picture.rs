//! A picture in grey, kept so that the mean of any part of it is had at once.

use image::{GrayImage, Luma, imageops};

/// A larger picture is shrunk to this many pixels each way, which also keeps its sums within 32 bits.
const LONGEST_SIDE: u32 = 3000;

/// A place in a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) struct Picture {
    pub width: usize,
    pub height: usize,
    /// For each corner of a pixel, the sum of all the pixels above it and to its left.
    sums: Vec<u32>,
}

impl Picture {
    pub fn of(grey: &GrayImage) -> Picture {
        match grey.width().max(grey.height()).div_ceil(LONGEST_SIDE) {
            0 | 1 => Picture::new(grey),
            by => Picture::new(&imageops::thumbnail(
                grey,
                grey.width().div_ceil(by),
                grey.height().div_ceil(by),
            )),
        }
    }

    fn new(grey: &GrayImage) -> Picture {
        let (width, height) = (grey.width() as usize, grey.height() as usize);
        let mut sums = vec![0; width + 1];
        for row in grey.rows() {
            let mut along = 0;
            sums.push(0);
            for Luma([pixel]) in row {
                along += u32::from(*pixel);
                sums.push(sums[sums.len() - width - 1] + along);
            }
        }
        Picture { width, height, sums }
    }

    /// The sum of all that is above a point and to its left, where white is 1.
    #[inline]
    fn sum_to(&self, (column, across): Part, (row, down): Part) -> f64 {
        let along = |row: usize| {
            let at = row * (self.width + 1) + column;
            f64::from(self.sums[at]) + across * f64::from(self.sums[at + 1] - self.sums[at])
        };
        let above = along(row);
        (above + down * (along(row + 1) - above)) * (1.0 / 255.0)
    }

    /// Those sums at so many points across and down, a `step` apart, row by row.
    pub fn sums_by(&self, step: f32, [across, down]: [usize; 2]) -> Vec<f64> {
        let columns: Vec<Part> = (0..across).map(|x| part(x as f32 * step, self.width)).collect();
        let mut sums = Vec::with_capacity(across * down);
        for row in (0..down).map(|y| part(y as f32 * step, self.height)) {
            sums.extend(columns.iter().map(|&column| self.sum_to(column, row)));
        }
        sums
    }

    /// The mean lightness, from 0 to 1, of a square of that `side`. Beyond its edge, a picture goes
    /// on as it ends.
    pub fn tone(&self, middle: Point, side: f32) -> f32 {
        let ends = |middle: f32, most: usize| {
            let (half, most) = (side.max(1.0) / 2.0, most as f32);
            ((middle - half).clamp(0.0, most - 1.0), (middle + half).clamp(1.0, most))
        };
        let ((left, right), (top, bottom)) =
            (ends(middle.x, self.width), ends(middle.y, self.height));
        let area = (right - left) * (bottom - top);
        let (left, right) = (part(left, self.width), part(right, self.width));
        let (top, bottom) = (part(top, self.height), part(bottom, self.height));
        let sum = self.sum_to(right, bottom) - self.sum_to(left, bottom) - self.sum_to(right, top)
            + self.sum_to(left, top);
        sum as f32 / area
    }
}

/// A column or row of pixels, and how far into it a place lies.
type Part = (usize, f64);

#[inline]
fn part(at: f32, most: usize) -> Part {
    // A processor converts to and from a signed number in one step.
    let whole = (at as i32).clamp(0, most as i32 - 1);
    (whole as usize, f64::from((at - whole as f32).clamp(0.0, 1.0)))
}
