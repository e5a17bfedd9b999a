//! The first pass: the main lines.
//!
//! A run may go on with a game, begin one, or be an aside. One search tries it from all those
//! places at once, each with the cost of what the page says against it.

use std::collections::HashSet;

use super::context::Context;
use super::draft::{Draft, INTERRUPTED};
use super::fit::{is_credible, is_sound_opening, restarts, with_pass};
use super::origins::{self, Choice, Origin, Past};
use crate::layout::{Arrangement, Part, Passage, Run, Setting, Token, references};
use crate::moves::{Cost, Effort, Printed, Start};
use crate::start::Handicap;

/// How many moves of a run are enough to tell where it belongs.
const TRIAL: usize = 24;

/// What is not of any main line.
pub(super) struct Leftover {
    pub item: usize,
    pub arrangements: Vec<Arrangement>,
    /// The drafts that it may be a variation of, the likelier first.
    pub owners: Vec<usize>,
}

/// Where a run belongs.
enum Place<R: Printed> {
    Continues(usize),
    Begins(Vec<Choice<R>>),
    Aside,
}

/// The main lines of one game, in order, and everything else.
pub(super) fn find<R: Printed>(context: &Context) -> (Vec<Draft<R>>, Vec<Leftover>) {
    let spent = vec![None; context.setups.len()];
    let mut pass = Pass {
        context,
        drafts: Vec::new(),
        leftovers: Vec::new(),
        displayed: None,
        spent,
        odds: None,
    };
    let mut done = 0;
    for (index, item) in context.items.iter().enumerate() {
        if let Part::Moves(passage) = &item.part
            && passage.head().kind == R::KIND
            && item.span.start >= done
        {
            done = pass.read(index, passage);
        }
    }
    pass.leftovers.sort_by_key(|leftover| leftover.item);
    (pass.drafts, pass.leftovers)
}

struct Pass<'a, R: Printed> {
    context: &'a Context<'a>,
    drafts: Vec<Draft<R>>,
    leftovers: Vec<Leftover>,
    /// The latest draft that is set in tables.
    displayed: Option<usize>,
    spent: Vec<Option<Setting>>,
    odds: Option<Handicap>,
}

impl<R: Printed> Pass<'_, R> {
    /// Places a passage in its best order, and gives the offset up to which that reaches.
    fn read(&mut self, item: usize, passage: &Passage) -> usize {
        self.take_back_guesses(item, passage.head());
        let length = if passage.arrangements.len() > 1 { usize::MAX } else { TRIAL };
        let tried = passage
            .arrangements
            .iter()
            .map(|order| (order, self.decide(item, &order.runs[0], length)));
        let placed = tried.filter(|(_, (place, _))| !matches!(place, Place::Aside));
        // A stray row at the head of a table must not hide the games below it.
        let holds_game = |order: &&Arrangement| {
            order.runs[1..]
                .iter()
                .any(|run| matches!(self.decide(item, run, TRIAL).0, Place::Begins(_)))
        };
        let best =
            placed.min_by_key(|(_, (_, merit))| -merit).map(|(order, (place, _))| (order, place));
        let Some((order, place)) =
            best.or_else(|| Some((passage.arrangements.iter().find(holds_game)?, Place::Aside)))
        else {
            self.set_aside(item, passage.arrangements.clone());
            return 0;
        };
        self.settle(item, &order.runs[0], place);
        for run in &order.runs[1..] {
            let (place, _) = self.decide(item, run, TRIAL);
            self.settle(item, run, place);
        }
        order.end
    }

    /// The drafts that are still open, the latest first.
    fn open(&self) -> Vec<usize> {
        let latest = self.drafts.len().checked_sub(1);
        latest
            .into_iter()
            .chain(self.displayed.filter(|&displayed| Some(displayed) != latest))
            .collect()
    }

    /// Moves in a note may have been taken for the game. A weightier run with the same number shows that.
    fn take_back_guesses(&mut self, item: usize, run: &Run) {
        const MOST_RUNS: usize = 6;
        let Some(ply) = run
            .first_ply()
            .filter(|_| run.setting != Setting::Embedded && !run.aside && run.label.is_none())
        else {
            return;
        };
        for index in self.open() {
            let draft = &mut self.drafts[index];
            let is_guess = |(_, earlier): &&(usize, Run)| {
                earlier.setting != Setting::Displayed
                    && (earlier.setting == Setting::Embedded || run.setting == Setting::Displayed)
            };
            let guesses = draft.runs[1..]
                .iter()
                .rev()
                .take_while(is_guess)
                .position(|(_, earlier)| earlier.first_ply() == Some(ply));
            let is_supposed = |(earlier_item, earlier): &(usize, Run)| {
                earlier.first_ply() == Some(ply) && self.context.is_supposed(*earlier_item)
            };
            let may_resume = run.setting == Setting::Displayed
                && draft.next_plies().all(|next| ply < next)
                && !self.context.is_supposed(item);
            let guesses = guesses.or_else(|| {
                draft.runs[1..]
                    .iter()
                    .rev()
                    .take(MOST_RUNS)
                    .position(is_supposed)
                    .filter(|_| may_resume)
            });
            if let Some(back) = guesses.filter(|_| !self.context.has_heading(draft.last().0, item))
            {
                let guesses = draft.runs.split_off(draft.runs.len() - 1 - back);
                let dropped: usize = guesses.iter().map(|(_, run)| run.tokens.len()).sum();
                draft.search.truncate(draft.search.tokens().len() - dropped);
                guesses.into_iter().for_each(|(item, run)| self.settle(item, &run, Place::Aside));
            }
        }
    }

    /// Where a run belongs, by its first `length` moves, and how well it fits there.
    fn decide(&self, item: usize, run: &Run, length: usize) -> (Place<R>, Cost) {
        let tokens = &run.tokens[..run.tokens.len().min(length)];
        let effort = if run.setting == Setting::Displayed || tokens.len() > 4 && !run.aside {
            Effort::Glance
        } else {
            Effort::Literal
        };
        let trial = |starts: Vec<Start<R>>, tokens: &[Token]| {
            let mut search = self.context.search(starts, effort);
            search.extend(tokens);
            search.best()
        };
        if let Some(choice) = origins::supplied(run, self.context) {
            let merit = trial(vec![choice.0], tokens).merit;
            return (Place::Begins(vec![choice]), merit);
        }
        let open = self.open();
        if run.label.as_ref().is_some_and(|label| {
            open.iter().any(|&draft| self.drafts[draft].labels.contains(label))
        }) && run.first_ply() != Some(0)
        {
            return (Place::Aside, 0);
        }
        let presumed = open
            .iter()
            .copied()
            .find(|&draft| self.drafts[draft].is_presumed(item, run, self.context));
        if let Some(draft) = presumed.filter(|&draft| {
            length == TRIAL && self.drafts[draft].is_certain(item, run, self.context)
        }) {
            return (Place::Continues(draft), 0);
        }
        let past = Past { drafts: &self.drafts, spent: &self.spent, odds: self.odds };
        let goes_on_aside = |&draft: &usize| {
            self.drafts[draft].follows_aside(run)
                && self.drafts[draft].is_beside(item, self.context)
        };
        let choices = if open.iter().any(goes_on_aside) {
            Vec::new()
        } else {
            origins::all(run, item, &past, self.context)
        };
        let mut best = (presumed.map_or(Place::Aside, Place::Continues), 0);
        let fresh =
            trial(choices.iter().map(|(start, _)| *start).collect(), &with_pass(tokens, &choices));
        if fresh.merit > presumed.map_or(0, |_| INTERRUPTED + 1) && is_credible(&fresh, tokens) {
            best = (Place::Begins(choices), fresh.merit);
        } else if is_sound_opening::<R>(run)
            && choices.iter().any(|(_, origin)| matches!(origin, Origin::Usual))
        {
            best = (Place::Begins(choices), 1);
        }
        for index in open {
            let draft = &self.drafts[index];
            let Some(cost) = draft.against_going_on(item, run, self.context) else { continue };
            let frontier: Vec<Start<R>> = draft
                .search
                .frontier()
                .map(|start| Start { cost: start.cost + cost, ..start })
                .collect();
            let (ends, restarts) = (frontier.len(), restarts(draft, run));
            let onward = trial([frontier, restarts].concat(), tokens);
            // A misprinted number is likelier than moves that fit here and nowhere else by chance.
            let is_only_fit = matches!(best.0, Place::Aside)
                && onward.merit + cost > 0
                && draft.is_beside(item, self.context)
                && run.setting == Setting::Displayed;
            if (onward.merit > best.1 || is_only_fit)
                && (onward.read > 1 || onward.read == tokens.len())
            {
                best = (
                    if onward.start < ends { Place::Continues(index) } else { Place::Aside },
                    onward.merit,
                );
            }
        }
        best
    }

    fn settle(&mut self, item: usize, run: &Run, place: Place<R>) {
        let index = match place {
            Place::Aside => {
                return self.set_aside(item, vec![Arrangement { runs: vec![run.clone()], end: 0 }]);
            }
            Place::Continues(index) => index,
            Place::Begins(choices) => self.begin(item, run, choices),
        };
        let draft = &mut self.drafts[index];
        if !draft.runs.is_empty() {
            draft.search.extend(&run.tokens);
        }
        draft.note_labels(run);
        draft.runs.push((item, run.clone()));
        if run.setting == Setting::Displayed {
            (draft.aside_ply, self.displayed) = (None, Some(index));
        }
    }

    fn begin(&mut self, item: usize, run: &Run, choices: Vec<Choice<R>>) -> usize {
        let tokens = with_pass(&run.tokens, &choices);
        let (starts, origins): (_, Vec<_>) = choices.into_iter().unzip();
        let mut search = self.context.search(starts, Effort::Repair);
        search.extend(&tokens);
        match origins[search.best().start] {
            Origin::Setup(setup) => self.spent[setup] = Some(run.setting),
            Origin::Odds(handicap) => self.odds = Some(handicap),
            _ => {}
        }
        let lead = self.context.lead(item, run.start());
        let headings =
            lead.iter().filter(|(item, _)| matches!(self.context.items[*item].part, Part::Heading));
        let number = headings.filter_map(|(_, text)| references(text).first().copied()).next_back();
        if lead.iter().all(|(_, text)| Handicap::find(text).is_none())
            && number.is_none()
            && lead.len() > 1
        {
            self.odds = None;
        }
        self.drafts.push(Draft {
            search,
            origins,
            runs: Vec::new(),
            number,
            labels: HashSet::new(),
            aside_ply: None,
        });
        self.drafts.len() - 1
    }

    fn set_aside(&mut self, item: usize, arrangements: Vec<Arrangement>) {
        let owners = self.open();
        for &owner in &owners {
            let (draft, first) = (&mut self.drafts[owner], &arrangements[0].runs);
            first.iter().for_each(|run| draft.note_labels(run));
            if first[0].setting == Setting::Displayed {
                draft.aside_ply = first[0].next_ply();
            }
        }
        self.leftovers.push(Leftover { item, arrangements, owners });
    }
}
