//! What keeps a game from being called clean or repaired, besides the reading of each move.

mod end;
mod other_runs;
mod page;

use std::collections::BTreeMap;

use super::Maker;
use super::entry::Entry;
use crate::book::{Note, NoteKind, Status};
use crate::moves::Printed;
use crate::page::Span;
use crate::place::{Placement, Role};
use crate::runs::Run;

const MAY_BE_PLAYED: &str = "these moves may be of the game itself";

/// After a game, so many others are searched for the end of its text, and so many runs for its rest.
const MOST_GAMES: usize = 8;
const MOST_RUNS: usize = 200;

/// A place, and what is in doubt there.
type Doubt = (Span, String);

/// A run that is in no main line.
#[derive(Clone, Copy)]
struct Other<'a> {
    run: &'a Run,
    /// It has a place as a variation.
    is_placed: bool,
}

/// `strays` are the runs that have no place, in order.
pub(super) fn add<R: Printed>(
    entries: &mut BTreeMap<usize, Entry<R>>,
    placement: &Placement<R>,
    strays: &[&Run],
    maker: &Maker<R>,
) {
    let mut others: Vec<Other> =
        strays.iter().map(|&run| Other { run, is_placed: false }).collect();
    let variations = placement.runs.iter().filter(|it| matches!(it.role, Role::Varies(_)));
    others.extend(variations.map(|it| Other { run: it.run, is_placed: true }));
    others.sort_by_key(|it| it.run.start());
    others.dedup_by_key(|it| it.run.start());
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
        let next = later.iter().take(MOST_GAMES).find(|(_, first)| first.setting <= own);
        let end = next.map_or(usize::MAX, |&(start, _)| start);
        let following = others[others.partition_point(|it| it.run.start() < last.start())..].iter();
        let is_near = |Other { run, .. }: &&Other| {
            run.start() < end && !maker.context.is_parted(last.paragraph, run.paragraph)
        };
        let following: Vec<Other> =
            following.take_while(is_near).take(MOST_RUNS).copied().collect();
        let later = &strays[strays.partition_point(|run| run.start() < entry.first.start)..];
        let within = &later[..later.partition_point(|run| run.start() < last.start())];
        let from = |paragraph: usize| others.partition_point(|it| it.run.paragraph < paragraph);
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
        entry.note_unplaced_variations(&following, maker);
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
}
