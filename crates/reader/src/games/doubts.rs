//! What keeps a game from being called clean or repaired, besides the reading of its own moves.

use std::collections::BTreeMap;

use fireside_game::{Outcome, words};

use super::Maker;
use super::entry::Entry;
use super::tags::colours_are_changed;
use crate::book::{Note, NoteKind, Status};
use crate::moves::{Printed, Token};
use crate::outline::Heading;
use crate::page::Span;
use crate::place::{Placement, Role};
use crate::runs::{Link, Run, Setting};
use crate::scan::{Lexeme, Sort};

const MAY_BE_PLAYED: &str = "these moves may be of the game itself";

/// `strays` are the runs that have no place, in order.
pub(super) fn add<R: Printed>(
    entries: &mut BTreeMap<usize, Entry<R>>,
    placement: &Placement<R>,
    strays: &[&Run],
    maker: &Maker<R>,
) {
    let mut others: Vec<(&Run, bool)> = strays.iter().map(|&run| (run, false)).collect();
    let variations = placement.runs.iter().filter(|it| matches!(it.role, Role::Varies(_)));
    others.extend(variations.map(|it| (it.run, true)));
    others.sort_by_key(|(run, _)| run.start());
    others.dedup_by_key(|(run, _)| run.start());
    for rival in &placement.rivals {
        let message = match rival.is_added {
            true => MAY_BE_PLAYED,
            false => "these moves may be no part of the game itself, or be meant in another order",
        };
        entries
            .get_mut(&rival.game)
            .into_iter()
            .for_each(|entry| entry.doubt(&rival.span, message.into(), maker));
    }
    let starts: Vec<(usize, &Run)> =
        entries.iter().map(|(&start, entry)| (start, entry.runs[0])).collect();
    for entry in entries.values_mut() {
        let (last, own) = (entry.last_run(), entry.runs[0].setting);
        // A game that is only quoted in a note does not end this one's text.
        let later = &starts[starts.partition_point(|&(start, _)| start <= last.start())..];
        let next = later.iter().take(8).find(|(_, first)| first.setting <= own);
        let end = next.map_or(usize::MAX, |&(start, _)| start);
        let following =
            others[others.partition_point(|(run, _)| run.start() < last.start())..].iter();
        let is_near = |(run, _): &&(&Run, bool)| {
            run.start() < end && !maker.context.is_parted(last.paragraph, run.paragraph)
        };
        let following: Vec<(&Run, bool)> =
            following.take_while(is_near).take(200).copied().collect();
        let later = &strays[strays.partition_point(|run| run.start() < entry.first.start)..];
        let within = &later[..later.partition_point(|run| run.start() < last.start())];
        let from = |paragraph: usize| others.partition_point(|(run, _)| run.paragraph < paragraph);
        let beside =
            &others[from(last.paragraph)..from(last.last_paragraph + 2).max(from(last.paragraph))];
        let found = [
            entry.overlooked_moves(within),
            entry.rest_of_table(beside, maker),
            entry.unplaced_moves(&following, maker),
            entry.unexplained_result(&following, maker),
            next.and_then(|(_, first)| entry.taken_up_by(first, maker)),
            entry.unread_move(maker),
            entry.unread_row(&following, maker),
            entry.missing_page(end, maker),
            entry.column_beside(maker),
        ];
        found.into_iter().flatten().for_each(|(span, message)| entry.doubt(&span, message, maker));
        entry.own_up_to_notes(&following, maker);
    }
}

impl<R: Printed> Entry<'_, R> {
    fn doubt(&mut self, span: &Span, message: String, maker: &Maker<R>) {
        let place = maker.context.page.source_span(span);
        let is_same = |note: &Note| note.kind == NoteKind::Doubt && note.place.span == place;
        if self.status < Status::Broken && !self.notes.iter().any(is_same) {
            self.note(NoteKind::Doubt, span, None, &[], message, maker);
        }
        self.status = self.status.max(Status::Doubtful);
    }

    /// Whether the book has said that the game is over, or the board shows it.
    fn is_over(&self) -> bool {
        self.ending().is_some_and(|it| it.is_formal)
            || self.tree[self.tree.end()].moment().position().legal_moves().is_empty()
    }

    /// The first of the runs after its last move that looks like its next moves. Each is given with
    /// whether it has a place as a variation.
    fn unplaced_moves(
        &self,
        following: &[(&Run, bool)],
        maker: &Maker<R>,
    ) -> Option<(Span, String)> {
        let (context, last) = (maker.context, self.last_run());
        let (next, setting) = (self.ply(self.tree.end()), self.runs[0].setting.max(last.setting));
        let looks_next = |&&(run, is_placed): &&(&Run, bool)| {
            let is_prominent = run.setting <= setting && (run.face.bold || !last.face.bold);
            let is_own = !run.is_bracketed && run.label.is_none() && run.caption.is_none();
            let is_new = !context.setups_in(last.start()..run.start()).is_empty()
                || context.has_picture(last.paragraph, run.paragraph)
                || context.heading(last.paragraph, run.paragraph) > Some(Heading::Sides)
                || run.paragraph > last.paragraph
                    && run.tokens[0].text == self.runs[0].tokens[0].text;
            is_own
                && match run.ply {
                    Some(ply) if ply + 1 < next => false,
                    Some(_) if is_placed => {
                        self.ending().is_none()
                            && !run.is_aside()
                            && (is_prominent
                                || run.ending.as_ref().is_some_and(|it| {
                                    it.is_formal || run.setting < Setting::Embedded
                                })
                                || run.is_numbered_for(next)
                                    && run.tokens.len() > 3
                                    && run.ending.is_none())
                            && run.next_ply() > Some(next + 1)
                    }
                    Some(_) if is_prominent => {
                        !is_placed
                            && (!run.is_aside() || run.is_displayed())
                            && (self.ending().is_none() || run.is_numbered_for(next))
                    }
                    Some(_) => {
                        !is_placed
                            && !run.is_aside()
                            && self.ending().is_none()
                            && run.tokens.len() > 3
                    }
                    None => {
                        !is_placed
                            && is_prominent
                            && !run.is_aside()
                            && !is_new
                            && self.ending().is_none()
                            && (run.sound_moves() > 1
                                || run.is_displayed()
                                    && last.ply.is_none()
                                    && (run.link == Link::Nothing
                                        || run.paragraph == last.paragraph))
                    }
                }
        };
        let (run, _) = following.iter().find(looks_next).filter(|_| !self.is_over())?;
        Some((
            run.tokens[0].span.clone(),
            "these moves may be the rest of the game above, but cannot be played there".into(),
        ))
    }

    /// The first run of the next game, if that is numbered to go on from this one with no heading between.
    fn taken_up_by(&self, run: &Run, maker: &Maker<R>) -> Option<(Span, String)> {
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
    fn overlooked_moves(&self, strays: &[&Run]) -> Option<(Span, String)> {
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
    fn rest_of_table(&self, beside: &[(&Run, bool)], maker: &Maker<R>) -> Option<(Span, String)> {
        let (last, next) = (self.last_run(), self.ply(self.tree.end()));
        let is_table = maker.context.paragraphs[last.paragraph].is_rows() && last.caption.is_none();
        let is_rest = |&&(run, is_placed): &&(&Run, bool)| {
            let is_within = is_table && run.paragraph <= last.last_paragraph;
            let is_due = run.is_displayed() && run.start() > last.start() && run.ply == Some(next);
            let is_lost =
                is_within && !is_placed && run.sound_moves() > 3 && self.ending().is_none();
            is_lost && maker.context.page.is_scanned
                || !run.is_aside()
                    && run.label.is_none()
                    && (is_due && run.tokens.len() > 1
                        || is_within && run.ply.is_none() && run.sound_moves() > 1
                        || is_within && !is_placed && run.is_numbered_for(next))
        };
        let (run, _) = beside.iter().find(is_rest)?;
        Some((run.tokens[0].span.clone(), MAY_BE_PLAYED.into()))
    }

    /// Signs that are neither a move nor a word, where the next move would be.
    fn unread_move(&self, maker: &Maker<R>) -> Option<(Span, String)> {
        let (last, number) = (self.last_run(), self.ply(self.tree.end()) / 2 + 1);
        let paragraph = &maker.context.paragraphs[last.last_paragraph];
        let (token, message) = (last.last_token(), "this may be one more move, but cannot be read");
        if !self.nodes.contains_key(&token.span.start)
            && (token.ply.is_some() || !token.may_be_debris)
        {
            return Some((token.span.clone(), message.into()));
        }
        let rest = &paragraph.lexemes
            [paragraph.lexemes.partition_point(|it| it.span.start < token.span.end)..];
        let mut depth = 0;
        let is_outside = |it: &&Lexeme| {
            depth += it.nesting();
            depth <= 0 && !matches!(it.sort, Sort::Close | Sort::Dots | Sort::Comma)
        };
        let junk = match rest.iter().filter(is_outside).take(2).collect::<Vec<_>>()[..] {
            [junk] if paragraph.is_rows() && self.ending().is_none() => junk,
            [first, junk]
                if maker.context.page.plain()[first.span.clone()].parse() == Ok(number) =>
            {
                junk
            }
            _ => return None,
        };
        (junk.sort == Sort::Junk && junk.span.len() > 1)
            .then(|| (junk.span.clone(), message.into()))
    }

    /// Moves on the very next line of a scanned table, whose number may have been misread.
    fn unread_row(&self, following: &[(&Run, bool)], maker: &Maker<R>) -> Option<(Span, String)> {
        let (page, last) = (maker.context.page, self.last_run());
        let is_open =
            page.is_scanned && last.is_displayed() && self.ending().is_none() && !self.is_over();
        let row = page.line(page.line(last.last_token().span.start).end + 1);
        let (run, _) =
            following.iter().find(|(run, _)| row.contains(&run.start())).filter(|_| is_open)?;
        (!run.is_aside() && run.label.is_none())
            .then(|| (run.tokens[0].span.clone(), MAY_BE_PLAYED.into()))
    }

    /// A result that the moves do not lead to, or that is printed only after other moves.
    fn unexplained_result(
        &self,
        following: &[(&Run, bool)],
        maker: &Maker<R>,
    ) -> Option<(Span, String)> {
        let (end, last) = (self.tree[self.tree.end()].moment().position(), self.last_run());
        let last_move = last.last_token();
        if !end.legal_moves().is_empty()
            && (last_move.text.contains('#') || last_move.text.contains("mate"))
            && !last_move.supplied
        {
            return Some((
                last_move.span.clone(),
                "the book calls this mate, and as the game is read it is not".into(),
            ));
        }
        let Some(ending) = self.ending() else {
            let is_formal = |(run, _): &&(&Run, bool)| {
                !run.is_bracketed
                    && run.label.is_none()
                    && !run.is_aside()
                    && run.ending.as_ref().is_some_and(|it| it.is_formal)
            };
            let ending =
                following.iter().find(is_formal).filter(|_| !self.is_over())?.0.ending.as_ref()?;
            return Some((
                ending.span.clone(),
                "this result is printed after moves that are not read as the game's".into(),
            ));
        };
        let said = ending.outcome(end.turn(), colours_are_changed(self, maker.context));
        let next = self.ply(self.tree.end()) / 2 + 1;
        let end = end.in_variant(self.variant(maker.context))?;
        let message = match (end.status().outcome(end.turn()), ending.number) {
            (Some(Outcome::Win(side)), _) if said != Outcome::Win(side) => {
                format!("the book gives another result, but on the board {side} has won")
            }
            (_, Some(number))
                if ending.is_formal
                    && last.ply.is_some()
                    && (next + 1..next + 20).contains(&number) =>
            {
                format!(
                    "the game ends at move {number}, but only {} read",
                    words::count(next as usize - 1, "move")
                )
            }
            _ => return None,
        };
        Some((ending.span.clone(), message))
    }

    /// A page that cannot be read, in the game or just after it.
    fn missing_page(&self, end: usize, maker: &Maker<R>) -> Option<(Span, String)> {
        let (context, last) = (maker.context, self.last_run());
        let mut gaps = context
            .page
            .document
            .gaps()
            .iter()
            .map(|gap| (gap, context.page.plain_offset(gap.offset)));
        let (gap, at) =
            gaps.find(|&(_, at)| (last.start()..end).contains(&at)).filter(|_| !self.is_over())?;
        let paragraph =
            context.paragraphs.partition_point(|it| it.span.start < at).saturating_sub(1);
        let span = last.last_token().span.clone();
        (!context.is_parted(last.paragraph, paragraph))
            .then(|| (span, format!("the game may go on in {}, which cannot be read", gap.name)))
    }

    /// Running moves with other text beside them, as on a page of two columns.
    fn column_beside(&self, maker: &Maker<R>) -> Option<(Span, String)> {
        const GUTTER: usize = 4;
        const LONGEST_LINE: usize = 200;
        let page = maker.context.page;
        let is_faced = |moves: &&[Token; 4]| {
            let (start, end) = (moves[0].span.start, moves[3].span.end);
            let line = Some(page.line(start)).filter(|it| it.len() <= LONGEST_LINE);
            let cells: Vec<Span> = line.iter().flat_map(|line| page.cells(line)).collect();
            matches!(&cells[..], [left, right]
                if page.across(right.start) > page.across(left.end - 1) + GUTTER
                    && left.len().min(right.len()) > 3 * GUTTER
                    && cells.iter().any(|cell| cell.contains(&start) && cell.contains(&(end - 1))))
        };
        let moves = self
            .runs
            .iter()
            .filter(|run| run.caption.is_none() && run.ply.is_some())
            .flat_map(|run| run.tokens.array_windows())
            .find(is_faced)?;
        let message = "the page seems to have two columns, so moves may be out of their order";
        Some((moves[0].span.clone(), message.into()))
    }

    /// Says so if a table that is marked as one of its variations has no place.
    fn own_up_to_notes(&mut self, following: &[(&Run, bool)], maker: &Maker<R>) {
        for (run, _) in following
            .iter()
            .filter(|(run, is_placed)| !is_placed && run.is_displayed() && run.sound_moves() > 1)
        {
            if self.marks.iter().any(|mark| Some(&mark.label) == run.label.as_ref()) {
                let message = "this variation cannot be played from its mark".into();
                self.note(NoteKind::Stop, &run.tokens[0].span, None, &[], message, maker);
            }
        }
    }
}
