//! What the steps in the search of a node all work from.

use super::node::{Expect, Node, Window};
use super::table::Entry;
use super::worker::Worker;
use crate::Score;
use crate::games::Tactics;

/// One visit to a node: what is asked, and what is known before any move is tried.
#[derive(Clone, Copy)]
pub struct Visit<'a, R: Tactics> {
    pub node: &'a Node<R>,
    pub window: Window,
    pub depth: i32,
    pub expect: Expect,
    /// What the table has.
    pub entry: Option<Entry>,
    /// The entry's move.
    pub remembered: Option<R::Move>,
    /// The static score, unless the position is forced.
    pub estimate: Option<Score>,
    /// Whether that is higher than it was a move ago.
    pub improving: bool,
    /// Whether the adversary has just got out of check, so that an attack may be under way.
    pub presses: bool,
    /// A move to leave out, so as to learn how good the others are.
    pub excluded: Option<R::Move>,
}

impl<R: Tactics> Worker<'_, R> {
    pub fn visit<'n>(
        &mut self,
        node: &'n Node<R>,
        window: Window,
        depth: i32,
        expect: Expect,
        estimate: Option<Score>,
    ) -> Visit<'n, R> {
        let earlier = node.ply.checked_sub(2).and_then(|ply| self.frames[ply].estimate);
        self.frames[node.ply].estimate = estimate;
        let next = &mut self.frames[node.ply + 1];
        (next.killer, next.refuted) = (None, 0);
        let improving = estimate > earlier;
        let was_forced = node.ply > 0 && self.frames[node.ply - 1].estimate.is_none();
        let presses = R::TUNING.extends_forcing && was_forced;
        let (entry, remembered, excluded) = (None, None, None);
        Visit {
            node,
            window,
            depth,
            expect,
            entry,
            remembered,
            estimate,
            improving,
            presses,
            excluded,
        }
    }
}
