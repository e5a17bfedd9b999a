//! The text of a book in, its games out.

pub mod text;
