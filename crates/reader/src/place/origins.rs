//! Where a new game may begin, and what the page says against each start.

use std::collections::HashMap;

use fireside_game::{Figure, GameKind, Moment, Odds, Placed, Side};

use super::costs;
use super::history::{History, Origin, Step};
use crate::context::{BRIEF, Context};
use crate::language::Sense;
use crate::moves::{Cost, Printed, Start, Token, stands, sum};
use crate::outline::Heading;
use crate::runs::{Link, Run, Setting};
use crate::start::{Borrowing, Handicap, Setup};
use crate::words::references;

pub(super) type Choice<R> = (Start<R>, Origin<R>);

/// The starts that the page offers a run, however the runs before it are placed.
pub(super) struct Offered<R: Printed> {
    choices: Vec<Choice<R>>,
    /// What it costs to begin from the array with no heading that gives odds.
    usual: Option<Cost>,
    borrowing: Option<Borrowing>,
    pub is_supplied: bool,
}

fn choice<R: Printed>(position: R, ply: u32, cost: Cost, origin: Origin<R>) -> Choice<R> {
    (Start { moment: Moment::new(position), ply, cost }, origin)
}

/// The plies before a run by its numbers, or else by its column.
fn printed_ply(run: &Run) -> u32 {
    run.ply.unwrap_or(u32::from(run.tokens[0].second == Some(true)))
}

impl<R: Printed> Offered<R> {
    /// The user's `positions` are by the byte of their first move.
    pub fn new(run: &Run, context: &Context, positions: &HashMap<usize, &str>) -> Self {
        let mut offered =
            Offered { choices: Vec::new(), usual: None, borrowing: None, is_supplied: false };
        if let Some(position) = positions.get(&run.start()).and_then(|fen| R::from_fen(fen).ok()) {
            offered.choices.push(choice(position, printed_ply(run), 0, Origin::Supplied));
            return Offered { is_supplied: true, ..offered };
        }
        let aside = sum([
            (run.is_aside() && !run.is_displayed(), costs::SUPPOSED),
            (run.is_bracketed, costs::SUPPOSED),
            (run.is_list(), costs::LISTED),
        ]);
        let [from_array, from_setup] = costs::beginning(run.setting).map(|cost| cost + aside);
        let may_open = printed_ply(run) == 0 || run.is_displayed();
        if !may_open && (run.is_aside() || context.setups.is_empty() && run.link != Link::Apart) {
            return offered;
        }
        let lead = context.lead(run.paragraph, run.start());
        let texts = || lead.iter().rev().map(|(_, span)| &context.page.plain()[span.clone()]);
        if may_open {
            let is_brief = |text: &&str| text.len() <= BRIEF && R::KIND == GameKind::Chess;
            let named = texts().filter(is_brief).find_map(Handicap::find);
            let is_bare = run.ply.is_none() && !run.is_displayed();
            let unnumbered = costs::UNNUMBERED_OPENING[usize::from(R::KIND == GameKind::Draughts)];
            let is_near = |setup: usize| {
                let Setup { kind, paragraphs: (_, last), .. } = context.setups[setup];
                kind == R::KIND
                    && last + 3 > run.paragraph
                    && !context.is_parted(last, run.paragraph)
            };
            let is_below_position =
                context.setups_in(0..run.start()).next_back().is_some_and(is_near);
            let cost = from_array
                + sum([
                    (printed_ply(run) > 0, costs::NOT_USUAL),
                    (is_bare, unnumbered),
                    (is_below_position, costs::BELOW_POSITION),
                ]);
            offered.choices.push(choice(
                R::start(),
                0,
                cost + sum([(named.is_some(), costs::NOT_USUAL)]),
                Origin::Usual,
            ));
            offered.choices.extend(named.and_then(|handicap| at_odds(handicap, cost)));
            offered.usual = named.is_none().then_some(cost);
        }
        let endings = texts().take(3).map(|text| &text[text.len().saturating_sub(BRIEF)..]);
        offered.borrowing = endings
            .filter(|text| !run.is_aside() && text.contains("ove"))
            .find_map(Borrowing::find);
        if !context.setups.is_empty() {
            let mut named: Vec<u32> = texts()
                .take(2)
                .flat_map(|text| references(&text[text.len().saturating_sub(BRIEF)..]).pop())
                .collect();
            // A list of solutions may give each number as if it were a move's.
            let is_listed = run.setting < Setting::Embedded;
            named.extend(
                run.tokens[0].ply.filter(|&ply| ply > 0 && is_listed).map(|ply| ply / 2 + 1),
            );
            named.extend(run.label.as_ref().and_then(|label| label.parse::<u32>().ok()));
            let denied =
                sum([(run.senses.has(Sense::Denies) && !run.is_displayed(), costs::DENIED)]);
            for (setup, cost) in setups(run, &named, context) {
                offered.choices.extend(set_up(setup, from_setup + denied + cost, run, context));
            }
        }
        offered
    }

    /// Every start from which a run may begin a game after some history.
    pub fn choices(&self, run: &Run, history: &History<R>, context: &Context) -> Vec<Choice<R>> {
        let mut choices = self.choices.clone();
        let Some(open) = history.open[0].as_ref().filter(|_| !self.is_supplied) else {
            return choices;
        };
        if let Some((Origin::Odds(handicap), cost)) = open.first.origin().zip(self.usual) {
            choices.extend(at_odds(*handicap, cost + costs::STANDING_ODDS));
        }
        let heading = context.heading(open.tail.run.paragraph, run.paragraph);
        let is_going = heading <= Some(Heading::Sides)
            && open.tail.run.ending.is_none()
            && run.caption.is_none();
        let is_midway = !context.is_parted(open.tail.run.paragraph, run.paragraph)
            && printed_ply(run) > 1
            && open.next_plies().any(|next| next.abs_diff(printed_ply(run)) < 12);
        let is_marked = open.is_marked_for(run);
        for (start, origin) in &mut choices {
            let is_spent = history.open.iter().flatten().any(|open| {
                matches!((open.first.origin(), &*origin), (Some(Origin::Setup(a)), Origin::Setup(b)) if a == b)
            });
            let is_end =
                open.tail.trial.ends.first().is_some_and(|end| {
                    stands(&start.moment.position().men(), end.moment.position())
                });
            start.cost += sum([
                (is_going && run.ply != Some(0), costs::UNANNOUNCED),
                (is_spent, costs::SPENT * if run.is_displayed() { 1 } else { 2 }),
                (
                    matches!(origin, Origin::Setup(_)) && (is_midway || is_going && is_end),
                    costs::MIDWAY,
                ),
                (
                    is_marked && heading <= Some(Heading::Sides) && run.ply != Some(0),
                    costs::IN_A_NOTE,
                ),
            ]);
        }
        choices
            .extend(self.borrowing.into_iter().flat_map(|it| borrowed(it, run, history, context)));
        choices
    }
}

/// The tokens of a run, with the turn that is forgone if it begins at the odds of two moves.
pub(crate) fn with_pass<R: Printed>(tokens: &[Token], origin: &Origin<R>) -> Option<Vec<Token>> {
    let gives_two =
        matches!(origin, Origin::Odds(handicap) if handicap.odds == Odds::PawnAndTwoMoves);
    gives_two.then(|| [&tokens[..1], &[Token::pass(tokens[0].span.end)], &tokens[1..]].concat())
}

fn at_odds<R: Printed>(handicap: Handicap, cost: Cost) -> Option<Choice<R>> {
    let Handicap { odds, giver, kings_side } = handicap;
    let usual = R::at_odds(odds, giver)?;
    let figure = if odds == Odds::Knight { Figure::Knight } else { Figure::Rook };
    let is_given = |man: &Placed| man.side == giver && man.figure == figure && man.cell.file() > 4;
    let men: Vec<Placed> = R::start().men().into_iter().filter(|man| !is_given(man)).collect();
    let position = if kings_side { R::set_up(&men, usual.turn(), 1)? } else { usual };
    Some(choice(position, 0, cost, Origin::Odds(handicap)))
}

fn borrowed<R: Printed>(
    borrowing: Borrowing,
    run: &Run,
    history: &History<R>,
    context: &Context,
) -> Vec<Choice<R>> {
    /// How many runs back the other game may be.
    const REACH: usize = 5000;
    let number = |first: &Run| {
        let lead = context.lead(first.paragraph, first.start());
        let mut headings = lead
            .iter()
            .rev()
            .filter(|(at, _)| context.paragraphs[*at].heading() == Some(Heading::Numbered));
        headings.find_map(|(at, _)| references(context.text(*at)).first().copied())
    };
    let steps = || history.steps().take(REACH);
    let is_it = |step: &&Step<R>| {
        step.origin().is_some()
            && step.run.is_displayed()
            && borrowing.game.is_none_or(|game| number(step.run) == Some(game))
    };
    let Some(first) = steps().find(is_it) else { return Vec::new() };
    let tail = steps().find(|step| step.game == first.game && step.is_main()).unwrap_or(first);
    let mut nodes: Vec<_> =
        tail.main_line().flat_map(|step| step.trial.nodes.iter().rev()).collect();
    nodes.reverse();
    let (start, before) = match (first.origin(), nodes.first()) {
        (Some(Origin::Borrowed(start, moves)), _) => (*start, &moves[..]),
        (_, Some(node)) => (*node.before.moment.position(), &[][..]),
        _ => return Vec::new(),
    };
    let moves: Vec<R::Move> =
        before.iter().copied().chain(nodes.iter().map(|node| node.mv)).collect();
    // In draughts each player's turn often counts as a move.
    let counted = borrowing
        .moves
        .filter(|&moves| moves > 0)
        .map_or(Vec::new(), |moves| vec![2 * moves, 2 * moves - 1, moves, moves - 1]);
    let plies = run.ply.filter(|&ply| ply > 0).map_or(counted, |ply| vec![ply]);
    let after = |(cost, ply): (Cost, u32)| {
        let moves = moves.get(..ply as usize).filter(|moves| !moves.is_empty())?;
        let play = |now: Moment<R>, mv: &R::Move| {
            now.position().legal_moves().contains(mv).then(|| now.after(*mv))
        };
        let moment = moves.iter().try_fold(Moment::new(start), play)?;
        Some((Start { moment, ply, cost }, Origin::Borrowed(start, moves.to_vec())))
    };
    (0..).step_by(5).zip(plies).filter_map(after).collect()
}

/// The setups that a run may be played from: those that it names, and those near it.
fn setups(run: &Run, named: &[u32], context: &Context) -> Vec<(usize, Cost)> {
    const MOST_BEFORE: usize = 4;
    const PARAGRAPHS_AFTER: usize = 4;
    let own = |setup: &usize| context.setups[*setup].kind == run.kind;
    let before = context.setups_in(0..run.start()).rev().take(4 * MOST_BEFORE).filter(own);
    let near = before.take(MOST_BEFORE).enumerate().map(|(back, setup)| {
        let last = context.setups[setup].paragraphs.1.min(run.paragraph);
        let is_hidden =
            context.has_picture(last, run.paragraph) && (run.paragraph - last > 3 || back > 0);
        let cost = sum([
            (back > 0, costs::NOT_NEAREST),
            (context.heading(last, run.paragraph) > Some(Heading::Sides), costs::EARLIER_SECTION),
            (is_hidden, costs::HIDDEN_BY_PICTURE),
        ]);
        (setup, cost)
    });
    let after = context.setups_in(run.start()..usize::MAX).take(MOST_BEFORE).find(own);
    let after = after
        .filter(|&setup| context.setups[setup].paragraphs.0 <= run.paragraph + PARAGRAPHS_AFTER);
    let named =
        named.iter().flat_map(|&number| context.setups_numbered(number).iter().rev().take(8));
    let named = named.copied().filter(own).map(|setup| (setup, 0));
    named.chain(near).chain(after.map(|setup| (setup, costs::NOT_NEAREST + costs::SPENT))).collect()
}

/// Each view of a setup, with each side to move.
fn set_up<R: Printed>(index: usize, cost: Cost, run: &Run, context: &Context) -> Vec<Choice<R>> {
    let (setup, stipulations) = (&context.setups[index], &context.stipulations[index]);
    let given = setup.fen.as_ref().and_then(|fen| R::from_fen(fen).ok());
    let mut choices = Vec::new();
    for turn in Side::BOTH {
        let is_stipulated = stipulations.iter().any(|it| it.turn == Some(turn))
            || given.is_some_and(|it| it.turn() == turn);
        let against_words =
            !is_stipulated && (given.is_some() || stipulations.iter().any(|it| it.turn.is_some()));
        let is_chess = R::KIND == GameKind::Chess;
        let ply = printed_ply(run);
        let against_numbers = is_chess && !is_stipulated && (ply % 2 == 1) != (turn == Side::Black);
        let cost =
            cost + sum([(against_words, costs::WRONG_TURN), (against_numbers, costs::WRONG_TURN)]);
        for (men, against_view) in &setup.views {
            let position = given
                .filter(|it| it.turn() == turn)
                .or_else(|| R::set_up(men, turn, if is_chess { ply / 2 + 1 } else { 1 }));
            choices.extend(
                position.map(|it| choice(it, ply, cost + against_view, Origin::Setup(index))),
            );
        }
    }
    choices
}
