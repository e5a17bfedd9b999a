//! Where a variation may branch, and what the page says against each place.

use super::costs;
use super::history::{Anchor, History, Open, Role, Step};
use super::trial::Node;
use crate::context::Context;
use crate::language::Sense;
use crate::moves::{Cost, Printed, Start, sum};
use crate::runs::{Link, Run};

/// How many runs back a variation may branch: one in prose, a table, and one with a label.
const REACH: usize = 40;
const REACH_OF_TABLE: usize = 200;
const REACH_OF_LABEL: usize = 1000;
/// How many like marks, and how many moves that nothing points to, are tried.
const MOST_MARKS: usize = 4;
const MOST_NODES: usize = 1500;

/// A place at which a run may begin a variation.
pub(super) struct Branch<'s, 'a, R: Printed> {
    pub step: &'s Step<'a, R>,
    pub anchor: Anchor,
    pub starts: Vec<Start<R>>,
    pub cost: Cost,
    /// It is the end of its step.
    pub is_end: bool,
    /// Nothing on the page points to it.
    pub is_guess: bool,
}

struct Branches<'s, 'a, R: Printed> {
    run: &'s Run,
    found: Vec<Branch<'s, 'a, R>>,
}

/// Every place in a history where `run` may branch, with all that it costs to be a variation there.
pub(super) fn branches<'s, 'a, R: Printed>(
    history: &'s History<'a, R>,
    run: &'s Run,
    context: &Context,
) -> Vec<Branch<'s, 'a, R>> {
    let mut branches = Branches { run, found: Vec::new() };
    let previous = history.last.as_deref();
    let latest = history.steps().take(REACH).find(|step| !matches!(step.role, Role::Prose));
    let latest = latest
        .filter(|step| !step.is_main() && !context.is_parted(step.run.paragraph, run.paragraph));
    if let Some(label) = &run.label {
        branches.at_marks(history, label);
    }
    for (index, open) in
        history.open.iter().enumerate().filter_map(|(index, open)| Some((index, open.as_ref()?)))
    {
        let since = latest.filter(|step| step.game == open.tail.game).unwrap_or(&open.tail);
        let far = costs::heading(context.heading(since.run.paragraph, run.paragraph)) / 3
            + history.against_resuming(index);
        match run.ply {
            Some(_) => branches.by_number(history, open, far),
            None => branches.nearby(history, open, far),
        }
        if run.is_displayed() && run.ply.is_none() && run.tokens.len() > 3 && index == 0 {
            branches.anywhere(history, open, far);
        }
    }
    // A variation may go on after some words, or in a new paragraph.
    if let Some(step) = latest.filter(|step| step.trial.is_whole()) {
        let agrees = run.is_numbered_for(step.trial.ends[0].ply);
        let is_next = previous.is_some_and(|it| it.count == step.count) && run.link < Link::Stop;
        let is_table = run.is_displayed() && step.run.is_displayed() && run.label.is_none();
        if agrees || run.ply.is_none() && (is_next || is_table) && !run.senses.has(Sense::Plans) {
            branches.after(step, step.trial.nodes.len() - 1, 0);
        }
    }
    let mut found = branches.found;
    for branch in &mut found {
        branch.cost += branch.against(run, history);
    }
    found.sort_by_key(|branch| branch.cost);
    found
}

impl<'s, 'a, R: Printed> Branches<'s, 'a, R> {
    fn add(
        &mut self,
        step: &'s Step<'a, R>,
        node: &Node<R>,
        is_after: bool,
        starts: Vec<Start<R>>,
        cost: Cost,
    ) {
        if let Some(at) = node.at {
            let is_end = is_after
                && step.trial.is_whole()
                && step.trial.nodes.last().is_some_and(|last| last.at == node.at);
            let anchor = Anchor { at, is_after, is_unsure: false };
            self.found.push(Branch { step, anchor, starts, cost, is_end, is_guess: false });
        }
    }

    fn before(&mut self, step: &'s Step<'a, R>, index: usize, cost: Cost) {
        let node = &step.trial.nodes[index];
        let is_start = index == 0 && matches!(step.role, Role::Begins(_));
        let cost = match self.run.is_displayed() {
            _ if !is_start || self.run.label.is_some() => cost,
            // It is a game of its own.
            true if node.before.moment.position() == &R::start() => return,
            false if node.before.moment.position() != &R::start() => cost,
            _ => cost + costs::FROM_START,
        };
        self.add(step, node, false, vec![node.before], cost);
    }

    fn after(&mut self, step: &'s Step<'a, R>, index: usize, cost: Cost) {
        let (node, trial) = (&step.trial.nodes[index], &step.trial);
        let is_end = index + 1 == trial.nodes.len() && trial.is_whole();
        let close = trial.ends.iter().copied().take_while(|end| end.cost < costs::MARGIN);
        self.add(step, node, true, if is_end { close.collect() } else { vec![node.after()] }, cost);
    }

    /// In place of a move or, for a little more, after it.
    fn around(&mut self, step: &'s Step<'a, R>, index: usize, cost: Cost) {
        self.before(step, index, cost);
        self.after(step, index, cost + costs::AFTER_MARK);
    }

    /// At the nearest moves that have a mark, in any game. A number may say just where.
    fn at_marks(&mut self, history: &'s History<'a, R>, label: &str) {
        let steps =
            history.steps().take(REACH_OF_LABEL).filter(|step| !step.trial.nodes.is_empty());
        let marked = steps.flat_map(|step| {
            let marks = step
                .run
                .tokens
                .iter()
                .rev()
                .flat_map(|token| token.marks.iter().map(move |mark| (token, mark)));
            marks
                .filter(|(_, (mark, _))| mark == label)
                .map(move |(token, &(_, is_likely))| (step, token.span.start, is_likely))
        });
        for (further, (step, at, is_likely)) in (0..).zip(marked.take(MOST_MARKS)) {
            let Some(index) = step.trial.nodes.iter().position(|node| node.at == Some(at)) else {
                continue;
            };
            let cost = costs::UNSURE_MARK * (further / 2 + Cost::from(!is_likely));
            match self.run.ply {
                Some(_) if step.is_main() => step
                    .main_line()
                    .take(REACH)
                    .for_each(|step| self.at_number(step, cost + costs::BACK_EACH)),
                Some(_) => self.at_number(step, cost),
                None => self.around(step, index, cost),
            }
        }
    }

    /// Wherever in a step the run's number is due.
    fn at_number(&mut self, step: &'s Step<'a, R>, cost: Cost) {
        let (nodes, run) = (&step.trial.nodes, self.run);
        let (Some(first), Some(ply)) = (nodes.first(), run.ply) else { return };
        for due in [ply, ply + 1].into_iter().filter(|&due| run.is_numbered_for(due)) {
            let Some(index) = due.checked_sub(first.before.ply).map(|index| index as usize) else {
                continue;
            };
            let cost = cost + sum([(due > ply, costs::UNDOTTED)]);
            match index.cmp(&nodes.len()) {
                std::cmp::Ordering::Less if index > 0 || step.is_main() => {
                    self.before(step, index, cost)
                }
                std::cmp::Ordering::Equal if !step.is_main() || step.trial.is_whole() => {
                    self.after(step, index - 1, cost + 1)
                }
                _ => {}
            }
        }
    }

    /// The variations of a game, the latest first, each with its cost.
    fn variations(
        &self,
        history: &'s History<'a, R>,
        open: &Open<R>,
    ) -> impl Iterator<Item = (&'s Step<'a, R>, Cost)> + use<'s, 'a, R> {
        let reach = if self.run.is_displayed() { REACH_OF_TABLE } else { REACH };
        let (game, tail) = (open.tail.game, open.tail.count);
        let steps = history
            .steps()
            .take(reach)
            .filter(move |step| step.game == game && matches!(step.role, Role::Varies(_)));
        let (each, most) = (costs::NESTED_EACH, costs::NESTED_MOST);
        steps.zip(0..).map(move |(step, since)| {
            (
                step,
                costs::NESTED
                    + if step.count < tail { most + each } else { most.min(each * since) },
            )
        })
    }

    fn by_number(&mut self, history: &'s History<'a, R>, open: &'s Open<'a, R>, far: Cost) {
        let (ply, each, most) = (self.run.ply.unwrap_or(0), costs::BACK_EACH, costs::BACK_MOST);
        let back =
            open.next_plies().next().map_or(0, |next| next.saturating_sub(ply + 2) / 2) as Cost;
        // In brackets a variation is of the move just before them.
        let above = self.run.above.filter(|_| self.run.is_bracketed);
        let is_above = |step: &Step<R>| step.trial.nodes.iter().any(|node| node.at == above);
        let mut is_passed = false;
        for step in open.tail.main_line().take_while(|step| {
            !std::mem::replace(
                &mut is_passed,
                step.trial.nodes.first().is_some_and(|it| it.before.ply <= ply),
            )
        }) {
            self.at_number(
                step,
                far + match above {
                    Some(_) if is_above(step) => 0,
                    _ => most.min(each * back) + sum([(above.is_some(), costs::UNSURE_MARK)]),
                },
            );
        }
        for (step, cost) in self.variations(history, open) {
            self.at_number(step, far + if above.is_some() && is_above(step) { 0 } else { cost });
        }
    }

    /// At the move that is printed just before the run.
    fn nearby(&mut self, history: &'s History<'a, R>, open: &'s Open<'a, R>, far: Cost) {
        /// How many runs may come between.
        const NEAR: usize = 8;
        let run = self.run;
        let is_called = run.is_aside() && !run.senses.has(Sense::Plans)
            || run.label.is_some()
            || run.is_displayed();
        let cost = far
            + sum([
                (!is_called, costs::UNCALLED),
                (run.label.is_some(), costs::UNSURE_MARK + costs::AFTER_MARK),
            ]);
        let holds = |step: &'s Step<'a, R>| {
            Some((
                step,
                step.trial
                    .nodes
                    .iter()
                    .position(|node| node.at.is_some() && node.at == run.above)?,
            ))
        };
        let mut near = history.steps().take(NEAR).filter(|step| step.game == open.tail.game);
        if let Some((step, index)) =
            near.clone().find_map(holds).filter(|(step, _)| run.is_bracketed || step.is_main())
        {
            self.around(step, index, cost);
        } else if let Some(step) = near.find(|step| step.is_main() && step.trial.is_whole()) {
            self.around(step, step.trial.nodes.len() - 1, cost);
        }
    }

    /// Wherever it can be played.
    fn anywhere(&mut self, history: &'s History<'a, R>, open: &'s Open<'a, R>, far: Cost) {
        let steps =
            open.tail.main_line().chain(self.variations(history, open).map(|(step, _)| step));
        let nodes =
            steps.flat_map(|step| (0..step.trial.nodes.len()).map(move |index| (step, index)));
        let known = self.found.len();
        for (step, index) in
            nodes.filter(|&(step, index)| index > 0 || step.is_main()).take(MOST_NODES)
        {
            self.before(step, index, far + costs::ANYWHERE);
        }
        self.found[known..].iter_mut().for_each(|branch| branch.is_guess = true);
    }
}

impl<R: Printed> Branch<'_, '_, R> {
    /// The step of the main line from whose very end the branch goes on, if that is still its end.
    pub fn hangs_from(&self, history: &History<R>) -> Option<usize> {
        let from = if self.step.is_main() {
            self.is_end.then_some(self.step.count)
        } else {
            self.step.hangs_from
        };
        from.filter(|&count| history.open.iter().flatten().any(|open| open.tail.count == count))
    }

    /// What a run's own looks say against its being a variation here.
    fn against(&self, run: &Run, history: &History<R>) -> Cost {
        let open = history.open.iter().flatten().find(|open| open.tail.game == self.step.game);
        let is_set_aside = run.label.is_some()
            || run.is_aside()
            || self.is_end && !self.step.is_main()
            || open.is_some_and(|open| open.is_set_off_from(run));
        let by_setting = costs::variation(run.setting).min(if is_set_aside {
            costs::SET_ASIDE
        } else {
            Cost::MAX
        });
        let is_ended = |run: &Run| run.ending.as_ref().is_some_and(|it| it.is_formal);
        let takes_result = is_ended(run)
            && !run.is_bracketed
            && run.label.is_none()
            && open.is_some_and(|open| open.tail.run.ending.is_none());
        let is_bold = run.face.bold && open.is_some_and(|open| open.first.run.face.bold);
        let forestalls = run.is_displayed()
            && !is_set_aside
            && self.is_end
            && self.hangs_from(history).is_some();
        by_setting
            + sum([
                (forestalls, costs::FORESTALLING),
                (is_bold, costs::BOLD),
                (run.senses.has(Sense::Resumes) && !run.is_aside(), costs::SAID_TO_RESUME),
                (takes_result, costs::TAKES_RESULT),
            ])
    }
}
