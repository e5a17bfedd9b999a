//! Where a new game may begin, and what it costs to believe each.

use fireside_game::{Figure, GameKind, Moment, Odds, Placed, Side};

use super::context::{BRIEF, Context};
use super::draft::Draft;
use crate::layout::{Run, Setting, references};
use crate::moves::{Cost, Printed, Start};
use crate::start::{Borrowing, Handicap};

/// Against the usual start, for moves whose numbers begin later, or under a heading that gives odds.
pub(super) const NOT_USUAL: Cost = 70;
/// Against odds that were named some games ago.
const STANDING_ODDS: Cost = 10;
/// Against a position that has had its game, and again if it stands under an earlier heading.
const SPENT: Cost = 20;
const EARLIER_SECTION: Cost = 25;
/// Against any position but the last before the moves.
const NOT_NEAREST: Cost = 40;
/// Against a position, when a picture that we cannot see is nearer.
const HIDDEN_BY_PICTURE: Cost = 25;
/// Against a side to move that the stipulation or the move numbers contradict.
const WRONG_TURN: Cost = 24;

/// What a start is.
#[derive(Clone)]
pub(super) enum Origin<R: Printed> {
    Usual,
    Odds(Handicap),
    Setup(usize),
    /// Some moves of another game, from its start.
    Borrowed(R, Vec<R::Move>),
    Supplied,
}

pub(super) type Choice<R> = (Start<R>, Origin<R>);

/// What the first pass knows of the games so far.
pub(super) struct Past<'a, R: Printed> {
    pub drafts: &'a [Draft<R>],
    /// How the latest game from each setup was printed.
    pub spent: &'a [Option<Setting>],
    /// The odds of the game before.
    pub odds: Option<Handicap>,
}

fn choice<R: Printed>(position: R, ply: u32, cost: Cost, origin: Origin<R>) -> Choice<R> {
    (Start { moment: Moment::new(position), ply, cost }, origin)
}

/// The plies before a run by its numbers, or else by its column.
fn printed_ply(run: &Run) -> u32 {
    run.first_ply().unwrap_or(u32::from(run.tokens[0].second == Some(true)))
}

/// The start that the user gives for a run, if any.
pub(super) fn supplied<R: Printed>(run: &Run, context: &Context) -> Option<Choice<R>> {
    let position = R::from_fen(context.positions.get(&run.start())?).ok()?;
    Some(choice(position, printed_ply(run), 0, Origin::Supplied))
}

/// Every start from which `run`, in `item`, may begin a game.
pub(super) fn all<R: Printed>(
    run: &Run,
    item: usize,
    past: &Past<R>,
    context: &Context,
) -> Vec<Choice<R>> {
    const LONG_ENOUGH: usize = 4;
    let lead = context.lead(item, run.start());
    let brief = || lead.iter().rev().map(|&(_, text)| text).filter(|text| text.len() <= BRIEF);
    let is_displayed = run.setting == Setting::Displayed;
    let mut choices = Vec::new();
    let is_opening = run.first_ply().map_or(
        is_displayed
            || run.tokens.len() >= LONG_ENOUGH
            || R::KIND == GameKind::Draughts && !run.aside,
        |ply| ply == 0 || is_displayed,
    );
    if is_opening && (!run.aside || run.tokens.len() >= LONG_ENOUGH) {
        let named = brief().find_map(Handicap::find).filter(|_| R::KIND == GameKind::Chess);
        let late = if printed_ply(run) > 0 { NOT_USUAL } else { 0 };
        choices.push(choice(
            R::start(),
            0,
            late + if named.is_some() { NOT_USUAL } else { 0 },
            Origin::Usual,
        ));
        if let Some(handicap) = named.or(past.odds)
            && let Some(position) = at_odds(handicap)
        {
            choices.push(choice(
                position,
                0,
                late + if named.is_some() { 0 } else { STANDING_ODDS },
                Origin::Odds(handicap),
            ));
        }
    }
    if !run.aside {
        choices.extend(
            lead.iter()
                .rev()
                .take(3)
                .find_map(|(_, text)| Borrowing::find(&text[text.len().saturating_sub(BRIEF)..]))
                .map_or(Vec::new(), |it| borrowed(it, run, past)),
        );
    }
    let mut named: Vec<u32> =
        lead.iter().rev().take(2).flat_map(|(_, text)| references(text).pop()).collect();
    // A list of solutions may give each number as if it were a move's.
    named.extend(
        run.tokens[0]
            .ply
            .filter(|&ply| ply > 0 && run.setting != Setting::Embedded)
            .map(|ply| ply / 2 + 1),
    );
    named.extend(run.label.as_ref().and_then(|label| label.parse::<u32>().ok()));
    for (setup, cost) in setups(run, item, &named, past, context) {
        choices.extend(set_up(setup, cost, run, context));
    }
    choices
}

fn at_odds<R: Printed>(Handicap { odds, giver, kings_side }: Handicap) -> Option<R> {
    let usual = R::at_odds(odds, giver)?;
    let figure = if odds == Odds::Knight { Figure::Knight } else { Figure::Rook };
    let is_given = |man: &Placed| man.side == giver && man.figure == figure && man.cell.file() > 4;
    let men: Vec<Placed> = R::start().men().into_iter().filter(|man| !is_given(man)).collect();
    if kings_side { R::set_up(&men, usual.turn(), 1) } else { Some(usual) }
}

fn borrowed<R: Printed>(borrowing: Borrowing, run: &Run, past: &Past<R>) -> Vec<Choice<R>> {
    let is_it = |draft: &&Draft<R>| {
        draft.is_displayed() && borrowing.game.is_none_or(|game| draft.number == Some(game))
    };
    let Some(draft) = past.drafts.iter().rev().find(is_it) else { return Vec::new() };
    let played = draft.search.best().played;
    // In draughts each player's turn often counts as a move.
    let counted = borrowing
        .moves
        .map_or(Vec::new(), |moves| vec![2 * moves, 2 * moves - 1, moves, moves - 1]);
    let plies = run.first_ply().filter(|&ply| ply > 0).map_or(counted, |ply| vec![ply]);
    let after = |(cost, ply): (Cost, u32)| {
        let count = played.iter().position(|played| played.before.ply + 1 == ply)? + 1;
        let last = &played[count - 1];
        let moves = played[..count].iter().map(|played| played.mv).collect();
        Some((
            Start { moment: last.before.moment.after(last.mv), ply, cost },
            Origin::Borrowed(*played[0].before.moment.position(), moves),
        ))
    };
    (0..).step_by(5).zip(plies).filter_map(after).collect()
}

/// The setups that a run may be played from: those that it names, and those near it.
fn setups<R: Printed>(
    run: &Run,
    item: usize,
    named: &[u32],
    past: &Past<R>,
    context: &Context,
) -> Vec<(usize, Cost)> {
    const MOST_BEFORE: usize = 4;
    const ITEMS_AFTER: usize = 6;
    let own = |setup: &usize| context.setups[*setup].kind == R::KIND;
    let before =
        context.setups_in(0..item).rev().take(4 * MOST_BEFORE).filter(own).take(MOST_BEFORE);
    let near = before.enumerate().map(|(back, setup)| {
        let last = context.setups[setup].items.1.min(item);
        let faults = [
            (back > 0, NOT_NEAREST),
            (context.has_heading(last, item), EARLIER_SECTION),
            (context.has_picture(last, item) && (item - last > 3 || back > 0), HIDDEN_BY_PICTURE),
        ];
        (setup, faults.iter().filter(|(found, _)| *found).map(|(_, cost)| cost).sum())
    });
    let after = context
        .setups_in(item..item + ITEMS_AFTER)
        .filter(own)
        .take(1)
        .map(|setup| (setup, NOT_NEAREST + SPENT));
    let named = named
        .iter()
        .flat_map(|&number| context.setups_numbered(number).iter().rev().take(8))
        .copied()
        .filter(own)
        .map(|setup| (setup, 0));
    let is_open = |&(setup, _): &(usize, Cost)| match past.spent[setup] {
        None => !run.aside || run.tokens.len() > 3,
        Some(_) => run.setting == Setting::Displayed && !run.aside,
    };
    let spent = |(setup, cost): (usize, Cost)| {
        (setup, cost + if past.spent[setup] == Some(Setting::Displayed) { SPENT } else { 0 })
    };
    named.chain(near).chain(after).filter(is_open).map(spent).collect()
}

/// Each view of a setup, with each side to move.
fn set_up<R: Printed>(setup: usize, cost: Cost, run: &Run, context: &Context) -> Vec<Choice<R>> {
    let (ply, stipulations) = (printed_ply(run), context.stipulations(setup));
    let mut choices = Vec::new();
    for turn in Side::BOTH {
        let against_words = stipulations.iter().any(|it| it.turn.is_some())
            && stipulations.iter().all(|it| it.turn != Some(turn));
        let is_stipulated = stipulations.iter().any(|it| it.turn == Some(turn));
        let against_numbers =
            R::KIND == GameKind::Chess && !is_stipulated && (ply % 2 == 1) != (turn == Side::Black);
        let cost = cost + WRONG_TURN * (Cost::from(against_words) + Cost::from(against_numbers));
        let number = if R::KIND == GameKind::Chess { ply / 2 + 1 } else { 1 };
        for (men, against_view) in &context.setups[setup].views {
            choices.extend(
                R::set_up(men, turn, number).map(|position| {
                    choice(position, ply, cost + against_view, Origin::Setup(setup))
                }),
            );
        }
    }
    choices
}
