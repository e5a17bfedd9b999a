//! A position in the tree, and the window in which it is searched.

use crate::Score;
use crate::evaluation::Evaluator;
use crate::games::Tactics;

/// A position, with what is carried down the tree beside it.
#[derive(Clone, Copy)]
pub struct Node<R: Tactics> {
    pub position: R,
    pub evaluator: R::Evaluator,
    pub key: u64,
    /// The distance from the root.
    pub ply: usize,
    /// How many plies back the same position could have stood.
    pub reversible: usize,
    /// See [`Tactics::is_forced`].
    pub forced: bool,
}

impl<R: Tactics> Node<R> {
    pub fn root(position: R) -> Self {
        Node::new(position, R::Evaluator::new(&position), 0, position.idle_plies() as usize)
    }

    #[inline(always)]
    fn new(position: R, evaluator: R::Evaluator, ply: usize, reversible: usize) -> Self {
        let reversible = reversible.min(position.idle_plies() as usize);
        Node {
            position,
            evaluator,
            key: position.key(),
            ply,
            reversible,
            forced: position.is_forced(),
        }
    }

    #[inline(always)]
    pub fn after(&self, mv: R::Move) -> Self {
        let evaluator = self.evaluator.after(&self.position, mv);
        Node::new(self.position.play(mv), evaluator, self.ply + 1, self.reversible + 1)
    }

    /// A repetition that spans a null move is none.
    pub fn after_pass(&self, pass: R::Move) -> Self {
        Node::new(self.position.play(pass), self.evaluator, self.ply + 1, 0)
    }

    /// The score if there is no legal move.
    pub fn stuck(&self) -> Score {
        Score::from(self.position.if_stuck()).delayed(self.ply as i32)
    }
}

/// The scores that matter: the mover is already sure of `alpha`, and the adversary can avoid
/// anything from `beta` up.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const WIDEST: Window = Window { alpha: Score(-Score::INFINITE.0), beta: Score::INFINITE };

    /// The window that asks only whether the score is above `alpha`.
    pub fn above(alpha: Score) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// Whether it is such a window, so that no line is wanted.
    pub fn is_narrow(self) -> bool {
        self.alpha + 1 == self.beta
    }

    /// The window as the adversary sees it.
    pub fn reversed(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

/// What a node is expected to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Expect {
    /// On the best line, so its exact score is wanted.
    Principal,
    /// One move will be enough to refute it.
    Cut,
    /// Every move will fail.
    All,
}

impl Expect {
    /// What is expected after the first move that is tried.
    pub fn of_first_child(self) -> Expect {
        match self {
            Expect::Principal => Expect::Principal,
            Expect::Cut => Expect::All,
            Expect::All => Expect::Cut,
        }
    }
}
