//! What the page says against a run's going on with a main line.

use super::costs;
use super::history::Open;
use crate::context::Context;
use crate::moves::{Cost, Printed, sum};
use crate::runs::{Link, Run};

/// How a run's numbers fit the end of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbers {
    Agree,
    Skip,
    Disagree,
    /// They disagree, but a scanner has been at the row.
    Spoilt,
    None,
}

impl<R: Printed> Open<'_, R> {
    pub fn numbers(&self, run: &Run) -> Numbers {
        let Some(ply) = run.ply else { return Numbers::None };
        match () {
            _ if self.next_plies().any(|next| run.is_numbered_for(next)) => Numbers::Agree,
            _ if self.next_plies().any(|next| {
                (next + 1..=next + 2).contains(&ply)
                    || !self.tail.trial.is_whole() && ply + 1 == next
            }) =>
            {
                Numbers::Skip
            }
            _ if run.is_displayed()
                && run.tokens.iter().take(3).any(|it| it.damaged)
                && (ply > 0 || run.tokens.len() < 4) =>
            {
                Numbers::Spoilt
            }
            _ => Numbers::Disagree,
        }
    }

    /// Whether a run has the label of a mark on the main line.
    pub fn is_marked_for(&self, run: &Run) -> bool {
        let marks = || {
            self.tail.main_line().flat_map(|step| &step.run.tokens).flat_map(|token| &token.marks)
        };
        run.label.as_ref().is_some_and(|label| marks().any(|(mark, _)| mark == label))
    }

    /// Whether only brackets or numbers part a run from its last move.
    fn is_adjoined_by(&self, run: &Run) -> bool {
        run.link == Link::Nothing
            && run.above == self.tail.run.tokens.last().map(|it| it.span.start)
    }

    /// Whether a run is in another style than the game, or set in by another amount.
    pub fn is_set_off_from(&self, run: &Run) -> bool {
        [self.first.run, self.tail.run].iter().all(|main| {
            main.face.style != run.face.style
                || main.is_displayed()
                    && run.is_displayed()
                    && (run.ply.is_some() || run.tokens[0].second.is_none())
                    && main.indent.abs_diff(run.indent) > 3
        })
    }

    /// How much less prominent a run is than the game so far.
    pub fn against_setting(&self, run: &Run) -> Cost {
        let (first, last) = (self.first.run, self.tail.run);
        let is_bold = first.face.bold && run.face.bold;
        let by_setting = (costs::going_on(first.setting, run.setting)
            + costs::going_on(last.setting, run.setting))
            / 2;
        let by_type = sum([
            (first.face.bold && !run.face.bold, costs::NOT_BOLD),
            (self.is_set_off_from(run), costs::OTHER_TYPE),
        ]);
        by_type
            + match () {
                _ if self.is_adjoined_by(run) || is_bold => costs::ADJOINING,
                _ if run.is_said_to_resume() => by_setting.min(costs::RESUMED),
                _ => by_setting,
            }
    }

    pub fn against_going_on(&self, run: &Run, context: &Context) -> Cost {
        let (last, numbers) = (self.tail.run, self.numbers(run));
        let is_shown = |setup: usize| {
            self.tail
                .trial
                .ends
                .iter()
                .any(|end| context.setups[setup].shows(end.moment.position()))
        };
        let between = context.setups_in(last.start()..run.start());
        let interruption = costs::heading(context.heading(last.paragraph, run.paragraph))
            + sum([(!between.rev().take(2).all(is_shown), costs::OTHER_POSITION)]);
        let is_bold = self.first.run.face.bold && run.face.bold;
        let is_supposed = run.is_aside()
            && !run.is_bracketed
            && !is_bold
            && (run.is_judged || !run.is_said_to_resume());
        let is_among_words = !run.is_displayed() && last.ply.is_some();
        let by_numbers = match numbers {
            Numbers::Agree => interruption / 3,
            Numbers::Skip | Numbers::Spoilt => interruption + costs::SKIPPING,
            Numbers::None => {
                interruption
                    + costs::UNNUMBERED
                    + sum([
                        (
                            is_among_words,
                            costs::UNNUMBERED_IN_PROSE[usize::from(self.first.run.is_displayed())],
                        ),
                        (
                            last.ply.is_some() && run.is_displayed() && run.sound_moves() > 2,
                            costs::UNNUMBERED_ROWS,
                        ),
                    ])
            }
            Numbers::Disagree if self.is_adjoined_by(run) => costs::MISNUMBERED_ROW,
            Numbers::Disagree => interruption + costs::MISNUMBERED,
        };
        let is_labelled = run.caption.is_some() || self.is_marked_for(run);
        let distance = run.start().saturating_sub(last.last_token().span.end);
        by_numbers
            + costs::distance(distance)
            + self.against_setting(run)
            + last.ending.as_ref().map_or(0, |it| costs::AFTER_RESULT[usize::from(!it.is_formal)])
            + sum([
                (
                    is_supposed,
                    if run.is_displayed() { costs::SUPPOSED_TABLE } else { costs::SUPPOSED },
                ),
                (run.is_bracketed && !self.first.run.is_bracketed, costs::BRACKETED),
                (is_labelled, costs::LABELLED),
                (!is_labelled && run.label != last.label && run.label.is_some(), costs::IN_A_NOTE),
            ])
    }
}
