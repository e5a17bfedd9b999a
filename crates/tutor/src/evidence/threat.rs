//! What the side that has just moved would do, if it could move again.

use std::cmp::Reverse;

use fireside_game::{Figure, GameKind, Status, Variant};

use super::reckoning::{Aim, Reckoned};

/// No threat is reckoned beyond a queen and a rook.
const GREATEST_GAIN: i32 = 14;

/// What is at stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menace {
    /// Mate, at once or in two.
    Mate { at_once: bool },
    /// So many pawns or men. A new queen counts.
    Material(i32),
    /// A king, at draughts.
    Crown,
}

/// A move that the side to move must think of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat<R: Reckoned> {
    /// The position after a pass, in which the move is legal.
    pub passed: R,
    pub mv: R::Move,
    pub menace: Menace,
}

impl<R: Reckoned> Threat<R> {
    /// The gravest one. There is none while a check or a capture comes first, or in a game that is
    /// not played for material.
    pub fn against_mover(position: &R) -> Option<Self> {
        let is_free = position.status() == Status::Playing
            && position.variant() == Variant::Standard
            && !position.is_compelled();
        let passed = position.play(position.null_move().filter(|_| is_free)?);
        let mut moves = passed.legal_moves().to_vec();
        moves.sort_by_key(|&mv| Reverse(passed.haul(mv)));
        let (mv, menace) = (mate(&passed, &moves))
            .or_else(|| greatest_gain(&passed, &moves))
            .or_else(|| crowning(&passed, &moves))?;
        Some(Threat { passed, mv, menace })
    }
}

/// Whether `mv` leaves its player with that lead, whatever is answered.
fn leads_by<R: Reckoned>(position: &R, mv: R::Move, lead: i32) -> bool {
    let aim = Aim { winner: position.turn(), lead, plies: 2, hints: &[] };
    position.play(mv).secures(&aim)
}

fn mate<R: Reckoned>(position: &R, moves: &[R::Move]) -> Option<(R::Move, Menace)> {
    let mates = |position: &R, mv| position.play(mv).status() == Status::Checkmate;
    let mates_next = |&&mv: &&R::Move| {
        let next = position.play(mv);
        let is_mated = |reply| {
            let then = next.play(reply);
            then.legal_moves().iter().any(|&last| mates(&then, last))
        };
        next.is_compelled() && next.legal_moves().into_iter().all(is_mated)
    };
    let moves = || moves.iter().filter(|_| R::KIND == GameKind::Chess);
    let at_once = moves().find(|&&mv| mates(position, mv));
    let mv = at_once.or_else(|| moves().find(mates_next))?;
    Some((*mv, Menace::Mate { at_once: at_once.is_some() }))
}

fn greatest_gain<R: Reckoned>(position: &R, moves: &[R::Move]) -> Option<(R::Move, Menace)> {
    let (mut best, mut gain) = (None, 0);
    for &mv in moves {
        // A check that only puts off the capture would steal its credit, for a pawn more.
        let needed = gain + if best.is_some() && position.haul(mv) == 0 { 2 } else { 1 };
        let gains = (needed..=GREATEST_GAIN)
            .take_while(|gain| leads_by(position, mv, position.lead() + gain));
        if let Some(most) = gains.last() {
            (best, gain) = (Some(mv), most);
        }
    }
    Some((best?, Menace::Material(gain)))
}

fn crowning<R: Reckoned>(position: &R, moves: &[R::Move]) -> Option<(R::Move, Menace)> {
    let kings =
        |position: &R| position.men().iter().filter(|it| it.figure == Figure::Crowned).count();
    let crowns = |&&mv: &&R::Move| {
        kings(&position.play(mv)) > kings(position) && leads_by(position, mv, position.lead())
    };
    Some((*moves.iter().find(crowns)?, Menace::Crown))
}
