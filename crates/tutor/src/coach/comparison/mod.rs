//! Finding the reason. Each candidate must hold against the best defence, be absent after the better
//! move, and account for most of the loss; the plainest that does so is the one given.

mod gains;
mod positional;
mod result;

use fireside_game::{GameKind, Notation, Side, Variant};

use self::gains::Standard;
use super::reason::{LONGEST_SHOWN, Reason, Upshot};
use crate::evidence::{Idea, MaterialWin, Motif, PlayedLine, Weight};
use crate::{Coached, Term};

/// A mate in so many moves is the thing to tell of, even if material is lost as well.
const SHORT_MATE: i32 = 4;
/// The same for a mate that is missed.
const SHORT_MISSED_MATE: i32 = 2;
/// Scores are in hundredths. Beyond this a game is decided, and the rest of a fall means nothing.
const DECIDED: i32 = 900;
/// Material that takes more plies than this to win is far ahead.
const PLAIN_WIN: usize = 10;

/// A faulty move and the better one.
pub(super) struct Comparison<'a, R: Coached> {
    pub played: &'a PlayedLine<R>,
    pub better: &'a PlayedLine<R>,
    /// Whether the tables vouch for the score of each.
    pub proved: [bool; 2],
}

impl<R: Coached> Comparison<'_, R> {
    pub fn blame(&self) -> Reason {
        let found = match self.played.position(0).variant() {
            Variant::Standard => (self.spoils_the_ending())
                .or_else(|| self.allows_mate(SHORT_MATE))
                .or_else(|| self.gives_a_draw(1))
                .or_else(|| self.misses_mate(SHORT_MISSED_MATE))
                .or_else(|| self.material(Standard::Proved))
                .or_else(|| self.gives_a_draw(LONGEST_SHOWN))
                .or_else(|| self.allows_mate(i32::MAX))
                .or_else(|| self.misses_mate(i32::MAX))
                .or_else(|| self.forced_result())
                .or_else(|| self.material(Standard::Likely))
                .or_else(|| self.positional(Weight::Grave))
                .or_else(|| self.material(Standard::Partial))
                .or_else(|| self.positional(Weight::Slight))
                .or_else(|| self.material(Standard::Possible)),
            _ => self.forced_result(),
        };
        found.unwrap_or(Reason::new(Upshot::Positional))
    }

    /// In hundredths of a pawn or a man.
    fn fall(&self) -> i32 {
        let [played, better] = [self.played.score, self.better.score].map(|score| {
            let decided = if score.is_win() { DECIDED } else { -DECIDED };
            score.centipawns().unwrap_or(decided).clamp(-DECIDED, DECIDED)
        });
        better - played
    }
}

/// The mate that `winner` gives in `line`, if it takes no more than so many moves.
pub(super) fn mate<R: Coached>(line: &PlayedLine<R>, winner: Side, longest: i32) -> Option<Reason> {
    let score = line.score_for(winner);
    score
        .moves()
        .filter(|moves| score.is_win() && *moves <= longest && R::KIND == GameKind::Chess)?;
    let remarks = R::move_remarks(&line.game(line.len()), Notation::default());
    let mut terms = remarks.into_iter().map(|remark| remark.term);
    let pattern = terms.find(|term| matches!(term, Term::BackRankMate | Term::SmotheredMate));
    Some(Reason::new(Upshot::Mate(pattern.map(Term::id))))
}

/// What the mover makes of `line`, taken by itself: a mate, or material and the way to it.
pub(super) fn mate_or_gain<R: Coached>(line: &PlayedLine<R>) -> Option<Reason> {
    outcome(line, line.mover(), || line.winnings())
}

/// What `winner` makes of an aside, if that adds to the `main` reason: a mate, a tactic, or more.
pub(super) fn refutation<R: Coached>(
    aside: &PlayedLine<R>,
    winner: Side,
    main: &Reason,
) -> Option<Reason> {
    let least = if let Upshot::Material(win) = &main.upshot { win.gain } else { 1 };
    let wins = || aside.material_wins(winner, aside.first_of(winner)).into_iter();
    let mut reason =
        outcome(aside, winner, || wins().find(|win| win.gain >= least && aside.is_credible(win)))?;
    // Of the first blow, only what the main line has not shown is news.
    let is_shown =
        |idea: Idea| main.motifs.iter().any(|it| it.idea.term(R::KIND) == idea.term(R::KIND));
    let is_first = |motif: &Motif| motif.ply == aside.first_of(winner);
    reason.motifs.retain(|it| {
        !(matches!(it.idea, Idea::EnPrise | Idea::Sacrifice) || is_first(it) && is_shown(it.idea))
    });
    let is_plain = matches!(&reason.upshot, Upshot::Material(win) if win.gain == least);
    (!is_plain || !reason.motifs.is_empty()).then_some(reason)
}

fn outcome<R: Coached>(
    line: &PlayedLine<R>,
    winner: Side,
    win: impl Fn() -> Option<MaterialWin>,
) -> Option<Reason> {
    let by_material =
        || win().map(|win| Reason::new(Upshot::Material(win.clone())).by(R::tactics(line, &win)));
    let is_usual = line.position(0).variant() == Variant::Standard;
    let found = mate(line, winner, SHORT_MATE).or_else(by_material);
    found.or_else(|| mate(line, winner, i32::MAX)).filter(|_| is_usual)
}
