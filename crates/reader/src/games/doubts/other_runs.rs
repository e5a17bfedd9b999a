//! Runs that are no part of a main line, and yet look as if they should be.

use super::{Doubt, MAY_BE_PLAYED, Other};
use crate::book::NoteKind;
use crate::games::Maker;
use crate::games::entry::Entry;
use crate::moves::Printed;
use crate::outline::Heading;
use crate::runs::{Link, Run, Setting};

/// A run of more moves is no mere mention of them.
const LONGEST_MENTION: usize = 3;

impl<R: Printed> Entry<'_, R> {
    /// The first of the runs after its last move that looks like its next moves.
    pub(super) fn unplaced_moves(&self, following: &[Other], maker: &Maker<R>) -> Option<Doubt> {
        let next = following.iter().find(|other| self.looks_next(other, maker));
        let run = next.filter(|_| !self.is_over())?.run;
        let message = "these moves may be the rest of the game above, but cannot be played there";
        Some((run.tokens[0].span.clone(), message.into()))
    }

    fn looks_next(&self, &Other { run, is_placed }: &Other, maker: &Maker<R>) -> bool {
        let (context, last) = (maker.context, self.last_run());
        let (next, setting) = (self.ply(self.tree.end()), self.runs[0].setting.max(last.setting));
        let is_prominent = run.setting <= setting && (run.face.bold || !last.face.bold);
        let (is_open, is_long) = (self.ending().is_none(), run.tokens.len() > LONGEST_MENTION);
        let is_own = !run.is_bracketed && run.label.is_none() && run.caption.is_none();
        let is_new = !context.setups_in(last.start()..run.start()).is_empty()
            || context.has_picture(last.paragraph, run.paragraph)
            || context.heading(last.paragraph, run.paragraph) > Some(Heading::Sides)
            || run.paragraph > last.paragraph && run.tokens[0].text == self.runs[0].tokens[0].text;
        match run.ply {
            _ if !is_own => false,
            Some(ply) if ply + 1 < next => false,
            Some(_) if is_placed => {
                let is_like_game = match &run.ending {
                    Some(ending) => ending.is_formal || run.setting < Setting::Embedded,
                    None => run.is_numbered_for(next) && is_long,
                };
                is_open
                    && !run.is_aside()
                    && (is_prominent || is_like_game)
                    && run.next_ply() > Some(next + 1)
            }
            Some(_) if is_prominent => {
                (!run.is_aside() || run.is_displayed()) && (is_open || run.is_numbered_for(next))
            }
            Some(_) => is_open && !run.is_aside() && is_long,
            None => {
                let adjoins = run.link == Link::Nothing || run.paragraph == last.paragraph;
                let is_play =
                    run.sound_moves() > 1 || run.is_displayed() && last.ply.is_none() && adjoins;
                is_open && !is_placed && is_prominent && !run.is_aside() && !is_new && is_play
            }
        }
    }

    /// The first run of the next game, if that is numbered to go on from this one with no heading between.
    pub(super) fn taken_up_by(&self, run: &Run, maker: &Maker<R>) -> Option<Doubt> {
        let (last, next) = (self.last_run(), self.ply(self.tree.end()));
        let goes_on = self.ending().is_none()
            && !self.is_over()
            && last.ply.is_some()
            && run.is_displayed()
            && run.ply.is_some_and(|ply| ply > 1 && (next..next + 3).contains(&ply))
            && !maker.context.is_parted(last.paragraph, run.paragraph);
        goes_on.then(|| (run.tokens[0].span.clone(), MAY_BE_PLAYED.into()))
    }

    /// A run in the midst of the game that has no place, though it is in one of its tables, or a move
    /// is only guessed at its number.
    pub(super) fn overlooked_moves(&self, strays: &[&Run]) -> Option<Doubt> {
        let is_in_table = |run: &Run| {
            let is_beside =
                |own: &&Run| (own.paragraph..=own.last_paragraph).contains(&run.paragraph);
            run.sound_moves() > 1 && run.label.is_none() && self.runs.iter().any(is_beside)
        };
        let is_wanted = |run: &&&Run| {
            run.is_displayed()
                && (self.guessed.iter().any(|&ply| run.is_numbered_for(ply)) || is_in_table(run))
        };
        let run = strays.iter().find(is_wanted)?;
        Some((
            run.tokens[0].span.clone(),
            "these moves may be of the game itself, but cannot be played there".into(),
        ))
    }

    /// A run that nothing sets apart from the game's last table, and yet is no part of its main line.
    pub(super) fn rest_of_table(&self, beside: &[Other], maker: &Maker<R>) -> Option<Doubt> {
        let (last, next) = (self.last_run(), self.ply(self.tree.end()));
        let is_table = maker.context.paragraphs[last.paragraph].is_rows() && last.caption.is_none();
        let is_rest = |&&Other { run, is_placed }: &&Other| {
            let is_within = is_table && run.paragraph <= last.last_paragraph;
            let is_due = run.is_displayed() && run.start() > last.start() && run.ply == Some(next);
            let is_lost = is_within
                && !is_placed
                && run.sound_moves() > LONGEST_MENTION
                && self.ending().is_none();
            is_lost && maker.context.page.is_scanned
                || !run.is_aside()
                    && run.label.is_none()
                    && (is_due && run.tokens.len() > 1
                        || is_within && run.ply.is_none() && run.sound_moves() > 1
                        || is_within && !is_placed && run.is_numbered_for(next))
        };
        let run = beside.iter().find(is_rest)?.run;
        Some((run.tokens[0].span.clone(), MAY_BE_PLAYED.into()))
    }

    /// Moves on the very next line of a scanned table, whose number may have been misread.
    pub(super) fn unread_row(&self, following: &[Other], maker: &Maker<R>) -> Option<Doubt> {
        let (page, last) = (maker.context.page, self.last_run());
        let is_open =
            page.is_scanned && last.is_displayed() && self.ending().is_none() && !self.is_over();
        let row = page.line(page.line(last.last_token().span.start).end + 1);
        let run =
            following.iter().find(|it| row.contains(&it.run.start())).filter(|_| is_open)?.run;
        (!run.is_aside() && run.label.is_none())
            .then(|| (run.tokens[0].span.clone(), MAY_BE_PLAYED.into()))
    }

    /// Says so if a table that is marked as one of its variations has no place.
    pub(super) fn note_unplaced_variations(&mut self, following: &[Other], maker: &Maker<R>) {
        let unplaced = following.iter().filter(|it| !it.is_placed).map(|it| it.run);
        for run in unplaced.filter(|run| run.is_displayed() && run.sound_moves() > 1) {
            if self.marks.iter().any(|mark| Some(&mark.label) == run.label.as_ref()) {
                let message = "this variation cannot be played from its mark".into();
                self.note(NoteKind::Stop, &run.tokens[0].span, None, &[], message, maker);
            }
        }
    }
}
