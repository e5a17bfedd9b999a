//! Where a variation may branch from its game, and what it costs to believe each place.

use std::iter;

use fireside_game::NodeId;

use super::context::Context;
use super::entry::Entry;
use crate::layout::{Run, Setting};
use crate::moves::{Cost, Printed};

/// Against a line that goes on from the marked move, where most replace it.
const AFTER_MARK: Cost = 24;
const UNSURE_MARK: Cost = 12;
/// Against a place that only the legality of the moves speaks for.
pub(super) const ANYWHERE: Cost = 60;
/// How many of a game's latest moves are tried as such places.
const MOST_NODES: usize = 2000;

/// The variation that was added last.
pub(super) struct Latest {
    pub entry: usize,
    pub item: usize,
    /// From the start of the game to the variation's last move.
    pub nodes: Vec<NodeId>,
}

/// The nodes of a game after which a run may be played. The `latest` variation is of that game.
pub(super) fn anchors<R: Printed>(
    game: &Entry<R>,
    run: &Run,
    item: usize,
    label: Option<&String>,
    latest: Option<&Latest>,
    context: &Context,
) -> Vec<(NodeId, Cost)> {
    let is_table = run.setting == Setting::Displayed;
    let latest = latest.filter(|latest| !context.has_heading(latest.item, item));
    let recent = latest.map_or(&[][..], |latest| &latest.nodes);
    // Of several marks alike, the nearest above the note is meant.
    let mut marks: Vec<_> = game.marks.iter().filter(|mark| Some(&mark.label) == label).collect();
    marks.sort_by_key(|mark| (mark.at > run.start(), mark.at.abs_diff(run.start())));
    let is_near = !context.has_heading(game.items.1.min(item), item) || latest.is_some();
    if marks.is_empty() && !is_near && !is_table {
        return Vec::new();
    }
    let mut anchors = Vec::new();
    if let Some(ply) = run.first_ply() {
        let main: Vec<NodeId> =
            iter::once(NodeId::ROOT).chain(game.tree.line_after(NodeId::ROOT)).collect();
        let far = if is_near || !marks.is_empty() {
            0
        } else if ply < 2 {
            2 * ANYWHERE
        } else {
            ANYWHERE / 2
        };
        for &(node, after) in game
            .plies
            .iter()
            .filter(|&&(_, after)| after == ply || after == ply + 1 && run.may_open_with_second())
        {
            let line = if recent.last() == Some(&node) {
                0
            } else if main.contains(&node) {
                4
            } else if recent.contains(&node) {
                8
            } else {
                AFTER_MARK
            };
            anchors.push((node, far + line + if after == ply { 0 } else { UNSURE_MARK }));
        }
    }
    let goes_on = run.follows || is_table && run.label.is_none() && run.first_ply().is_none();
    anchors.extend(
        recent
            .last()
            .filter(|_| goes_on && (anchors.is_empty() || is_table))
            .map(|&node| (node, 0)),
    );
    if run.follows && latest.is_some() || !anchors.is_empty() && run.first_ply().is_some() {
        return anchors;
    }
    let around = |node: NodeId, cost: Cost| {
        game.tree[node]
            .parent()
            .map(|parent| (parent, cost))
            .into_iter()
            .chain([(node, cost + AFTER_MARK)])
    };
    for (further, mark) in (0..).step_by(AFTER_MARK as usize).zip(marks.iter().take(4)) {
        anchors
            .extend(around(mark.node, if mark.is_unsure { UNSURE_MARK } else { 0 } + further / 2));
    }
    let says_enough = run.tokens.len() > 1 || run.aside || run.setting == Setting::Leading;
    if marks.is_empty() && !is_table && run.first_ply().is_none() && says_enough {
        let main = &game.printed[..game.main_length];
        let above = main
            .iter()
            .rev()
            .find(|(_, span)| span.start < run.start())
            .filter(|_| item <= game.items.1 + 8);
        anchors.extend(above.into_iter().flat_map(|(node, _)| around(*node, 0)));
    }
    if is_table && (is_near || label.is_some()) {
        anchors.extend(game.plies.iter().rev().take(MOST_NODES).map(|&(node, _)| (node, ANYWHERE)));
    }
    anchors
}
