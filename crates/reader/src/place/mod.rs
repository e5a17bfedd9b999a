//! One search that places every run of a book.
//!
//! A run goes on with a game, is a variation of one, begins one, or is prose; and a table may be read
//! in several orders. Each choice gains by the moves that can then be played, and costs what the page
//! says against it. The search follows the cheapest few [`History`]s through the book, so a later
//! run may settle an earlier one. Where two meet that differ in a main line and hardly in cost, the
//! loser is kept as a [`Rival`].

mod anchors;
mod costs;
mod going_on;
mod history;
mod origins;
mod steps;
mod trial;

use std::collections::HashMap;

use fireside_game::GameKind;

use self::history::History;
pub(crate) use self::history::{Anchor, Origin, Rival, Role};
use self::origins::Offered;
pub(crate) use self::origins::with_pass;
use self::steps::Steps;
use self::trial::Trials;
use crate::context::Context;
use crate::moves::{Cost, Effort, GAIN, Printed, Speller};
use crate::progress::Progress;
use crate::runs::{Order, Passage, Run, Way};

/// How many histories are followed, and how many of them may have the same main lines.
const BEAM: usize = 8;
const MOST_ALIKE: usize = 2;

/// The cheapest way to place the runs of a book.
pub(crate) struct Placement<'a, R: Printed> {
    pub runs: Vec<Placed<'a, R>>,
    pub rivals: Vec<Rival>,
}

pub(crate) struct Placed<'a, R: Printed> {
    pub run: &'a Run,
    pub role: Role<R>,
    /// Its game, by the byte of that game's first move.
    pub game: usize,
}

struct Search<'s, R: Printed> {
    context: &'s Context<'s>,
    /// The FENs that the user supplies, by the byte of their first move.
    positions: &'s HashMap<usize, &'s str>,
    trials: Trials<'s, R>,
}

pub(crate) fn search<'a, R: Printed>(
    passages: &'a [Passage],
    context: &Context,
    positions: &HashMap<usize, &str>,
    speller: &Speller<R>,
    progress: &Progress,
) -> Option<Placement<'a, R>> {
    let mut search = Search { context, positions, trials: Trials::new(speller) };
    // The histories that account for so many passages.
    let mut reached: HashMap<usize, Vec<History<R>>> = HashMap::from([(0, vec![History::empty()])]);
    for (index, Passage(orders)) in passages.iter().enumerate() {
        if let Some(run) = orders.iter().find_map(|order| order.runs.first()) {
            progress.reach(run.start())?;
        }
        let histories = pruned(reached.remove(&index).unwrap_or_default());
        for (order, found) in search.passage(&histories, orders) {
            reached.entry(index + order.passages).or_default().extend(found);
        }
        search.trials.forget();
    }
    let mut histories = pruned(reached.into_values().flatten().collect()).into_iter();
    let mut best = histories.next().unwrap_or_else(History::empty);
    let cost = best.cost;
    histories
        .take_while(|rival| rival.cost < cost + costs::MARGIN)
        .for_each(|rival| best.note_rival(&rival));
    let best = search.revisit(best);
    let placed =
        best.steps().map(|step| Placed { run: step.run, role: step.role.clone(), game: step.game });
    let mut runs: Vec<Placed<R>> = placed.collect();
    runs.reverse();
    // A run that was placed only at a second visit is there twice.
    let last: HashMap<*const Run, usize> =
        runs.iter().enumerate().map(|(at, it)| (&raw const *it.run, at)).collect();
    let runs = runs.into_iter().enumerate().filter(|(at, it)| last[&&raw const *it.run] == *at);
    Some(Placement { runs: runs.map(|(_, it)| it).collect(), rivals: best.rivals.to_vec() })
}

impl<R: Printed> Search<'_, R> {
    /// The histories after each order of a passage. Repairs are slow, so they are spared in the
    /// other orders when one can be read just as it is printed.
    fn passage<'a>(
        &mut self,
        histories: &[History<'a, R>],
        orders: &'a [Order],
    ) -> Vec<(&'a Order, Vec<History<'a, R>>)> {
        let Some(before) = histories.first().map(|best| best.cost) else { return Vec::new() };
        let mut read = |order: &'a Order, effort| {
            let against = costs::way(order.way) + costs::OUT_OF_ORDER * order.misnumbered() as Cost;
            let priced = |history: &History<'a, R>| History {
                cost: history.cost + against,
                ..history.clone()
            };
            let histories = histories.iter().map(priced).collect();
            (
                order,
                order
                    .runs
                    .iter()
                    .fold(histories, |histories: Vec<_>, run| self.run(&histories, run, effort)),
            )
        };
        if let [only] = orders {
            return vec![read(only, Effort::Glance)];
        }
        let mut found: Vec<_> = orders.iter().map(|order| read(order, Effort::Literal)).collect();
        let moves =
            |order: &Order| order.runs.iter().map(|run| run.tokens.len()).sum::<usize>() as Cost;
        let gain = |(_, found): &(&Order, Vec<History<R>>)| {
            found.first().map_or(0, |best| before - best.cost)
        };
        let is_whole = |it: &&(&Order, Vec<History<R>>)| {
            gain(it) > 0
                && it.1[0].steps().take(it.0.runs.len()).all(|step| step.trial.is_whole())
                && moves(it.0) > 1
        };
        let settled = found.iter().filter(is_whole).map(|(order, _)| order.passages).max();
        // An order that takes in more of the page may yet need its repairs.
        let is_open = |it: &(&Order, Vec<History<R>>)| match settled {
            None => it.0.way != Way::Unfolded || gain(it) > 0,
            Some(passages) => it.0.passages > passages && gain(it) > GAIN,
        };
        // Nor are they tried in an order that the move numbers break up far more than another.
        let is_tidy = |order: &Order| {
            let mut rivals = orders
                .iter()
                .filter(|it| it.passages == order.passages && moves(it) >= moves(order));
            R::KIND != GameKind::Chess || rivals.all(|it| it.breaks() + 1 >= order.breaks())
        };
        for it in found.iter_mut().filter(|it| is_open(it) && is_tidy(it.0)) {
            *it = read(it.0, Effort::Glance);
        }
        found
    }

    fn run<'a>(
        &mut self,
        histories: &[History<'a, R>],
        run: &'a Run,
        effort: Effort,
    ) -> Vec<History<'a, R>> {
        let (offered, mut found) = (Offered::new(run, self.context, self.positions), Vec::new());
        let mut take_all = |history, effort, bound, found: &mut Vec<History<'a, R>>| {
            let (context, trials) = (self.context, &mut self.trials);
            Steps { history, run, context, trials, effort, bound, found }.take_all(&offered);
        };
        if let Some(best) = histories.first().filter(|_| effort > Effort::Literal) {
            take_all(best, Effort::Literal, Cost::MAX, &mut found);
        }
        let cheapest = found.drain(..).map(|history| history.cost).min();
        let bound = cheapest.map_or(Cost::MAX, |cost| cost + costs::WORTH_REPAIR);
        histories.iter().for_each(|history| take_all(history, effort, bound, &mut found));
        pruned(found)
    }

    /// A labelled variation may be printed before the one that it branches from, so each that was
    /// taken for prose is tried again once its mark has a place.
    fn revisit<'a>(&mut self, mut history: History<'a, R>) -> History<'a, R> {
        const MOST_ROUNDS: usize = 4;
        let is_stray = |step: &&history::Step<R>| {
            matches!(step.role, Role::Prose)
                && step.run.label.is_some()
                && step.run.is_displayed()
                && step.run.tokens.len() > 3
        };
        let mut strays: Vec<&Run> = history.steps().filter(is_stray).map(|step| step.run).collect();
        strays.reverse();
        history.open = [None, None];
        for _ in 0..MOST_ROUNDS {
            strays.retain(|run| {
                let found = self
                    .run(std::slice::from_ref(&history), run, Effort::Literal)
                    .into_iter()
                    .next();
                let found = found.filter(|it| {
                    it.last.as_ref().is_some_and(|step| matches!(step.role, Role::Varies(_)))
                });
                self.trials.forget();
                found.map(|found| history = found).is_none()
            });
        }
        history
    }
}

/// The histories that are worth following, the cheapest first.
fn pruned<R: Printed>(mut histories: Vec<History<'_, R>>) -> Vec<History<'_, R>> {
    histories.sort_by_key(|history| history.cost);
    let dearest = histories.first().map_or(0, |best| best.cost + costs::WINDOW);
    let (mut kept, mut prospects) = (Vec::<History<R>>::new(), Vec::new());
    for history in histories.into_iter().take_while(|history| history.cost <= dearest) {
        let own = history.prospects();
        let alike = kept.iter().filter(|it| it.main_lines == history.main_lines).count();
        let winner = prospects.iter().position(|known| *known == own);
        match winner.or((alike >= MOST_ALIKE || kept.len() >= BEAM).then_some(0)) {
            Some(winner) if alike == 0 && history.cost < kept[winner].cost + costs::MARGIN => {
                kept[winner].note_rival(&history)
            }
            Some(_) => {}
            None => {
                kept.push(history);
                prospects.push(own);
            }
        }
    }
    kept
}
