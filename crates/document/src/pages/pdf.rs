//! A page of a PDF: its letters, or its picture.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, InterpreterWarning, SoftMask, TransformExt, interpret,
};
use hayro::hayro_syntax::content::{TypedIter, ops::TypedInstruction};
use hayro::hayro_syntax::object::Stream;
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, Point, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::GrayImage;
use memchr::memmem;

use super::first_release::first_stumble;
use super::layer::Layer;
use super::phrases::{Collector, Letter};

/// A glyph's own space has this many units to the em.
const EM: f64 = 1000.0;

/// Whether a file is a PDF. A little rubbish may come before it.
pub(super) fn start(bytes: &[u8]) -> Option<usize> {
    const MOST_RUBBISH: usize = 1024;
    let start = memmem::find(&bytes[..bytes.len().min(MOST_RUBBISH)], b"%PDF-")?;
    (start == 0 || memmem::find(bytes, b"endobj").is_some()).then_some(start)
}

pub(super) fn layer<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>) -> Result<Layer, String> {
    let commands = match page.page_stream() {
        None if page.raw().contains_key(b"Contents") => {
            return Err("its commands are damaged".into());
        }
        commands => commands.unwrap_or_default(),
    };
    // The library would put some font in its place, and the letters might then be any.
    let mut instructions = TypedIter::new(commands);
    while let Some(instruction) = instructions.next() {
        if matches!(instruction, TypedInstruction::TextFont(font) if page.resources().get_font(font.0).is_none())
        {
            return Err("a font is missing".into());
        }
    }
    let survey = |commands: &[u8]| {
        let (width, height) = page.render_dimensions();
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        let layer = Layer { size: [width, height], ..Layer::default() };
        let mut survey = Survey { bounds, layer, ..Survey::default() };
        let place = page.initial_transform(true).to_kurbo();
        let mut context =
            Context::new(place, bounds, cache, page.xref(), InterpreterSettings::default());
        interpret(TypedIter::new(commands), page.resources(), &mut context, &mut survey);
        survey.into_layer()
    };
    let first = first_stumble(commands).map(|end| survey(&commands[..end]).ways.into_iter().next());
    Ok(Layer { first: first.map(Option::unwrap_or_default), ..survey(commands) })
}

/// The page with so many pixels to its longer side.
pub(super) fn draw<'a>(page: &'a Page<'a>, pixels: u32) -> Result<GrayImage, String> {
    let ((width, height), has_failed) =
        (page.render_dimensions(), Arc::new(AtomicBool::new(false)));
    let failed = has_failed.clone();
    let warning_sink = Arc::new(move |warning| {
        failed
            .fetch_or(matches!(warning, InterpreterWarning::ImageDecodeFailure), Ordering::Relaxed);
    });
    let largest = (fireside_vision::MOST_PIXELS as f32 / (width * height)).sqrt();
    // The size is cut to whole pixels, so a hair is added.
    let scale = ((pixels as f32 + 0.01) / width.max(height)).min(largest);
    let drawn = hayro::render(
        page,
        &RenderCache::new(),
        &InterpreterSettings { warning_sink, ..InterpreterSettings::default() },
        &RenderSettings { force_image_interpolation: true, ..RenderSettings::default() },
        &PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE },
    );
    // Of the three colours, green is the nearest to lightness.
    let grey = drawn.data().iter().map(|pixel| pixel.g).collect();
    let picture = GrayImage::from_raw(drawn.width().into(), drawn.height().into(), grey);
    let is_whole = |picture: &GrayImage| !picture.is_empty() && !has_failed.load(Ordering::Relaxed);
    picture.filter(is_whole).ok_or_else(|| "its picture is damaged".into())
}

/// Notes what a page draws, without drawing it.
#[derive(Default)]
struct Survey {
    bounds: Rect,
    layer: Layer,
    words: Collector,
    letters: usize,
    hidden: usize,
    guessed: usize,
}

impl Survey {
    fn into_layer(self) -> Layer {
        Layer {
            is_hidden: 2 * self.hidden > self.letters,
            is_guessed: 5 * self.guessed > self.letters,
            ways: self.words.phrases(),
            ..self.layer
        }
    }

    fn add(&mut self, glyph: &Glyph, place: Affine, is_hidden: bool) {
        let advance = match glyph {
            Glyph::Outline(outline) => outline.advance_width(),
            Glyph::Type3(drawn) => drawn.advance_width(),
        };
        let text = match glyph.as_unicode() {
            Some(BfString::Char(letter)) => letter.into(),
            Some(BfString::String(letters)) => letters,
            None => {
                self.guessed += 1;
                char::from_u32(glyph.char_code())
                    .filter(char::is_ascii)
                    .unwrap_or('\u{fffd}')
                    .into()
            }
        };
        let advance = f64::from(advance.unwrap_or_default());
        let [from, to, top] =
            [(0.0, 0.0), (advance, 0.0), (0.0, EM)].map(|it| place * Point::from(it));
        let along = place * Point::new(EM, 0.0) - from;
        // A board may be set in type, whose every sort is square.
        self.layer.shapes += usize::from(advance == EM && !is_hidden);
        (self.letters, self.hidden) = (self.letters + 1, self.hidden + usize::from(is_hidden));
        let foot = [[from.x, from.y], [to.x, to.y]];
        self.words.add(&text, Letter { foot, along: [along.x, along.y], size: from.distance(top) });
    }
}

impl<'a> Device<'a> for Survey {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        for glyph in run.glyphs() {
            self.add(
                glyph,
                props.transform * glyph.transform(),
                matches!(mode, DrawMode::Invisible),
            );
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        let (width, height) = (f64::from(image.width()), f64::from(image.height()));
        let covered = props.transform.transform_rect_bbox(Rect::new(0.0, 0.0, width, height));
        let cover = (covered.intersect(self.bounds).area() / self.bounds.area()) as f32;
        if cover > 0.9 {
            self.hidden = self.letters;
        }
        if cover > 0.1 {
            let longer = self.bounds.width().max(self.bounds.height());
            // The letters of a scan may be in a mask that is finer than its colours.
            let mask = match &image {
                Image::Raster(raster) => ["SMask", "Mask"]
                    .iter()
                    .find_map(|key| raster.stream().dict().get::<Stream>(key)),
                Image::Stencil(_) => None,
            };
            let finer = mask
                .and_then(|it| it.dict().get::<f64>("Width"))
                .map_or(1.0, |it| (it / width).max(1.0));
            let pixels = (width * height / covered.area()).sqrt() * finer * longer;
            self.layer.pixels = self.layer.pixels.max(pixels.round() as u32);
        }
        self.layer.cover += cover;
    }

    fn draw_path(&mut self, path: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        let starts =
            path.elements().iter().filter(|it| matches!(it, hayro::kurbo::PathEl::MoveTo(_)));
        self.layer.shapes += starts.count();
    }

    fn push_clip_path(&mut self, _: &ClipPath) {}

    fn pop_clip(&mut self) {}

    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }

    fn pop_transparency_group(&mut self) {}
}
