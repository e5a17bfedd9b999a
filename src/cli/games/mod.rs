//! `fireside games`.

mod filter;
mod import;
mod list;
mod table;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use fireside_game::words;

use self::filter::Filter;
use super::kit::arguments::wrong_usage;
use super::kit::{Context, output};
use crate::files;
use crate::library::{GameId, Library, Search};

/// List, search, import, export and delete the library's games
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    List(list::Args),
    Import(import::Args),
    /// Write games out as PGN or PDN
    Export {
        #[command(flatten)]
        choice: Choice,
        /// Write to FILE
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
            Action::Import(args) => return args.run(),
            Action::Export { choice, output } => choice.export(output, context)?,
            Action::Delete { choice, yes } => choice.delete(yes, context)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Choice {
    fn export(self, path: Option<PathBuf>, context: &Context) -> Result<()> {
        let library = Library::open_to_read()?;
        self.ids.iter().try_for_each(|&id| library.game(id).map(drop))?;
        let search = self.filter.search(context)?;
        let ids = if self.ids.is_empty() { library.find(&search)? } else { self.ids };
        if ids.is_empty() {
            bail!("there is no game to export");
        }
        let kinds = match path.filter(|path| path.as_os_str() != "-") {
            Some(path) => files::write_atomically(&path, |out| library.export(&ids, out))?,
            None => library.export(&ids, &mut BufWriter::new(io::stdout().lock()))?,
        };
        if kinds.len() > 1 {
            output::warning(
                "this is both chess and draughts, which only Fireside reads from one file; --game chooses one",
            );
        }
        Ok(())
    }

    fn delete(mut self, confirmed: bool, context: &Context) -> Result<()> {
        let search = self.filter.search(context)?;
        if self.ids.is_empty() && search == Search::default() {
            return Err(wrong_usage("name the games to delete, by their numbers or by a search"));
        }
        let library = Library::open()?;
        if self.ids.is_empty() {
            self.ids = library.find(&search)?;
            match self.ids.len() {
                0 => bail!("no game matches"),
                _ if confirmed => {}
                found => bail!("that is {}; add --yes to delete", words::count(found, "game")),
            }
        }
        self.ids.sort_unstable();
        self.ids.dedup();
        library.delete_games(&self.ids)?;
        Ok(writeln!(output::stdout(), "Deleted {}.", words::count(self.ids.len(), "game"))?)
    }
}
