//! All that the page may say against a placement, in one table.
//!
//! The unit is that of `moves`, where each move that can be played gains 25 and a misprint costs 45.
//! To be taken for prose gains nothing and costs nothing.

use crate::moves::Cost;
use crate::outline::Heading;
use crate::runs::{Setting, Way};

// The search.

/// A rival that costs less than this more than the best leaves a main line in doubt.
pub(super) const MARGIN: Cost = 20;
/// Placements that cost this much more than the best are dropped.
pub(super) const WINDOW: Cost = 300;

/// No repair is tried that would at best cost this much more than a placement that needs none.
pub(super) const WORTH_REPAIR: Cost = 50;

/// Of each way through a table.
pub(super) const fn way(way: Way) -> Cost {
    match way {
        Way::Across => 0,
        Way::Down | Way::ByNumbers => 5,
        Way::Narrowed | Way::Blocks | Way::Tiers => 10,
        Way::Columns => 15,
        Way::Unfolded => 30,
    }
}

/// For each move whose number is out of order in it.
pub(super) const OUT_OF_ORDER: Cost = 15;

/// What a run among words gains. It may be a threat, or skip a move, and then be legal only after some wrong
/// main line; so it must not outweigh the game's own rows. What it lacks of a `faultless` merit counts for more.
pub(super) fn discounted(merit: Cost, faultless: Cost) -> Cost {
    merit.min(40 + (faultless - 40) / 4 - (faultless - merit) / 2)
}

// To go on with a main line.

/// By how the game has been set so far, and how the run is.
pub(super) const fn going_on(game: Setting, run: Setting) -> Cost {
    [[0, 28, 50, 60], [0, 0, 10, 30], [0, 0, 4, 10], [0, 0, 4, 8]][game as usize][run as usize]
}
/// Instead of that, after such words as "the game continued".
pub(super) const RESUMED: Cost = 8;
/// Instead of that, when only brackets or a number part it from the game's last move.
pub(super) const ADJOINING: Cost = 0;
pub(super) const SUPPOSED: Cost = 45;
/// A table that the words above it only suppose.
pub(super) const SUPPOSED_TABLE: Cost = 22;
pub(super) const BRACKETED: Cost = 120;
/// It has a name of its own, or the label of one of the game's marks.
pub(super) const LABELLED: Cost = 90;
pub(super) const IN_A_NOTE: Cost = 30;
/// The game is bold and the run is not.
pub(super) const NOT_BOLD: Cost = 90;
/// It is in another style, or set in by another amount.
pub(super) const OTHER_TYPE: Cost = 20;
pub(super) const UNNUMBERED: Cost = 6;
/// More for that among words, when the game has numbers and is in prose, or is displayed.
pub(super) const UNNUMBERED_IN_PROSE: [Cost; 2] = [14, 70];
/// More for rows without any, when the game has them.
pub(super) const UNNUMBERED_ROWS: Cost = 40;
/// Its number skips a move or two, or may be misread.
pub(super) const SKIPPING: Cost = 20;
pub(super) const MISNUMBERED: Cost = 80;
/// The same, with no word between.
pub(super) const MISNUMBERED_ROW: Cost = 25;
/// After a score or a resignation; and after such words as "and wins".
pub(super) const AFTER_RESULT: [Cost; 2] = [150, 30];
/// Another game has begun since: one that is less prominent, or as much.
pub(super) const RESUMING_PAST_LESSER: Cost = 15;
pub(super) const RESUMING: Cost = 45;
/// A position is set out between, and it is not the game's.
pub(super) const OTHER_POSITION: Cost = 40;
/// What it gains even if it cannot be played, when its numbers and its type leave no doubt that it is
/// meant: in all, and for each sound move.
pub(super) const PRESUMED: Cost = 12;
pub(super) const PRESUMED_EACH: Cost = 12;

/// For so many bytes between. A note of two pages costs little.
pub(super) fn distance(bytes: usize) -> Cost {
    (bytes / 1000).saturating_sub(3).min(50) as Cost * 3
}

/// For a heading between; a third of it when the numbers agree.
pub(super) const fn heading(heading: Option<Heading>) -> Cost {
    match heading {
        None | Some(Heading::Figure) => 0,
        Some(Heading::Sides) => 24,
        Some(Heading::Capitals | Heading::Title) => 36,
        Some(Heading::Declared | Heading::Players) => 75,
        Some(Heading::Numbered) => 105,
    }
}

// To be prose.

/// It is displayed, and is numbered to go on from the game or from the run before.
pub(super) const ABANDONED: Cost = 60;

// To be a variation.

pub(super) const fn variation(run: Setting) -> Cost {
    [34, 10, 2, 0][run as usize]
}
/// Instead of that, for a table with a label or in a note, or that goes on with a variation.
pub(super) const SET_ASIDE: Cost = 18;
/// The game is bold, and so is the run.
pub(super) const BOLD: Cost = 50;
/// It ends in a score or a resignation, and the game has not.
pub(super) const TAKES_RESULT: Cost = 60;
/// It goes beyond the game's last move, looks like more of the game, and the game never resumes:
/// by whether it is as prominent as the game or not.
pub(super) const LOOSE_END: Cost = 120;
pub(super) const LESSER_LOOSE_END: Cost = 40;
/// It is displayed for the game's next turn, before the move that was played, and nothing says so.
pub(super) const FORESTALLING: Cost = 24;
/// Such words as "the game continued" bring it in.
pub(super) const SAID_TO_RESUME: Cost = 15;
/// It has no number, no label and no word that offers it.
pub(super) const UNCALLED: Cost = 26;
/// It branches from the game's very start.
pub(super) const FROM_START: Cost = 45;
/// It is a table of more than so many plies under a heading, and leaves the game at once.
pub(super) const WHOLE_GAME: Cost = 150;
pub(super) const LONG_LINE: usize = 24;
/// It is for the second player, though its number has no dots.
pub(super) const UNDOTTED: Cost = 4;
/// For each move of the main line that it goes back, and at most.
pub(super) const BACK_EACH: Cost = 1;
pub(super) const BACK_MOST: Cost = 12;
/// It branches from another variation; and more for each run since that, and at most.
pub(super) const NESTED: Cost = 3;
pub(super) const NESTED_EACH: Cost = 2;
pub(super) const NESTED_MOST: Cost = 16;
/// It goes on from a marked move, where most notes replace it.
pub(super) const AFTER_MARK: Cost = 14;
/// The mark may belong to the move beside, or a like mark is nearer.
pub(super) const UNSURE_MARK: Cost = 10;
/// Only the legality of its moves speaks for the place.
pub(super) const ANYWHERE: Cost = 50;

// To begin a game.

/// From the usual start, and from a position that is set out.
pub(super) const fn beginning(run: Setting) -> [Cost; 2] {
    [[0, 10], [10, 10], [20, 12], [26, 14]][run as usize]
}
/// With no heading since the game before, which has no result.
pub(super) const UNANNOUNCED: Cost = 22;
/// Among words, in chess or in draughts, and without a number.
pub(super) const UNNUMBERED_OPENING: [Cost; 2] = [50, 16];
/// From the usual start, for moves whose numbers begin later, or under a heading that gives odds.
pub(super) const NOT_USUAL: Cost = 90;
/// From the usual start, just below a position that is set out.
pub(super) const BELOW_POSITION: Cost = 20;
/// Each move has a number to itself, as in a list of alternatives.
pub(super) const LISTED: Cost = 200;
/// From odds that were named some games ago.
pub(super) const STANDING_ODDS: Cost = 10;
/// From a position that has had its game; and from one under an earlier heading.
pub(super) const SPENT: Cost = 20;
pub(super) const EARLIER_SECTION: Cost = 25;
/// From any position but the last before the moves.
pub(super) const NOT_NEAREST: Cost = 40;
/// From a position, when a picture that we cannot see is nearer.
pub(super) const HIDDEN_BY_PICTURE: Cost = 25;
/// From a diagram of the game in hand, or in one of its notes.
pub(super) const MIDWAY: Cost = 60;
/// From a position, with moves that the words reject.
pub(super) const DENIED: Cost = 80;
/// With a side to move that the stipulation or the move numbers contradict.
pub(super) const WRONG_TURN: Cost = 24;
