//! Making puzzles of what a file holds, keeping them, and counting what is left out.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fireside_game::{GameKind, words};
use fireside_reader::Book;
use fireside_tutor::Coach;
use fireside_tutor::puzzle::spreadsheet::{Row, Spreadsheet};
use fireside_tutor::puzzle::{Puzzle, lichess, stock};
use rayon::prelude::*;

use super::{PuzzleImport, PuzzleNote, problem, row};
use crate::app::App;
use crate::error::{Context, Error, Result};
use crate::job::Job;
use crate::practice::mistakes::SETTING_NODES;

/// So many are kept at a time, of those that come ready and of those that must be searched.
const READY_BATCH: usize = 50_000;
const SEARCHED_BATCH: usize = 200;
/// Enough for any file that a person keeps. One of rubbish has a fault on every line.
const MOST_NOTES: usize = 1_000;

/// What stands at a line of a file: a puzzle, or why it is none.
type Found = (usize, Result<Puzzle, String>);

pub(super) struct Intake<'a> {
    app: &'a App,
    job: &'a Job,
    of_the_stock: HashSet<&'static str>,
    /// The file within a zip that is being read.
    member: Option<String>,
    /// How many lines of the file came before the part that is being read.
    lines_before: usize,
    /// The headings of a spreadsheet's columns that were passed over.
    unread: Vec<String>,
    report: PuzzleImport,
}

impl<'a> Intake<'a> {
    pub fn new(app: &'a App, collection: &str, job: &'a Job) -> Self {
        let of_the_stock =
            GameKind::BOTH.into_iter().flat_map(stock).map(|it| it.id.as_str()).collect();
        let report = PuzzleImport { collection: collection.into(), ..PuzzleImport::default() };
        Intake { app, job, of_the_stock, member: None, lines_before: 0, unread: Vec::new(), report }
    }

    pub fn begin_file(&mut self, member: Option<&str>) {
        (self.member, self.lines_before) = (member.map(Into::into), 0);
    }

    /// Lichess's rows come ready, and there may be millions. Others must be searched.
    pub fn take_rows(&mut self, sheet: &Spreadsheet, lines: usize) -> Result<()> {
        let quoted = |name: &String| format!("\"{}\"", words::excerpt(name));
        self.unread = sheet.unread_columns().iter().map(quoted).collect();
        let (job, mut rows) = (self.job, sheet.rows());
        let stage = job.stage("Importing");
        loop {
            let batch: Vec<Row> = rows.by_ref().take(READY_BATCH).collect();
            let Some(last) = batch.last() else {
                self.lines_before += lines;
                return Ok(());
            };
            if batch.iter().all(|row| row.is_of_lichess) {
                let _ = stage.reach(
                    (self.lines_before + last.line) as u64,
                    (self.lines_before + lines) as u64,
                );
                job.check()?;
                self.keep(batch.iter().map(|row| (row.line, lichess::puzzle(row))).collect())?;
            } else {
                self.set(batch, |row, coach| Some((row.line, row::puzzle(row, coach, job))))?;
            }
        }
    }

    pub fn take_book(&mut self, book: &Book) -> Result<()> {
        let games = book.games.iter().collect();
        self.set(games, |game, coach| Some((game.place.line, problem::of_a_book(game, coach)?)))
    }

    /// Has the coach make a puzzle of each item, on all cores.
    pub fn set<T: Sync>(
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
            let line = self.lines_before + line;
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
                    let message = match &self.member {
                        Some(member) => format!("in {member}, {message}"),
                        None => message,
                    };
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

    /// Has a failure say what was kept before it.
    pub fn with_progress(&self, attempt: Result<()>) -> Result<()> {
        match self.report.added {
            0 => attempt,
            added => attempt
                .context(|| format!("stopped after adding {}", words::count(added, "puzzle"))),
        }
    }

    pub fn finish(self) -> Result<PuzzleImport> {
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
