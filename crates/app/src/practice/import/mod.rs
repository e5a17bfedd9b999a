//! Bringing puzzles into the library, from a spreadsheet or Lichess's CSV, EPD, PGN or PDN, or a book.

mod epd;
mod problem;
mod row;

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fireside_game::{GameKind, words};
use fireside_reader::Book;
use fireside_record::{Reader, decode};
use fireside_tutor::Coach;
use fireside_tutor::puzzle::spreadsheet::{Row, Spreadsheet};
use fireside_tutor::puzzle::{Puzzle, lichess, stock};
use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;

use super::mistakes::SETTING_NODES;
use crate::app::App;
use crate::books::BookId;
use crate::error::{Context, Error, Result};
use crate::files::{Input, collection_named_after, unpacked};
use crate::games::Deleted;
use crate::job::Job;

const LARGEST_FILE: usize = 256 << 20;
/// So many are kept at a time, of those that come ready and of those that must be searched.
const READY_BATCH: usize = 5_000;
const SEARCHED_BATCH: usize = 200;
/// Enough for any file that a person keeps. One of rubbish has a fault on every line.
const MOST_NOTES: usize = 1_000;

const NO_HEADING: &str = "a spreadsheet needs a heading above its rows, such as FEN,Solution,Title";

/// What came of an import.
#[derive(Default, Serialize, TS)]
pub struct PuzzleImport {
    collection: String,
    added: usize,
    /// How many were there already.
    known: usize,
    pub faulty: usize,
    /// The same as a sentence.
    pub message: String,
    /// Why each was left out, up to a thousand.
    pub notes: Vec<PuzzleNote>,
}

#[derive(Serialize, TS)]
pub struct PuzzleNote {
    pub line: usize,
    pub message: String,
}

/// What stands at a line of a file: a puzzle, or why it is none.
type Found = (usize, Result<Puzzle, String>);

impl App {
    /// Imports a file into a `collection`, or else into one of its own name.
    pub fn import_puzzle_file(
        &self,
        path: &Path,
        collection: Option<&str>,
        job: &Job,
    ) -> Result<PuzzleImport> {
        let input = Input::named(path)?;
        let name = collection_named_after(path);
        let is_too_large = input.size.is_some_and(|size| size > LARGEST_FILE as u64);
        let bytes = if is_too_large {
            input.reading(Err(too_large()))?
        } else {
            input.bytes(LARGEST_FILE)?
        };
        input.reading(self.import_puzzles(collection.unwrap_or(&name), &bytes, input.folder(), job))
    }

    /// The form of the file is told by how it begins. A book's pictures may lie in its `folder`.
    pub fn import_puzzles(
        &self,
        collection: &str,
        file: &[u8],
        folder: Option<&Path>,
        job: &Job,
    ) -> Result<PuzzleImport> {
        // A zip without a file of puzzles may be a book, as an EPUB is.
        let contents = match unpacked("it", file, LARGEST_FILE) {
            Err(_) if file.starts_with(b"PK") => file.into(),
            contents => contents?,
        };
        let file = &contents[..];
        if file.len() > LARGEST_FILE {
            return Err(too_large());
        }
        let (text, mut import) = (decode(file), Import::new(self, collection, job));
        let first =
            text.lines().map(str::trim).find(|line| !epd::is_blank(line)).unwrap_or_default();
        let records = || Reader::new(text.as_bytes()).map_while(std::io::Result::ok);
        if epd::begins_with_a_position(first) {
            let lines = (1..).zip(text.lines()).filter(|(_, line)| !epd::is_blank(line));
            import.set(lines.collect(), |&(line, text), coach| {
                Some((line, epd::puzzle(text, coach)))
            })?;
        } else if let Some(sheet) = Spreadsheet::of(&text) {
            import.take_rows(&sheet, text.lines().count())?;
        } else if records().next().is_some_and(|entry| entry.record.tags().iter().len() > 0) {
            import.set(records().collect(), |entry, coach| {
                Some((entry.line, problem::of_entry(entry, coach)))
            })?;
        } else if Spreadsheet::is_resembled_by(&text) {
            return Err(Error::refused(NO_HEADING));
        } else if !first.is_empty() {
            import.take_book(&self.book_in(file, folder, job)?)?;
        }
        import.finish()
    }

    /// Imports the problems of a book on the shelf, with the user's corrections.
    pub fn import_book_problems(&self, id: BookId, job: &Job) -> Result<PuzzleImport> {
        let (name, book) = self.book_on_the_shelf(id, job)?;
        let mut import = Import::new(self, &name, job);
        import.take_book(&book)?;
        import.finish().context(|| "Cannot add the book's problems".into())
    }

    pub fn remove_puzzles(&self, collection: &str) -> Result<Deleted> {
        Ok(Deleted { deleted: self.library.remove_puzzles(collection)? })
    }
}

fn too_large() -> Error {
    Error::refused(format!(
        "it is larger than {} MB, the limit: import it in parts",
        LARGEST_FILE >> 20
    ))
}

struct Import<'a> {
    app: &'a App,
    job: &'a Job,
    of_the_stock: HashSet<&'static str>,
    /// The headings of a spreadsheet's columns that were passed over.
    unread: Vec<String>,
    report: PuzzleImport,
}

impl<'a> Import<'a> {
    fn new(app: &'a App, collection: &str, job: &'a Job) -> Self {
        let of_the_stock =
            GameKind::BOTH.into_iter().flat_map(stock).map(|it| it.id.as_str()).collect();
        let report = PuzzleImport { collection: collection.into(), ..PuzzleImport::default() };
        Import { app, job, of_the_stock, unread: Vec::new(), report }
    }

    /// Lichess's rows come ready, and there may be millions. Others must be searched.
    fn take_rows(&mut self, sheet: &Spreadsheet, lines: usize) -> Result<()> {
        let quoted = |name: &String| format!("\"{}\"", words::excerpt(name));
        self.unread = sheet.unread_columns().iter().map(quoted).collect();
        let (job, mut rows) = (self.job, sheet.rows());
        let stage = job.stage("Importing");
        loop {
            let batch: Vec<Row> = rows.by_ref().take(READY_BATCH).collect();
            let Some(last) = batch.last() else { return Ok(()) };
            if batch.iter().all(|row| row.is_of_lichess) {
                let _ = stage.reach(last.line as u64, lines as u64);
                job.check()?;
                self.keep(batch.iter().map(|row| (row.line, lichess::puzzle(row))).collect())?;
            } else {
                self.set(batch, |row, coach| Some((row.line, row::puzzle(row, coach, job))))?;
            }
        }
    }

    fn take_book(&mut self, book: &Book) -> Result<()> {
        let games = book.games.iter().collect();
        self.set(games, |game, coach| Some((game.place.line, problem::of_a_book(game, coach)?)))
    }

    /// Has the coach make a puzzle of each item, on all cores.
    fn set<T: Sync>(
        &mut self,
        items: Vec<T>,
        set: impl Fn(&T, &Coach) -> Option<Found> + Sync,
    ) -> Result<()> {
        let coach = Coach::default()
            .with_nodes(SETTING_NODES)
            .with_tables(self.app.tables())
            .with_stop(self.job.stop());
        let (stage, done) = (self.job.stage("Setting the puzzles"), AtomicU64::new(0));
        for batch in items.chunks(SEARCHED_BATCH) {
            let goes_on =
                |_: &&T| stage.reach(done.fetch_add(1, Relaxed), items.len() as u64).is_continue();
            let found =
                batch.par_iter().filter(goes_on).filter_map(|item| set(item, &coach)).collect();
            self.job.check()?;
            self.keep(found)?;
        }
        Ok(())
    }

    fn keep(&mut self, found: Vec<Found>) -> Result<()> {
        let (report, mut puzzles) = (&mut self.report, Vec::new());
        for (line, puzzle) in found {
            match puzzle {
                Ok(puzzle) if self.of_the_stock.contains(puzzle.id.as_str()) => report.known += 1,
                Ok(puzzle) => {
                    let place = if puzzle.source.is_empty() {
                        format!("line {line}")
                    } else {
                        words::excerpt(&puzzle.source)
                    };
                    puzzles.push(Puzzle {
                        source: format!("{}, {place}", report.collection),
                        ..puzzle
                    });
                }
                Err(message) => {
                    report.faulty += 1;
                    report.notes.extend(
                        (report.faulty <= MOST_NOTES).then_some(PuzzleNote { line, message }),
                    );
                }
            }
        }
        if !puzzles.is_empty() {
            let added = self.app.library.add_puzzles(&report.collection, &puzzles)?;
            (report.added, report.known) =
                (report.added + added, report.known + puzzles.len() - added);
        }
        Ok(())
    }

    fn finish(self) -> Result<PuzzleImport> {
        let PuzzleImport { collection, added, known, faulty, .. } = &self.report;
        if added + known + faulty == 0 {
            return Err(Error::refused(
                "it has no puzzles: no position that is set up to be solved",
            ));
        }
        let aside = |count: &usize, what| {
            if *count > 0 { format!("; {count} {what}") } else { String::new() }
        };
        let (puzzles, name) = (words::count(*added, "puzzle"), words::excerpt(collection));
        let mut message = format!(
            "Added {puzzles} to \"{name}\"{}{}.",
            aside(known, "already there"),
            aside(faulty, "left out")
        );
        if *faulty > MOST_NOTES {
            message += &format!(" The first {MOST_NOTES} of those are named.");
        }
        if !self.unread.is_empty() {
            message += &format!(" Nothing was read under {}.", words::list(&self.unread, "or"));
        }
        Ok(PuzzleImport { message, ..self.report })
    }
}
