//! The kinds of file.

/// The kinds of file that a book comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Text in any common encoding.
    Plain,
    /// One web page.
    Html,
    /// Web pages in a zip archive, with their pictures.
    Folder,
    /// An e-book.
    Epub,
    /// Pages of text, of pictures or of both.
    Pdf,
    /// Scanned pages, perhaps with their text.
    DjVu,
    /// Pictures of pages: one, a TIFF, or a folder or zip of them.
    Scans,
}

impl Format {
    /// What a message calls a file of it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Format::Pdf => "PDF",
            Format::DjVu => "DjVu",
            _ => "file",
        }
    }
}
