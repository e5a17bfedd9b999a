//! `fireside read`.

mod report;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fireside_app::ErrorKind;
use fireside_app::books::{BookFormat, ReadBook};
use fireside_document::{Ocr, PageRanges};
use fireside_game::GameKind;
use fireside_reader::Language;

use self::report::Report;
use super::kit::{Context, arguments, output};
use crate::edition;

/// Find the games and positions of an old book, repair its misprints and check its claims
///
/// The games go to standard output. Every repair and doubt is reported on standard error, with the
/// line of the book.
#[derive(clap::Args)]
pub struct Args {
    /// Plain text, HTML or a folder or zip of it, EPUB, PDF, DjVu, TIFF, a picture of a page or a folder of them; `-` is standard input
    book: PathBuf,
    /// What to write [default: by the extension of FILE, or else PGN for chess and PDN for draughts]
    #[arg(long, value_enum)]
    to: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Look for one game only
    #[arg(long, value_parser = arguments::game())]
    game: Option<GameKind>,
    /// The language of the book [default: the one in which its moves read best]
    #[arg(long, value_name = "LANG", value_parser = language(), ignore_case = true)]
    language: Option<Language>,
    /// Which pages have their letters recognised by Tesseract
    #[arg(long, value_enum, value_name = "WHEN", default_value_t = When::Auto)]
    ocr: When,
    /// Read only these pages of a PDF or a scan, as 40-60, 90- or 1-3,12
    #[arg(long)]
    pages: Option<PageRanges>,
    /// Moves, positions and squares of your own, for lines of the book; the report shows what to write
    #[arg(long, value_name = "FILE")]
    fixes: Option<PathBuf>,
    /// Search for a proof of each position beyond the endgame tables
    #[arg(long)]
    prove: bool,
    /// Exit with status 1 if any game or diagram is doubtful, a game is broken, moves are left unplaced, a page or picture cannot be read, or a fix does nothing
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The games of chess
    Pgn,
    /// The games of draughts
    Pdn,
    /// The book itself as one page, with a board that follows its moves
    #[value(alias = "htm")]
    Html,
    /// Every game with its status and notes
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum When {
    /// Those whose own text is missing or poor
    Auto,
    /// All of them
    Always,
    /// None
    Never,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let Args { book, to, output, game, language, ocr, pages, fixes, prove, strict } = self;
        let ocr = match ocr {
            When::Auto => Ocr::Auto,
            When::Always => Ocr::Always,
            When::Never => Ocr::Never,
        };
        let to = to.map(|format| match format {
            Format::Pgn => BookFormat::Pgn,
            Format::Pdn => BookFormat::Pdn,
            Format::Html => BookFormat::Html,
            Format::Json => BookFormat::Json,
        });
        let read = context.app.read_book(
            &ReadBook { book, to, output, game, language, ocr, pages, fixes, prove },
            &context.job,
        )?;
        let report = Report {
            name: &read.name,
            source: &read.reading.source,
            book: &read.reading.book,
            notation: context.notation,
        };
        report.notes();
        let written = read.write(edition::page);
        if !written.as_ref().is_err_and(|why| why.kind() == ErrorKind::OutputClosed) {
            // It also explains why there was nothing to write.
            report.summary(read.format);
        }
        written?;
        Ok(output::status(!(strict && read.reading.needs_attention())))
    }
}

/// A language by its English name or its two letters.
fn language() -> impl TypedValueParser<Value = Language> {
    let values = Language::all().map(|it| PossibleValue::new(it.id()).alias(it.code()));
    PossibleValuesParser::new(values).map(|name| {
        let is_named =
            |it: &Language| [it.id(), it.code()].iter().any(|it| it.eq_ignore_ascii_case(&name));
        Language::all().find(is_named).unwrap_or_default()
    })
}
