//! `fireside explore`.

use std::process::ExitCode;

use anyhow::Result;
use fireside_app::games::{Exploration, ExploredMove};
use fireside_game::words;

use super::filter::Filter;
use super::table;
use crate::cli::kit::output::{self, STRONG, padded, say};
use crate::cli::kit::{Context, arguments};

/// Show what is played in a position in the library's games, and how it scores
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    line: arguments::Line,
    /// List this many of the games, the newest
    #[arg(long, value_name = "N", default_value_t = 8)]
    limit: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: Filter,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let found = context.app.explore(&self.line.into(), self.filter.into(), self.limit)?;
        if self.json {
            output::json(&found)?
        } else {
            print(&found, context)?
        }
        if !found.books_left_out.is_empty() {
            let books = words::count(found.books_left_out.len(), "book");
            output::remark(format_args!(
                "The games of {books} are not in the library: the Books page puts them there."
            ));
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn print(
    Exploration { games, opening, moves, listed, .. }: &Exploration,
    context: &Context,
) -> Result<()> {
    let name = opening.as_ref().map(|opening| format!("{}: ", opening.name)).unwrap_or_default();
    say(format_args!("{name}{} with this position.", words::count(*games, "game")))?;
    if !moves.is_empty() {
        say(format_args!(
            "\n{STRONG}Move            Games  White  Draws  Black  Opening{STRONG:#}"
        ))?;
    }
    for ExploredMove { mv, results, opening } in moves {
        let counts = [results.white, results.draws, results.black];
        let shares = counts.map(|count| match counts.iter().sum::<u32>() {
            0 => format!("{:>7}", "-"),
            finished => format!("{:>6.0}%", 100.0 * f64::from(count) / f64::from(finished)),
        });
        let (name, opening) =
            (padded(mv.names.written(context.notation), 12), opening.unwrap_or_default());
        say(format!("{name}{:>9}{}  {opening}", results.games, shares.concat()).trim_end())?;
    }
    if listed.is_empty() {
        return Ok(());
    }
    say(format_args!("\n{}", table::draw(listed, output::screen().map(|screen| screen.columns))))
}
