//! Proofs: what can be said for certain about a position.
//!
//! No evaluation enters a proof. It ends where the game does, or in the endgame tables, and what it
//! yields is a [`Finding`]: the least and the most that the position can be worth. Like the tables,
//! it leaves out the draws by repetition and by the move count.
//!
//! Two searches take turns and share what they learn. One asks whether a side wins within so many
//! plies, and so proves distances. The other asks only whether it wins, or draws, and follows
//! forcing play much further.
//!
//! ```
//! use fireside_chess::Position;
//! use fireside_engine::proof::{self, Limits};
//! use fireside_game::Rules;
//! use fireside_tables::Value;
//!
//! let morphy = Position::from_fen("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")?;
//! let solution = proof::mate(&morphy, 2, Limits::default());
//! assert_eq!(solution.finding.value(), Some(Value::Win(3)));
//! assert_eq!(morphy.move_id(solution.line[0]), "a1a6");
//! assert_eq!(solution.keys(2), Some(vec![solution.line[0]]));
//! # Ok::<(), fireside_game::Refusal>(())
//! ```

mod agenda;
mod distance;
mod finding;
mod games;
mod limits;
mod line;
mod memory;
mod prover;
mod reach;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use fireside_game::Rules;
use fireside_tables::{Tabled, Tables, Value};

use self::agenda::Aim;
pub use self::finding::Finding;
use self::games::ProofRules;
pub use self::limits::Limits;
use self::prover::Prover;

/// The longest mate that can be asked for, in moves.
pub const LONGEST_MATE: u32 = finding::HORIZON / 2;
/// Once a position is solved, its other moves get one part in so many of the limits. Most are
/// settled at once or never.
const SHARE_FOR_OTHER_MOVES: u32 = 10;

/// A game in which things can be proved: either `Position`.
///
/// The searches are reached through its methods, so that they are compiled in this crate, which
/// every profile optimises, and not in the caller's.
pub trait Provable: Tabled {
    #[doc(hidden)]
    fn run_solve(&self, tables: &Tables, limits: Limits) -> Solution<Self>;
    #[doc(hidden)]
    fn run_outcome(&self, tables: &Tables, limits: Limits) -> Finding;
}

macro_rules! provable {
    ($position:ty) => {
        impl Provable for $position {
            fn run_solve(&self, tables: &Tables, limits: Limits) -> Solution<Self> {
                Prover::run(tables, limits, |prover| prover.solve(self))
            }

            fn run_outcome(&self, tables: &Tables, limits: Limits) -> Finding {
                Prover::run(tables, limits, |prover| prover.settle(&[*self], Aim::Outcome)[0])
                    .sooner(self.plies_added())
            }
        }
    };
}

provable!(fireside_chess::Position);
provable!(fireside_draughts::Position);

/// What was proved of a position and its moves.
#[derive(Clone, Debug)]
pub struct Solution<R: Rules> {
    /// Its worth for the side to move.
    pub finding: Finding,
    /// Best play, as far as it is known.
    pub line: Vec<R::Move>,
    /// Every legal move with the worth of choosing it, the best first.
    pub moves: Vec<(R::Move, Finding)>,
}

impl<R: Rules> Solution<R> {
    /// Every move that wins in so many `moves` or fewer, unless some move is still in doubt.
    pub fn keys(&self, moves: u32) -> Option<Vec<R::Move>> {
        let in_time = Value::Win((2 * moves).saturating_sub(1));
        let mut keys = Vec::new();
        for &(mv, finding) in &self.moves {
            if finding.at_least() >= in_time {
                keys.push(mv);
            } else if finding.at_most() >= in_time {
                return None;
            }
        }
        Some(keys)
    }
}

/// Proves the value of `position`, its distance, best play, and the value of each move.
pub fn solve<R: Provable>(position: &R, tables: &Tables, limits: Limits) -> Solution<R> {
    R::run_solve(position, tables, limits)
}

/// Proves only who wins, which is often far quicker than how soon.
pub fn outcome<R: Provable>(position: &R, tables: &Tables, limits: Limits) -> Finding {
    R::run_outcome(position, tables, limits)
}

/// Proves the shortest mate by either side in up to so many `moves`, and finds all the
/// [`keys`](Solution::keys).
pub fn mate(
    position: &fireside_chess::Position,
    moves: u32,
    limits: Limits,
) -> Solution<fireside_chess::Position> {
    let plies = 2 * moves.clamp(1, LONGEST_MATE);
    Prover::run(&Tables::default(), limits, |prover| {
        let finding = prover.settle(&[*position], Aim::Mate { win: plies - 1, loss: plies })[0];
        let replies_mate = if finding.at_most() < Value::Draw { plies - 1 } else { 0 };
        prover.solution(position, finding, Aim::Mate { win: replies_mate, loss: plies - 2 })
    })
}

impl<R: ProofRules> Prover<'_, R> {
    fn solve(&mut self, position: &R) -> Solution<R> {
        let finding = self.settle(&[*position], Aim::Value)[0];
        self.allow_only_a_share(SHARE_FOR_OTHER_MOVES);
        self.solution(position, finding, Aim::Value)
    }

    /// Pursues `aim` after each move of a position of which `finding` is known.
    fn solution(&mut self, position: &R, finding: Finding, aim: Aim) -> Solution<R> {
        let legal = position.legal_moves();
        let successors: Vec<R> = legal.iter().map(|&mv| position.play(mv)).collect();
        let worths = self.settle(&successors, aim).into_iter().map(Finding::before);
        let mut moves: Vec<_> = legal.into_iter().zip(worths.map(|w| w.capped(finding))).collect();
        let best = moves.iter().map(|&(_, worth)| worth).reduce(Finding::or);
        let finding = best.map_or(finding, |best| best.and(finding));
        let line = self.line(position, finding);
        moves.sort_by_key(|&(mv, worth)| (Some(&mv) != line.first(), Reverse(worth.promise())));
        moves.iter_mut().for_each(|(_, worth)| *worth = worth.sooner(position.plies_added()));
        Solution { finding: finding.sooner(position.plies_added()), line, moves }
    }
}
