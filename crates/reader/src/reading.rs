//! The stages of reading a book, in their order.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::Arc;

use fireside_document::Document;
use fireside_game::{GameKind, Notation};
use fireside_tables::Tables;
use fireside_vision::Sighting;

use crate::book::{Book, Diagram};
use crate::context::Context;
use crate::fixes::Fixes;
use crate::games::Maker;
use crate::language::Language;
use crate::language_choice::sound_moves;
use crate::moves::{Habits, Printed, Speller};
use crate::page::Page;
use crate::progress::Progress;
use crate::runs::Passage;
use crate::scan::{Scanner, Supplied};
use crate::start::Setup;
use crate::{language_choice, outline, place, runs, start};

/// How many lines above its moves a position may be given.
const MOST_LINES: usize = 30;

/// How a book is to be read.
#[derive(Clone, Default)]
pub struct Options {
    /// The one game to look for, or else both.
    pub game: Option<GameKind>,
    /// The book's language, or else the one in which its moves read best.
    pub language: Option<Language>,
    /// The notation in which notes name moves.
    pub notation: Notation,
    /// What the user has supplied.
    pub fixes: Fixes,
    /// The draughts tables, which may choose among readings of an ending.
    pub tables: Option<Arc<Tables>>,
    /// The boards that are seen in each of the document's pictures. With none, no picture is read.
    pub sightings: Arc<[Vec<Sighting>]>,
}

/// Finds every game and position of a book.
pub fn read(document: &Document, options: &Options) -> Book {
    read_with(document, options, &|_, _| ControlFlow::Continue(())).expect("nobody stops it")
}

/// The same, telling `on_progress` how much is done of how much, and giving up if that breaks.
pub fn read_with(
    document: &Document,
    options: &Options,
    on_progress: &dyn Fn(u64, u64) -> ControlFlow<()>,
) -> Option<Book> {
    if !options.fixes.have_numbered_square() {
        return read_after(&[], document, options, on_progress);
    }
    // Where a number is in a picture depends on which way up it is, and the moves decide that.
    let earlier = read_after(&[], document, options, &|done, total| on_progress(done, 2 * total))?;
    read_after(&earlier.diagrams, document, options, &|done, total| {
        on_progress(total + done, 2 * total)
    })
}

fn read_after(
    earlier: &[Diagram],
    document: &Document,
    options: &Options,
    on_progress: &dyn Fn(u64, u64) -> ControlFlow<()>,
) -> Option<Book> {
    let languages =
        options.language.map_or_else(|| language_choice::languages(document), |it| vec![it]);
    // One pass scans the page, and for each game one places its runs and one makes its trees.
    let readings = 1 + usize::from(document.is_scanned());
    let passes = 1 + 2 * readings * if options.game.is_some() { 1 } else { GameKind::BOTH.len() };
    let progress = Progress::new(on_progress, document.text().len(), passes * languages.len());
    let (mut diagrams, applied) =
        start::diagrams(document, &options.sightings, &options.fixes, earlier);
    diagrams.retain(|it| options.game.is_none_or(|game| game == it.kind()));
    let mut best: Option<Book> = None;
    for language in languages {
        let next = read_in(document, language, diagrams.clone(), options, &progress)?;
        // The first is the likeliest by its words, so another must do clearly better.
        if best.as_ref().is_none_or(|best| 10 * sound_moves(&next) > 11 * sound_moves(best)) {
            best = Some(next);
        }
    }
    let mut book = best.unwrap_or_default();
    let applied: HashSet<String> = applied.iter().map(ToString::to_string).collect();
    book.idle_fixes.retain(|fix| !applied.contains(&fix.to_string()));
    Some(book)
}

fn read_in(
    document: &Document,
    language: Language,
    mut diagrams: Vec<Diagram>,
    options: &Options,
    progress: &Progress,
) -> Option<Book> {
    let page = Page::new(document, language);
    let (mut scanner, mut supplied) =
        (Scanner::new(&page, options.game), Supplied::new(&options.fixes, &page));
    let mut paragraphs = outline::paragraphs(&page, |block| {
        if progress.reach(block.start).is_none() {
            return Vec::new();
        }
        let mut lexemes = scanner.scan(block);
        supplied.apply(block, &mut lexemes);
        lexemes
    });
    progress.end_pass()?;
    let setups = start::setups(&paragraphs, &page, &mut diagrams);
    // `Kg1` in a list of men is no move.
    for Setup { paragraphs: (first, last), span, .. } in
        setups.iter().filter(|it| it.kind == GameKind::Chess)
    {
        paragraphs[*first..=*last]
            .iter_mut()
            .for_each(|it| it.lexemes.retain(|it| !span.contains(&it.span.start)));
    }
    let context = Context::new(&page, &paragraphs, setups);
    let book = Book {
        language,
        diagrams,
        idle_fixes: supplied.idle().cloned().collect(),
        ..Book::default()
    };
    let mut reading = Reading { context, options, supplied, habits: scanner.habits(), book };
    reading.add_games::<fireside_chess::Position>(progress)?;
    reading.add_games::<fireside_draughts::Position>(progress)?;
    let mut book = reading.book;
    book.games.sort_by_key(|game| game.place.span.start);
    book.unplaced.sort_by_key(|unplaced| unplaced.place.span.start);
    Some(book)
}

struct Reading<'a> {
    context: Context<'a>,
    options: &'a Options,
    supplied: Supplied<'a>,
    habits: Habits,
    book: Book,
}

impl<'a> Reading<'a> {
    fn add_games<R: Printed>(&mut self, progress: &Progress) -> Option<()> {
        if self.options.game.is_some_and(|kind| kind != R::KIND) {
            return Some(());
        }
        let starts: Vec<usize> = self.supplied.positions().map(|(at, ..)| at).collect();
        let passages = runs::passages(self.context.page, self.context.paragraphs, R::KIND, &starts);
        let positions = self.positions(&passages, R::KIND);
        let (context, none) = (&self.context, Tables::default());
        let tables = self.options.tables.as_deref().unwrap_or(&none);
        let read = |speller: &Speller<R>, book: &mut Book| {
            let placement = place::search(&passages, context, &positions, speller, progress)?;
            progress.end_pass()?;
            Maker { context, speller, tables, notation: self.options.notation }
                .add_games(&placement, book, progress)?;
            progress.end_pass()
        };
        let speller = Speller::new(self.habits);
        if !context.page.is_scanned {
            return read(&speller, &mut self.book);
        }
        // A scan is read once to learn its slips, and again by what is learnt.
        read(&speller, &mut Book { diagrams: self.book.diagrams.clone(), ..Book::default() })?;
        read(&speller.taught().unwrap_or(speller), &mut self.book)
    }

    /// The user's FENs, each by the byte of the first run at its place or after it.
    fn positions(&mut self, passages: &[Passage], kind: GameKind) -> HashMap<usize, &'a str> {
        let runs = passages.iter().flat_map(|passage| &passage.0).flat_map(|order| &order.runs);
        let mut starts: Vec<usize> = runs.map(|run| run.start()).collect();
        starts.sort_unstable();
        let mut positions = HashMap::new();
        for (at, fix, fen) in
            self.supplied.positions().filter(|(.., fen)| GameKind::of_fen(fen) == Some(kind))
        {
            let is_near = |&&start: &&usize| {
                self.context.page.source(&(at..start)).matches('\n').count() <= MOST_LINES
            };
            if let Some(&start) =
                starts.get(starts.partition_point(|&start| start < at)).filter(is_near)
            {
                positions.insert(start, fen);
                self.book.idle_fixes.retain(|idle| idle != fix);
            }
        }
        positions
    }
}
