//! Books, kept as the files that they came in, and the user's corrections to them.

use fireside_game::words;
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::connection::Library;
use crate::error::{Error, Result};

/// A book's number, which no other book is ever given.
pub type BookId = i64;

/// A book without its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    /// Its number.
    pub id: BookId,
    /// From 1, and one more with each change to the corrections.
    pub revision: i64,
    /// The name of its file.
    pub name: String,
    /// The corrections, as in a file for `read --fixes`.
    pub fixes: String,
    /// The size of its file in bytes.
    pub size: i64,
}

const BOOKS: &str = "SELECT id, revision, name, fixes, length(bytes) AS size
                     FROM books JOIN book_files ON book = id";

impl Library {
    /// Keeps a book. If the same file is here already, that is the book, corrections and all.
    pub fn add_book(&self, name: &str, bytes: &[u8]) -> Result<Book> {
        self.write(|db| {
            let same =
                "SELECT book FROM book_files WHERE length(bytes) = length(?1) AND bytes = ?1";
            let known = db.query_row(same, [bytes], |row| row.get(0)).optional()?;
            fetch(db, known.map_or_else(|| insert(db, name, bytes), Ok)?)
        })
    }

    /// Whether there has ever been a book here.
    pub fn has_had_a_book(&self) -> Result<bool> {
        self.read(has_had_a_book)
    }

    /// Keeps a book only if there has never been one, so that once deleted it stays away.
    pub fn add_first_book(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.write(
            |db| if has_had_a_book(db)? { Ok(()) } else { insert(db, name, bytes).map(drop) },
        )
    }

    /// Every book, the newest first.
    pub fn books(&self) -> Result<Vec<Book>> {
        self.all_rows(&format!("{BOOKS} ORDER BY id DESC"), [], book_in)
    }

    /// The book with that number.
    pub fn book(&self, id: BookId) -> Result<Book> {
        self.read(|db| fetch(db, id))
    }

    /// A book's file, byte for byte.
    pub fn book_file(&self, id: BookId) -> Result<Vec<u8>> {
        let query = "SELECT bytes FROM book_files WHERE book = ?";
        self.read(|db| {
            db.query_row(query, [id], |row| row.get(0)).optional()?.ok_or_else(|| missing(id))
        })
    }

    /// Replaces a book's corrections, unless they have been changed since `revision`.
    pub fn correct_book(&self, id: BookId, revision: i64, fixes: &str) -> Result<Book> {
        let update =
            "UPDATE books SET fixes = ?, revision = revision + 1 WHERE id = ? AND revision = ?";
        self.write(|db| {
            let changed = db.execute(update, params![fixes, id, revision])? > 0;
            let book = fetch(db, id)?;
            if changed { Ok(book) } else { Err(Error::Conflict(format!("book {id}"))) }
        })
    }

    /// Deletes a book and its corrections.
    pub fn delete_book(&self, id: BookId) -> Result<()> {
        self.write(|db| match db.execute("DELETE FROM books WHERE id = ?", [id])? {
            0 => Err(missing(id)),
            _ => Ok(()),
        })
    }
}

fn has_had_a_book(db: &Connection) -> Result<bool> {
    Ok(db.prepare("SELECT * FROM sqlite_sequence WHERE name = 'books'")?.exists([])?)
}

fn insert(db: &Connection, name: &str, bytes: &[u8]) -> Result<BookId> {
    let id = db.prepare("INSERT INTO books (name) VALUES (?)")?.insert([words::printable(name)])?;
    db.execute("INSERT INTO book_files VALUES (?, ?)", params![id, bytes])?;
    Ok(id)
}

fn fetch(db: &Connection, id: BookId) -> Result<Book> {
    let book = db.query_row(&format!("{BOOKS} WHERE id = ?"), [id], book_in).optional()?;
    book.ok_or_else(|| missing(id))
}

fn book_in(row: &Row) -> rusqlite::Result<Book> {
    let (id, revision, name, fixes, size) = row.try_into()?;
    Ok(Book { id, revision, name, fixes, size })
}

fn missing(id: BookId) -> Error {
    Error::Missing(format!("book {id}"))
}
