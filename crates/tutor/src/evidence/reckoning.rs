//! A short search that counts nothing but men, and tries every defence.
//!
//! The engine's line may give up a pawn that it could keep, because it likes the position. This
//! search has no likings, so what it finds can be told to a learner as a fact.

use std::cmp::Reverse;

use fireside_engine::Searchable;
use fireside_game::{Cell, Outcome, Side};

/// A search that has visited so many positions gives up, and has proved nothing.
const MOST_POSITIONS: u32 = 60_000;
/// How often the defender may put things off with a check or a capture, at no cost to the winner.
const DELAYS: u32 = 2;
/// No line is followed further.
const DEEPEST: usize = 32;

/// A game whose material can be reckoned.
pub trait Reckoned: Searchable {
    /// How far the side to move is ahead, in pawns or men.
    fn lead(&self) -> i32;

    /// What the move adds to that.
    fn haul(&self, mv: Self::Move) -> i32;

    /// Whether the side to move has a check to meet, or must capture.
    fn is_compelled(&self) -> bool;

    /// The moves that change the material.
    fn material_moves(&self) -> Vec<Self::Move>;

    /// Whether the men may be counted: the side to move has no check to meet and nothing to take.
    fn is_settled(&self) -> bool;

    /// Whether the man on `cell` could be taken with a gain. Draughts does not use the word.
    fn is_en_prise(&self, _: Cell) -> bool {
        false
    }

    /// Whether the aim is reached against every defence. Each game calls [`search`] here, so that
    /// it is compiled once, with this crate's optimisation.
    fn secures(&self, aim: &Aim<Self::Move>) -> bool;

    /// How far `side` is ahead.
    fn lead_of(&self, side: Side) -> i32 {
        if side == self.turn() { self.lead() } else { -self.lead() }
    }
}

/// What one side claims that it can force.
pub struct Aim<'a, Move> {
    /// Who claims it.
    pub winner: Side,
    /// The least that it will be ahead. To win the game is to have any lead.
    pub lead: i32,
    /// How many plies it may take, before the captures with which they end.
    pub plies: usize,
    /// Moves that are worth trying first.
    pub hints: &'a [Move],
}

impl<Move> Aim<'_, Move> {
    /// A lead that only mate gives.
    pub const MATE: i32 = 1000;
}

/// The work of [`Reckoned::secures`].
pub fn search<R: Reckoned>(position: &R, aim: &Aim<R::Move>) -> bool {
    let mut search = Search { aim, positions_left: MOST_POSITIONS, answers: [None; DEEPEST] };
    search.succeeds(position, aim.plies, DELAYS, 0)
}

struct Search<'a, R: Reckoned> {
    aim: &'a Aim<'a, R::Move>,
    positions_left: u32,
    /// The move that last settled the matter at each ply, which often does so again.
    answers: [Option<R::Move>; DEEPEST],
}

impl<R: Reckoned> Search<'_, R> {
    fn succeeds(&mut self, position: &R, plies: usize, delays: u32, ply: usize) -> bool {
        if self.positions_left == 0 || ply == DEEPEST {
            return false;
        }
        self.positions_left -= 1;
        let attacks = position.turn() == self.aim.winner;
        let may_rest = plies == 0 && !position.is_compelled();
        let shortfall = self.aim.lead - position.lead_of(self.aim.winner);
        if may_rest && (shortfall <= 0) == attacks {
            return attacks;
        }
        let mut moves =
            if may_rest { position.material_moves() } else { position.legal_moves().to_vec() };
        if may_rest {
            // A capture that does not turn the scale would only let the other side rest.
            moves
                .retain(|&mv| position.haul(mv) >= if attacks { shortfall } else { 1 - shortfall });
        }
        if moves.is_empty() {
            let outcome = || position.status().outcome(position.turn());
            let is_lost = || matches!(outcome(), Some(Outcome::Win(_)));
            return !attacks && (may_rest || is_lost());
        }
        // A defender who has lost nothing yet does best to look at quiet moves, which cost least.
        let greed = if attacks || shortfall <= 0 { 1 } else { -1 };
        moves.sort_by_cached_key(|&mv| {
            let is_hinted = plies > 0 && self.aim.hints.contains(&mv);
            Reverse((self.answers[ply] == Some(mv), is_hinted, greed * position.haul(mv)))
        });
        for mv in moves {
            let next = position.play(mv);
            let is_forcing = || position.haul(mv) > 0 || next.is_compelled();
            let is_delay = !attacks && plies > 0 && delays > 0 && is_forcing();
            let (plies, delays) =
                if is_delay { (plies + 1, delays - 1) } else { (plies.saturating_sub(1), delays) };
            if self.succeeds(&next, plies, delays, ply + 1) == attacks {
                self.answers[ply] = Some(mv);
                return attacks;
            }
        }
        !attacks
    }
}
