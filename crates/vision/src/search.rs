//! Looking for boards at every place and size.
//!
//! Men stand in the middles of their squares, so the chequer shows best where four squares meet. A
//! board has seven rows of seven such crossings, each the reverse of its neighbours.

use crate::grid::Grid;
use crate::picture::{Picture, Point};

/// Places are tried this many times to a square, and each size is this part of the one before.
const STEPS: usize = 6;
const NEXT_SIZE: f32 = 0.94;
/// No smaller square has a man that can be read.
const SMALLEST_SQUARE: f32 = 11.0;
/// The most squares that a picture is taken to have, the short way and the long.
const MOST_SQUARES: [f32; 2] = [48.0, 120.0];
/// The boards of one picture are of much the same size.
const SMALLEST_FELLOW: f32 = 0.55;
/// What part of the crossings' contrast must be as a board would have it.
const LEAST_AGREEMENT: f32 = 0.6;
/// The contrast of mere noise.
const NOISE: f32 = 0.01;
const MOST_FAILURES: usize = 4;

/// The boards of a picture, in the order of reading.
pub(crate) fn grids(picture: &Picture) -> Vec<Grid> {
    let (short, long) = (picture.width.min(picture.height), picture.width.max(picture.height));
    search(
        picture,
        (short as f32 / MOST_SQUARES[0]).max(long as f32 / MOST_SQUARES[1]),
        SMALLEST_FELLOW,
    )
}

/// The same of a whole page, whose boards may be of any size with squares above the `smallest`.
pub(crate) fn grids_of_page(page: &Picture, smallest: f32) -> Vec<Grid> {
    search(page, smallest, 0.0)
}

fn search(picture: &Picture, smallest: f32, smallest_fellow: f32) -> Vec<Grid> {
    let (short, mut smallest) = (picture.width.min(picture.height), smallest.max(SMALLEST_SQUARE));
    let (mut found, mut square) = (Vec::<Grid>::new(), short as f32 / 7.6);
    while square >= smallest {
        let mut failed: Vec<Point> = Vec::new();
        for (middle, corner_is_light) in likely_places(picture, square) {
            let is_near = |other: Point, reach: f32| {
                (other.x - middle.x).abs().max((other.y - middle.y).abs()) < reach
            };
            if found.iter().any(|it| is_near(it.at(4.0, 4.0), 3.5 * (it.square() + square)))
                || failed.iter().any(|&other| is_near(other, square / 2.0))
            {
                continue;
            }
            match Grid::fit(picture, middle, square, corner_is_light) {
                Some(grid) => {
                    smallest = smallest.max(grid.square() * smallest_fellow);
                    found.push(grid);
                }
                None if failed.len() == MOST_FAILURES => break,
                None => failed.push(middle),
            }
        }
        square *= NEXT_SIZE;
    }
    in_order_of_reading(found)
}

/// The middles of what may be boards with squares of that size, the clearest first. Each comes with
/// whether its top left square is light.
fn likely_places(picture: &Picture, square: f32) -> Vec<(Point, bool)> {
    let step = square / STEPS as f32;
    let [width, height] = [picture.width, picture.height].map(|it| (it as f32 / step) as usize + 1);
    let sums = picture.sums_by(step, [width, height]);
    // Each crossing is of four quarters that are two steps wide, and is kept at its top left.
    let quarter = |at: usize| {
        (sums[at + 2 * width + 2] - sums[at + 2 * width] - sums[at + 2] + sums[at]) as f32
    };
    let crossing = |at: usize| {
        let [above, below] = [at, at + 2 * width].map(|at| quarter(at) - quarter(at + 2));
        (above - below) / (8.0 * step * step)
    };
    let crossings: Vec<f32> = (0..sums.len().saturating_sub(4 * width + 4)).map(crossing).collect();
    let sizes: Vec<f32> = crossings.iter().map(|it| it.abs() + NOISE).collect();
    let [agreeing, all] = [(crossings, -1.0), (sizes, 1.0)]
        .map(|(each, sign)| sevens(&sevens(&each, STEPS, sign), STEPS * width, sign));
    let is_likely = |&at: &usize| {
        at % width + 6 * STEPS + 4 < width && agreeing[at].abs() > LEAST_AGREEMENT * all[at]
    };
    let mut likely: Vec<usize> = (0..all.len()).filter(is_likely).collect();
    likely.sort_by(|&a, &b| agreeing[b].abs().total_cmp(&agreeing[a].abs()));
    let place = |at: usize| {
        let [x, y] = [at % width, at / width].map(|it| (it + 2 + 3 * STEPS) as f32 * step);
        (Point { x, y }, agreeing[at] > 0.0)
    };
    likely.into_iter().map(place).collect()
}

/// From each place, the sum of seven values a `stride` apart, every other one multiplied by `sign`.
fn sevens(values: &[f32], stride: usize, sign: f32) -> Vec<f32> {
    let mut sums = vec![0.0; values.len().saturating_sub(6 * stride)];
    for (index, later) in (0..7).filter_map(|index| Some((index, values.get(index * stride..)?))) {
        let factor = if index % 2 == 0 { 1.0 } else { sign };
        sums.iter_mut().zip(later).for_each(|(sum, value)| *sum += factor * value);
    }
    sums
}

fn in_order_of_reading(mut grids: Vec<Grid>) -> Vec<Grid> {
    grids.sort_by(|a, b| a.at(0.0, 0.0).y.total_cmp(&b.at(0.0, 0.0).y));
    for row in grids.chunk_by_mut(|above, next| next.at(0.0, 0.0).y < above.at(0.0, 4.0).y) {
        row.sort_by(|a, b| a.at(0.0, 0.0).x.total_cmp(&b.at(0.0, 0.0).x));
    }
    grids
}
