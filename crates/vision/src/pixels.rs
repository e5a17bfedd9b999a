//! The files that pictures come in, read as grey.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Luma};
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::{ExtraSamples, Tag};
use tiff::{ColorType, TiffError};

/// The most pixels that a picture may declare. A page scanned at 600 dots an inch has 35 million.
pub const MOST_PIXELS: u64 = 50_000_000;

/// Why a file gives no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPicture {
    /// It is something else.
    #[error("it is not a PNG, JPEG, GIF, WebP or TIFF picture")]
    UnknownFormat,
    /// It declares that width and height.
    #[error("it has {0} by {1} pixels, and the limit is {millions} million", millions = MOST_PIXELS / 1_000_000)]
    TooLarge(u32, u32),
    /// It may be sound, but has colours or a packing that cannot be decoded.
    #[error("it is a kind of TIFF that is not read ({0}): save it as a PNG")]
    UnsupportedTiff(String),
    /// It has that fault.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
}

impl From<ImageError> for BadPicture {
    fn from(error: ImageError) -> BadPicture {
        BadPicture::Damaged(error.to_string())
    }
}

impl From<TiffError> for BadPicture {
    fn from(error: TiffError) -> BadPicture {
        match error {
            TiffError::UnsupportedError(what) => BadPicture::UnsupportedTiff(what.to_string()),
            _ => BadPicture::Damaged(error.to_string()),
        }
    }
}

/// Whether a file begins as a PNG, JPEG, GIF, WebP or TIFF does.
pub fn is_picture(file: &[u8]) -> bool {
    is_tiff(file) || format_of(file).is_some()
}

fn format_of(file: &[u8]) -> Option<ImageFormat> {
    image::guess_format(file).ok().filter(|format| format.reading_enabled())
}

fn is_tiff(file: &[u8]) -> bool {
    matches!(file, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

/// How many pictures a file holds: one, unless it is a TIFF.
pub fn pictures_in(file: &[u8]) -> usize {
    let Ok(mut tiff) = Decoder::new(Cursor::new(file)) else { return 1 };
    let mut count = 1;
    while tiff.more_images() {
        count += 1;
        if tiff.next_image().is_err() {
            break;
        }
    }
    count
}

/// One of the pictures in a file. What is transparent is white, and a photograph is stood as its
/// camera was.
///
/// # Errors
/// A file of another kind, a damaged one, or one that declares too many pixels.
pub fn decode(file: &[u8], index: usize) -> Result<GrayImage, BadPicture> {
    let (grey, orientation) = if is_tiff(file) { of_tiff(file, index)? } else { of_others(file)? };
    let mut grey = DynamicImage::from(grey);
    grey.apply_orientation(orientation);
    Ok(grey.into_luma8())
}

fn within_limit((width, height): (u32, u32)) -> Result<(u32, u32), BadPicture> {
    match u64::from(width) * u64::from(height) {
        0 => Err(BadPicture::Damaged("it has no pixels".into())),
        1..=MOST_PIXELS => Ok((width, height)),
        _ => Err(BadPicture::TooLarge(width, height)),
    }
}

fn of_others(file: &[u8]) -> Result<(GrayImage, Orientation), BadPicture> {
    let format = format_of(file).ok_or(BadPicture::UnknownFormat)?;
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder()?;
    within_limit(decoder.dimensions())?;
    if format == ImageFormat::Jpeg && is_cut_short(file) {
        return Err(BadPicture::Damaged("it is cut short".into()));
    }
    let orientation = decoder.orientation()?;
    Ok((on_white(DynamicImage::from_decoder(decoder)?), orientation))
}

/// The `image` library reads only a TIFF's first page, so its samples are taken as they come.
fn of_tiff(file: &[u8], index: usize) -> Result<(GrayImage, Orientation), BadPicture> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = 8 * MOST_PIXELS as usize;
    let mut tiff = Decoder::new(Cursor::new(file))?.with_limits(limits);
    tiff.seek_to_image(index)?;
    let (width, height) = within_limit(tiff.dimensions()?)?;
    let (colours, mut samples) = (tiff.colortype()?, DecodingResult::U8(Vec::new()));
    let layout = tiff.read_image_to_buffer(&mut samples)?;
    let unusual = || BadPicture::UnsupportedTiff(format!("its colours are {colours:?}"));
    let samples = match samples {
        DecodingResult::U8(samples) => samples,
        DecodingResult::U16(samples) => samples.into_iter().map(|it| (it >> 8) as u8).collect(),
        _ => return Err(unusual()),
    };
    // Of colours in one plane, the green is the nearest to their lightness.
    let per_pixel = if layout.planes > 1 { 1 } else { usize::from(colours.num_samples()) };
    let channel = match colours {
        ColorType::RGB(_) | ColorType::RGBA(_) => per_pixel.min(2) - 1,
        ColorType::CMYK(_) | ColorType::CMYKA(_) => return Err(unusual()),
        _ => 0,
    };
    let bits = usize::from(colours.bit_depth().min(8));
    if bits == 0 || 8 % bits != 0 {
        return Err(unusual());
    }
    let (row, most) = ((width as usize * per_pixel * bits).div_ceil(8), 0xff_u16 >> (8 - bits));
    let sample = |x: u32, y: u32, channel: usize| {
        let bit = (x as usize * per_pixel + channel) * bits;
        let byte = samples.get(y as usize * row + bit / 8).copied().unwrap_or(u8::MAX);
        ((u16::from(byte) >> (8 - bits - bit % 8) & most) * (255 / most)) as u8
    };
    let extras: Vec<u16> = tiff.find_tag_unsigned_vec(Tag::ExtraSamples)?.unwrap_or_default();
    let last_sample = match extras[..] {
        [only] if per_pixel > 1 => ExtraSamples::from_u16(only),
        _ => None,
    };
    let grey = GrayImage::from_fn(width, height, |x, y| {
        let (grey, opacity) = (sample(x, y, channel), || sample(x, y, per_pixel - 1));
        Luma([match last_sample {
            Some(ExtraSamples::UnassociatedAlpha) => over_white(grey, opacity()),
            // The grey has been multiplied by the opacity already.
            Some(ExtraSamples::AssociatedAlpha) => grey.saturating_add(u8::MAX - opacity()),
            _ => grey,
        }])
    });
    let orientation = tiff.find_tag_unsigned(Tag::Orientation)?.and_then(Orientation::from_exif);
    Ok((grey, orientation.unwrap_or(Orientation::NoTransforms)))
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
        let [grey, opacity] = veiled[(x, y)].0;
        Luma([over_white(grey, opacity)])
    })
}

fn over_white(grey: u8, opacity: u8) -> u8 {
    (255 - u16::from(255 - grey) * u16::from(opacity) / 255) as u8
}

#[cfg(test)]
mod tests {
    use tiff::encoder::{TiffEncoder, colortype};

    use super::*;

    /// One row of three pixels.
    fn tiff<C: colortype::ColorType<Inner = u8>>(extra: &[ExtraSamples], row: &[u8]) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        let mut encoder = TiffEncoder::new(&mut file).unwrap();
        let mut picture = encoder.new_image::<C>(3, 1).unwrap();
        if !extra.is_empty() {
            picture.extra_samples(extra).unwrap();
        }
        picture.write_data(row).unwrap();
        file.into_inner()
    }

    #[test]
    fn what_is_transparent_in_a_tiff_is_white() {
        for alpha in [ExtraSamples::UnassociatedAlpha, ExtraSamples::AssociatedAlpha] {
            for file in [
                tiff::<colortype::RGB8>(&[alpha], &[0, 0, 0, 0, 0, 0, 0, 55, 9, 9, 9, 255]),
                tiff::<colortype::Gray8>(&[alpha], &[0, 0, 0, 55, 9, 255]),
            ] {
                assert_eq!(decode(&file, 0).unwrap().into_raw(), [255, 200, 9], "{alpha:?}");
            }
        }
    }

    #[test]
    fn a_sound_tiff_that_is_not_read_is_not_called_damaged() {
        let refusal = decode(&tiff::<colortype::CMYK8>(&[], &[0; 12]), 0).unwrap_err();
        assert!(matches!(refusal, BadPicture::UnsupportedTiff(_)), "{refusal}");
    }
}
