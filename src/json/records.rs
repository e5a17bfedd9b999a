//! The games of a PGN or PDN file.
