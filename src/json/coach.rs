//! Terms, openings and reviews.
