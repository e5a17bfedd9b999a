//! Telling ink from paper that is stained, shadowed, or thin enough to show the other side.

use image::{GrayImage, Luma, imageops};

/// The paper's tone is measured in about this many blocks along a page, each of at least so many pixels.
const BLOCKS: u32 = 160;
const LEAST_BLOCK: u32 = 12;
/// Even among letters, this part of a block is no lighter than its paper.
const PAPER_SHARE: f32 = 0.85;
/// Nothing lighter is ink, though the page have nothing darker.
const LIGHTEST_INK: usize = 208;
/// How far from the ink's edge towards the paper's tone a mark counts as paper.
const WHITE_POINT: f32 = 0.7;

/// In a [`whitened`] page, ink is darker than this.
pub(super) const INK: u8 = 150;

/// The page with white paper and black ink, and the edges of its letters still grey.
pub(super) fn whitened(page: &GrayImage) -> GrayImage {
    let mut even = evened(page);
    let counts = histogram(even.iter().copied());
    let edge = best_threshold(&counts).min(LIGHTEST_INK);
    let black = quantile(&counts[..edge], 0.1) as f32;
    let (paper, edge) = ((edge + quantile(&counts[edge..], 0.5)) as f32, edge as f32);
    let (white, ink) = (edge + WHITE_POINT * (paper - edge), f32::from(INK));
    let tones: [u8; 256] = std::array::from_fn(|tone| match tone as f32 {
        tone if tone < edge => (ink * (tone - black) / (edge - black)) as u8,
        tone => (ink + (255.0 - ink) * (tone - edge + 0.5) / (white - edge + 0.5)) as u8,
    });
    even.iter_mut().for_each(|pixel| *pixel = tones[usize::from(*pixel)]);
    even
}

/// Whether a scan has hardly any greys.
pub(super) fn is_black_and_white(scan: &GrayImage) -> bool {
    let counts = histogram(scan.iter().copied());
    4 * counts[32..224].iter().sum::<u32>() < counts[..32].iter().sum::<u32>()
}

/// A page that was scanned in black and white, with its hairlines joined up again.
pub(super) fn softened(page: &GrayImage, letter: f32) -> GrayImage {
    const BLUR: f32 = 1.0 / 15.0;
    const DARKER: f32 = 1.6;
    let mut soft = imageops::blur(page, BLUR * letter);
    soft.iter_mut().for_each(|tone| *tone = (255.0 - DARKER * f32::from(255 - *tone)) as u8);
    soft
}

/// Each pixel as a part of the tone of the paper around it.
fn evened(page: &GrayImage) -> GrayImage {
    let (width, height) = page.dimensions();
    let side = (width.max(height) / BLOCKS).max(LEAST_BLOCK);
    let blocks = GrayImage::from_fn(width.div_ceil(side), height.div_ceil(side), |x, y| {
        let (left, right) = ((x * side) as usize, ((x + 1) * side).min(width) as usize);
        let rows = page.chunks(width as usize).skip((y * side) as usize).take(side as usize);
        Luma([quantile(&histogram(rows.flat_map(|row| &row[left..right]).copied()), PAPER_SHARE)
            as u8])
    });
    // A block that bold type has filled takes the tone of its neighbours.
    let blocks = spread(&spread(&blocks, u8::max), u8::min);
    let between = |pixel: u32, blocks: u32| {
        let at = ((pixel as f32 + 0.5) / side as f32 - 0.5).max(0.0);
        (at as u32, (at as u32 + 1).min(blocks - 1), at.fract())
    };
    let across: Vec<_> = (0..width).map(|x| between(x, blocks.width())).collect();
    let mut even = page.clone();
    for (y, row) in (0..).zip(even.chunks_mut(width as usize)) {
        let (above, below, down) = between(y, blocks.height());
        let gain = |x: u32, y: u32| 255.0 / f32::from(blocks[(x, y)][0].max(1));
        let gains: Vec<f32> = (0..blocks.width())
            .map(|x| gain(x, above) * (1.0 - down) + gain(x, below) * down)
            .collect();
        for (pixel, &(left, right, part)) in row.iter_mut().zip(&across) {
            let gain = gains[left as usize] * (1.0 - part) + gains[right as usize] * part;
            *pixel = (f32::from(*pixel) * gain + 0.5) as u8;
        }
    }
    even
}

/// Each pixel as one of itself and its neighbours.
fn spread(picture: &GrayImage, choose: fn(u8, u8) -> u8) -> GrayImage {
    let near = |at: u32, most: u32| at.saturating_sub(1)..(at + 2).min(most);
    GrayImage::from_fn(picture.width(), picture.height(), |x, y| {
        let around = near(y, picture.height())
            .flat_map(|y| near(x, picture.width()).map(move |x| picture[(x, y)][0]));
        Luma([around.fold(picture[(x, y)][0], choose)])
    })
}

fn histogram(tones: impl Iterator<Item = u8>) -> [u32; 256] {
    let mut counts = [0; 256];
    tones.for_each(|tone| counts[usize::from(tone)] += 1);
    counts
}

fn quantile(counts: &[u32], share: f32) -> usize {
    let (wanted, mut seen) = (share * counts.iter().sum::<u32>() as f32, 0);
    let is_enough = |count: &u32| {
        seen += count;
        seen as f32 >= wanted
    };
    counts.iter().position(is_enough).unwrap_or(0)
}

/// Otsu's: the first tone of the lighter class, where the two classes lie farthest apart.
fn best_threshold(counts: &[u32; 256]) -> usize {
    let class = |tones: std::ops::Range<usize>| {
        let count: f64 = tones.clone().map(|tone| f64::from(counts[tone])).sum();
        let sum: f64 = tones.map(|tone| tone as f64 * f64::from(counts[tone])).sum();
        (count, sum / count.max(1.0))
    };
    let spreads = (1..256).map(|edge| {
        let ((dark, of_dark), (light, of_light)) = (class(0..edge), class(edge..256));
        (edge, (dark * light * (of_light - of_dark).powi(2)) as u128)
    });
    // In black and white all thresholds are as good, and the middle one is wanted.
    let best =
        spreads.max_by_key(|&(edge, spread)| (spread, std::cmp::Reverse(edge.abs_diff(128))));
    best.map_or(128, |(edge, _)| edge)
}
