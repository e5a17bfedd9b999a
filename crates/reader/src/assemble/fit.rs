//! What the first pass asks of a run, besides how well it reads.

use fireside_game::{Moment, Notation, Odds};

use super::draft::Draft;
use super::origins::{Choice, NOT_USUAL, Origin};
use crate::layout::{Run, Setting, Token};
use crate::moves::{Cost, How, Printed, Solution, Start};

/// Against a variation from the middle of a game, in a table that the scanner has spoilt.
const SPOILT_NUMBER: Cost = 60;

/// The places in a draft at which a numbered run would begin a variation.
pub(super) fn restarts<R: Printed>(draft: &Draft<R>, run: &Run) -> Vec<Start<R>> {
    let Some(ply) =
        run.first_ply().filter(|&ply| ply > 0 && draft.next_plies().all(|next| ply < next))
    else {
        return Vec::new();
    };
    let cost = if draft.search.tokens().iter().chain(&run.tokens).any(|token| token.damaged) {
        SPOILT_NUMBER
    } else {
        1
    };
    let is_there =
        |start: &Start<R>| start.ply == ply || start.ply == ply + 1 && run.may_open_with_second();
    draft
        .search
        .best()
        .played
        .iter()
        .map(|played| Start { cost, ..played.before })
        .filter(is_there)
        .collect()
}

/// Whether moves from a new start read too well for chance: a few pawn moves fit any position.
pub(super) fn is_credible<R: Printed>(reading: &Solution<R>, tokens: &[Token]) -> bool {
    const ENOUGH: usize = 10;
    const MOVES_TO_A_REPAIR: usize = 5;
    let is_repair = |how: How, token: usize| {
        how != How::AsPrinted && tokens.get(token).is_some_and(|token| !token.damaged)
    };
    let repairs =
        reading.played.iter().filter(|played| is_repair(played.how, played.token)).count();
    let sound = tokens.iter().take(reading.read).filter(|token| !token.damaged).count();
    2 * sound > reading.read
        && reading.read >= tokens.len().min(ENOUGH)
        && repairs * MOVES_TO_A_REPAIR <= reading.read + 1
}

/// Whether a table opens soundly from move 1, so that later tables may bear out its repairs.
pub(super) fn is_sound_opening<R: Printed>(run: &Run) -> bool {
    const PLIES: usize = 3;
    let play = |now: Moment<R>, token: &Token| {
        Some(now.after(now.read(&token.text, Notation::default()).ok()?))
    };
    let opening = run
        .tokens
        .get(..PLIES)
        .filter(|_| run.setting == Setting::Displayed && run.first_ply() == Some(0));
    opening.and_then(|tokens| tokens.iter().try_fold(Moment::new(R::start()), play)).is_some()
}

/// The tokens, with the turn that is forgone at the odds of two moves.
pub(super) fn with_pass<R: Printed>(tokens: &[Token], choices: &[Choice<R>]) -> Vec<Token> {
    let gives_two = |(start, origin): &Choice<R>| {
        start.cost < NOT_USUAL
            && matches!(origin, Origin::Odds(handicap) if handicap.odds == Odds::PawnAndTwoMoves)
    };
    let mut tokens = tokens.to_vec();
    if tokens.len() > 1
        && choices.iter().any(gives_two)
        && (tokens[1].second != Some(true) || tokens[0].second.is_none())
    {
        tokens.insert(1, Token::pass(tokens[0].span.end));
    }
    tokens
}
