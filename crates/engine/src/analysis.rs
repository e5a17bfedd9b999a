//! What a search finds.

use std::time::Duration;

use fireside_game::Rules;

use crate::Score;

/// The findings of a search, whether finished or still going on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis<R: Rules> {
    /// As many lines as were asked for, the best first. There is none if there is no legal move.
    pub lines: Vec<Line<R>>,
    /// The score of the best line, or of the position if there is no move.
    pub score: Score,
    /// The nominal depth reached, in plies.
    pub depth: u32,
    /// How many positions were visited.
    pub nodes: u64,
    /// How long it took.
    pub time: Duration,
}

/// A move, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<R: Rules> {
    /// What the move is worth to the side that makes it.
    pub score: Score,
    /// The move and its continuation. It is never empty.
    pub moves: Vec<R::Move>,
}

impl<R: Rules> Default for Analysis<R> {
    fn default() -> Self {
        Analysis { lines: Vec::new(), score: Score::DRAW, depth: 0, nodes: 0, time: Duration::ZERO }
    }
}

impl<R: Rules> Analysis<R> {
    /// The move to play, if there is one.
    pub fn best(&self) -> Option<R::Move> {
        self.line().first().copied()
    }

    /// The moves of the best line.
    pub fn line(&self) -> &[R::Move] {
        self.lines.first().map_or(&[], |line| &line.moves)
    }

    /// The speed of the search.
    pub(crate) fn nodes_per_second(&self) -> u64 {
        (u128::from(self.nodes) * 1_000_000 / self.time.as_micros().max(1)) as u64
    }
}

/// Is told of each depth that a search finishes.
pub(crate) type Report<'a, R> = &'a mut dyn FnMut(&Analysis<R>);
