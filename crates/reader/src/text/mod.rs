//! The text of a book, whatever kind of file holds it.
