//! What all the threads of one search are given.

use std::sync::atomic::{AtomicBool, AtomicU64};

use fireside_game::{Game, Rules};
use fireside_tables::Tables;

use super::table::Table;
use crate::Limits;
use crate::network::Network;
use crate::person::Weakness;

/// The furthest that any line is followed.
pub const MOST_PLIES: usize = 128;

/// One request to search.
pub struct Task<'a, R: Rules> {
    pub(crate) game: &'a Game<R>,
    pub(crate) limits: &'a Limits<R>,
    pub(crate) network: Option<&'a Network>,
    pub(crate) tables: Option<&'a Tables>,
    pub(crate) weakness: Weakness,
    /// The seed of the order in which the first moves are tried, which decides between equals.
    pub(crate) shuffle: Option<u64>,
}

/// What the threads of one search have in common.
pub struct Shared<'a> {
    pub table: &'a Table,
    /// The nodes that the workers have reported.
    pub nodes: AtomicU64,
    /// Set when the first thread has its answer.
    pub finished: AtomicBool,
}
