//! What the reading of a main line as a whole leaves in doubt.

use crate::moves::{How, Played, Printed, Solution, Token};

pub(super) const MAY_BE_UNREAD: &str = "this may be one more move, but cannot be read";

/// The tokens at which moves may be lost or misread, each with the reason.
pub(super) fn of_tokens<'t, R: Printed>(
    line: &Solution<R>,
    tokens: &'t [Token],
) -> impl Iterator<Item = (&'t Token, &'static str)> {
    let found = [
        (jump_in_numbers(line, tokens), "the move numbers jump here, so some moves may be lost"),
        (passed_debris(line, tokens), MAY_BE_UNREAD),
        (
            ambiguous_move(line, tokens),
            "this has several meanings, and in so spoilt a text may be misread",
        ),
    ];
    found.into_iter().filter_map(|(token, reason)| Some((token?, reason)))
}

/// Why a line may be from another start, if it needs too many repairs.
pub(super) fn of_repairs<R: Printed>(line: &Solution<R>, tokens: &[Token]) -> Option<String> {
    const MOVES_TO_A_REPAIR: usize = 8;
    let is_repair =
        |played: &&Played<R>| played.how != How::AsPrinted && !tokens[played.token].damaged;
    let repairs = line.played.iter().filter(is_repair).count();
    (repairs > 1 + line.played.len() / MOVES_TO_A_REPAIR)
        .then(|| format!("with {repairs} repairs in so few moves, this may be from another start"))
}

/// An editor seldom lets a move be ambiguous, so among a scanner's slips it is rather one more.
fn ambiguous_move<'t, R: Printed>(line: &Solution<R>, tokens: &'t [Token]) -> Option<&'t Token> {
    let weighed =
        line.played.iter().find(|played| played.weighed && played.how == How::AsPrinted)?;
    tokens.iter().filter(|token| token.damaged).nth(2).map(|_| &tokens[weighed.token])
}

/// What was taken for a row of dots, though by the number of its row the first player is to move.
fn passed_debris<'t, R: Printed>(line: &Solution<R>, tokens: &'t [Token]) -> Option<&'t Token> {
    line.played.windows(2).find_map(|pair| {
        let passed = tokens.get(pair[0].token + 1..pair[1].token)?.last()?;
        (passed.may_be_debris
            && passed.ply == Some(pair[1].before.ply)
            && pair[1].before.ply % 2 == 0)
            .then_some(passed)
    })
}

/// Rows may be lost and the later ones still be legal. Then the numbers run ahead for good.
fn jump_in_numbers<'t, R: Printed>(line: &Solution<R>, tokens: &'t [Token]) -> Option<&'t Token> {
    let lead = |played: &Played<R>| {
        Some((played.token, i64::from(tokens[played.token].ply?) - i64::from(played.before.ply)))
    };
    let leads: Vec<(usize, i64)> =
        line.played.iter().filter(|played| played.how != How::Missing).filter_map(lead).collect();
    let usual = leads.first()?.1.max(0);
    let ahead = leads.iter().rev().take_while(|&&(_, lead)| lead >= usual + 2).count();
    let (first, last) =
        (&tokens[leads.get(leads.len() - ahead)?.0], &tokens[leads[leads.len() - 1].0]);
    let is_one_row = first.ply.map(|ply| ply / 2) == last.ply.map(|ply| ply / 2);
    (!is_one_row || leads[leads.len() - 1].1 == usual + 2).then_some(first)
}
