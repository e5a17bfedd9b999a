//! From placed runs to games: the full reading of each line, what must be said of it, and the
//! author's words.

mod comments;
mod doubts;
mod entry;
mod graft;
mod line_doubts;
mod losing;
mod phrases;
mod start;
mod tags;
mod unplaced;
mod variations;

use std::collections::{BTreeMap, HashMap};

use fireside_game::{Notation, Variant};
use fireside_tables::Tables;

use self::entry::Entry;
use crate::book::Book;
use crate::context::Context;
use crate::moves::{Printed, Speller};
use crate::place::{Anchor, Placement, Role};
use crate::progress::Progress;
use crate::runs::Run;

/// What the making of every game needs.
pub(crate) struct Maker<'a, R: Printed> {
    pub context: &'a Context<'a>,
    pub speller: &'a Speller<R>,
    pub tables: &'a Tables,
    /// The notation in which notes name moves.
    pub notation: Notation,
}

impl<R: Printed> Maker<'_, R> {
    /// Adds the games of a placement to a book, with the runs that are left over.
    pub fn add_games(
        &self,
        placement: &Placement<R>,
        book: &mut Book,
        progress: &Progress,
    ) -> Option<()> {
        let mut main_lines: BTreeMap<usize, (_, Vec<&Run>)> = BTreeMap::new();
        for placed in &placement.runs {
            match &placed.role {
                Role::Begins(starts) => {
                    drop(main_lines.insert(placed.game, (starts, vec![placed.run])))
                }
                Role::GoesOn => main_lines
                    .get_mut(&placed.game)
                    .into_iter()
                    .for_each(|(_, runs)| runs.push(placed.run)),
                _ => {}
            }
        }
        let mut entries: BTreeMap<usize, Entry<R>> = BTreeMap::new();
        let mut quoted = HashMap::new();
        for (game, (starts, runs)) in main_lines {
            progress.reach(game)?;
            // A line from the first move that a note only quotes is a variation of the note's game.
            let outer = entries
                .iter()
                .next_back()
                .filter(|(_, outer)| outer.quotes(&runs, starts[0].0.moment.position()));
            if let Some((&outer, _)) = outer {
                quoted.insert(game, outer);
            } else if let Some(entry) = Entry::of(starts, runs, self) {
                entries.insert(game, entry);
            }
        }
        let mut strays: Vec<&Run> = Vec::new();
        for placed in &placement.runs {
            let (outer, run) = (quoted.get(&placed.game), placed.run);
            let is_used = entries.get_mut(outer.unwrap_or(&placed.game)).is_some_and(|entry| {
                match placed.role {
                    Role::Varies(anchor) => entry.vary(run, anchor, self),
                    Role::Begins(_) if outer.is_some() => entry.vary(
                        run,
                        Anchor { at: entry.first.start, is_after: false, is_unsure: false },
                        self,
                    ),
                    _ => true,
                }
            });
            strays.extend((!is_used).then_some(run));
        }
        strays.sort_by_key(|run| run.start());
        doubts::add(&mut entries, placement, &strays, self);
        book.unplaced.extend(unplaced::passages(&strays, self.context));
        let mut entries: Vec<Entry<R>> = entries.into_values().collect();
        let mut is_solved = vec![false; self.context.setups.len()];
        entries.iter().filter_map(|entry| entry.setup).for_each(|setup| is_solved[setup] = true);
        let unsolved = (0..is_solved.len()).filter(|&setup| !is_solved[setup]);
        entries.extend(unsolved.flat_map(|setup| Entry::of_problem(setup, self.context)));
        entries.sort_by_key(|entry| entry.first.start);
        let starts: Vec<usize> =
            entries.iter().skip(1).map(|entry| entry.first.start).chain([usize::MAX]).collect();
        for (mut entry, next) in entries.into_iter().zip(starts) {
            entry.weigh_start(&mut book.diagrams, self);
            comments::add(&mut entry, next, self.context);
            if let Variant::Losing = entry.variant(self.context) {
                entry.tree = entry.tree.in_variant(Variant::Losing).expect("a game of draughts");
            }
            let description = tags::describe(&entry, self.context);
            book.games.push(entry.into_game(description, self.context));
        }
        Some(())
    }
}
