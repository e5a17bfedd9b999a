//! `fireside solve`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use fireside_app::Error;
use fireside_app::scene::written_line;
use fireside_app::solve::{CheckedProblems, LONGEST_MATE, Proof, Solve};
use fireside_app::tables::MOST_PIECES;
use fireside_game::{Side, words};

use super::kit::arguments::{self, Line};
use super::kit::board::Picture;
use super::kit::output::{self, STRONG};
use super::kit::{Context, excerpt};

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
    #[arg(long, conflicts_with_all = ["position", "moves", "mate", "variant"])]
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
        let Args { line, mate, file, time, json } = self;
        if let Some(file) = file {
            let checked =
                context.app.check_problems(&file, time, &context.job, &mut excerpt::complain)?;
            if json { output::json(&checked) } else { print_problems(&checked) }?;
            return Ok(output::status(!checked.has_faulty_record));
        }
        let line = line.ok_or_else(|| Error::malformed("give a POSITION, or --file FILE"))?.into();
        let proof = context.app.solve(&Solve { line, mate, time }, &context.job)?;
        if json { output::json(&proof) } else { print_proof(&proof, context) }?;
        Ok(ExitCode::SUCCESS)
    }
}

fn print_proof(proof: &Proof, context: &Context) -> io::Result<()> {
    let mut out = output::stdout();
    writeln!(out, "{}", Picture::of(&proof.scene, Side::White).draw(context))?;
    writeln!(out, "{STRONG}{}{STRONG:#}", proof.verdict)?;
    for remark in proof.remark.iter().chain(&proof.values.caveat) {
        writeln!(out, "{}", output::wrapped(remark))?;
    }
    if !proof.play.is_empty() {
        let label = if proof.is_exact { "Best play" } else { "One way" };
        // A move keeps to the same line as its number.
        let bound = format!(
            "{label}: {}",
            written_line(&proof.play, context.notation).replace(". ", ".\u{a0}")
        );
        writeln!(out, "{}", output::wrapped(&bound).replace('\u{a0}', " "))?;
    }
    if let Some(width) = proof.choices.iter().map(|(mv, _)| mv.chars().count()).max() {
        writeln!(out)?;
        proof.choices.iter().try_for_each(|(mv, worth)| writeln!(out, "  {mv:width$}  {worth}"))?;
    }
    Ok(())
}

fn print_problems(CheckedProblems { problems, file, .. }: &CheckedProblems) -> io::Result<()> {
    let (mut out, file) = (output::stdout(), words::printable(file));
    for problem in problems {
        if let Some(complaint) = &problem.complaint {
            writeln!(out, "{file}:{}: {complaint}", problem.line)?;
        }
    }
    let with = |verdict| problems.iter().filter(move |it| it.result != "*" && it.right == verdict);
    let [right, wrong, unknown] =
        [Some(true), Some(false), None].map(|verdict| with(verdict).count());
    let unstated = match problems.len() - right - wrong - unknown {
        0 => String::new(),
        count => format!(", {count} without a result"),
    };
    let all = words::count(problems.len(), "problem");
    writeln!(
        out,
        "{STRONG}{all}: {right} right, {wrong} wrong, {unknown} unknown{unstated}.{STRONG:#}"
    )?;
    match with(None).filter(|problem| problem.is_in_largest_tables).count() {
        0 => Ok(()),
        count => writeln!(
            out,
            "`fireside tables build {MOST_PIECES}` would settle {count} of the unknown."
        ),
    }
}
