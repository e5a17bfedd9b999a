//! `fireside games list`.

use anyhow::Result;
use fireside_app::games::{self, Collections};
use fireside_game::words;

use super::filter::Filter;
use super::table;
use crate::cli::kit::Context;
use crate::cli::kit::output;

/// List or search the games, the newest first
#[derive(clap::Args)]
pub struct Args {
    /// Show at most N games, or all for 0
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: usize,
    /// List the collections instead
    #[arg(long, conflicts_with_all = ["Filter", "limit"])]
    collections: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filter: Filter,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        if self.collections {
            return print_collections(&context.app.collections()?, self.json);
        }
        let filter = games::Filter::from(self.filter);
        let found = context.app.list_games(
            &filter,
            0,
            if self.limit == 0 { usize::MAX } else { self.limit },
        )?;
        if self.json {
            return Ok(output::json(&found)?);
        }
        if !found.games.is_empty() {
            output::say(table::draw(&found.games, output::screen().map(|screen| screen.columns)))?;
        }
        let (shown, total) = (found.games.len(), words::count(found.total, "game"));
        let summary = match found.total {
            0 if filter.is_empty() => {
                "The library has no games yet. `play` keeps them here, and so does `games import`."
                    .into()
            }
            0 => "No game matches.".into(),
            all if all == shown => format!("{total}."),
            _ => format!("The newest {shown} of {total}; --limit 0 shows them all."),
        };
        output::remark(summary);
        Ok(())
    }
}

fn print_collections(all: &Collections, json: bool) -> Result<()> {
    if json {
        return Ok(output::json(all)?);
    }
    for collection in &all.collections {
        output::say(format_args!(
            "{:>7}  {}",
            collection.games,
            words::printable(&collection.name)
        ))?;
    }
    Ok(())
}
