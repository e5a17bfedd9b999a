//! What is said of the moves that fit nowhere.

use fireside_game::GameKind;

use super::context::Context;
use super::entry::Entry;
use super::lines::Leftover;
use crate::layout::{Run, Setting, Token, is_possible};
use crate::moves::Printed;
use crate::{NoteKind, Status, Unplaced};

/// Says so if a table that fits nowhere is marked as a variation of a game, or may be the rest of it.
pub(super) fn own_up<R: Printed>(
    entries: &mut [Entry<R>],
    Leftover { item, arrangements, owners }: &Leftover,
    context: &Context,
) {
    let run = &arrangements[0].runs[0];
    let is_table = run.setting == Setting::Displayed && !run.aside && sound_moves(run) > 1;
    let Some(game) = owners.last().filter(|_| is_table).map(|&owner| &mut entries[owner]) else {
        return;
    };
    let last = game.items.1.min(*item);
    let is_apart = context.has_heading(last, *item)
        || context.has_picture(last, *item) && run.first_ply().is_none()
        || !context.setups_in(last + 1..*item).is_empty();
    let goes_on = run.first_ply().is_none_or(|ply| ply + 1 >= game.ply(game.tree.end()));
    let message = match &run.label {
        Some(label) if game.marks.iter().any(|mark| &mark.label == label) => {
            "this variation cannot be played from its mark"
        }
        None if !is_apart
            && goes_on
            && *item > last
            && game.ending.is_none()
            && game.status < Status::Doubtful
            && run.caption.is_none() =>
        {
            game.status = Status::Doubtful;
            "these moves may be the rest of the game above, but cannot be played there"
        }
        _ => return,
    };
    game.note(NoteKind::Stop, &run.tokens[0].span, None, &[], message.into(), context);
}

/// How many of a run's tokens could be moves in some position.
fn sound_moves(run: &Run) -> usize {
    let is_sound = |token: &&Token| {
        !token.damaged && (run.kind == GameKind::Chess || is_possible(&token.text))
    };
    run.tokens.iter().filter(is_sound).count()
}

/// The leftovers that are surely play from some position, each joined to those that go on with it.
pub(super) fn unplaced(failed: &[Leftover], context: &Context) -> Vec<Unplaced> {
    const FEWEST_MOVES: usize = 3;
    let (mut found, mut open): (Vec<Unplaced>, Option<(usize, u32)>) = (Vec::new(), None);
    for Leftover { item, arrangements, .. } in failed {
        let run = &arrangements[0].runs[0];
        let possible = sound_moves(run);
        let goes_on = open.zip(run.first_ply()).is_some_and(|((last, next), ply)| {
            (ply == next || ply + 1 == next) && !context.has_heading(last, *item)
        });
        let is_numbered_start = run.first_ply().is_some_and(|ply| ply < 2) && !run.aside;
        let is_start = run.setting == Setting::Displayed
            || is_numbered_start
            || run.kind == GameKind::Draughts && !run.aside && possible > FEWEST_MOVES;
        match found.last_mut() {
            Some(last) if goes_on && !run.aside => last.moves += run.tokens.len(),
            _ if is_start && 5 * possible >= 4 * run.tokens.len() => {
                found.push(Unplaced {
                    kind: run.kind,
                    place: context.page.place(&run.tokens[0].span),
                    moves: run.tokens.len(),
                });
            }
            _ => continue,
        }
        open = run.next_ply().map(|next| (*item, next));
    }
    found.retain(|unplaced| unplaced.moves >= FEWEST_MOVES);
    found
}
