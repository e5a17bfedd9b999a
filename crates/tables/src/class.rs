//! What the files need to know of the positions that share one.

use std::fmt::Display;

use crate::Family;

/// Positions with the same material, which share a table. It displays as the name of its file.
pub trait Class: Copy + Ord + Display + Send + Sync + 'static {
    /// Every [`slot`](Self::slot) is less than this.
    const SLOTS: usize;

    /// Every class that can be built.
    fn all() -> Vec<Self>;

    /// A small number that no other class has.
    fn slot(self) -> usize;

    fn family(self) -> Family;

    /// The men of both sides.
    fn pieces(self) -> u32;

    /// How long its table is.
    fn entries(self) -> usize;

    /// The classes that must be solved before it, or with it. Theirs need not be named.
    fn needs(self) -> Vec<Self>;

    /// The name of the lock that its builder holds.
    fn lock(self) -> String {
        match self.family() {
            Family::Draughts => self.pieces().to_string(),
            Family::Losing => format!("losing-{}", self.pieces()),
            Family::Chess => format!("chess-{}", self.pieces()),
        }
    }
}
