//! The type of one column, alone on white, as Tesseract is shown it.

use image::GrayImage;

use crate::area::Area;

/// A line's stops, dashes and accents lie within so many letters of it, across and down.
const REACH: [f32; 2] = [2.0, 0.55];
/// Two lines side by side whose middles are so many letters out of level are moved apart by the
/// second, since Tesseract would make nonsense of them.
const OUT_OF_LEVEL: std::ops::Range<f32> = 0.8..2.0;
const APART: f32 = 2.0;
/// Tesseract's manual asks for a little white around the text. In pixels.
const BORDER: f32 = 12.0;

pub(super) struct Galley {
    pub picture: GrayImage,
    /// Where its top left corner is on the page.
    corner: [f32; 2],
    /// The heights in it below which lines have been moved down once more, and by how much each time.
    breaks: Vec<f32>,
    step: f32,
}

impl Galley {
    /// Of some `lines` of a page, from the top down, unless there are none. Nothing is taken from
    /// beyond their `column`.
    pub fn of(lines: &[Area], column: &Area, print: &GrayImage, letter: f32) -> Option<Galley> {
        let reach = |line: &Area| {
            let Area { left, top, right, bottom } =
                line.grown(REACH[0] * letter, REACH[1] * letter);
            Area {
                left: left.max(column.left.min(line.left)),
                top,
                right: right.min(column.right.max(line.right)),
                bottom,
            }
        };
        let whole = lines.iter().map(reach).reduce(Area::union)?.grown(BORDER, BORDER);
        let (corner, step) = ([whole.left.floor(), whole.top.floor()], (APART * letter).round());
        let (mut breaks, mut drops, mut above) = (Vec::new(), Vec::new(), None::<&Area>);
        for line in lines {
            if line.width() > 1.5 * letter
                && let Some(above) = above.replace(line)
                && above.shared_width(line) < 0.0
                && OUT_OF_LEVEL.contains(&((line.middle()[1] - above.middle()[1]) / letter))
            {
                let between = (line.middle()[1] + above.middle()[1]) / 2.0;
                breaks.push(between - corner[1] + (breaks.len() as f32 + 0.5) * step);
            }
            drops.push(breaks.len() as f32 * step);
        }
        let height = whole.height() + breaks.len() as f32 * step;
        let mut picture =
            GrayImage::from_pixel(whole.width() as u32 + 2, height as u32 + 2, [255].into());
        for (line, drop) in lines.iter().zip(drops) {
            let [across, down] = reach(line).pixels(print.dimensions());
            for (x, y) in down.flat_map(|y| across.clone().map(move |x| (x, y))) {
                let pixel = &mut picture
                    [((x as f32 - corner[0]) as u32, (y as f32 - corner[1] + drop) as u32)];
                pixel[0] = pixel[0].min(print[(x, y)][0]);
            }
        }
        Some(Galley { picture, corner, breaks, step })
    }

    /// Where a part of it is on the page.
    pub fn back(&self, area: Area) -> Area {
        let drop = self.breaks.partition_point(|&it| it < area.middle()[1]) as f32 * self.step;
        Area::around(area.corners().map(|[x, y]| [x + self.corner[0], y + self.corner[1] - drop]))
    }
}
