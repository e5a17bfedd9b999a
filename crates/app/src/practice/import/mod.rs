//! Bringing puzzles into the library, from a spreadsheet or Lichess's CSV, EPD, PGN or PDN, or a book.

mod epd;
mod intake;
mod problem;
mod row;

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use fireside_record::{Reader, decode};
use fireside_tutor::puzzle::spreadsheet::Spreadsheet;
use serde::Serialize;
use ts_rs::TS;

use self::intake::Intake;
use crate::app::App;
use crate::books::BookId;
use crate::error::{Context, Error, Result};
use crate::files::{Input, collection_named_after, each_puzzle_file};
use crate::games::Deleted;
use crate::job::Job;

/// Of a file that is read whole, as all are but Lichess's.
const LARGEST_FILE: usize = 256 << 20;
/// That is read about so many bytes at a time.
const PIECE: u64 = 8 << 20;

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
        let mut intake = Intake::new(self, collection.unwrap_or(&name), job);
        let taken = self.take_puzzles(&mut intake, &input.name, input.open()?, input.folder(), job);
        intake.with_progress(taken)?;
        input.reading(intake.finish())
    }

    /// The same of a file's bytes. A book's pictures may lie in its `folder`.
    pub fn import_puzzles(
        &self,
        collection: &str,
        file: &[u8],
        folder: Option<&Path>,
        job: &Job,
    ) -> Result<PuzzleImport> {
        let mut intake = Intake::new(self, collection, job);
        let taken = self.take_puzzles(&mut intake, "the file", file, folder, job);
        intake.with_progress(taken)?;
        intake.finish()
    }

    fn take_puzzles(
        &self,
        intake: &mut Intake,
        name: &str,
        file: impl Read + Send,
        folder: Option<&Path>,
        job: &Job,
    ) -> Result<()> {
        let cannot_read = || format!("cannot read {name}");
        let mut has_begun = false;
        let mut take = |member: &str, file: &mut (dyn Read + Send)| {
            has_begun = true;
            intake.begin_file(member.strip_prefix(name).and_then(|it| it.strip_prefix('/')));
            let taken = self.take_unpacked(intake, BufReader::new(file), folder, job);
            taken.context(|| format!("cannot read {member}"))
        };
        let mut file = BufReader::new(file);
        if !file.fill_buf().context(cannot_read)?.starts_with(b"PK") {
            return each_puzzle_file(name, file, &mut take);
        }
        // A zip without a file of puzzles may be a book, as an EPUB is.
        let zip = whole(Vec::new(), file).context(cannot_read)?;
        match each_puzzle_file(name, &zip[..], &mut take) {
            Err(_) if !has_begun => {
                intake.take_book(&self.book_in(&zip, folder, job).context(cannot_read)?)
            }
            taken => taken,
        }
    }

    /// The form of the file is told by how it begins.
    fn take_unpacked(
        &self,
        intake: &mut Intake,
        mut file: impl BufRead,
        folder: Option<&Path>,
        job: &Job,
    ) -> Result<()> {
        let head = piece_of(&mut file)?;
        // Lichess's rows are UTF-8 and of one line each, so its file may be cut at any line's end.
        let is_of_lichess =
            |it: &Spreadsheet| it.rows().next().is_some_and(|row| row.is_of_lichess);
        if let Ok(text) = str::from_utf8(&head)
            && !file.fill_buf()?.is_empty()
            && let Some(sheet) = Spreadsheet::of(text).filter(is_of_lichess)
        {
            intake.take_rows(&sheet, text.lines().count())?;
            while !file.fill_buf()?.is_empty() {
                let text = decode(&piece_of(&mut file)?);
                intake.take_rows(&sheet.continued_in(&text), text.lines().count())?;
            }
            return Ok(());
        }
        let file = whole(head, file)?;
        let text = decode(&file);
        let first =
            text.lines().map(str::trim).find(|line| !epd::is_blank(line)).unwrap_or_default();
        let records = || Reader::new(text.as_bytes()).map_while(io::Result::ok);
        if epd::begins_with_a_position(first) {
            let lines = (1..).zip(text.lines()).filter(|(_, line)| !epd::is_blank(line));
            intake
                .set(lines.collect(), |&(line, text), coach| Some((line, epd::puzzle(text, coach))))
        } else if let Some(sheet) = Spreadsheet::of(&text) {
            intake.take_rows(&sheet, text.lines().count())
        } else if records().next().is_some_and(|entry| entry.record.tags().iter().len() > 0) {
            intake.set(records().collect(), |entry, coach| {
                Some((entry.line, problem::of_entry(entry, coach)))
            })
        } else if Spreadsheet::is_resembled_by(&text) {
            Err(Error::refused(NO_HEADING))
        } else if first.is_empty() {
            Ok(())
        } else {
            intake.take_book(&self.book_in(&file, folder, job)?)
        }
    }

    /// Imports the problems of a book on the shelf, with the user's corrections.
    pub fn import_book_problems(&self, id: BookId, job: &Job) -> Result<PuzzleImport> {
        let (name, book) = self.book_on_the_shelf(id, job)?;
        let mut intake = Intake::new(self, &name, job);
        intake.take_book(&book)?;
        intake.finish().context(|| "Cannot add the book's problems".into())
    }

    pub fn remove_puzzles(&self, collection: &str) -> Result<Deleted> {
        Ok(Deleted { deleted: self.library.remove_puzzles(collection)? })
    }
}

/// The next [`PIECE`] of a file, and the rest of the line in which that ends.
fn piece_of(file: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(PIECE).read_to_end(&mut bytes)?;
    file.take(PIECE).read_until(b'\n', &mut bytes)?;
    Ok(bytes)
}

/// The bytes that have been read, with the `rest` after them.
fn whole(mut bytes: Vec<u8>, rest: impl Read) -> Result<Vec<u8>> {
    rest.take((LARGEST_FILE + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
    if bytes.len() > LARGEST_FILE {
        let limit = LARGEST_FILE >> 20;
        return Err(Error::refused(format!(
            "it is larger than {limit} MB, the limit: import it in parts"
        )));
    }
    Ok(bytes)
}
