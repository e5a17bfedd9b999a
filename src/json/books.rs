//! The games read from a book.
