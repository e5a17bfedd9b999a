//! The two courses.
