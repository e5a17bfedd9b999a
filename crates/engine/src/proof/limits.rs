//! How much a proof may spend.

use std::time::Duration;

use crate::Stop;

/// When a proof is given up. The default is never.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits<'a> {
    /// After so long.
    pub time: Option<Duration>,
    /// After so many positions, which gives the same answer on every machine.
    pub nodes: Option<u64>,
    /// When another thread raises this.
    pub stop: Option<&'a Stop>,
}
