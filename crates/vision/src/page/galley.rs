//! The type of one column, alone on white, as Tesseract is shown it.
//!
//! It is taught on prose, and makes nonsense of a table's wide spaces and of cells that are out of
//! level. So the spaces are closed up, and such cells are moved apart.

use std::ops::Range;

use image::GrayImage;

use crate::area::Area;

/// All in letters. What is too faint to be a blot may lie so near to one, across and down.
const REACH: [f32; 2] = [0.7, 0.12];
const WIDEST_SPACE: f32 = 1.6;
/// Two lines side by side whose middles are so far out of level are moved apart by the second.
const OUT_OF_LEVEL: Range<f32> = 0.8..2.0;
const APART: f32 = 2.0;
/// Tesseract's manual asks for a little white around the text. In pixels.
const BORDER: f32 = 12.0;

pub(super) struct Galley {
    pub picture: GrayImage,
    pieces: Vec<Piece>,
}

/// A blot, and how far it is moved.
struct Piece {
    area: Area,
    shift: [f32; 2],
}

impl Galley {
    /// Of the blots of some `lines`, from the top down, unless there are none.
    pub fn of<'a>(
        lines: impl Iterator<Item = &'a [Area]> + Clone,
        print: &GrayImage,
        letter: f32,
    ) -> Option<Galley> {
        let reach = |blot: &Area| blot.grown(REACH[0] * letter, REACH[1] * letter);
        let whole = lines.clone().flatten().map(reach).reduce(Area::union)?.grown(BORDER, BORDER);
        let (mut pieces, mut down, mut above) = (Vec::new(), -whole.top.floor(), None::<Area>);
        for blots in lines {
            let line = Area::over(blots.iter().copied());
            if line.width() > 1.5 * letter
                && let Some(above) = above.replace(line)
                && above.shared_width(&line) < 0.0
                && OUT_OF_LEVEL.contains(&((line.middle()[1] - above.middle()[1]) / letter))
            {
                down += (APART * letter).round();
            }
            let (mut blots, mut across, mut end) = (blots.to_vec(), -whole.left.floor(), line.left);
            blots.sort_by(|a, b| a.left.total_cmp(&b.left));
            for area in blots {
                across -= (area.left - end - WIDEST_SPACE * letter).max(0.0).round();
                end = end.max(area.right);
                pieces.push(Piece { area, shift: [across, down] });
            }
        }
        let [width, height] = [whole.width(), whole.bottom + down].map(|it| it as u32 + 2);
        let mut picture = GrayImage::from_pixel(width, height, [255].into());
        for Piece { area, shift } in &pieces {
            let [across, down] = reach(area).pixels(print.dimensions());
            for (x, y) in down.flat_map(|y| across.clone().map(move |x| (x, y))) {
                let pixel =
                    &mut picture[((x as f32 + shift[0]) as u32, (y as f32 + shift[1]) as u32)];
                pixel[0] = pixel[0].min(print[(x, y)][0]);
            }
        }
        Some(Galley { picture, pieces })
    }

    /// Where a word of it is on the page.
    pub fn back(&self, word: Area) -> Area {
        let y = word.middle()[1];
        let shift_at = |x: f32| {
            let distance = |Piece { area, shift }: &Piece| {
                let [x, y] = [x - shift[0], y - shift[1]];
                (area.left - x).max(x - area.right).max(0.0)
                    + 2.0 * (area.top - y).max(y - area.bottom).max(0.0)
            };
            self.pieces
                .iter()
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                .map_or([0.0; 2], |it| it.shift)
        };
        let inset = (word.height() / 3.0).min(word.width() / 2.0);
        let [[left, down], [right, _]] = [word.left + inset, word.right - inset].map(shift_at);
        Area::around([
            [word.left - left, word.top - down],
            [word.right - right, word.bottom - down],
        ])
    }
}
