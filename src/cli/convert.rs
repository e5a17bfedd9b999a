//! `fireside convert`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::convert::{Convert, Form};
use fireside_game::words;

use super::kit::{Context, excerpt, output};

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

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let Args { files, to, output, check, threads } = self;
        let to = to.map(|format| match format {
            Format::Pgn | Format::Pdn => Form::Records,
            Format::Descriptive => Form::ScoreSheets,
            Format::Json => Form::Json,
        });
        let request = Convert { files, to: to.or(check.then_some(Form::Nothing)), output, threads };
        let done = context.app.convert(&request, &context.job, &mut excerpt::complain)?;
        let (games, faulty) = (words::count(done.games, "game"), done.faulty);
        let summary = match faulty {
            0 => format!("{games}, no faults"),
            _ if done.has_left_out => format!("{games}, {faulty} faulty and left out"),
            _ => format!("{games}, {faulty} faulty"),
        };
        if check {
            // A reader that has gone must not turn faulty games into a success.
            writeln!(io::stdout(), "{summary}").or_else(|failure| match failure.kind() {
                io::ErrorKind::BrokenPipe => Ok(()),
                _ => Err(failure),
            })?;
        } else if faulty > 0 || done.is_in_file {
            output::remark(summary);
        }
        Ok(output::status(faulty == 0))
    }
}
