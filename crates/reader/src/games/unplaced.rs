//! The runs that fit nowhere, and are surely play from some position.

use fireside_game::GameKind;

use crate::book::Unplaced;
use crate::context::Context;
use crate::runs::Run;

const FEWEST_MOVES: usize = 3;
const MOVES_QUOTED: usize = 4;

/// Each is joined to those that go on with it.
pub(super) fn passages(strays: &[&Run], context: &Context) -> Vec<Unplaced> {
    let (mut found, mut open): (Vec<Unplaced>, Option<&Run>) = (Vec::new(), None);
    for &run in strays {
        let goes_on = open.is_some_and(|last| {
            last.next_ply().is_some_and(|next| run.is_numbered_for(next))
                && !context.is_parted(last.paragraph, run.paragraph)
        });
        let is_start = run.is_displayed()
            || !run.is_aside()
                && (run.ply.is_some_and(|ply| ply < 2)
                    || run.kind == GameKind::Draughts && run.sound_moves() > FEWEST_MOVES);
        let printed = run.tokens.iter().map(|token| context.page.quote(&token.span));
        match found.last_mut() {
            Some(last) if goes_on && !run.is_aside() => {
                last.moves += run.tokens.len();
                last.first_moves.extend(printed.take(MOVES_QUOTED - last.first_moves.len()));
            }
            _ if is_start && !run.is_list() && 5 * run.sound_moves() >= 4 * run.tokens.len() => {
                found.push(Unplaced {
                    kind: run.kind,
                    place: context.page.place(&run.tokens[0].span),
                    moves: run.tokens.len(),
                    first_moves: printed.take(MOVES_QUOTED).collect(),
                    heading: context.heading_over(run.paragraph),
                });
            }
            _ => continue,
        }
        open = Some(run);
    }
    found.retain(|unplaced| unplaced.moves >= FEWEST_MOVES);
    found
}
