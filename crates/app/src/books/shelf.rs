//! The books that are kept in the library.

use std::path::Path;
use std::sync::{Arc, Mutex};

use fireside_document::{Format, Image};
use fireside_game::words;
pub use fireside_library::BookId;
use fireside_library::{Book, Library};
use fireside_reader::{Fix, Fixes, Options};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::opened::{OpenedBook, Spine};
use super::reading::{Audit, BookFormat, Reading, Typesetter};
use super::source::Source;
use crate::app::App;
use crate::error::{Context, Error, Result};
use crate::files::Download;
use crate::games::{Deleted, ImportReport};
use crate::job::Job;
use crate::memory::locked;

const SAMPLE_NAME: &str = "evenings-at-the-board.txt";
const SAMPLE: &[u8] = include_bytes!("../../../../examples/evenings-at-the-board.txt");

/// The newest first.
#[derive(Serialize, TS)]
pub struct Books {
    books: Vec<Spine>,
}

#[derive(Deserialize)]
pub struct Correction {
    /// The revision of the book that the user has before him.
    revision: i64,
    /// A line of a file of fixes.
    fix: String,
}

/// The source of the book that was opened last. It is slow to get, and each correction and each
/// picture needs it again.
#[derive(Default)]
struct BookCache(Mutex<Option<(BookId, Arc<Source>)>>);

/// A game of a book, as PGN or PDN.
#[derive(Serialize, TS)]
pub struct BookRecord {
    record: String,
}

impl App {
    pub fn books(&self) -> Result<Books> {
        Ok(Books { books: self.shelf()?.books()?.iter().map(Spine::of).collect() })
    }

    /// Keeps a book, if its file can be read.
    pub fn add_book(&self, name: &str, file: &[u8], job: &Job) -> Result<Spine> {
        let source = Source::of_bytes(file, None, &self.page_options(), job)
            .context(|| cannot_read(name))?;
        if source.document.text().trim().is_empty() {
            return Err(Error::refused("it is empty")).context(|| cannot_read(name));
        }
        let book = self.shelf_to_change()?.add_book(name, file)?;
        *locked(&self.memory.of::<BookCache>().0) = Some((book.id, source.into()));
        Ok(Spine::of(&book))
    }

    /// Keeps a folder of web pages and pictures, or of scans, as one book. Each file comes with its path in it.
    pub fn add_folder(&self, name: &str, files: &[(String, &[u8])], job: &Job) -> Result<Spine> {
        let zip = fireside_document::pack(files).context(|| cannot_read(name))?;
        self.add_book(&format!("{name}.zip"), &zip, job)
    }

    pub fn open_book(&self, id: BookId, job: &Job) -> Result<OpenedBook> {
        let (stored, reading) = self.read_stored(id, job)?;
        Ok(OpenedBook::of(&stored, &reading))
    }

    pub fn delete_book(&self, id: BookId) -> Result<Deleted> {
        self.shelf_to_change()?.delete_book(id)?;
        Ok(Deleted { deleted: 1 })
    }

    pub fn correct_book(&self, id: BookId, correction: &Correction) -> Result<Spine> {
        self.change_fixes(id, correction, |mut fixes, fix| {
            fixes.add(fix);
            fixes
        })
    }

    pub fn withdraw_correction(&self, id: BookId, correction: &Correction) -> Result<Spine> {
        self.change_fixes(id, correction, |fixes, fix| {
            let mut others = Fixes::default();
            fixes.iter().filter(|&kept| *kept != fix).for_each(|kept| others.add(kept.clone()));
            others
        })
    }

    pub fn book_picture(&self, id: BookId, number: usize, job: &Job) -> Result<Image> {
        let (_, source) = self.stored_source(id, job)?;
        let image =
            source.document.pictures().get(number).and_then(|picture| picture.image.clone());
        image.ok_or_else(|| Error::missing("The book has no such picture"))
    }

    /// The picture of one of its pages, counted from 1.
    pub fn book_page(&self, id: BookId, page: usize, job: &Job) -> Result<Image> {
        let (_, source) = self.stored_source(id, job)?;
        let pages = source.pages.as_ref().ok_or_else(|| Error::missing("The book has no pages"))?;
        pages.picture(page).map_err(Error::missing).context(|| "Cannot show the page".into())
    }

    /// The book's file, if it is a PDF.
    pub fn book_pdf(&self, id: BookId, job: &Job) -> Result<Vec<u8>> {
        match self.stored_source(id, job)?.1.document.format() {
            Format::Pdf => Ok(self.library.book_file(id)?),
            _ => Err(Error::missing("The book is not a PDF")),
        }
    }

    pub fn export_book(
        &self,
        id: BookId,
        to: BookFormat,
        typeset: Typesetter,
        job: &Job,
    ) -> Result<Download> {
        let (stored, reading) = self.read_stored(id, job)?;
        let text = reading.written(Some(to), typeset);
        if text.is_empty() && to.game().is_some() {
            return Err(no_such_games());
        }
        let media_type =
            if to == BookFormat::Html { "text/html; charset=utf-8" } else { Download::PLAIN_TEXT };
        Ok(Download::whole(
            format!("{}.{}", stem(&stored), to.extension()),
            media_type,
            text.into(),
        ))
    }

    /// One of a book's games, counted from 1.
    pub fn book_game(&self, id: BookId, number: usize, job: &Job) -> Result<BookRecord> {
        let (_, Reading { book, .. }) = self.read_stored(id, job)?;
        let game = number.checked_sub(1).and_then(|index| book.games.get(index));
        let game = game.ok_or_else(|| Error::missing(format!("The book has no game {number}")))?;
        Ok(BookRecord { record: game.record().to_string() })
    }

    /// Puts a book's games in a collection of its name, in place of those of an earlier reading.
    pub fn import_book(&self, id: BookId, job: &Job) -> Result<ImportReport> {
        let (stored, Reading { book, .. }) = self.read_stored(id, job)?;
        if book.games.is_empty() {
            return Err(no_such_games());
        }
        let games = book.games.iter().map(|game| (game.place.span.start, game.record()));
        Ok(self.shelf_to_change()?.import_book(id, &stem(&stored), games)?.into())
    }

    pub(crate) fn book_ids(&self) -> Result<Vec<BookId>> {
        Ok(self.shelf()?.books()?.iter().map(|book| book.id).collect())
    }

    /// A book's name, and what is found in it.
    pub(crate) fn book_on_the_shelf(
        &self,
        id: BookId,
        job: &Job,
    ) -> Result<(String, fireside_reader::Book)> {
        self.read_stored(id, job).map(|(stored, reading)| (stem(&stored), reading.book))
    }

    /// A library that has never had a book shows the sample, which is stored with the first change.
    fn shelf(&self) -> Result<Library> {
        if self.library.has_had_a_book()? {
            return Ok(self.library.clone());
        }
        let stand_in = Library::temporary();
        stand_in.add_first_book(SAMPLE_NAME, SAMPLE)?;
        Ok(stand_in)
    }

    fn shelf_to_change(&self) -> Result<&Library> {
        self.library.add_first_book(SAMPLE_NAME, SAMPLE)?;
        Ok(&self.library)
    }

    fn stored_source(&self, id: BookId, job: &Job) -> Result<(Book, Arc<Source>)> {
        let (shelf, cache) = (self.shelf()?, self.memory.of::<BookCache>());
        let stored = shelf.book(id)?;
        // The lock is held while the file is read, so that a page of pictures reads it but once.
        let mut last = locked(&cache.0);
        if let Some((_, source)) = last.as_ref().filter(|(last, _)| *last == id) {
            return Ok((stored, source.clone()));
        }
        let source = Source::of_bytes(&shelf.book_file(id)?, None, &self.page_options(), job)
            .context(|| cannot_read(&stored.name))?;
        Ok((stored, last.insert((id, source.into())).1.clone()))
    }

    fn read_stored(&self, id: BookId, job: &Job) -> Result<(Book, Reading)> {
        let (stored, source) = self.stored_source(id, job)?;
        let options = Options { fixes: fixes_of(&stored)?, ..Options::default() };
        Ok((stored, self.read(source, options, Audit::Quick, job)?))
    }

    fn change_fixes(
        &self,
        id: BookId,
        correction: &Correction,
        change: impl FnOnce(Fixes, Fix) -> Fixes,
    ) -> Result<Spine> {
        let (fix, shelf) =
            (correction.fix.parse().map_err(Error::refused)?, self.shelf_to_change()?);
        let fixes = change(fixes_of(&shelf.book(id)?)?, fix);
        Ok(Spine::of(&shelf.correct_book(id, correction.revision, &fixes.to_string())?))
    }
}

fn fixes_of(stored: &Book) -> Result<Fixes> {
    stored
        .fixes
        .parse()
        .map_err(Error::refused)
        .context(|| cannot_read(&format!("the corrections to {}", stored.name)))
}

fn stem(stored: &Book) -> String {
    Path::new(&stored.name).file_stem().map_or("book".into(), |stem| stem.to_string_lossy().into())
}

fn cannot_read(name: &str) -> String {
    format!("Cannot read {}", words::excerpt(name))
}

fn no_such_games() -> Error {
    Error::refused("The book has no such games")
}
