//! Opening a stored book.

use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use fireside_document::Document;
use fireside_game::{Notation, words};
use fireside_reader::{Auditor, Book, Fixes, Options};

use crate::library::{self, BookId, Library};
use crate::server::App;
use crate::server::reply::Fault;
use crate::tables::QUICK_PIECES;

const LONGEST_READING: Duration = Duration::from_secs(120);

/// Holds the text of the book that was opened last. Getting it out of a PDF or EPUB is slow, and
/// each correction and each picture needs it again.
#[derive(Clone, Default)]
pub struct Lectern(Arc<Mutex<Option<Laid>>>);

type Laid = (BookId, Arc<Document>);

/// A stored book, read with its fixes.
pub struct Reading {
    pub stored: library::Book,
    pub document: Arc<Document>,
    pub fixes: Fixes,
    pub book: Book,
}

impl Lectern {
    pub fn lay(&self, id: BookId, document: Document) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some((id, Arc::new(document)));
    }

    pub fn document(
        &self,
        library: &Library,
        stored: &library::Book,
    ) -> Result<Arc<Document>, Fault> {
        // The lock is held while the file is read, so that a page of pictures reads it but once.
        let mut laid = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, document)) = laid.as_ref().filter(|(id, _)| *id == stored.id) {
            return Ok(document.clone());
        }
        let document = Document::read(&library.book_file(stored.id)?);
        let document = Arc::new(document.map_err(|why| unreadable(&stored.name, why))?);
        *laid = Some((stored.id, document.clone()));
        Ok(document)
    }

    /// Reads a book off the request threads, and makes something of it there.
    pub async fn read<T: Send + 'static>(
        self,
        app: &App,
        id: BookId,
        notation: Notation,
        then: impl FnOnce(Reading) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let shared = app.clone();
        in_turn(app, move || {
            let stored = shared.library.book(id)?;
            let document = self.document(&shared.library, &stored)?;
            let (fixes, tables) = (fixes_of(&stored)?, Some(shared.tables.clone()));
            let options = Options { notation, fixes, tables, ..Options::default() };
            let mut book = fireside_reader::read(&document, &options);
            if let Some(pieces) = book.ending_pieces(QUICK_PIECES) {
                // The book is worth reading even if its endings cannot be checked.
                let _ = shared.tables.ensure(pieces, |_| {});
            }
            let auditor = Auditor::new(&document, &shared.tables, false, notation);
            book.games.iter_mut().for_each(|game| auditor.audit(game));
            then(Reading { stored, document, fixes: options.fixes, book })
        })
        .await
    }
}

/// Reading a book is long work, so it takes its turn among the searches.
pub async fn in_turn<T: Send + 'static>(
    app: &App,
    work: impl FnOnce() -> Result<T, Fault> + Send + 'static,
) -> Result<T, Fault> {
    app.searches.run(LONGEST_READING, |_| work()).await
}

pub fn fixes_of(stored: &library::Book) -> Result<Fixes, Fault> {
    stored
        .fixes
        .parse()
        .map_err(|why| unreadable(&format!("the corrections to {}", stored.name), why))
}

pub fn unreadable(name: &str, why: impl Display) -> Fault {
    Fault::refused(format!("Cannot read {}: {why}", words::excerpt(name)))
}
