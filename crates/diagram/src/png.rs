//! The drawing in pixels.

use std::ops::RangeInclusive;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey};

use crate::diagram::Diagram;

/// The widths in pixels that a PNG may have.
pub const WIDTHS: RangeInclusive<u32> = 64..=8192;

/// Why there is no PNG.
#[derive(Debug, thiserror::Error)]
pub enum PngError {
    /// The width is outside [`WIDTHS`].
    #[error("a diagram is from {least} to {most} pixels wide", least = WIDTHS.start(), most = WIDTHS.end())]
    Width,
    /// The renderer failed.
    #[error("cannot draw the diagram: {0}")]
    Drawing(String),
}

impl Diagram {
    /// The diagram as a square PNG file.
    ///
    /// # Errors
    /// A `width` outside [`WIDTHS`].
    pub fn png(&self, width: u32) -> Result<Vec<u8>, PngError> {
        self.pixels(width)?.encode_png().map_err(|why| PngError::Drawing(why.to_string()))
    }

    fn pixels(&self, width: u32) -> Result<Pixmap, PngError> {
        let pixmap = WIDTHS.contains(&width).then(|| Pixmap::new(width, width));
        let mut pixmap = pixmap.flatten().ok_or(PngError::Width)?;
        let drawing = self.outlines().map_err(|why| PngError::Drawing(why.to_string()))?;
        let scale = width as f32 / drawing.size().width();
        resvg::render(&drawing, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Ok(pixmap)
    }

    /// The drawing as shapes, its letters among them.
    pub(crate) fn outlines(&self) -> Result<usvg::Tree, usvg::Error> {
        let resolvers = usvg::Resolvers { font: &OnlyFont, ..Default::default() };
        usvg::Tree::from_str(&self.svg(), &usvg::Options::default(), &resolvers)
    }
}

/// DejaVu Serif, whatever is asked for.
struct OnlyFont;

impl usvg::FontResolver for OnlyFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::serif::regular(), 0))
    }
}
