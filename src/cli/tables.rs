//! `fireside tables`, and the user's tables for the other commands.

use std::io::Write;
use std::process::ExitCode;
use std::sync::{Arc, LazyLock};
use std::thread;

use anyhow::Result;
use fireside_tables::{Census, MOST_PIECES, Material, Tables};
use indicatif::{DecimalBytes, HumanCount};

use super::kit::output::{self, STRONG};
use super::kit::{Context, progress};
use crate::{files, json};

/// Tables of so many pieces take a moment, and are built whenever they might be of use.
pub const QUICK_PIECES: u32 = 4;
/// Tables of so many take some seconds, and are built when a position needs them.
pub const USUAL_PIECES: u32 = 5;

/// The user's tables as they stand, shared by the whole program. This never builds or waits.
pub fn open() -> Arc<Tables> {
    static TABLES: LazyLock<Arc<Tables>> =
        LazyLock::new(|| Arc::new(Tables::open(files::tables_folder())));
    TABLES.clone()
}

/// The user's tables, once those for a position of so many `pieces` are built, with a progress
/// bar. Unasked, that is never more than [`USUAL_PIECES`].
pub fn ensure(pieces: u32) -> Result<Arc<Tables>> {
    build(pieces.clamp(QUICK_PIECES, USUAL_PIECES))
}

/// Puts a `question` to the tables for so many `pieces`. Those of more than [`USUAL_PIECES`] are
/// too large to check beforehand, so if they prove damaged they are mended and it is put again.
pub fn consult<T>(pieces: u32, question: impl Fn(&Tables) -> T) -> Result<T> {
    let tables = ensure(pieces)?;
    let on_hand = tables.most_pieces();
    let answer = question(&tables);
    if tables.most_pieces() >= on_hand {
        return Ok(answer);
    }
    output::warning("an endgame table is damaged, and will be built again");
    Ok(question(&*build(on_hand)?))
}

/// The user's tables at once, for play. The small ones appear in them as soon as they are built.
pub fn open_and_build_behind() -> Arc<Tables> {
    // A game goes on without tables, so a failure is left for a command that needs them to report.
    thread::spawn(|| open().ensure(QUICK_PIECES, |_| {}));
    open()
}

fn build(pieces: u32) -> Result<Arc<Tables>> {
    let (tables, mut bar) = (open(), None);
    tables.ensure(pieces, |progress| {
        let doing = || format!("Building the endgame tables for {pieces} pieces");
        bar.get_or_insert_with(|| progress::bar(doing(), Some(progress.total)))
            .set_position(progress.done);
    })?;
    Ok(tables)
}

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
    writeln!(out, "The tables are in {}.", files::tables_folder().display())?;
    Ok(())
}
