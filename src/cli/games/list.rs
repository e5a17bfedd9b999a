//! `fireside games list`.

use std::io::{BufWriter, Write};

use anyhow::Result;
use fireside_game::words;
use textwrap::core::display_width;

use super::Filter;
use crate::cli::kit::Context;
use crate::cli::kit::output::{self, STRONG};
use crate::library::{Entry, Library, Search};

/// The table's headings, and the most characters shown under each.
const COLUMNS: [(&str, usize); 9] = [
    ("No.", 20),
    ("Game", 8),
    ("Date", 10),
    ("White", 22),
    ("Black", 22),
    ("Result", 7),
    ("Moves", 5),
    ("Opening", 30),
    ("Collection", 24),
];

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
        let library = Library::open_to_read()?;
        if self.collections {
            return print_collections(&library, self.json);
        }
        let search = self.filter.search(context)?;
        let found =
            library.list(&search, 0, if self.limit == 0 { usize::MAX } else { self.limit })?;
        if self.json {
            return Ok(output::json(&serde_json::to_value(found)?)?);
        }
        print_table(&found.games)?;
        let (shown, total) = (found.games.len(), words::count(found.total, "game"));
        let summary = match found.total {
            0 if search == Search::default() => {
                "The library has no games yet. `play` keeps them here, and so does `games import`."
                    .into()
            }
            0 => "No game matches.".into(),
            all if all == shown => format!("{total}."),
            _ => format!("The newest {shown} of {total}; --limit 0 shows them all."),
        };
        Ok(writeln!(anstream::stderr(), "{summary}")?)
    }
}

fn print_collections(library: &Library, json: bool) -> Result<()> {
    let collections = library.collections()?;
    if json {
        return Ok(output::json(&serde_json::json!({ "collections": collections }))?);
    }
    for collection in collections {
        writeln!(
            output::stdout(),
            "{:>7}  {}",
            collection.games,
            words::printable(&collection.name)
        )?;
    }
    Ok(())
}

fn print_table(games: &[Entry]) -> Result<()> {
    if games.is_empty() {
        return Ok(());
    }
    let headings = COLUMNS.map(|(heading, _)| heading.to_string());
    let rows: Vec<_> = games.iter().map(cells).collect();
    let widths: [usize; COLUMNS.len()] = std::array::from_fn(|column| {
        rows.iter().chain([&headings]).map(|row| display_width(&row[column])).max().unwrap_or(0)
    });
    let line = |row: &[String; COLUMNS.len()]| {
        let padded = |(cell, width): (&String, usize)| {
            format!("{cell}{}  ", " ".repeat(width - display_width(cell)))
        };
        row.iter().zip(widths).map(padded).collect::<String>().trim_end().to_string()
    };
    let mut out = BufWriter::new(output::stdout());
    writeln!(out, "{STRONG}{}{STRONG:#}", line(&headings))?;
    rows.iter().try_for_each(|row| writeln!(out, "{}", line(row)))?;
    Ok(out.flush()?)
}

fn cells(game: &Entry) -> [String; COLUMNS.len()] {
    let (id, moves) = (game.id.to_string(), game.plies.div_ceil(2).to_string());
    let Entry { date, white, black, result, opening, collection, .. } = game;
    let cells = [&id, game.kind.id(), date, white, black, result, &moves, opening, collection];
    std::array::from_fn(|column| shortened(cells[column], COLUMNS[column].1))
}

fn shortened(text: &str, most: usize) -> String {
    let text = words::printable(text);
    if text.chars().count() <= most {
        text
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}
