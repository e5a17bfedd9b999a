//! A book's file as plain text, with the way back from any place in it to the source.
//!
//! The later stages see only [`Document::text`]. A plain file keeps its own lines. HTML, EPUB and
//! PDF are set out as a typist would copy them: blank lines between paragraphs, and tables in
//! columns.

mod epub;
mod html;
mod origin;
mod pdf;
mod picture;

use std::ops::Range;
use std::path::Path;

pub use self::origin::Origin;
pub(crate) use self::origin::SourceMap;
pub use self::picture::{Image, Picture};

/// The largest file that is read, in bytes. Scanned PDFs come near it.
pub const LARGEST_FILE: usize = 256 << 20;

/// The most text that a book may have, in bytes. A very long one has a tenth of it.
const MOST_TEXT: usize = 32 << 20;

/// Why a file gives no text.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    /// Something is over its limit, which is given in bytes.
    #[error("{0} is larger than {limit} MB, the limit", limit = .1 >> 20)]
    TooLarge(&'static str, usize),
    /// It is a picture, an archive, a program or the like.
    #[error("it is not plain text, HTML, EPUB or PDF")]
    UnknownFormat,
    /// The file is of that format, but has that fault.
    #[error("the {0} is damaged: {1}")]
    Damaged(&'static str, String),
    /// It needs a password or a licence.
    #[error("the {0} is encrypted: save a copy without protection, and read that")]
    Encrypted(&'static str),
    /// It is a scan.
    #[error("the PDF has pictures of pages but no text: run OCR on it first, as with `ocrmypdf`")]
    NoText,
}

/// The kinds of file that a book comes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// Text in any common encoding.
    #[default]
    Plain,
    /// One web page.
    Html,
    /// An e-book.
    Epub,
    /// Printed pages with a text layer.
    Pdf,
}

/// The text of a book, and where each part of it came from.
#[derive(Clone, Debug, Default)]
pub struct Document {
    format: Format,
    text: String,
    title: Option<String>,
    headings: Vec<Range<usize>>,
    pictures: Vec<Picture>,
    map: SourceMap,
}

impl Document {
    /// Reads a file of any format, which is told by its content.
    pub fn read(bytes: &[u8]) -> Result<Document, Unreadable> {
        if bytes.len() > LARGEST_FILE {
            return Err(Unreadable::TooLarge("the file", LARGEST_FILE));
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return epub::read(bytes);
        }
        if let Some(start) = pdf::start(bytes) {
            return pdf::read(&bytes[start..]);
        }
        within_limit(bytes.len())?;
        let text = fireside_record::decode(bytes);
        if !fireside_record::is_text(&text) {
            return Err(Unreadable::UnknownFormat);
        }
        if !html::is_html(&text) {
            // Some word processors end their lines with Unicode's own signs.
            return Ok(Document::plain(text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n")));
        }
        let mut document = Document { format: Format::Html, ..Document::default() };
        html::append(bytes, &mut document)?;
        Ok(document)
    }

    /// Text that needs no conversion.
    pub fn plain(text: String) -> Document {
        Document { map: SourceMap::of_plain(&text), text, ..Document::default() }
    }

    /// Loads the pictures that a web page keeps in or below its own `folder`.
    pub fn load_pictures(&mut self, folder: &Path) {
        if self.format == Format::Html {
            picture::load(&mut self.pictures, |name| picture::read_below(folder, name));
        }
    }

    /// What kind of file it was.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The plain text, whose lines end in `\n`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The title, if the format has a place for one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The bytes of each heading that the source marks as one, in order.
    pub fn headings(&self) -> &[Range<usize>] {
        &self.headings
    }

    /// The pictures, in order. A PDF has none: show the page of an [`Origin`] instead.
    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    /// Where the character at that byte of the text stands in the source.
    pub fn origin(&self, offset: usize) -> Origin<'_> {
        self.map.origin(&self.text, offset)
    }
}

fn within_limit(text: usize) -> Result<(), Unreadable> {
    if text > MOST_TEXT { Err(Unreadable::TooLarge("the text", MOST_TEXT)) } else { Ok(()) }
}

#[cfg(test)]
mod tests;
