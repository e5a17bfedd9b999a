//! Why a file gives no document, and the limits on its size.

/// The largest file that is read, in bytes. Scanned PDFs come near it.
pub const LARGEST_FILE: usize = 256 << 20;

/// The most text that a book may have, in bytes. A very long one has a tenth of it.
pub(crate) const MOST_TEXT: usize = 32 << 20;

/// Why a file gives no text.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    /// Something is over its limit, which is given in bytes.
    #[error("{0} is larger than {limit} MB, the limit", limit = .1 >> 20)]
    TooLarge(&'static str, usize),
    /// It is a picture, an archive, a program or the like.
    #[error("it is not plain text, HTML, EPUB or PDF")]
    UnknownFormat,
    /// It is a zip archive of something else.
    #[error("the zip or folder holds no HTML page")]
    NoPages,
    /// The file is of that format, but has that fault.
    #[error("the {0} is damaged: {1}")]
    Damaged(&'static str, String),
    /// It needs a password or a licence.
    #[error("the {0} is encrypted: save a copy without protection, and read that")]
    Encrypted(&'static str),
    /// It is a scan.
    #[error("the PDF has pictures of pages but no text: run OCR on it first, as with `ocrmypdf`")]
    NoText,
    /// The caller asked for the reading to stop.
    #[error("the reading was stopped")]
    Stopped,
}

pub(crate) fn within_limit(text: usize) -> Result<(), Unreadable> {
    if text > MOST_TEXT { Err(Unreadable::TooLarge("the text", MOST_TEXT)) } else { Ok(()) }
}
