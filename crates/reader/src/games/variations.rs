//! Reading a variation from its place in a game.

use std::iter;

use fireside_game::{NodeId, Tree};

use super::Maker;
use super::entry::Entry;
use crate::book::NoteKind;
use crate::moves::{Effort, Evidence, How, MOST_PLIES, Played, Printed, Search, Start};
use crate::place::Anchor;
use crate::runs::Run;

/// Well within what a record may have, so that whatever is written can be read again.
const DEEPEST_VARIATION: usize = 50;

impl<R: Printed> Entry<'_, R> {
    /// Adds a run as a variation, and says whether it has found its place.
    pub fn vary(&mut self, run: &Run, anchor: Anchor, maker: &Maker<R>) -> bool {
        let node = self.nodes.get(&anchor.at).copied();
        let Some(from) = node
            .and_then(|node| if anchor.is_after { Some(node) } else { self.tree[node].parent() })
        else {
            return false;
        };
        let start = Start { moment: *self.tree[from].moment(), ply: self.ply(from), cost: 0 };
        let is_table = run.is_displayed() && run.tokens.len() > 2;
        let effort = if is_table { Effort::Repair } else { Effort::Literal };
        let mut search = Search::new(vec![start], &run.tokens, effort, maker.speller);
        let mut line =
            search.solve(Evidence { diagrams: &[], tables: is_table.then_some(maker.tables) });
        let mut tokens = &run.tokens[..];
        if !is_table {
            // The words are kept as a comment, so only what is beyond doubt need be played.
            let is_sure = |played: &&Played<R>| {
                played.rivals.is_empty()
                    && played.how == How::AsPrinted
                    && !tokens[played.token].has_unknown_sign()
            };
            line.read = line.played.iter().take_while(is_sure).count();
            line.played.truncate(line.read);
            tokens = &tokens[..line.read];
        }
        if line.played.is_empty() {
            return false;
        }
        let first = &run.tokens[0].span;
        if let Some(message) = excess(&self.tree, from) {
            self.note(NoteKind::Stop, first, None, &[], message, maker);
            return true;
        }
        let nodes = self.graft(from, &line, tokens, maker);
        if anchor.is_unsure {
            let message = "this variation can be played from more than one place in the game";
            self.note(NoteKind::Doubt, first, nodes.first().copied(), &[], message.into(), maker);
        }
        true
    }
}

/// The limit that a variation would pass, if it began after the node `from`.
fn excess<R: Printed>(tree: &Tree<R>, from: NodeId) -> Option<String> {
    let way = || iter::successors(Some(from), |&node| tree[node].parent());
    let is_branch = |&node: &NodeId| {
        tree[node].parent().is_some_and(|parent| tree[parent].children()[0] != node)
    };
    if way().filter(is_branch).count() + usize::from(!tree[from].children().is_empty())
        > DEEPEST_VARIATION
    {
        return Some(format!("variations nest more than {DEEPEST_VARIATION} deep, the limit"));
    }
    (way().count() > MOST_PLIES).then(|| format!("the line has {MOST_PLIES} moves, the limit"))
}
