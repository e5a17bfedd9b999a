//! Positions whose score is known without a search: draws, and those in the endgame tables.

use fireside_tables::Ruling;

use super::node::Node;
use super::task::MOST_PLIES;
use super::worker::Worker;
use crate::games::Tactics;
use crate::{Line, Score};

/// The most that a search may make of a position which the Syzygy files say is drawn.
const MOST_HOPE: i32 = 1_000;

/// The score of a first move, held to what the Syzygy files say of it. A mate that the search has
/// found stands; short of that, the win that is nearest to a capture or a pawn's move is the best,
/// so the fifty moves never run out.
pub fn ruled(found: Score, ruling: Ruling) -> Score {
    let (sure, hope) = (Score::from(ruling), Score::from_centipawns(MOST_HOPE));
    match (sure == Score::DRAW, ruling.zeroing) {
        (true, _) => found.clamp(-hope, hope),
        _ if found.is_decisive() && (found > Score::DRAW) == (sure > Score::DRAW) => found,
        (_, Some(_)) => sure,
        (_, None) if sure > Score::DRAW => found.max(hope + 1),
        (_, None) => found.min(-hope - 1),
    }
}

impl<R: Tactics> Worker<'_, R> {
    /// The score of a node that is not to be searched.
    #[inline]
    pub fn known_score(&mut self, node: &Node<R>) -> Option<Score> {
        let position = &node.position;
        if self.repeats(node) || position.is_dead() {
            return Some(Score::DRAW);
        }
        if position.idle_plies() >= R::IDLE_CLAIM.1 {
            // A mate on the last move allowed still counts.
            return Some(if position.legal_moves().is_empty() {
                node.stuck()
            } else {
                Score::DRAW
            });
        }
        // In an ending that is drawn anyway, the search goes on among the drawing moves, to find
        // those that give the adversary most room to go wrong.
        match self.probe(position) {
            Some(Score::DRAW) if self.root_in_tables => {}
            Some(score) => return Some(score.delayed(node.ply as i32)),
            // The Syzygy files do not know how many of the fifty moves have gone.
            None if position.idle_plies() == 0
                && let Some(ruling) = self.task.tables.and_then(|it| it.quick_ruling(position)) =>
            {
                return Some(ruling.into());
            }
            None => {}
        }
        (node.ply >= MOST_PLIES).then(|| self.estimate(node))
    }

    /// Whether the position has stood before in the line being searched, where whoever could
    /// repeat it once can do so again, or twice before in the game.
    #[inline]
    fn repeats(&self, node: &Node<R>) -> bool {
        let now = self.task.game.history().len() + node.ply;
        let mut times = (4..=node.reversible.min(now))
            .step_by(2)
            .filter(|back| self.keys[now - back] == node.key);
        times.next().is_some_and(|back| back <= node.ply || times.next().is_some())
    }

    #[inline]
    pub fn probe(&self, position: &R) -> Option<Score> {
        self.task.tables?.probe(position).map(Score::from)
    }

    /// What the tables say that a move is worth.
    pub fn probe_move(&self, position: &R, mv: R::Move) -> Option<Score> {
        Some(-self.probe(&position.play(mv))?.delayed(1))
    }

    /// Puts the tables' knowledge into a line: a draw is called a draw, and a win is played out.
    pub fn complete(&self, mut line: Line<R>, ruling: Option<Ruling>) -> Line<R> {
        let root = self.task.game.position();
        if ruling.map(Score::from).or(self.probe_move(root, line.moves[0])) == Some(Score::DRAW) {
            line.score = Score::DRAW;
        }
        let plies = line.score.plies().map_or(0, |plies| plies.unsigned_abs() as usize);
        let mut position = line.moves.iter().fold(*root, |position, &mv| position.play(mv));
        while line.moves.len() < plies && self.probe(&position).is_some() {
            let moves = position.legal_moves().into_iter();
            let Some(best) = moves.max_by_key(|&mv| self.probe_move(&position, mv)) else { break };
            line.moves.push(best);
            position = position.play(best);
        }
        line
    }
}
