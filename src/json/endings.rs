//! Proved values, and the endgame tables.
