//! `fireside tables`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::tables::{Census, Class, MOST_PIECES};
use fireside_game::words;
use indicatif::{DecimalBytes, HumanCount};

use super::kit::Context;
use super::kit::output::{self, STRONG};

/// Build the draughts endgame tables, or see what they hold
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Build the tables of up to N pieces, and mend any that are damaged
    Build {
        /// The most pieces, of both sides together
        #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(2..=i64::from(MOST_PIECES)))]
        pieces: u32,
    },
    /// Count the wins, losses and draws in the tables on hand
    Stats {
        /// Print JSON, with the counts for each class of material
        #[arg(long)]
        json: bool,
    },
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let count = |pieces| context.app.count_tables(pieces, &context.job);
        match self.action {
            Action::Build { pieces } => print(&count(Some(pieces))?)?,
            Action::Stats { json: false } => print(&count(None)?)?,
            Action::Stats { json: true } => output::json(&count(None)?)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn print(Census { classes, sizes, folder }: &Census) -> Result<()> {
    let mut out = output::stdout();
    let row = |[pieces, positions, wins, losses, draws, longest, size]: [String; 7]| {
        format!(
            "{pieces:>6}{positions:>15}{wins:>15}{losses:>13}{draws:>13}{longest:>13}{size:>11}"
        )
    };
    let heading = ["Pieces", "Positions", "Won", "Lost", "Drawn", "Longest win", "Size"];
    writeln!(out, "{STRONG}{}{STRONG:#}", row(heading.map(String::from)))?;
    for &(pieces, bytes) in sizes {
        let counts = classes.iter().filter(|class| class.pieces == pieces);
        let sum =
            |count: fn(&Class) -> u64| HumanCount(counts.clone().map(count).sum()).to_string();
        let longest = counts.clone().map(|class| class.longest_win).max().unwrap_or(0);
        let cells = [
            pieces.to_string(),
            sum(|class| class.positions),
            sum(|class| class.win),
            sum(|class| class.loss),
            sum(|class| class.draw),
            format!("{longest} plies"),
            DecimalBytes(bytes).to_string(),
        ];
        writeln!(out, "{}", row(cells))?;
    }
    let folder = words::printable(&folder.to_string_lossy());
    Ok(writeln!(out, "The tables are in {folder}.")?)
}
