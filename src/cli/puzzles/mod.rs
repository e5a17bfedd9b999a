//! `fireside puzzles`.

mod run;
mod sitting;
mod solver;
mod standing;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::practice::{Choice, Export, Paper, PuzzleFormat};
use fireside_app::{Error, Id};
use fireside_game::{GameKind, words};

pub use self::sitting::practise;
use super::kit::{Context, arguments, output};

/// Solve puzzles, or write them out as a worksheet
///
/// With no options it is today's practice: what is due, and then new puzzles near your rating. Type
/// `help` at a puzzle to see what you can ask for.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    task: Option<Task>,
    /// Only this game [default: the one last practised]
    #[arg(ignore_case = true, value_parser = arguments::game())]
    game: Option<GameKind>,
    /// Only this theme, such as fork or "mate in 1"; `puzzles standing` lists them
    #[arg(long, value_name = "TERM")]
    theme: Option<String>,
    /// Only the blunders of your own reviewed games
    #[arg(long)]
    mine: bool,
    /// Only those imported under this name, such as a book's problems
    #[arg(long, value_name = "NAME", conflicts_with = "mine")]
    from: Option<String>,
    /// Near this rating, and not your own
    #[arg(long, value_name = "N")]
    rating: Option<u16>,
    /// Solve as many as you can in three minutes
    #[arg(long, conflicts_with_all = ["theme", "mine", "from", "rating", "to", "output", "count"])]
    clock: bool,
    /// Write them out; pdf is a worksheet with the answers on its last page
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = arguments::one_of(&PuzzleFormat::ALL, PuzzleFormat::id))]
    to: Option<PuzzleFormat>,
    /// How many; 0 is all [default: 12 to write out]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many diagrams go on a page of a worksheet: 6 or 12 [default: 6]
    #[arg(long, value_name = "N")]
    per_page: Option<u8>,
    /// The size of a worksheet [default: a4]
    #[arg(long, ignore_case = true, value_parser = arguments::one_of(&Paper::ALL, Paper::id))]
    paper: Option<Paper>,
    /// The heading of a worksheet
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Add puzzles from a spreadsheet or Lichess's CSV, EPD, PGN or PDN, or the problems of a book
    Import {
        /// The files; - is standard input
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// The name to keep them under, for --from [default: that of each file]
        #[arg(long, value_name = "NAME")]
        collection: Option<String>,
    },
    /// Remove the puzzles that were imported under a name
    Remove {
        /// As `puzzles standing` lists it
        name: String,
    },
    /// Show your ratings, the themes, and what is due
    Standing {
        /// For programs
        #[arg(long)]
        json: bool,
    },
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let Args {
            task,
            game,
            theme,
            mine,
            from,
            rating,
            clock,
            to,
            count,
            output,
            per_page,
            paper,
            title,
        } = self;
        let choice = Choice { game: game.map(Id), theme, mine, rating, from, only: None };
        let is_written =
            output.is_some() || per_page.is_some() || paper.is_some() || title.is_some();
        match (task, to.or(output.as_deref().and_then(PuzzleFormat::of_file))) {
            (Some(task), _) => return task.run(context),
            (None, Some(PuzzleFormat::Pdf)) if output.is_none() && io::stdout().is_terminal() => {
                Err(Error::malformed("name the worksheet's file with -o, as in -o sheet.pdf"))?;
            }
            (None, Some(to)) => {
                let export = Export { to, count, per_page, paper: paper.map(Id), title };
                context.app.write_puzzles(&choice, &export, output.as_deref(), &context.job)?;
            }
            (None, None) if is_written => {
                Err(Error::malformed("say with --to what is to be written"))?
            }
            (None, None) if clock => run::against_the_clock(game, context)?,
            (None, None) => practise(choice, count, context)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Task {
    fn run(self, context: &Context) -> Result<ExitCode> {
        let Context { app, job, .. } = context;
        match self {
            Task::Import { files, collection } => {
                let mut is_sound = true;
                for file in files {
                    let report = app.import_puzzle_file(&file, collection.as_deref(), job);
                    job.check()?;
                    let Ok(report) = report.map_err(output::error) else {
                        is_sound = false;
                        continue;
                    };
                    for note in &report.notes {
                        output::error(format_args!(
                            "{}, line {}: {}",
                            file.display(),
                            note.line,
                            note.message
                        ));
                    }
                    is_sound &= report.faulty == 0;
                    output::say(report.message)?;
                }
                return Ok(output::status(is_sound));
            }
            Task::Remove { name } => {
                output::say(format_args!(
                    "Removed {}.",
                    words::count(app.remove_puzzles(&name)?.deleted, "puzzle")
                ))?;
            }
            Task::Standing { json: true } => output::json(&app.practice_standing()?)?,
            Task::Standing { json: false } => standing::print(&app.practice_standing()?)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
