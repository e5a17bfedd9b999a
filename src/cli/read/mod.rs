//! `fireside read`.

mod report;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use fireside_document::{Document, LARGEST_FILE};
use fireside_game::{GameKind, Notation};
use fireside_reader::{Auditor, Book, Fixes, Game, Language, Options};
use rayon::prelude::*;

use self::report::Report;
use super::kit::input::Input;
use super::kit::tables;
use super::kit::{Context, arguments, output, progress};
use crate::{edition, files, json};

/// Find the games and positions of an old book, repair its misprints and check its claims
///
/// The games go to standard output. Every repair and doubt is reported on standard error, with the
/// line of the book.
#[derive(clap::Args)]
pub struct Args {
    /// Plain text, HTML, EPUB, or PDF with a text layer; `-` is standard input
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
    /// Moves and positions of your own, for lines of the book; the report shows what to write
    #[arg(long, value_name = "FILE")]
    fixes: Option<PathBuf>,
    /// Search for a proof of each position beyond the endgame tables
    #[arg(long)]
    prove: bool,
    /// Exit with status 1 if any game is doubtful or broken, moves are left unplaced, a page cannot be read, or a fix does nothing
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

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let format = self.format()?;
        self.check_output()?;
        let fixes = self.fixes.as_deref().map(read_fixes).transpose()?.unwrap_or_default();
        let (name, bytes) = read_file(&self.book, LARGEST_FILE)?;
        let mut document = Document::read(&bytes).with_context(|| format!("cannot read {name}"))?;
        let notation = context.notation;
        let options = Options {
            game: self.game,
            language: self.language,
            notation,
            fixes,
            tables: Some(tables::open()),
        };
        let mut book = fireside_reader::read(&document, &options);
        self.audit(&mut book, &document, notation);
        if format == Some(Format::Html)
            && let Some(folder) = self.book.parent().filter(|_| self.book != Path::new("-"))
        {
            document.load_pictures(folder);
        }
        let report = Report { name: &name, document: &document, book: &book };
        report.notes();
        let write = |out: &mut dyn Write| write(out, format, &book, &document, notation);
        let written = match self.output.as_deref().filter(|&path| path != Path::new("-")) {
            Some(path) => files::write_atomically(path, write),
            None => Ok(write(&mut io::BufWriter::new(io::stdout().lock()))?),
        };
        // It also explains why there was nothing to write.
        report.summary(format.and_then(Format::kind));
        written?;
        Ok(if self.strict && report.needs_attention() {
            ExitCode::FAILURE
        } else {
            ExitCode::SUCCESS
        })
    }

    /// What to write, unless it is the records of both games.
    fn format(&self) -> Result<Option<Format>> {
        let extension = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        let format = self.to.or_else(|| clap::ValueEnum::from_str(extension?, true).ok());
        if let Some((held, game)) =
            format.and_then(Format::kind).zip(self.game).filter(|(held, game)| held != game)
        {
            return Err(arguments::wrong_usage(format!(
                "that format is for {held}, but --game asks for {game}"
            )));
        }
        Ok(format)
    }

    /// Refuses an output that would take the place of an input.
    fn check_output(&self) -> Result<()> {
        let real = |path: Option<&PathBuf>| path?.canonicalize().ok();
        let output = real(self.output.as_ref());
        for (input, name) in
            [(Some(&self.book), "the book itself"), (self.fixes.as_ref(), "the fixes")]
        {
            if output.is_some() && real(input) == output {
                return Err(arguments::wrong_usage(format!(
                    "--output names {name}, which would be lost"
                )));
            }
        }
        Ok(())
    }

    /// The games are worth having even if the tables cannot be built.
    fn audit(&self, book: &mut Book, document: &Document, notation: Notation) {
        let has_draughts = book.games.iter().any(|game| game.kind() == GameKind::Draughts);
        let pieces = if self.prove && has_draughts {
            Some(tables::USUAL_PIECES)
        } else {
            book.ending_pieces(tables::USUAL_PIECES)
        };
        if let Some(Err(error)) = pieces.map(tables::ensure) {
            output::warning(format!("the endings are not all checked: {error:#}"));
        }
        let tables = tables::open();
        let auditor = Auditor::new(document, &tables, self.prove, notation);
        let bar = self.prove.then(|| progress::bar("Proving", Some(book.games.len() as u64)));
        book.games.par_iter_mut().for_each(|game| {
            auditor.audit(game);
            bar.iter().for_each(|bar| bar.inc(1));
        });
    }
}

impl Format {
    /// The one game that it can hold.
    fn kind(self) -> Option<GameKind> {
        match self {
            Format::Pgn => Some(GameKind::Chess),
            Format::Pdn => Some(GameKind::Draughts),
            Format::Html | Format::Json => None,
        }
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

/// The name and the bytes of a file. Of one past `limit`, just enough to show that.
fn read_file(path: &Path, limit: usize) -> Result<(String, Vec<u8>)> {
    let (mut input, mut bytes) = (Input::open(path)?, Vec::new());
    let read = input.by_ref().take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Input::failure(&input.name, error))?;
    Ok((input.name, bytes))
}

fn read_fixes(path: &Path) -> Result<Fixes> {
    const LARGEST: usize = 1 << 20;
    let (name, bytes) = read_file(path, LARGEST)?;
    ensure!(
        bytes.len() <= LARGEST,
        "cannot read the fixes in {name}: the file is larger than 1 MB, the limit"
    );
    fireside_record::decode(&bytes)
        .parse()
        .with_context(|| format!("cannot read the fixes in {name}"))
}

fn write(
    out: &mut dyn Write,
    format: Option<Format>,
    book: &Book,
    document: &Document,
    notation: Notation,
) -> Result<()> {
    match format {
        Some(Format::Json) => writeln!(out, "{}", json::text(&json::books::book(book, document)))?,
        Some(Format::Html) => out.write_all(edition::page(document, book, notation).as_bytes())?,
        _ => {
            let is_held =
                |game: &&Game| format.and_then(Format::kind).is_none_or(|kind| kind == game.kind());
            book.games
                .iter()
                .filter(is_held)
                .try_for_each(|game| write!(out, "{}", game.record()))?;
        }
    }
    Ok(out.flush()?)
}
