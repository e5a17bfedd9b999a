//! The command line: a file for each command, and `kit` for what they share.

mod analyse;
mod bench;
mod completions;
mod config;
mod convert;
mod engines;
mod explain;
mod games;
mod kit;
mod learn;
mod manual;
mod perft;
mod play;
mod puzzles;
mod read;
mod report;
mod review;
mod serve;
mod show;
mod solve;
mod tables;
mod terms;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use fireside_app::{Error, ErrorKind};
use fireside_game::Notation;

use self::kit::{Context, arguments, output};

const WRONG_USAGE: u8 = 2;
const CONVENTIONS: &str = "Results go to standard output, and all else to standard error. The exit \
    status is 0 for success, 1 for refused or faulty input, and 2 for wrong usage.\n\n\
    Games, progress and endgame tables are kept in the platform's data folder, or in \
    FIRESIDE_HOME if that is set.";

/// Chess and English draughts as the classic primers teach them.
///
/// With no command, starts the web app.
#[derive(Parser)]
#[command(name = "fireside", version, max_term_width = 100, after_long_help = CONVENTIONS)]
struct Cli {
    /// How chess moves and squares are written [default: descriptive, or as set by `config`]
    #[arg(long, global = true, display_order = 100, value_parser = arguments::one_of(&Notation::BOTH, Notation::id))]
    notation: Option<Notation>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Learn(learn::Args),
    Puzzles(puzzles::Args),
    Terms(terms::Args),
    Show(show::Args),
    Explain(explain::Args),
    Analyse(analyse::Args),
    Solve(solve::Args),
    Review(review::Args),
    Report(report::Args),
    Read(read::Args),
    Convert(convert::Args),
    Games(games::Args),
    Explore(games::explore::Args),
    Engines(engines::Args),
    Config(config::Args),
    Tables(tables::Args),
    Perft(perft::Args),
    Bench(bench::Args),
    Manual(manual::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self, context: &Context) -> Result<ExitCode> {
        match self {
            Command::Serve(args) => args.run(context),
            Command::Play(args) => args.run(context),
            Command::Learn(args) => args.run(context),
            Command::Puzzles(args) => args.run(context),
            Command::Terms(args) => args.run(context),
            Command::Show(args) => args.run(context),
            Command::Explain(args) => args.run(context),
            Command::Analyse(args) => args.run(context),
            Command::Solve(args) => args.run(context),
            Command::Review(args) => args.run(context),
            Command::Report(args) => args.run(context),
            Command::Read(args) => args.run(context),
            Command::Convert(args) => args.run(context),
            Command::Games(args) => args.run(context),
            Command::Explore(args) => args.run(context),
            Command::Engines(args) => args.run(context),
            Command::Config(args) => args.run(context),
            Command::Tables(args) => args.run(context),
            Command::Perft(args) => args.run(context),
            Command::Bench(args) => args.run(context),
            Command::Manual(args) => args.run(Cli::command()),
            Command::Completions(args) => args.run(Cli::command()),
        }
    }
}

/// Runs the command given, and exits with 0 for success, 1 for faulty input and 2 for wrong usage.
pub fn main() -> ExitCode {
    // Windows' shells leave `*.pgn` for the program to expand.
    let matches = Cli::command().get_matches_from(wild::args_os());
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|usage| usage.exit());
    let may_be_double_click = cfg!(windows) && std::env::args_os().len() == 1;
    let command = cli.command.unwrap_or_else(|| Command::Serve(serve::Args::default()));
    command.run(&Context::new(cli.notation)).unwrap_or_else(|error| {
        let status = report(error, &matches);
        if may_be_double_click {
            keep_window_open();
        }
        status
    })
}

/// The window that a double click opens is closed with the program, before an error can be read.
fn keep_window_open() {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        output::remark("Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

fn report(error: anyhow::Error, matches: &ArgMatches) -> ExitCode {
    // An input or output error with no more said of it is one of printing.
    let error = match error.chain().count() {
        1 => {
            error.downcast::<io::Error>().map_or_else(|other| other, |why| Error::from(why).into())
        }
        _ => error,
    };
    let wants_json = matches
        .subcommand()
        .is_some_and(|(_, args)| matches!(args.try_get_one("json"), Ok(Some(true))));
    match error.downcast_ref::<Error>().map(|error| (error.kind(), error)) {
        // Whoever was reading has seen enough.
        Some((ErrorKind::OutputClosed, _)) => return ExitCode::SUCCESS,
        Some((ErrorKind::Malformed | ErrorKind::Inconsistent, _)) => {
            output::error(error);
            return ExitCode::from(WRONG_USAGE);
        }
        Some((ErrorKind::Unlawful(_), error))
            if wants_json && output::json(&error.failure()).is_ok() => {}
        _ => output::error(format_args!("{error:#}")),
    }
    ExitCode::FAILURE
}
