//! `fireside tables`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::tables::{Census, ChessEnding, Class, Family, MOST_PIECES};
use fireside_game::{GameKind, Variant, words};
use indicatif::{DecimalBytes, HumanCount};

use super::kit::output::{self, STRONG};
use super::kit::{Context, arguments};

/// Build the endgame tables, or see what they hold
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
        /// The game; chess goes up to four men
        #[arg(long, default_value = "draughts", value_parser = arguments::game())]
        game: GameKind,
        /// The losing game of draughts goes up to four pieces
        #[arg(long, conflicts_with = "game", value_parser = arguments::variant())]
        variant: Option<Variant>,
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
        let count = |family, pieces| context.app.count_tables(family, pieces, &context.job);
        match self.action {
            Action::Build { pieces, game, variant } => {
                print(&count(Family::new(game, variant.unwrap_or_default()), Some(pieces))?)?
            }
            Action::Stats { json: false } => print(&count(Family::Draughts, None)?)?,
            Action::Stats { json: true } => output::json(&count(Family::Draughts, None)?)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn print(Census { classes, losing, chess, folder }: &Census) -> Result<()> {
    print_draughts("Draughts", classes)?;
    print_draughts("The losing game", losing)?;
    print_chess(chess)?;
    output::say(format_args!("The tables are in {}.", words::printable(&folder.to_string_lossy())))
}

fn print_chess(endings: &[ChessEnding]) -> Result<()> {
    if endings.is_empty() {
        return Ok(());
    }
    let longest = |it: &ChessEnding| match it.longest_win.div_ceil(2) {
        0 => format!("{}\u{a0}none", it.name),
        moves => format!("{}\u{a0}{moves}", it.name),
    };
    let (count, bytes) =
        (words::count(endings.len(), "ending"), endings.iter().map(|it| it.bytes).sum());
    let all = output::wrapped(&endings.iter().map(longest).collect::<Vec<_>>().join(", "));
    let heading = format!(
        "{STRONG}Chess{STRONG:#}: {count}, in {}. The longest mate of each:",
        DecimalBytes(bytes)
    );
    output::say(format_args!("{heading}\n{}\n", all.replace('\u{a0}', " ")))
}

fn print_draughts(title: &str, classes: &[Class]) -> Result<()> {
    if classes.is_empty() {
        return Ok(());
    }
    let mut out = output::stdout();
    let row = |[pieces, positions, wins, losses, draws, longest, size]: [String; 7]| {
        format!(
            "{pieces:>6}{positions:>15}{wins:>15}{losses:>13}{draws:>13}{longest:>13}{size:>11}"
        )
    };
    let heading = ["Pieces", "Positions", "Won", "Lost", "Drawn", "Longest win", "Size"];
    writeln!(out, "{STRONG}{title}\n{}{STRONG:#}", row(heading.map(String::from)))?;
    for counts in classes.chunk_by(|one, other| one.pieces == other.pieces) {
        let (pieces, counts) = (counts[0].pieces, counts.iter());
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
            DecimalBytes(counts.map(|class| class.bytes).sum()).to_string(),
        ];
        writeln!(out, "{}", row(cells))?;
    }
    Ok(writeln!(out)?)
}
