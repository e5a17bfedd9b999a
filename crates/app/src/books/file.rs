//! A book that is read from a file, and not kept.

use std::path::{Path, PathBuf};

use fireside_document::{LARGEST_FILE, Ocr, PageOptions, PageRanges};
use fireside_game::GameKind;
use fireside_reader::{Book, Fixes, Language, Options};

use super::reading::{Audit, BookFormat, Reading, Typesetter};
use super::source::Source;
use crate::app::App;
use crate::error::{Context, Error, Result};
use crate::files::{Input, Output, has_extension};
use crate::job::Job;

const LARGEST_FIXES: usize = 1 << 20;

pub struct ReadBook {
    pub book: PathBuf,
    /// What to write, unless the output's name is to say.
    pub to: Option<BookFormat>,
    pub output: Option<PathBuf>,
    /// To look for one game only.
    pub game: Option<GameKind>,
    pub language: Option<Language>,
    pub ocr: Ocr,
    pub pages: Option<PageRanges>,
    pub fixes: Option<PathBuf>,
    /// Whether to search for a proof of each position beyond the tables.
    pub prove: bool,
}

/// A book that has been read, and is ready to be written out.
pub struct BookFile {
    /// What to call it in a message.
    pub name: String,
    pub reading: Reading,
    /// Unless it is the records of both games.
    pub format: Option<BookFormat>,
    output: Output,
}

impl App {
    pub fn read_book(&self, request: &ReadBook, job: &Job) -> Result<BookFile> {
        let (format, input) = (request.format()?, Input::file_or_folder(&request.book)?);
        let output =
            self.output(request.output.as_deref(), &["pgn", "pdn", "html", "htm", "json"])?;
        let would_lose =
            |what| Error::inconsistent(format!("the output names {what}, which would be lost"));
        let read_apart = |input: &Input, limit, what| {
            let bytes = input.bytes(limit)?;
            // A pipe does not say where its bytes come from.
            if output.is(input) || input.size.is_none() && output.holds(&bytes) {
                Err(would_lose(what))
            } else {
                Ok(bytes)
            }
        };
        let mut fixes = Fixes::default();
        if let Some(file) = request.fixes.as_deref().map(Input::named).transpose()? {
            let bytes = read_apart(&file, LARGEST_FIXES, "the fixes")?;
            fixes =
                read_fixes(&bytes).context(|| format!("cannot read the fixes in {}", file.name))?;
        }
        if output.is(&input) {
            return Err(would_lose("the book itself"));
        }
        let paging = PageOptions {
            ocr: request.ocr,
            pages: request.pages.clone(),
            language: request.language.map(Language::ocr_code),
            ..self.page_options()
        };
        let paged = input.lasting_path().map(|path| Source::of_pages(path, &paging, job));
        let source = match input.reading(paged.transpose())?.flatten() {
            Some(source) => source,
            None if input.is_folder() => {
                let read =
                    |page: &Path| read_apart(&Input::named(page)?, LARGEST_FILE, "the book itself");
                input.reading(Source::of_web_pages(&request.book, read, &paging, job))?
            }
            None => {
                let file = read_apart(&input, LARGEST_FILE, "the book itself")?;
                input.reading(Source::of_bytes(&file, input.folder(), &paging, job))?
            }
        };
        let options =
            Options { game: request.game, language: request.language, fixes, ..Options::default() };
        let audit = if request.prove { Audit::Proving } else { Audit::Usual };
        Ok(BookFile {
            reading: self.read(source.into(), options, audit, job)?,
            name: input.name,
            format,
            output,
        })
    }

    /// What is found in a book's file, whose pictures may lie in a `folder`.
    pub(crate) fn book_in(&self, file: &[u8], folder: Option<&Path>, job: &Job) -> Result<Book> {
        let source = Source::of_bytes(file, folder, &self.page_options(), job)?;
        Ok(self.read(source.into(), Options::default(), Audit::Usual, job)?.book)
    }
}

impl ReadBook {
    fn format(&self) -> Result<Option<BookFormat>> {
        let is_named =
            |extension| self.output.as_ref().is_some_and(|path| has_extension(path, extension));
        let mut formats =
            [BookFormat::Pgn, BookFormat::Pdn, BookFormat::Html, BookFormat::Json].into_iter();
        let named = formats
            .find(|format| is_named(format.extension()))
            .or(is_named("htm").then_some(BookFormat::Html));
        let format = self.to.or(named);
        match format.and_then(BookFormat::game).zip(self.game) {
            Some((held, game)) if held != game => Err(Error::inconsistent(format!(
                "that format is for {held}, but --game asks for {game}"
            ))),
            _ => Ok(format),
        }
    }
}

fn read_fixes(bytes: &[u8]) -> Result<Fixes> {
    if bytes.len() > LARGEST_FIXES {
        return Err(Error::refused("the file is larger than 1 MB, the limit"));
    }
    fireside_record::decode(bytes).parse().map_err(Error::refused)
}

impl BookFile {
    pub fn write(&self, typeset: Typesetter) -> Result<()> {
        self.output
            .write(|out| Ok(out.write_all(self.reading.written(self.format, typeset).as_bytes())?))
    }
}
