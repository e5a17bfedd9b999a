//! `fireside convert`.

mod in_order;

use std::fmt::Write as _;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, thread};

use anyhow::{Result, ensure};
use fireside_game::{Notation, words};
use fireside_record::{Batch, Batches, Entry};
use indicatif::ProgressBar;

use super::kit::input::Input;
use super::kit::{Context, excerpt, output, progress};
use crate::{files, json};

/// Check and rewrite files of games, in PGN or PDN
///
/// Chess is told from draughts by content, and moves may be in any notation. A faulty game is
/// reported with its place, and the sound ones are still written.
#[derive(clap::Args)]
pub struct Args {
    /// The files to read; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// What to write [default: json for -o FILE.json, else pgn for chess and pdn for draughts]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Only check the games, and count them
    #[arg(long, conflicts_with_all = ["to", "output"])]
    check: bool,
    /// How many threads share the work [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Portable Game Notation; a draughts game is still written as PDN
    Pgn,
    /// Portable Draughts Notation; a chess game is still written as PGN
    Pdn,
    /// A score sheet in two columns, as a book prints it
    Descriptive,
    /// Every game, faulty ones too, for a program to read
    Json,
}

/// What has become of one batch of games.
#[derive(Default)]
struct Converted {
    text: String,
    tally: Tally,
    complaints: String,
}

#[derive(Default)]
struct Tally {
    games: usize,
    faulty: usize,
}

impl Args {
    pub fn run(self, _: &Context) -> Result<ExitCode> {
        let size = self.total_size()?;
        let bar = progress::bar(if self.check { "Checking" } else { "Converting" }, size);
        let target = self.output.as_deref().filter(|&path| path != Path::new("-"));
        let tally = match target {
            Some(path) => files::write_atomically(path, |out| {
                let tally = self.convert(out, &bar)?;
                let loses_games = tally.faulty > 0 && self.reads(path);
                ensure!(!loses_games, "its faulty games would be lost, so it is left as it was");
                Ok(tally)
            })?,
            None => self.convert(&mut io::stdout().lock(), &bar)?,
        };
        drop(bar);
        if tally.games == 0 {
            output::warning("no game was found");
        }
        let (games, faulty) = (words::count(tally.games, "game"), tally.faulty);
        let summary = match faulty {
            0 => format!("{games}, no faults"),
            _ if self.check || self.format() == Format::Json => format!("{games}, {faulty} faulty"),
            _ => format!("{games}, {faulty} faulty and left out"),
        };
        if self.check {
            // A reader that has gone must not turn faulty games into a success.
            writeln!(io::stdout(), "{summary}").or_else(|failure| match failure.kind() {
                io::ErrorKind::BrokenPipe => Ok(()),
                _ => Err(failure),
            })?;
        } else if faulty > 0 || target.is_some() {
            output::remark(summary);
        }
        Ok(if faulty == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn format(&self) -> Format {
        let extension = self.output.as_deref().and_then(Path::extension);
        let is_json = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        self.to.unwrap_or(if is_json { Format::Json } else { Format::Pgn })
    }

    /// Also finds a missing file before anything is written. A pipe is not opened twice.
    fn total_size(&self) -> Result<Option<u64>> {
        let size = |path: &PathBuf| match fs::metadata(path) {
            Ok(found) if !found.is_file() && !found.is_dir() => Ok(None),
            _ => Ok(Input::open(path)?.size),
        };
        self.files.iter().map(size).sum()
    }

    fn reads(&self, path: &Path) -> bool {
        let real = |path: &Path| fs::canonicalize(path).ok();
        real(path)
            .is_some_and(|path| self.files.iter().any(|file| real(file).as_ref() == Some(&path)))
    }

    fn convert(&self, out: &mut dyn Write, bar: &ProgressBar) -> Result<Tally> {
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let threads = self.threads.unwrap_or_else(cores);
        let (is_json, mut tally) = (self.format() == Format::Json, Tally::default());
        out.write_all(if is_json { br#"{"games":["# } else { b"" })?;
        for path in &self.files {
            let input = Input::open(path)?;
            let name = input.name.clone();
            let work = |batch: io::Result<Batch>| batch.map(|batch| self.batch(&batch, &name));
            in_order::map(Batches::new(bar.wrap_read(input)), threads, work, |done| {
                let done = done.map_err(|error| Input::failure(&name, error))?;
                if !done.complaints.is_empty() {
                    bar.suspend(|| excerpt::print(&done.complaints));
                }
                let first_comma = usize::from(is_json && tally.games == 0 && done.tally.games > 0);
                out.write_all(&done.text.as_bytes()[first_comma..])?;
                tally.games += done.tally.games;
                tally.faulty += done.tally.faulty;
                Ok(())
            })?;
        }
        out.write_all(if is_json { b"]}\n" } else { b"" })?;
        Ok(tally)
    }

    fn batch(&self, batch: &Batch, file: &str) -> Converted {
        let mut done = Converted::default();
        if self.check {
            batch.check().iter().for_each(|entry| done.count(entry, file));
            return done;
        }
        for entry in batch.read() {
            done.count(&entry, file);
            let written = match self.format() {
                Format::Json => {
                    write!(done.text, ",{}", json::text(&json::records::entry(&entry, file)))
                }
                _ if entry.fault.is_some() => continue,
                Format::Pgn | Format::Pdn => write!(done.text, "{}", entry.record),
                Format::Descriptive => {
                    done.text.write_str(&entry.record.score_sheet(Notation::Descriptive))
                }
            };
            written.expect("a string can be written to");
        }
        done
    }
}

impl Converted {
    fn count<T>(&mut self, entry: &Entry<T>, file: &str) {
        self.tally.games += 1;
        self.tally.faulty += usize::from(entry.fault.is_some());
        self.complaints += &excerpt::complaints(file, entry);
    }
}
