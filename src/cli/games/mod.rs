//! `fireside games`.

pub mod explore;
mod filter;
mod import;
mod list;
mod show;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::games::{GameId, RecordFormat, Selection};
use fireside_game::words;

use self::filter::Filter;
use super::kit::{Context, output};

/// List, search, show, import, export and delete the library's games
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    List(list::Args),
    Show(show::Args),
    Import(import::Args),
    /// Write games out as PGN or PDN
    Export {
        #[command(flatten)]
        choice: Choice,
        /// Only the games of chess, as PGN, or of draughts, as PDN [default: both]
        #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = None)]
        to: Option<Format>,
        /// Write to FILE. Games that a .pgn or .pdn cannot hold go to a file of the other kind beside it
        #[arg(short, long, value_name = "FILE", help_heading = None)]
        output: Option<PathBuf>,
    },
    /// Delete games, by their numbers or by a search
    Delete {
        #[command(flatten)]
        choice: Choice,
        /// Really delete every game that the search finds
        #[arg(long, help_heading = None)]
        yes: bool,
    },
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Pgn,
    Pdn,
}

/// Games named by number, or found by a search.
#[derive(clap::Args)]
struct Choice {
    /// The games' numbers, as `games list` shows them
    #[arg(value_name = "NUMBER", conflicts_with = "Filter")]
    ids: Vec<GameId>,
    #[command(flatten)]
    filter: Filter,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        match self.action {
            Action::List(args) => args.run(context)?,
            Action::Show(args) => args.run(context)?,
            Action::Import(args) => return args.run(context),
            Action::Export { choice, to, output } => {
                let to =
                    to.map(
                        |to| if to == Format::Pgn { RecordFormat::Pgn } else { RecordFormat::Pdn },
                    );
                context.app.export_to_file(&choice.into(), to, output.as_deref(), &context.job)?;
            }
            Action::Delete { choice, yes } => {
                let deleted = context.app.delete_games(&choice.into(), yes)?.deleted;
                output::say(format_args!("Deleted {}.", words::count(deleted, "game")))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl From<Choice> for Selection {
    fn from(Choice { ids, filter }: Choice) -> Selection {
        Selection { ids, filter: filter.into() }
    }
}
