//! A book's own pictures.

use std::convert::Infallible;
use std::fs;
use std::ops::Range;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;

/// The most bytes of pictures that are kept for one book. Any more are left as mere names.
pub const MOST_PICTURE_BYTES: usize = 128 << 20;

/// What stands for a picture in the text, within brackets.
pub(crate) const ILLUSTRATION: &str = "Illustration";

/// One of the book's own pictures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The bytes of the text that stand for it: `[Illustration]`.
    pub span: Range<usize>,
    /// What the source calls it: as a rule a relative address.
    pub name: String,
    /// The picture itself, unless it is in another file that has not been loaded.
    pub image: Option<Image>,
    /// Whether it was left unloaded because those before it are as much as a book may have.
    pub is_past_limit: bool,
}

/// A picture that a browser can show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    /// `image/png`, `image/jpeg`, `image/gif`, `image/webp` or `image/svg+xml`, known by content.
    /// An SVG can hold scripts, so it is safe only as the source of an `<img>`.
    pub media_type: &'static str,
    /// The file.
    pub bytes: Vec<u8>,
}

impl Picture {
    /// The picture at `address`, which may hold the very image.
    pub(crate) fn new(span: Range<usize>, address: &str) -> Picture {
        let Some(data) = address.trim().strip_prefix("data:") else {
            let path = address.trim().split(['?', '#']).next().unwrap_or_default();
            // Browsers take a backslash for a slash.
            return Picture {
                span,
                name: unescaped(&path.replace('\\', "/")),
                image: None,
                is_past_limit: false,
            };
        };
        let (kind, data) = data.split_once(',').unwrap_or_default();
        let mut bytes: Vec<u8> = percent_decode_str(data).collect();
        if kind.ends_with(";base64") {
            bytes.retain(|byte| !byte.is_ascii_whitespace());
            bytes = BASE64_STANDARD.decode(bytes).unwrap_or_default();
        }
        Picture { span, name: String::new(), image: Image::new(bytes), is_past_limit: false }
    }
}

impl Image {
    fn new(bytes: Vec<u8>) -> Option<Image> {
        const SVG_PROLOGUE: usize = 1024;
        let media_type = match bytes[..] {
            [0x89, b'P', b'N', b'G', ..] => "image/png",
            [0xff, 0xd8, 0xff, ..] => "image/jpeg",
            [b'G', b'I', b'F', b'8', ..] => "image/gif",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
            _ if bytes.windows(4).take(SVG_PROLOGUE).any(|tag| tag == b"<svg") => "image/svg+xml",
            _ => return None,
        };
        Some(Image { media_type, bytes })
    }

    /// The picture as an address that holds it, for a page that needs no other file.
    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, BASE64_STANDARD.encode(&self.bytes))
    }
}

pub(crate) fn unescaped(address: &str) -> String {
    percent_decode_str(address).decode_utf8_lossy().into_owned()
}

/// Fills in the pictures that are only named, unless `fetch` gives up.
pub(crate) fn load<E>(
    pictures: &mut [Picture],
    mut fetch: impl FnMut(&str) -> Result<Option<Vec<u8>>, E>,
) -> Result<(), E> {
    let mut loaded = 0;
    for picture in pictures.iter_mut().filter(|picture| picture.image.is_none()) {
        if loaded <= MOST_PICTURE_BYTES {
            let bytes = fetch(&picture.name)?.unwrap_or_default();
            loaded += bytes.len();
            picture.image = Image::new(bytes).filter(|_| loaded <= MOST_PICTURE_BYTES);
        }
        picture.is_past_limit = loaded > MOST_PICTURE_BYTES;
    }
    Ok(())
}

/// The same from the files in or below a folder.
pub(crate) fn load_below(pictures: &mut [Picture], folder: &Path) {
    let Ok(()) = load(pictures, |name| Ok::<_, Infallible>(read_below(folder, name)));
}

/// A page from anywhere may name any file, and what is loaded may be passed on in an edition. So
/// nothing is read from outside the page's folder.
fn read_below(folder: &Path, name: &str) -> Option<Vec<u8>> {
    let folder = Path::new(".").join(folder).canonicalize().ok()?;
    if Path::new(name).has_root() {
        return None;
    }
    let path = folder.join(name).canonicalize().ok().filter(|path| path.starts_with(&folder))?;
    fs::metadata(&path)
        .ok()
        .filter(|file| file.is_file() && file.len() <= MOST_PICTURE_BYTES as u64)?;
    fs::read(path).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_past_the_limit_are_told_from_missing_ones() {
        let mut pictures =
            ["small", "missing", "vast", "small"].map(|name| Picture::new(0..0, name));
        let Ok(()) = load(&mut pictures, |name| {
            let vast = || vec![0; MOST_PICTURE_BYTES];
            Ok::<_, Infallible>(
                (name == "small").then(|| b"GIF89a".to_vec()).or((name == "vast").then(vast)),
            )
        });
        let found = pictures.map(|it| (it.image.is_some(), it.is_past_limit));
        assert_eq!(found, [(true, false), (false, false), (false, true), (false, true)]);
    }
}
