//! Where the moves and notes of a game go as they are read.

use fireside_game::{NodeId, Rules, Tree};

pub(super) trait Sink<R: Rules> {
    fn new(start: R) -> Self;

    /// A move, and the position that it leads to.
    fn play(&mut self, _: R::Move, _: &R) {}

    fn comment(&mut self, _: &str) {}

    fn glyph(&mut self, _: u8) {}

    /// A variation begins, in place of the last move.
    fn open(&mut self) {}

    /// The line ends: a variation, or at last the game.
    fn close(&mut self) {}
}

/// Keeps nothing.
pub(super) struct Checker;

impl<R: Rules> Sink<R> for Checker {
    fn new(_: R) -> Self {
        Checker
    }
}

/// Keeps everything.
pub(super) struct Builder<R: Rules> {
    pub tree: Tree<R>,
    at: NodeId,
    /// The moves that the open variations replace.
    replaced: Vec<NodeId>,
    /// Beside a bracket, comments wait for the next move.
    waiting: Option<Vec<String>>,
    /// The open variation has no move yet.
    at_head: bool,
}

impl<R: Rules> Builder<R> {
    /// The move that a note written here is about.
    fn annotated(&self) -> NodeId {
        self.replaced.last().copied().filter(|_| self.at_head).unwrap_or(self.at)
    }

    fn stop_waiting(&mut self) {
        let (node, comments) = (self.annotated(), self.waiting.take().unwrap_or_default());
        self.tree.notes_mut(node).after.extend(comments);
    }
}

impl<R: Rules> Sink<R> for Builder<R> {
    fn new(start: R) -> Self {
        let tree = Tree::new(start);
        Builder { tree, at: NodeId::ROOT, replaced: Vec::new(), waiting: None, at_head: false }
    }

    fn play(&mut self, mv: R::Move, _: &R) {
        (self.at, self.at_head) = (self.tree.add(self.at, mv), false);
        if let Some(comments) = self.waiting.take() {
            self.tree.notes_mut(self.at).before = comments;
        }
    }

    fn comment(&mut self, comment: &str) {
        let comment = unwrapped(comment);
        match &mut self.waiting {
            _ if comment.is_empty() => {}
            Some(waiting) => waiting.push(comment),
            None => self.tree.notes_mut(self.at).after.push(comment),
        }
    }

    fn glyph(&mut self, glyph: u8) {
        self.tree.notes_mut(self.annotated()).glyphs.push(glyph);
    }

    fn open(&mut self) {
        self.replaced.push(self.at);
        self.at = self.tree[self.at].parent().unwrap_or(NodeId::ROOT);
        self.waiting.get_or_insert_default();
        self.at_head = true;
    }

    fn close(&mut self) {
        self.stop_waiting();
        self.at = self.replaced.pop().unwrap_or(self.at);
        (self.waiting, self.at_head) = (Some(Vec::new()), false);
    }
}

/// A comment without the line breaks that only fitted it to a page. Its paragraphs are kept.
fn unwrapped(comment: &str) -> String {
    let (mut text, mut gap) = (String::with_capacity(comment.len()), "");
    for line in comment.trim().lines().map(str::trim) {
        if line.is_empty() {
            gap = "\n\n";
        } else {
            text.extend([gap, line]);
            gap = " ";
        }
    }
    text
}
