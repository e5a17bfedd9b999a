//! `fireside analyse`.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use fireside_app::analysis::{Analyse, Analysis, Findings};
use fireside_app::scene::written_line;
use fireside_engine::Level;
use fireside_game::Notation;

use super::kit::output::{self, FAINT, STRONG};
use super::kit::{Context, arguments};

/// Give the engine's move, its score and the play that it expects
///
/// The score is for the side to move, in pawns or draughts men; #3 is a forced win in three moves.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    line: arguments::Line,
    /// How long to think [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// Think as this level plays, from 1 to 10
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// The same of a rough rating, from 500 to 2650
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = arguments::rating)]
    elo: Option<Level>,
    /// How many threads search at full strength
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Give so many of the best moves, each with its score and line
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "elo"], value_parser = clap::value_parser!(u16).range(1..=256))]
    lines: Option<u16>,
    /// Ask this engine, of those in `engines list`
    #[arg(long, value_name = "NAME", conflicts_with_all = ["level", "elo", "threads"])]
    engine: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let Args { line, time, level, elo, threads, lines, engine, json } = self;
        let request = Analyse {
            line: line.into(),
            time,
            level: level.or(elo),
            threads: threads.into(),
            lines: lines.unwrap_or(1).into(),
            engine,
        };
        let found = context.app.analyse(&request, &context.job)?;
        match (json, lines) {
            (true, Some(_)) => output::json(&found),
            (true, None) => output::json(&found.analysis),
            (false, _) => print(&found, context.notation),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}

fn print(Findings { analysis, lines }: &Findings, notation: Notation) -> io::Result<()> {
    let (Analysis { moves, verdict, depth, nodes, time, .. }, mut out) =
        (analysis, output::stdout());
    let Some(best) = moves.first() else { return writeln!(out, "{verdict}.") };
    writeln!(out, "Best for {}: {STRONG}{}{STRONG:#}", *best.side, best.names.written(notation))?;
    writeln!(out, "Score: {verdict}")?;
    if let Some(caveat) = &analysis.caveat {
        writeln!(out, "{}", output::wrapped(caveat))?;
    }
    writeln!(out, "{}", output::wrapped(&format!("Line: {}", written_line(moves, notation))))?;
    for other in lines.iter().skip(1) {
        let line = format!("Or ({}): {}", other.figure, written_line(&other.moves, notation));
        writeln!(out, "{}", output::wrapped(&line))?;
    }
    writeln!(out, "{FAINT}Depth {depth}, {nodes} nodes in {:.2} s{FAINT:#}", time.as_secs_f64())
}
