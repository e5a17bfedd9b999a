//! A file of any format in; blocks, cells and words out, each with its place. It knows no move.
//!
//! This crate is internal to Fireside, and may change in any release.
//!
//! A [`Document`] is [`Block`]s of [`Row`]s of [`Cell`]s of [`Word`]s. HTML and EPUB declare their
//! cells; in plain text and on [`Pages`] they are proposed from the spacing. Each part is a span of
//! [`Document::text`], which is the book as it is shown, and from which [`Document::origin`] leads
//! back to the source. An [`Address`] names a place in a way that may be stored.
//!
//! ```
//! use fireside_document::Document;
//!
//! let document = Document::read(b"<table><tr><td>1.<td>P to K 4</table>").unwrap();
//! let cells = &document.blocks()[0].rows[0].cells;
//!
//! assert_eq!(&document.text()[cells[1].span.clone()], "P to K 4");
//! assert_eq!(document.origin(cells[1].span.start).to_string(), "line 1, column 22");
//! ```

mod address;
mod archive;
mod blocks;
mod draft;
mod epub;
mod format;
mod html;
mod names;
mod origin;
mod pages;
mod picture;
mod print;
mod progress;
mod spot;
mod unreadable;

use std::ops::{ControlFlow, Range};
use std::path::Path;

use fireside_vision::Area;

pub use self::address::{Address, Located};
use self::archive::Archive;
pub use self::archive::pack;
pub use self::blocks::{BARS, Block, BlockKind, Cell, Face, Row, Word};
pub use self::draft::Gap;
use self::draft::{Draft, Release};
pub use self::format::Format;
pub use self::names::web_pages_in;
pub use self::origin::Origin;
pub use self::pages::{Decoder, Ocr, PageOptions, PageRanges, Pages, decode_pages};
pub use self::picture::{Image, MOST_PICTURE_BYTES, Picture};
use self::progress::Progress;
pub use self::spot::Spot;
use self::unreadable::within_limit;
pub use self::unreadable::{LARGEST_FILE, Unreadable};

/// A book, and where each part of it came from.
#[derive(Clone, Debug)]
pub struct Document {
    format: Format,
    content: Draft,
    blocks: Vec<Block>,
    addresses: address::Directory,
}

impl Document {
    /// Reads a file of any format, which is told by its content. Pages are decoded in this process,
    /// so it is for files that are known to be harmless.
    pub fn read(bytes: &[u8]) -> Result<Document, Unreadable> {
        let unheeded = |_, _| ControlFlow::Continue(());
        if !Pages::are_in(bytes) {
            return Document::of_text(bytes, &unheeded);
        }
        let copy = tempfile::NamedTempFile::new()?;
        std::fs::write(&copy, bytes)?;
        let pages = Pages::open(copy.path(), &PageOptions::default())?;
        Document::of_pages(&pages.ok_or(Unreadable::UnknownFormat)?, &unheeded)
    }

    /// Reads a book of pages, telling `on_progress` how many are done and of how many. A `Break` ends
    /// the reading with [`Unreadable::Stopped`].
    ///
    /// The count never goes back, but is repeated during long work, so that this can be stopped too.
    pub fn of_pages(
        pages: &Pages,
        on_progress: &dyn Fn(u64, u64) -> ControlFlow<()>,
    ) -> Result<Document, Unreadable> {
        Document::convert(pages.format, pages.read(&Progress::new(on_progress))?)
    }

    /// The same of any other file, whose progress is in the parts of an EPUB or the bytes of a
    /// text. It tells (0, 1) until the total is known.
    pub fn of_text(
        bytes: &[u8],
        on_progress: &dyn Fn(u64, u64) -> ControlFlow<()>,
    ) -> Result<Document, Unreadable> {
        let progress = &Progress::new(on_progress);
        progress.check()?;
        if bytes.len() > LARGEST_FILE {
            return Err(Unreadable::TooLarge("the file", LARGEST_FILE));
        }
        if bytes.starts_with(b"PK\x03\x04") {
            let mut archive = Archive::open(bytes)?;
            return if archive.is_epub() {
                Document::convert(Format::Epub, |release| epub::read(bytes, release, progress))
            } else if let Some(name) = archive.only_text() {
                Document::of_unpacked(&archive.file(&name)?, progress)
            } else {
                let pictures = archive.picture_count();
                Ok(Document::new(Format::Folder, archive.read_folder(pictures, progress)?, None))
            };
        }
        Document::of_unpacked(bytes, progress)
    }

    /// Plain text, or a web page.
    fn of_unpacked(bytes: &[u8], progress: &Progress) -> Result<Document, Unreadable> {
        within_limit(bytes.len())?;
        let text = fireside_record::decode(bytes);
        if !fireside_record::is_text(&text) {
            return Err(Unreadable::UnknownFormat);
        }
        if html::is_html(&text) {
            return Document::convert(Format::Html, |release| html::read(bytes, release, progress));
        }
        progress.check()?;
        // Some word processors end their lines with Unicode's own signs.
        let document = Document::plain(text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n"));
        progress.tell(text.len(), text.len()).map(|()| document)
    }

    /// The same of the [web pages of a folder](web_pages_in), each with its name, and of their pictures.
    pub fn of_web_pages(
        pages: &[(impl AsRef<str>, &[u8])],
        folder: &Path,
        on_progress: &dyn Fn(u64, u64) -> ControlFlow<()>,
    ) -> Result<Document, Unreadable> {
        let pictures =
            names::pictures(names::files_in(folder)?, |name| name.to_string_lossy()).len();
        let mut draft =
            Archive::open(pack(pages)?)?.read_folder(pictures, &Progress::new(on_progress))?;
        picture::load_below(&mut draft.pictures, folder);
        Ok(Document::new(Format::Folder, draft, None))
    }

    /// Text that needs no conversion.
    pub fn plain(text: String) -> Document {
        Document::new(Format::Plain, Draft::of_plain(text), None)
    }

    fn convert(
        format: Format,
        read: impl Fn(Release) -> Result<Draft, Unreadable>,
    ) -> Result<Document, Unreadable> {
        let content = read(Release::Present)?;
        let first = match content.has_changed.then(|| read(Release::First)) {
            Some(Err(Unreadable::Stopped)) => return Err(Unreadable::Stopped),
            // A file that the first release refused can have no address of its time.
            first => first.map(Result::unwrap_or_default),
        };
        Ok(Document::new(format, content, first))
    }

    fn new(format: Format, content: Draft, first: Option<Draft>) -> Document {
        let blocks = blocks::find(&content.text, &content.markup, &content.pictures);
        Document { format, blocks, addresses: address::Directory::new(&content, first), content }
    }

    /// Loads the pictures that a web page keeps in or below its own `folder`.
    pub fn load_pictures(&mut self, folder: &Path) {
        if self.format == Format::Html {
            picture::load_below(&mut self.content.pictures, folder);
        }
    }

    /// What kind of file it was.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The book as it is shown: blank lines between blocks, and tables in columns.
    pub fn text(&self) -> &str {
        &self.content.text
    }

    /// The title, if the format has a place for one.
    pub fn title(&self) -> Option<&str> {
        self.content.title.as_deref()
    }

    /// The blocks, in the order of reading.
    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The words of a cell.
    pub fn words<'a>(&'a self, cell: &'a Cell) -> impl Iterator<Item = Word> + 'a {
        blocks::words(self.text(), &self.content.markup, cell)
    }

    /// The pictures, in order.
    pub fn pictures(&self) -> &[Picture] {
        &self.content.pictures
    }

    /// The pages and files that could not be read, in order.
    pub fn gaps(&self) -> &[Gap] {
        &self.content.gaps
    }

    /// Where the character at that byte of the text stands in the source.
    pub fn origin(&self, offset: usize) -> Origin<'_> {
        self.content.map.origin(self.text(), offset)
    }

    /// The boxes around some bytes on the page where they begin, in parts of its width and height.
    pub fn boxes(&self, span: &Span) -> Vec<Area> {
        self.content.map.page(span.start).map(|it| it.boxes(self.text(), span)).unwrap_or_default()
    }

    /// The least confidence in the words of some bytes, from 0 to 100, if they were recognised here.
    pub fn confidence(&self, span: &Span) -> Option<u8> {
        self.content.map.page(span.start)?.within(span).iter().filter_map(|it| it.confidence).min()
    }

    /// Whether any of its letters were recognised in pictures, here or by whoever made the file.
    pub fn is_scanned(&self) -> bool {
        self.content.map.pages.iter().any(|page| page.is_scanned)
    }

    /// The address of the character at that byte.
    pub fn address(&self, offset: usize) -> Address {
        match self.line_and_column(offset).filter(|_| self.format == Format::Plain) {
            Some((line, column)) => Address::Line(line, Some(column)),
            None => Address::Source(self.content.map.spot(self.text(), offset)),
        }
    }

    /// The same as an [`Address::Line`] counts, unless the first release did not read it.
    pub fn line_and_column(&self, offset: usize) -> Option<(usize, usize)> {
        self.addresses.line_and_column(&self.content, offset)
    }

    /// What an address names, if the book has such a place.
    pub fn locate(&self, address: Address) -> Option<Located> {
        self.addresses.locate(&self.content, address)
    }
}

/// Bytes of [`Document::text`].
pub type Span = Range<usize>;

#[cfg(test)]
mod tests;
