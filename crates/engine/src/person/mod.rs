//! What makes a weak level play like a person.
//!
//! He glances at every move, and notices its [`Cue`]s. The few that draw him most are his candidates. He looks
//! some way into each, with the faults of a `Weakness`, and plays the one that he then likes best. How much
//! he likes a move is for his [`Taste`] to say, which is fitted to the games of rated players.

mod chess;
mod choice;
mod cue;
mod draughts;
mod taste;
mod weakness;

use fireside_game::{Cell, Game};

pub use self::choice::Impression;
pub(crate) use self::choice::{choose, effective_level, impressions};
pub use self::cue::{Cue, Cues};
pub use self::taste::{TERMS, Taste, Terms, UNITS};
pub(crate) use self::weakness::{Reply, Weakness};
use crate::evaluation::Evaluator;
use crate::games::Tactics;

/// A move of so many squares is a long one.
const LONG: i32 = 4;
/// The fullest [stage](crate::pieces::Pieces::stage) that counts as an ending.
const LAST_ENDING_STAGE: usize = 3;

/// A game in which a person notices things that only that game has.
pub(crate) trait Noticing: Tactics {
    /// Adds those of `mv`. The adversary's last move ended on `last`.
    fn notice(&self, mv: Self::Move, last: Option<Cell>, cues: &mut Cues);
}

/// What there is to notice in a move of the present position.
pub(crate) fn cues_of<R: Noticing>(game: &Game<R>, mv: R::Move) -> Cues {
    let (position, mut cues) = (game.position(), Cues::default());
    let earlier = |back: usize| {
        let (then, mv) = game.history().iter().rev().nth(back)?;
        Some((R::ends(*mv), then.position().gain(*mv) > 0))
            .filter(|_| then.position().null_move() != Some(*mv))
    };
    let (last, own_last) = (earlier(0), earlier(1).map(|(ends, _)| ends));
    let ([from, to], after, gain) = (R::ends(mv), position.play(mv), position.gain(mv));
    let (takes, is_safe) = (!position.taken(mv).is_empty(), position.exchange_wins(mv, 0));
    let (length, advance) = stride(position, mv);
    let standing = |position: &R| R::Evaluator::new(position).centipawns(position);

    cues.note(Cue::Capture, takes);
    cues.note(Cue::Booty, gain / 100);
    cues.note(Cue::WinningCapture, takes && position.exchange_wins(mv, 1));
    cues.note(Cue::Sacrifice, !is_safe && takes);
    cues.note(Cue::Offer, !is_safe && !takes);
    cues.note(Cue::Length, length);
    cues.note(Cue::Advance, advance.clamp(0, LONG));
    cues.note(Cue::Backward, advance < 0);
    cues.note(Cue::Rank, position.turn().pick(to.rank(), 7 - to.rank()));
    cues.note(Cue::Centre, to.file().min(7 - to.file()));
    cues.note(Cue::Forced, position.is_forced());
    cues.note(Cue::Stage, position.stage().unwrap_or(0) as i32);
    cues.note(Cue::Material, (standing(position) / 100).clamp(-9, 9));
    let reached = |back| earlier(back).is_some_and(|([_, reached], _)| reached == from);
    cues.note(Cue::LatelyMoved, reached(3) || reached(5));
    cues.note(
        Cue::Placing,
        if gain > 0 { 0 } else { (-standing(&after) - standing(position)).clamp(-100, 100) / 10 },
    );
    if let Some(([_, there], took)) = last {
        cues.note(Cue::Recapture, took && takes && to == there);
        cues.note(Cue::TakesLastMoved, !took && takes && to == there);
        cues.note(Cue::FarFromLastMove, distance(to, there));
        cues.note(Cue::ManFarFromLastMove, distance(from, there));
    }
    if let Some([left, reached]) = own_last {
        cues.note(Cue::SameMan, from == reached);
        cues.note(Cue::Undoes, from == reached && to == left);
        cues.note(Cue::FollowsUp, from != reached && (to == left || distance(to, reached) <= 1));
        cues.note(Cue::FarFromOwnMove, distance(from, left).min(distance(from, reached)));
    }
    position.notice(mv, last.map(|([_, there], _)| there), &mut cues);
    cues
}

/// How many squares a move goes, and how many of them forwards.
#[inline]
fn stride<R: Tactics>(position: &R, mv: R::Move) -> (i32, i32) {
    let [from, to] = R::ends(mv);
    let up = i32::from(to.rank()) - i32::from(from.rank());
    (distance(from, to), position.turn().pick(up, -up))
}

/// In a king's steps.
#[inline]
fn distance(one: Cell, other: Cell) -> i32 {
    one.file().abs_diff(other.file()).max(one.rank().abs_diff(other.rank())).into()
}
