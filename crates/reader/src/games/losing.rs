//! Telling a game of losing draughts from the usual one.

use fireside_game::{GameKind, Outcome, Variant};

use crate::context::Context;
use crate::moves::Printed;
use crate::words::lower_words;

/// What books call it. In prose, "a losing game" is more often a game that is being lost.
const NAMES: [&str; 7] = [
    "losing game",
    "losing draughts",
    "losing checkers",
    "give away",
    "giveaway",
    "anti draughts",
    "suicide checkers",
];

fn is_named(text: &str) -> bool {
    let words = lower_words(&text.replace('-', " ")).join(" ");
    NAMES.iter().any(|name| words.contains(name))
}

/// Whether a paragraph of draughts stands under a heading that names the losing game.
pub(super) fn is_headed<R: Printed>(paragraph: usize, context: &Context) -> bool {
    R::KIND == GameKind::Draughts
        && context.titles_over(paragraph).any(|at| is_named(context.text(at)))
}

/// A game that is played to its end is known by who is said to win, if its heading or the words
/// before it name the losing game. Any other goes by its heading. It begins in the paragraph `first`,
/// at the offset `start`.
pub(super) fn variant<R: Printed>(
    (first, start): (usize, usize),
    end: &R,
    said: Option<Outcome>,
    context: &Context,
) -> Variant {
    let is_led_up_to = || {
        let lead = context.lead(first, start);
        R::KIND == GameKind::Draughts
            && lead.into_iter().any(|(_, span)| is_named(&context.page.plain()[span]))
    };
    let as_losing = end.in_variant(Variant::Losing).and_then(|it| it.status().outcome(it.turn()));
    let is_losing = match as_losing.zip(said) {
        Some((outcome, said)) => {
            outcome == said && (is_headed::<R>(first, context) || is_led_up_to())
        }
        None => is_headed::<R>(first, context),
    };
    if is_losing { Variant::Losing } else { Variant::Standard }
}
