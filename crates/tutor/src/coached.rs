//! What the coach must know of a game, and what it tells from that without any search.

use fireside_game::{Cell, Game, Notation, Side};

use crate::evidence::{Lapse, MaterialWin, Motif, PlayedLine, Reckoned};
use crate::openings::{Book, Opening};
use crate::{Phase, Remark, Term, threat, worth_saying};

/// A game that the coach can talk about.
pub trait Coached: Reckoned {
    /// What the last move of `game` did, in no order. A pass does nothing.
    fn move_remarks(game: &Game<Self>, notation: Notation) -> Vec<Remark>;

    /// What holds in the present position of `game`, for both sides, in no order.
    fn position_remarks(game: &Game<Self>, notation: Notation) -> Vec<Remark>;

    /// The stage that the game has reached.
    fn phase(&self) -> Phase;

    /// The squares that the man on `cell` commands, if one stands there.
    fn command(&self, cell: Cell, notation: Notation) -> Option<Remark>;

    /// The named openings.
    fn book() -> &'static Book;

    /// How `line` comes by its `win`, in the order of play.
    fn tactics(line: &PlayedLine<Self>, win: &MaterialWin) -> Vec<Motif>;

    /// What helps the play of `side` within so many plies, whether or not it wins anything by itself.
    fn aids(_: &PlayedLine<Self>, _side: Side, _plies: usize) -> Vec<Motif> {
        Vec::new()
    }

    /// The ground that `side` gains in `line` and not in its `rival`, the weightiest first.
    fn positional_gains(
        line: &PlayedLine<Self>,
        rival: &PlayedLine<Self>,
        side: Side,
    ) -> Vec<Motif>;

    /// How the first move of `line` opened the door to the `motif`.
    fn lapse_behind(line: &PlayedLine<Self>, motif: &Motif) -> Option<Lapse>;

    /// The faults of the move `played` that need no blow to punish them, the weightiest first.
    fn lapses(played: &PlayedLine<Self>, better: &PlayedLine<Self>) -> Vec<Lapse>;
}

/// Every term that applies to the last move and the position, the most important first.
pub fn explain<R: Coached>(game: &Game<R>, notation: Notation) -> Vec<Remark> {
    let mut remarks = R::move_remarks(game, notation);
    for standing in R::position_remarks(game, notation) {
        if !remarks.iter().any(|made| (made.term, &made.cells) == (standing.term, &standing.cells))
        {
            remarks.push(standing);
        }
    }
    remarks.extend(threat(game, notation));
    remarks.sort_by_key(|remark| remark.term);
    remarks
}

/// What the last move did, in a sentence or two. It is empty after a move with nothing to name.
pub fn describe_move<R: Coached>(game: &Game<R>, notation: Notation) -> Vec<Remark> {
    let mut remarks = R::move_remarks(game, notation);
    remarks.sort_by_key(|remark| remark.term);
    let mates = remarks.iter().any(|remark| remark.term == Term::Checkmate);
    let matters = |remark: &&Remark| !mates || remark.term <= Term::DoubleCheck;
    worth_saying(&remarks).filter(matters).take(2).cloned().collect()
}

/// The last named opening that the game passed through.
pub fn opening<R: Coached>(game: &Game<R>) -> Option<&'static Opening> {
    let moments = game.history().iter().map(|(moment, _)| moment).chain([game.now()]);
    R::book().passed(moments.map(|moment| moment.position().key())).last()
}
