//! `fireside tables`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_game::words;
use fireside_tables::{Census, MOST_PIECES, Material, Tables};
use indicatif::{DecimalBytes, HumanCount};

use super::kit::Context;
use super::kit::output::{self, STRONG};
use super::kit::tables::{QUICK_PIECES, build, open};
use crate::{files, json};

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
    pub fn run(self, _: &Context) -> Result<ExitCode> {
        let wanted = match self.action {
            Action::Build { pieces } => pieces,
            Action::Stats { .. } => QUICK_PIECES,
        };
        // Everything on hand is about to be counted, so it must all be sound.
        let tables = build(wanted.max(open().most_pieces()))?;
        let classes = tables.census()?;
        match self.action {
            Action::Stats { json: true } => output::json(&json::endings::tables(&classes))?,
            _ => print(&tables, &classes)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn print(tables: &Tables, classes: &[(Material, Census)]) -> Result<()> {
    let mut out = output::stdout();
    let row = |[pieces, positions, wins, losses, draws, longest, size]: [String; 7]| {
        format!(
            "{pieces:>6}{positions:>15}{wins:>15}{losses:>13}{draws:>13}{longest:>13}{size:>11}"
        )
    };
    let heading = ["Pieces", "Positions", "Won", "Lost", "Drawn", "Longest win", "Size"];
    writeln!(out, "{STRONG}{}{STRONG:#}", row(heading.map(String::from)))?;
    for pieces in 2..=tables.most_pieces() {
        let counts = classes.iter().filter(|(class, _)| class.pieces() == pieces).map(|(_, c)| c);
        let sum =
            |count: fn(&Census) -> u64| HumanCount(counts.clone().map(count).sum()).to_string();
        let longest = counts.clone().map(|census| census.longest_win).max().unwrap_or(0);
        let cells = [
            pieces.to_string(),
            sum(Census::positions),
            sum(|census| census.wins),
            sum(|census| census.losses),
            sum(|census| census.draws),
            format!("{longest} plies"),
            DecimalBytes(tables.bytes(pieces)).to_string(),
        ];
        writeln!(out, "{}", row(cells))?;
    }
    let folder = words::printable(&files::tables_folder().to_string_lossy());
    Ok(writeln!(out, "The tables are in {folder}.")?)
}
