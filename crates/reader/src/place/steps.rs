//! The steps that one run allows after one history: to go on with a game, to vary it, to begin
//! another, or to be prose.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use super::anchors::{self, Branch};
use super::costs;
use super::going_on::Numbers;
use super::history::{Anchor, History, Open, Origin, Role, Step};
use super::origins::{Choice, Offered, with_pass};
use super::trial::{Trial, Trials};
use crate::context::Context;
use crate::moves::{Cost, Effort, GAIN, MISPRINT, Printed, Start, sum};
use crate::runs::{Run, Setting};

/// How many of a run's places as a variation are followed up, and how many are tried with repairs.
const MOST_BRANCHES: usize = 3;

/// The index of a branch, and the reading of a run from there.
type Fit<R> = (usize, Rc<Trial<R>>);

pub(super) struct Steps<'s, 'a, 't, R: Printed> {
    pub history: &'s History<'a, R>,
    pub run: &'a Run,
    pub context: &'s Context<'s>,
    pub trials: &'s mut Trials<'t, R>,
    /// The most that may be tried.
    pub effort: Effort,
    /// What a history must be able to cost less than, for a repair to be tried.
    pub bound: Cost,
    pub found: &'s mut Vec<History<'a, R>>,
}

impl<'a, R: Printed> Steps<'_, 'a, '_, R> {
    pub fn take_all(&mut self, offered: &Offered<R>) {
        let known = self.found.len();
        if !offered.is_supplied {
            (0..2).for_each(|index| self.go_on(index));
        }
        self.begin(offered, self.is_settled(known));
        if !offered.is_supplied {
            self.vary(self.is_settled(known));
            let prose = self.step(Role::Prose, usize::MAX, Trial::unread());
            let last = self.history.last.as_ref().and_then(|last| last.trial.ends.first());
            let ends = self.history.open[0]
                .iter()
                .filter_map(|open| open.tail.trial.ends.first())
                .chain(last);
            let is_due = self.run.is_displayed()
                && ends.map(|end| end.ply).any(|ply| self.run.is_numbered_for(ply));
            self.found.push(self.after(prose, sum([(is_due, costs::ABANDONED)])));
        }
    }

    /// Whether the run has a place since the `known` ones that no repair could better.
    fn is_settled(&self, known: usize) -> bool {
        let most = GAIN * self.run.tokens.len() as Cost;
        self.found[known..].iter().any(|found| {
            found.cost < self.history.cost
                && found
                    .last
                    .as_ref()
                    .is_some_and(|it| it.trial.is_whole() && it.trial.merit > most - 2 * GAIN)
        })
    }

    /// Repairs are tried where a run is likely to be more than a mention of some moves.
    fn effort(&self, is_likely: bool) -> Effort {
        if is_likely { self.effort } else { Effort::Literal }
    }

    /// What the merit of a reading counts for, unless it begins a new game.
    fn gain(&self, merit: Cost, moves: usize) -> Cost {
        let is_remark =
            self.run.setting > Setting::Leading || self.run.is_aside() && !self.run.is_displayed();
        if is_remark { costs::discounted(merit, GAIN * moves as Cost) } else { merit }
    }

    /// The most that a reading can merit, if it needs a repair.
    fn repaired_merit(&self) -> Cost {
        let is_spoilt = self.run.tokens.iter().any(|token| token.damaged);
        GAIN * self.run.tokens.len() as Cost - sum([(!is_spoilt, MISPRINT)])
    }

    /// Whether going on or varying at that cost could be within the bound, after the slightest repair.
    fn is_worth_repair(&self, cost: Cost) -> bool {
        self.history.cost + cost - self.gain(self.repaired_merit(), self.run.tokens.len())
            < self.bound
    }

    fn step(&self, role: Role<R>, game: usize, trial: Rc<Trial<R>>) -> Step<'a, R> {
        let previous = self.history.last.clone();
        let count = previous.as_ref().map_or(1, |step| step.count + 1);
        Step {
            run: self.run,
            role,
            game,
            trial,
            main_before: None,
            hangs_from: None,
            previous,
            count,
        }
    }

    fn after(&self, step: Step<'a, R>, cost: Cost) -> History<'a, R> {
        let is_new = match &step.role {
            Role::Begins(starts) => {
                let (start, origin) = &starts[0];
                start.cost < costs::MIDWAY || !matches!(origin, Origin::Setup(_))
            }
            _ => false,
        };
        let merit = if is_new {
            step.trial.merit
        } else {
            self.gain(step.trial.merit, step.trial.nodes.len())
        };
        let mut next = History { cost: self.history.cost + cost - merit, ..self.history.clone() };
        for token in self.run.tokens.iter().filter(|_| step.is_main()) {
            next.main_lines = BuildHasherDefault::<DefaultHasher>::new().hash_one((
                next.main_lines,
                step.game,
                &token.text,
            ));
        }
        History { last: Some(Rc::new(step)), ..next }
    }

    fn go_on(&mut self, index: usize) {
        /// No repair is worth trying against so much.
        const HOPELESS: Cost = 110;
        /// Nothing is presumed of a mere mention of so few.
        const FEWEST_PLIES: usize = 3;
        let (run, Some(open)) = (self.run, &self.history.open[index]) else { return };
        let cost = open.against_going_on(run, self.context) + self.history.against_resuming(index);
        let numbers = open.numbers(run);
        let is_prominent = open.against_setting(run) < costs::MARGIN
            || run.tokens.len() > 4
                && numbers == Numbers::Agree
                && !run.is_aside()
                && (run.setting == Setting::Leading || !open.first.run.is_displayed());
        let effort = self.effort(is_prominent && cost < HOPELESS);
        let is_worth_repair = self.is_worth_repair(cost - open.pledge);
        let first_effort = if is_worth_repair { effort } else { Effort::Literal };
        let mut trial = self.trials.read(&run.tokens, open.ends(), first_effort);
        let is_spoilt = run.sound_moves() < run.tokens.len() || !open.tail.trial.is_whole();
        let is_meant = (matches!(numbers, Numbers::Agree | Numbers::Skip)
            || numbers != Numbers::Disagree && is_spoilt && run.is_displayed())
            && (open.due.is_some() || run.paragraph <= open.tail.run.last_paragraph + 1);
        let is_founded =
            || open.tail.main_line().flat_map(|step| &step.trial.nodes).nth(FEWEST_PLIES).is_some();
        let is_presumed = is_meant
            && self.history.against_resuming(index) < costs::RESUMING
            && (open.first.run.is_displayed() || is_founded())
            && effort > Effort::Literal
            && !self.context.is_parted(open.tail.run.paragraph, run.paragraph);
        // An earlier misprint may have passed for a move. The reading of the whole line will show.
        let presumed = costs::PRESUMED + costs::PRESUMED_EACH * run.sound_moves() as Cost
            - sum([(numbers == Numbers::Skip, 2 * costs::SKIPPING)]);
        let is_poor = |trial: &Option<Rc<Trial<R>>>| trial.as_ref().is_none_or(|it| !it.is_whole());
        if is_presumed && is_worth_repair && is_poor(&trial) {
            trial = self.trials.read(&run.tokens, open.ends(), Effort::Repair);
        }
        let (cost, trial) = match trial {
            Some(trial) if numbers == Numbers::Skip && trial.is_whole() => (cost, trial),
            Some(trial) if is_presumed && trial.is_whole() => {
                (cost - (presumed - trial.merit).max(0), trial)
            }
            _ if is_presumed => (cost - presumed + 1, Trial::unread()),
            Some(trial) => (cost, trial),
            None => return,
        };
        let cost =
            cost - if numbers == Numbers::Agree || run.ply.is_none() { open.pledge } else { 0 };
        if cost - trial.merit > costs::WINDOW / 2 {
            return;
        }
        let mut step = self.step(Role::GoesOn, open.tail.game, trial);
        step.main_before = Some(open.tail.clone());
        let mut next = self.after(step, cost);
        let due = run.next_ply().or(open.due.map(|due| due + run.sound_moves().max(1) as u32));
        let open =
            next.last.clone().map(|tail| Open { first: open.first.clone(), tail, pledge: 0, due });
        next.open = [open, next.open[1].take().filter(|_| index == 0)];
        self.found.push(next);
    }

    /// Those of the `branches` from which the run can be read, each by its index and with that
    /// reading: the best first, and one for each position.
    fn fits(&mut self, branches: &[Branch<R>], is_settled: bool) -> Vec<Fit<R>> {
        let run = self.run;
        let worth = branches.partition_point(|branch| self.is_worth_repair(branch.cost));
        let mut tried = |effort, indices: Vec<usize>| {
            let trial = |index: usize| {
                Some((index, self.trials.read(&run.tokens, &branches[index].starts, effort)?))
            };
            indices.into_iter().filter_map(trial).collect::<Vec<_>>()
        };
        let mut fits = tried(Effort::Literal, (0..branches.len()).collect());
        let is_long = run.tokens.len() > if run.is_displayed() { 2 } else { 4 };
        if is_long
            && !is_settled
            && self.effort > Effort::Literal
            && worth > 0
            && fits.iter().all(|(_, trial)| !trial.is_whole())
        {
            fits.sort_by_key(|(_, trial)| std::cmp::Reverse(trial.nodes.len()));
            let furthest = fits
                .iter()
                .take(MOST_BRANCHES)
                .filter(|(_, trial)| trial.nodes.len() > 2)
                .map(|(index, _)| *index);
            let likeliest =
                (0..branches.len()).take(MOST_BRANCHES).filter(|&index| !branches[index].is_guess);
            let mut chosen: Vec<usize> = furthest.chain(likeliest).collect();
            chosen.retain(|&index| index < worth);
            chosen.sort_unstable();
            chosen.dedup();
            fits = tried(self.effort, chosen);
        }
        fits.retain(|fit| loss(fit, branches) < costs::MARGIN);
        fits.sort_by_key(|fit| loss(fit, branches));
        let position = |trial: &Trial<R>| trial.nodes[0].before.moment.position().key();
        let mut seen = Vec::new();
        fits.retain(|(_, trial)| {
            !seen.contains(&position(trial)) && {
                seen.push(position(trial));
                true
            }
        });
        fits
    }

    fn vary(&mut self, is_settled: bool) {
        let (run, history) = (self.run, self.history);
        let branches = anchors::branches(history, run, self.context);
        let fits = self.fits(&branches, is_settled);
        let is_close =
            fits.len() > 1 && loss(&fits[1], &branches) < loss(&fits[0], &branches) + costs::MARGIN;
        for (index, trial) in fits.into_iter().take(MOST_BRANCHES) {
            let branch = &branches[index];
            let anchor = Anchor { is_unsure: is_close && branch.is_guess, ..branch.anchor };
            let mut step = self.step(Role::Varies(anchor), branch.step.game, trial);
            step.hangs_from = branch.hangs_from(history);
            let (hangs_from, game, end) =
                (step.hangs_from, step.game, step.trial.ends.first().map(|it| it.ply));
            let is_new_game = run.is_displayed()
                && run.label.is_none()
                && step.trial.nodes[0].before.ply < 4
                && step.trial.nodes.len() > costs::LONG_LINE
                && self.context.heading(branch.step.run.last_paragraph, run.paragraph).is_some();
            let mut next = self.after(step, branch.cost + sum([(is_new_game, costs::WHOLE_GAME)]));
            if let Some(open) = next.open.iter_mut().flatten().find(|open| open.tail.game == game) {
                let is_beyond =
                    run.is_displayed() && run.ply.is_some() && end > open.next_plies().max();
                let pledge = open.pledge.max(match loose_end(open, run) {
                    cost if Some(open.tail.count) == hangs_from => cost,
                    cost => sum([(is_beyond, cost.min(costs::LESSER_LOOSE_END))]),
                });
                next.cost += pledge - std::mem::replace(&mut open.pledge, pledge);
            }
            self.found.push(next);
        }
    }

    fn begin(&mut self, offered: &Offered<R>, is_settled: bool) {
        let (run, history) = (self.run, self.history);
        let mut choices: Vec<Choice<R>> = offered.choices(run, history, self.context);
        choices.sort_by_key(|(start, _)| start.cost);
        let Some((cheapest, origin)) = choices.first() else { return };
        let is_likely = !is_settled
            && history.cost + cheapest.cost - self.repaired_merit() < self.bound
            && (run.is_displayed()
                || run.tokens.len() > 4 && !run.is_aside()
                || offered.is_supplied);
        let is_announced = run.is_displayed() && run.ply == Some(0) && cheapest.cost == 0;
        let (passed, effort) = (with_pass(&run.tokens, origin), self.effort(is_likely));
        let starts: Vec<Start<R>> = choices.iter().map(|(start, _)| *start).collect();
        let trial = self.trials.read(passed.as_ref().unwrap_or(&run.tokens), &starts, effort);
        let Some(trial) = trial.or_else(|| offered.is_supplied.then(Trial::unread)) else { return };
        if trial.merit < -2 * GAIN && !is_announced && !offered.is_supplied {
            return;
        }
        choices[..=trial.start].rotate_right(1);
        let mut next = self.after(self.step(Role::Begins(choices.into()), run.start(), trial), 0);
        // The more prominent of the open games may only be interrupted.
        let is_near = |open: &&Open<R>| {
            const MOST_PARAGRAPHS: usize = 6;
            let is_close_note = run.setting >= open.first.run.setting
                && run.paragraph <= open.tail.run.paragraph + MOST_PARAGRAPHS;
            (!run.is_displayed() || is_close_note)
                && !self.context.is_parted(open.tail.run.paragraph, run.paragraph)
        };
        let interrupted =
            history.open.iter().flatten().filter(is_near).min_by_key(|open| open.first.run.setting);
        let open = next.last.clone().map(|first| Open {
            tail: first.clone(),
            first,
            pledge: 0,
            due: run.next_ply(),
        });
        next.open = [open, interrupted.cloned()];
        self.found.push(next);
    }
}

fn loss<R: Printed>((index, trial): &Fit<R>, branches: &[Branch<R>]) -> Cost {
    branches[*index].cost - trial.merit
}

/// What it costs if a variation from the very end of a game is the last that is heard of it.
fn loose_end<R: Printed>(open: &Open<R>, run: &Run) -> Cost {
    const MORE_THAN_A_REMARK: usize = 4;
    let is_prominent = open.against_setting(run) < costs::MARGIN && run.label.is_none();
    match () {
        _ if open.tail.run.ending.is_some() || run.is_bracketed || open.is_marked_for(run) => 0,
        _ if is_prominent && (run.setting == Setting::Displayed || !run.is_aside()) => {
            if run.is_aside() { costs::LESSER_LOOSE_END } else { costs::LOOSE_END }
        }
        _ => sum([(
            !run.is_aside() && run.tokens.len() >= MORE_THAN_A_REMARK,
            costs::LESSER_LOOSE_END,
        )]),
    }
}
