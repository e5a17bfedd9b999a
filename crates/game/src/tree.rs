//! A game with its variations and notes.

use std::iter;
use std::ops::Index;

use crate::{Game, Moment, Rules, Variant};

/// Names a node of one [`Tree`]. It stays valid however the tree is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(usize);

impl NodeId {
    /// The node of the start position, in every tree.
    pub const ROOT: NodeId = NodeId(0);

    /// A small number, different for each node of the tree.
    pub fn index(self) -> usize {
        self.0
    }
}

/// What an annotator wrote at a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// Comments before the move, as at the head of a variation.
    pub before: Vec<String>,
    /// Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    pub glyphs: Vec<u8>,
    /// Comments after the move. At the root, they come before the first move.
    pub after: Vec<String>,
}

/// A move, and the moment that it leads to.
#[derive(Clone, Debug)]
pub struct Node<R: Rules> {
    reached_by: Option<(NodeId, R::Move)>,
    moment: Moment<R>,
    children: Vec<NodeId>,
    notes: Notes,
}

impl<R: Rules> Node<R> {
    /// The node before this one. The root has none.
    pub fn parent(&self) -> Option<NodeId> {
        self.reached_by.map(|(parent, _)| parent)
    }

    /// The move that led here. The root has none.
    pub fn last_move(&self) -> Option<R::Move> {
        self.reached_by.map(|(_, mv)| mv)
    }

    /// The moment after the move.
    pub fn moment(&self) -> &Moment<R> {
        &self.moment
    }

    /// The main continuation, then its alternatives.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// The annotations of the move.
    pub fn notes(&self) -> &Notes {
        &self.notes
    }
}

/// A main line and its variations. `tree[id]` is a [`Node`].
///
/// The nodes lie in one list, so no depth of game or variation can exhaust the stack. A
/// [`NodeId`] from another tree names the wrong node, or causes a panic.
///
/// ```
/// use fireside_chess::Position;
/// use fireside_game::{NodeId, Notation, Refusal, Rules, Tree};
///
/// let mut tree = Tree::new(Position::start());
/// let [e4, d4] = ["e4", "d4"].map(|text| tree.start().read(text, Notation::Algebraic));
/// let (e4, d4) = (e4?, d4?);
///
/// tree.add(NodeId::ROOT, e4);
/// let variation = tree.add(NodeId::ROOT, d4);
/// tree.notes_mut(variation).after.push("Quieter.".into());
/// assert!(tree.main_line().eq([e4]));
///
/// tree.promote(variation);
/// assert!(tree.main_line().eq([d4]));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tree<R: Rules> {
    nodes: Vec<Node<R>>,
}

impl<R: Rules> Tree<R> {
    /// A tree without moves.
    pub fn new(start: R) -> Self {
        let mut tree = Tree { nodes: Vec::new() };
        tree.push(None, Moment::new(start));
        tree
    }

    fn push(&mut self, reached_by: Option<(NodeId, R::Move)>, moment: Moment<R>) -> NodeId {
        self.nodes.push(Node { reached_by, moment, children: Vec::new(), notes: Notes::default() });
        NodeId(self.nodes.len() - 1)
    }

    /// The moment before the first move.
    pub fn start(&self) -> &Moment<R> {
        self[NodeId::ROOT].moment()
    }

    /// Adds a legal move after `parent`: as its continuation if it has none, else as its last
    /// variation. A move may be added twice, for records do repeat one to annotate it anew.
    pub fn add(&mut self, parent: NodeId, mv: R::Move) -> NodeId {
        let child = self.push(Some((parent, mv)), self[parent].moment.after(mv));
        self.nodes[parent.0].children.push(child);
        child
    }

    /// Adds a line of legal moves after `parent`, and gives its last node.
    pub fn add_line(&mut self, parent: NodeId, line: impl IntoIterator<Item = R::Move>) -> NodeId {
        line.into_iter().fold(parent, |node, mv| self.add(node, mv))
    }

    /// The first child of `parent` that is reached by `mv`.
    pub fn child(&self, parent: NodeId, mv: R::Move) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self[child].last_move() == Some(mv))
    }

    /// The annotations of a move, to change.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node.0].notes
    }

    /// Makes a variation its parent's main continuation.
    pub fn promote(&mut self, node: NodeId) {
        if let Some(parent) = self[node].parent() {
            self.nodes[parent.0].children.sort_by_key(|&sibling| sibling != node);
        }
    }

    /// Cuts off a move and all that follows it.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self[node].parent() {
            self.nodes[parent.0].children.retain(|&sibling| sibling != node);
        }
    }

    /// The nodes that follow `node` by main continuations.
    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        iter::successors(Some(node), |&node| self[node].children.first().copied()).skip(1)
    }

    /// The moves of the main line.
    pub fn main_line(&self) -> impl Iterator<Item = R::Move> + '_ {
        self.line_after(NodeId::ROOT).filter_map(|node| self[node].last_move())
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.line_after(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The same moves and notes in that variant, if this game has it. Every node keeps its id.
    pub fn in_variant(mut self, variant: Variant) -> Option<Self> {
        let start = Moment::new(self.start().position().in_variant(variant)?);
        for place in 0..self.nodes.len() {
            let after = |(parent, mv): (NodeId, R::Move)| self[parent].moment.after(mv);
            self.nodes[place].moment = self.nodes[place].reached_by.map_or(start, after);
        }
        Some(self)
    }

    /// The game that leads from the start to `node`.
    pub fn game_to(&self, node: NodeId) -> Game<R> {
        let back = iter::successors(self[node].reached_by, |&(parent, _)| self[parent].reached_by);
        let moves: Vec<R::Move> = back.map(|(_, mv)| mv).collect();
        let mut game = Game::new(*self.start().position());
        moves.into_iter().rev().for_each(|mv| game.play(mv));
        game
    }
}

impl<R: Rules> Index<NodeId> for Tree<R> {
    type Output = Node<R>;

    fn index(&self, id: NodeId) -> &Node<R> {
        &self.nodes[id.0]
    }
}

impl<R: Rules> From<&Game<R>> for Tree<R> {
    fn from(game: &Game<R>) -> Self {
        let mut tree = Tree::new(*game.start().position());
        tree.add_line(NodeId::ROOT, game.moves());
        tree
    }
}
