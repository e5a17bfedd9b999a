//! `fireside bench`.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::analysis::Work;
use fireside_game::GameKind;

use super::kit::{Context, output};

/// Search some fixed positions, to measure the engine
///
/// Prints the work done at each game, and then the total of nodes alone on the last line. With one
/// thread that number is the same on every machine, and changes only when the search does.
#[derive(clap::Args)]
pub struct Args {
    /// How many plies deep [default: 14 at chess and 18 at draughts]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    depth: Option<u32>,
    /// How many threads search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let mut out = output::stdout();
        let mut total = 0;
        for kind in GameKind::BOTH {
            let Work { nodes, time } = context.app.bench(kind, self.depth, self.threads.into());
            let seconds = time.as_secs_f64();
            let speed = nodes as f64 / seconds;
            writeln!(out, "{kind}: {nodes} nodes in {seconds:.2} s, {speed:.0} a second")?;
            total += nodes;
        }
        writeln!(out, "{total}")?;
        Ok(ExitCode::SUCCESS)
    }
}
