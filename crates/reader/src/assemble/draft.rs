//! A main line while it grows, and what the page says of a run's going on with it.

use std::collections::HashSet;

use super::context::Context;
use super::origins::Origin;
use crate::layout::{Ending, Run, Setting};
use crate::moves::{Cost, Printed, Search};

/// Against going on with a game when the move numbers say otherwise.
const MISNUMBERED: Cost = 45;
/// Against that when there are no numbers and a heading or a position has come between.
pub(super) const INTERRUPTED: Cost = 50;

/// A main line, while it grows.
pub(super) struct Draft<R: Printed> {
    pub search: Search<R>,
    /// One for each start of the search.
    pub origins: Vec<Origin<R>>,
    /// Each run with its item. Never empty.
    pub runs: Vec<(usize, Run)>,
    /// The number in its heading.
    pub number: Option<u32>,
    /// The labels of the notes that refer to it or to its variations.
    pub labels: HashSet<String>,
    /// The ply that would go on with a table that has been set aside since its last run.
    pub aside_ply: Option<u32>,
}

impl<R: Printed> Draft<R> {
    pub fn is_displayed(&self) -> bool {
        self.runs.iter().any(|(_, run)| run.setting == Setting::Displayed)
    }

    pub fn last(&self) -> &(usize, Run) {
        &self.runs[self.runs.len() - 1]
    }

    pub fn ending(&self) -> Option<Ending> {
        self.last().1.ending
    }

    /// The plies before its next move: by the moves read, and by the numbers printed.
    pub fn next_plies(&self) -> impl Iterator<Item = u32> {
        self.search.frontier().take(1).map(|state| state.ply).chain(self.last().1.next_ply())
    }

    /// Whether a run is numbered to go on with a table that has been set aside.
    pub fn follows_aside(&self, run: &Run) -> bool {
        self.aside_ply
            .zip(run.first_ply())
            .is_some_and(|(next, ply)| ply > 1 && next.abs_diff(ply) <= 1)
    }

    pub fn note_labels(&mut self, run: &Run) {
        self.labels.extend(
            run.tokens.iter().flat_map(|token| &token.marks).map(|(label, _)| label.clone()),
        );
    }

    /// Whether neither a heading nor another position has come since its last run.
    pub fn is_beside(&self, item: usize, context: &Context) -> bool {
        let last = self.last().0;
        let standing = self.search.frontier().next().map(|end| end.moment.position().men());
        let is_shown =
            |setup: usize| standing.as_ref().is_some_and(|men| context.setups[setup].shows(men));
        !context.has_heading(last, item) && context.setups_in(last + 1..item).all(is_shown)
    }

    /// Whether a table belongs to it even if its moves cannot be played there.
    pub fn is_presumed(&self, item: usize, run: &Run, context: &Context) -> bool {
        const MOST_PLIES_LOST: u32 = 8;
        let last = self.last().0;
        let is_open = run.setting == Setting::Displayed
            && !run.aside
            && run.label.is_none()
            && run.caption.is_none()
            && self.ending().is_none()
            && self.is_displayed();
        let is_spoilt = run.tokens.iter().any(|token| token.damaged);
        let is_near = |ply: u32| {
            self.next_plies().any(|next| (next..=next + MOST_PLIES_LOST).contains(&(ply + 1)))
        };
        let is_new_position = context.has_heading(last, item)
            && (context.has_picture(last, item) || !context.setups_in(last + 1..item).is_empty());
        // In prose a move that is spoilt past knowing cuts a run in two.
        let skips_a_move = run
            .first_ply()
            .is_some_and(|ply| self.next_plies().any(|next| (next + 1..=next + 2).contains(&ply)));
        if run.follows && !run.aside && run.tokens.len() > 1 && skips_a_move && last + 1 == item {
            return true;
        }
        match run.first_ply().filter(|_| is_open) {
            Some(0) => false,
            Some(ply) if is_near(ply) => !self.follows_aside(run) && !is_new_position,
            _ => is_open && is_spoilt && self.is_beside(item, context),
        }
    }

    /// Whether the numbers leave no need for a trial.
    pub fn is_certain(&self, item: usize, run: &Run, context: &Context) -> bool {
        self.is_beside(item, context)
            && run.first_ply().is_some_and(|ply| self.next_plies().any(|next| next == ply))
    }

    /// What the page says against a run's going on with it, unless it forbids that.
    pub fn against_going_on(&self, item: usize, run: &Run, context: &Context) -> Option<Cost> {
        let (last, is_beside) = (self.last().0, self.is_beside(item, context));
        let side_unsaid = run.may_open_with_second();
        let agrees = run
            .first_ply()
            .map(|ply| self.next_plies().any(|next| next == ply || side_unsaid && next == ply + 1));
        let same_paragraph = context
            .paragraph_of(last)
            .is_some_and(|paragraph| Some(paragraph) == context.paragraph_of(item));
        let is_allowed = match run.setting {
            _ if run.aside
                || run.label.is_some()
                || run.caption.is_some()
                || self.ending().is_some() =>
            {
                false
            }
            Setting::Displayed => agrees != Some(false) || !self.follows_aside(run),
            _ if agrees == Some(false) || !is_beside => false,
            Setting::Leading if agrees.is_some() => true,
            _ if self.is_displayed() => run.resumes,
            _ => agrees.is_some() || same_paragraph || run.resumes,
        };
        is_allowed.then_some(match agrees {
            Some(true) => 0,
            Some(false) if is_beside => MISNUMBERED,
            Some(false) => MISNUMBERED + 2 * INTERRUPTED,
            None if is_beside => 1,
            None => INTERRUPTED,
        })
    }
}
