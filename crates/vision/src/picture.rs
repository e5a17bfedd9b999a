//! A picture in grey, kept so that the mean of any part of it is had at once.

use std::io::Cursor;

use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Luma, imageops,
};

/// The most pixels that a picture may declare. A page scanned at 600 dots an inch has 35 million.
const MOST_PIXELS: u64 = 50_000_000;
/// A larger picture is shrunk to this many pixels each way, which also keeps its sums within 32 bits.
const LONGEST_SIDE: u32 = 3000;

/// Why a file gives no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPicture {
    /// It is something else.
    #[error("it is not a PNG, JPEG, GIF or WebP picture")]
    UnknownFormat,
    /// It declares that width and height.
    #[error("it has {0} by {1} pixels, and the limit is {millions} million", millions = MOST_PIXELS / 1_000_000)]
    TooLarge(u32, u32),
    /// It has that fault.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
}

impl From<ImageError> for BadPicture {
    fn from(error: ImageError) -> BadPicture {
        BadPicture::Damaged(error.to_string())
    }
}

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
    /// Reads a file. What is transparent is white, and a photograph is stood as its camera was.
    pub fn decode(bytes: &[u8]) -> Result<Picture, BadPicture> {
        let format = image::guess_format(bytes).ok().filter(|format| format.reading_enabled());
        let format = format.ok_or(BadPicture::UnknownFormat)?;
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(BadPicture::TooLarge(width, height));
        }
        if format == ImageFormat::Jpeg && is_cut_short(bytes) {
            return Err(BadPicture::Damaged("it is cut short".into()));
        }
        let orientation = decoder.orientation()?;
        let mut grey = DynamicImage::from(shrunk(on_white(DynamicImage::from_decoder(decoder)?)));
        grey.apply_orientation(orientation);
        Ok(Picture::new(&grey.into_luma8()))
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
    pub fn sum_to(&self, x: f32, y: f32) -> f64 {
        let part = |at: f32, most: usize| {
            let whole = (at as usize).min(most - 1);
            (whole, f64::from((at - whole as f32).clamp(0.0, 1.0)))
        };
        let ((column, across), (row, down)) = (part(x, self.width), part(y, self.height));
        let along = |row: usize| {
            let at = row * (self.width + 1) + column;
            f64::from(self.sums[at]) + across * f64::from(self.sums[at + 1] - self.sums[at])
        };
        let above = along(row);
        (above + down * (along(row + 1) - above)) / 255.0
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
        let sum = self.sum_to(right, bottom) - self.sum_to(left, bottom) - self.sum_to(right, top)
            + self.sum_to(left, top);
        sum as f32 / ((right - left) * (bottom - top))
    }
}

/// Whether a JPEG has no end. The decoder would fill the rest with grey, and so hide men.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let mut rest = &jpeg[2..];
    // An application's segment may hold a thumbnail, which has an end of its own.
    while let [0xff, 0xe0..=0xef, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|it| it == END_OF_IMAGE)
}

fn on_white(picture: DynamicImage) -> GrayImage {
    if !picture.color().has_alpha() {
        return picture.into_luma8();
    }
    let veiled = picture.into_luma_alpha8();
    GrayImage::from_fn(veiled.width(), veiled.height(), |x, y| {
        let [grey, opacity] = veiled[(x, y)].0.map(u16::from);
        Luma([(255 - (255 - grey) * opacity / 255) as u8])
    })
}

fn shrunk(grey: GrayImage) -> GrayImage {
    match grey.width().max(grey.height()).div_ceil(LONGEST_SIDE) {
        0 | 1 => grey,
        by => imageops::thumbnail(&grey, grey.width().div_ceil(by), grey.height().div_ceil(by)),
    }
}
