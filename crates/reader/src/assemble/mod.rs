//! From passages to games: which moves belong together, and what the book says of them.
//!
//! A first pass finds the main lines, by trying each passage wherever it may belong. A second hangs
//! what is left on them as variations. Then each game gets its comments and its tags.

mod anchors;
mod comments;
mod context;
mod draft;
mod entry;
mod fit;
mod graft;
mod lines;
mod origins;
mod phrases;
mod strays;
mod supplied;
mod tags;
mod variations;

use fireside_tables::Tables;

use self::context::Context;
use self::entry::Entry;
use crate::layout::Layout;
use crate::moves::Printed;
use crate::page::Page;
use crate::{Book, Options, Unplaced, start};

pub(crate) fn book(page: &Page, mut layout: Layout, options: &Options) -> Book {
    let (positions, idle_fixes) = supplied::apply(&options.fixes, &mut layout.items, page);
    let setups = start::setups(&layout.items, page.plain());
    let none = Tables::default();
    let context = Context::new(
        page,
        &layout,
        &setups,
        &positions,
        options,
        options.tables.as_deref().unwrap_or(&none),
    );
    let mut book = Book { idle_fixes, ..Book::default() };
    add_games::<fireside_chess::Position>(&context, &mut book);
    add_games::<fireside_draughts::Position>(&context, &mut book);
    book.games.sort_by_key(|game| game.place.span.start);
    book.unplaced.sort_by_key(|unplaced| unplaced.place.span.start);
    book
}

fn add_games<R: Printed>(context: &Context, book: &mut Book) {
    if context.options.game.is_some_and(|kind| kind != R::KIND) {
        return;
    }
    let (drafts, leftovers) = lines::find::<R>(context);
    let mut entries: Vec<Entry<R>> =
        drafts.into_iter().map(|draft| Entry::of(draft, context)).collect();
    book.unplaced.extend(variations::attach(&mut entries, leftovers, context));
    let unplaced = |entry: &Entry<R>| {
        Some(Unplaced {
            kind: R::KIND,
            place: context.page.place(&entry.first),
            moves: entry.unplaced?,
        })
    };
    book.unplaced.extend(entries.iter().filter_map(unplaced));
    entries.retain(Entry::is_worth_keeping);
    let mut is_solved = vec![false; context.setups.len()];
    entries.iter().filter_map(|entry| entry.setup).for_each(|setup| is_solved[setup] = true);
    entries.extend(
        (0..is_solved.len())
            .filter(|&setup| !is_solved[setup])
            .flat_map(|setup| Entry::of_problem(setup, context)),
    );
    entries.sort_by_key(|entry| entry.first.start);
    let starts: Vec<usize> =
        entries.iter().skip(1).map(|entry| entry.first.start).chain([usize::MAX]).collect();
    book.games.extend(
        entries.into_iter().zip(starts).map(|(entry, next)| entry.into_game(next, context)),
    );
}
