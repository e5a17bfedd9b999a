//! Terms, opening names, game review and lessons.

pub mod course;
