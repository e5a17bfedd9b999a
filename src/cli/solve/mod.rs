//! `fireside solve`.

mod collection;
mod wording;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use fireside_engine::proof::{self, LONGEST_MATE, Limits, Solution};
use fireside_game::{Game, GameKind, Rules, Side};

use super::kit::arguments::{self, Line};
use super::kit::board::Picture;
use super::kit::output::{self, STRONG};
use super::kit::{Context, progress, tables};
use crate::json;

const USUAL_TIME: Duration = Duration::from_secs(30);
/// A collection may hold hundreds of problems, and most proofs that can be found are found at once.
const USUAL_TIME_A_PROBLEM: Duration = Duration::from_secs(1);

/// Prove who wins, how soon, and by which moves
#[derive(clap::Args)]
#[command(override_usage = "fireside solve [OPTIONS] <POSITION> [MOVE]...\n       \
                            fireside solve [OPTIONS] --file <FILE>")]
pub struct Args {
    #[command(flatten)]
    line: Option<Line>,
    /// Chess: prove the shortest mate in up to N moves, and list every key
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(LONGEST_MATE)))]
    mate: Option<u32>,
    /// Check the Result tag of every problem in a PDN or PGN file (- for standard input)
    #[arg(long, conflicts_with_all = ["position", "moves", "mate"])]
    file: Option<PathBuf>,
    /// Give up after so many seconds [default: 30, or 1 for each problem of a file]
    #[arg(long, value_name = "SECONDS", value_parser = arguments::seconds)]
    time: Option<Duration>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let limits = |usual| Limits { time: self.time.or(Some(usual)), ..Limits::default() };
        let line = match (&self.file, &self.line) {
            (Some(file), _) => {
                return collection::check(file, limits(USUAL_TIME_A_PROBLEM), self.json);
            }
            (None, Some(line)) => line,
            (None, None) => return Err(arguments::wrong_usage("give a POSITION, or --file FILE")),
        };
        let limits = limits(USUAL_TIME);
        match (line.kind()?, self.mate) {
            (GameKind::Chess, mate) => {
                let game = line.game(context.notation)?;
                let solution = searching(|| match mate {
                    Some(moves) => proof::mate(game.position(), moves, limits),
                    None => proof::solve(game.position(), &tables::open(), limits),
                });
                self.report(&game, &solution, context)?;
            }
            (GameKind::Draughts, None) => {
                let game = line.game::<fireside_draughts::Position>(context.notation)?;
                let solution =
                    tables::consult(game.position().board().occupied().len(), |tables| {
                        searching(|| proof::solve(game.position(), tables, limits))
                    })?;
                self.report(&game, &solution, context)?;
            }
            (GameKind::Draughts, Some(_)) => {
                return Err(arguments::wrong_usage("--mate is for chess; draughts needs no limit"));
            }
        }
        Ok(ExitCode::SUCCESS)
    }

    fn report<R: Rules>(
        &self,
        game: &Game<R>,
        solution: &Solution<R>,
        context: &Context,
    ) -> Result<()> {
        match (self.json, self.mate) {
            (true, Some(moves)) => {
                output::json(&json::endings::mate(game.position(), solution, moves))?
            }
            (true, None) => output::json(&json::endings::solve(game.position(), solution))?,
            (false, _) => self.print(game, solution, context)?,
        }
        Ok(())
    }

    fn print<R: Rules>(
        &self,
        game: &Game<R>,
        solution: &Solution<R>,
        context: &Context,
    ) -> Result<()> {
        let (position, mut out) = (game.position(), output::stdout());
        let written = |mv| game.now().write(mv, context.notation);
        writeln!(out, "{}", Picture::of(game, Side::White).draw(context))?;
        writeln!(
            out,
            "{STRONG}{}{STRONG:#}",
            wording::verdict(position, solution.finding, self.mate)
        )?;
        if let Some(remark) = wording::remarks(position, solution, self.mate, written) {
            writeln!(out, "{}", output::wrapped(&remark))?;
        }
        if !solution.line.is_empty() {
            let line = game.now().write_line(solution.line.iter().copied(), context.notation);
            let label = if solution.finding.value().is_some() { "Best play" } else { "One way" };
            // A move keeps to the same line as its number.
            let bound = format!("{label}: {}", line.replace(". ", ".\u{a0}"));
            writeln!(out, "{}", output::wrapped(&bound).replace('\u{a0}', " "))?;
        }
        // A problem's other moves fail, and there is no more to say of them.
        let shown = solution
            .moves
            .iter()
            .filter(|(_, worth)| self.mate.is_none() || worth.outcome(position.turn()).is_some());
        let rows: Vec<_> =
            shown.map(|&(mv, worth)| (written(mv), wording::worth(worth, R::KIND))).collect();
        if let Some(width) = rows.iter().map(|(mv, _)| mv.chars().count()).max() {
            writeln!(out)?;
            rows.iter().try_for_each(|(mv, worth)| writeln!(out, "  {mv:width$}  {worth}"))?;
        }
        Ok(())
    }
}

fn searching<T>(search: impl FnOnce() -> T) -> T {
    let _spinner = progress::bar("Searching for a proof", None);
    search()
}
