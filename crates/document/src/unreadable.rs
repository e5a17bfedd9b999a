//! Why a file gives no document, and the limits on its size.

use fireside_vision::page::OcrFault;

/// The largest file that is read whole, in bytes; and the largest that is read a page at a time.
pub const LARGEST_FILE: usize = 256 << 20;
pub(crate) const LARGEST_SCAN: usize = 2048 << 20;
pub(crate) const MOST_PAGES: usize = 10_000;

/// The most text that a book may have, in bytes. A very long one has a tenth of it.
pub(crate) const MOST_TEXT: usize = 32 << 20;

/// Why a file gives no text.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    /// Something is over its limit, which is given in bytes.
    #[error("{0} is larger than {limit} MB, the limit", limit = .1 >> 20)]
    TooLarge(&'static str, usize),
    /// It has too many pages.
    #[error("it has more than {MOST_PAGES} pages, the limit")]
    TooManyPages,
    /// It has only so many, and none of those that were asked for.
    #[error("it has no such page: its last is {0}")]
    NoSuchPages(usize),
    /// It is a program or the like.
    #[error("it is not plain text, HTML, EPUB, PDF, DjVu or a picture")]
    UnknownFormat,
    /// It is a zip archive or a folder of something else.
    #[error("the zip or folder holds no HTML page, and no pictures of pages")]
    NoPages,
    /// The file is of that format, but has that fault.
    #[error("the {0} is damaged: {1}")]
    Damaged(&'static str, String),
    /// It needs a password or a licence.
    #[error("the {0} is encrypted: save a copy without protection, and read that")]
    Encrypted(&'static str),
    /// A page has that fault.
    #[error("{0}")]
    Page(String),
    /// It is a scan, and is not to be recognised.
    #[error("it is a scan with no text of its own, and OCR is turned off")]
    NoText,
    /// It is a scan, and cannot be recognised.
    #[error(transparent)]
    Ocr(#[from] OcrFault),
    /// The system failed.
    #[error(transparent)]
    System(#[from] std::io::Error),
    /// The caller asked for the reading to stop.
    #[error("the reading was stopped")]
    Stopped,
}

pub(crate) fn within_limit(text: usize) -> Result<(), Unreadable> {
    if text > MOST_TEXT { Err(Unreadable::TooLarge("the text", MOST_TEXT)) } else { Ok(()) }
}
