//! `fireside report`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::builder::NonEmptyStringValueParser;
use fireside_app::practice::Choice;
use fireside_app::review::{Direction, GameReport, Report, ReportLine, ReportRequest, USUAL_GAMES};
use fireside_game::words;

use super::kit::Context;
use super::kit::output::{self, FAINT, GOOD, STRONG, WARY, say};
use super::puzzles;

/// How many lines are shown under each heading.
const COSTLIEST: usize = 8;
const WIDTH_OF_A_NAME: usize = 42;

/// Say which mistakes cost a player most, and whether they are getting rarer
///
/// Games that have not been reviewed are reviewed first, and their blunders become puzzles. A cost
/// is the share of a game's point that was given away, added up over the mistakes.
#[derive(clap::Args)]
pub struct Args {
    /// A PGN or PDN file to take the games from [default: the library]
    file: Option<PathBuf>,
    /// Whose games; those played against Fireside are under the name Human
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    player: String,
    /// How many of the games to take
    #[arg(long, value_name = "N", default_value_t = USUAL_GAMES)]
    latest: NonZeroUsize,
    /// Show the examples of this line of the report
    #[arg(long, value_name = "N", conflicts_with = "json")]
    line: Option<NonZeroUsize>,
    /// Solve that line's puzzles
    #[arg(long, alias = "practise", requires = "line")]
    practice: bool,
    /// For programs
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let Args { file, player, latest, line, practice, json } = self;
        let report = context
            .app
            .report(ReportRequest { player, latest: Some(latest), file }, &context.job)?;
        report.namesakes.iter().for_each(output::warning);
        let lines: Vec<_> = report
            .reports
            .iter()
            .flat_map(|of| parts(of).into_iter().flat_map(|it| it.1).map(move |line| (of, line)))
            .collect();
        match line.map(|number| lines.get(number.get() - 1)) {
            None if json => output::json(&report)?,
            None => print(&report)?,
            Some(None) => bail!("the report has only {}", words::count(lines.len(), "line")),
            Some(Some((of, line))) if !practice => print_examples(of, line)?,
            Some(Some((_, line))) if line.puzzles.is_empty() => {
                bail!("no mistake of that line made a puzzle")
            }
            Some(Some((_, line))) => {
                puzzles::practise(
                    Choice { only: Some(line.puzzles.join(",")), ..Choice::default() },
                    None,
                    context,
                )?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn parts(report: &GameReport) -> [(&'static str, &[ReportLine]); 3] {
    [("By kind", &report.kinds), ("By phase", &report.phases), ("By opening", &report.openings)]
        .map(|(heading, lines)| (heading, &lines[..lines.len().min(COSTLIEST)]))
}

fn print(Report { player, reports, .. }: &Report) -> Result<()> {
    let mut numbers = 1..;
    for report in reports {
        say(format_args!(
            "{STRONG}{}{STRONG:#}\n{}",
            words::printable(player),
            output::wrapped(&report.summary)
        ))?;
        for (heading, lines) in parts(report).into_iter().filter(|(_, lines)| !lines.is_empty()) {
            let heading = output::padded(heading, WIDTH_OF_A_NAME + 4);
            say(format_args!(
                "\n{STRONG}{heading}{STRONG:#}{FAINT} mistakes   cost  puzzles{FAINT:#}"
            ))?;
            for (line, number) in lines.iter().zip(&mut numbers) {
                let trend = match line.trend.verdict {
                    Direction::Rarer => format!("  {GOOD}rarer{GOOD:#}"),
                    Direction::Commoner => format!("  {WARY}commoner{WARY:#}"),
                    Direction::Steady | Direction::Unknown => String::new(),
                };
                let name = output::padded(&line.name, WIDTH_OF_A_NAME);
                let (mistakes, cost, puzzles) =
                    (line.examples.len(), line.cost, line.puzzles.len());
                say(format_args!("{number:2}  {name}{mistakes:9}{cost:7.1}{puzzles:9}{trend}"))?;
            }
        }
        let remedy = report.kinds.iter().find_map(|line| line.remedy);
        say(remedy.map(|it| format!("\n{}\n", output::wrapped(it))).unwrap_or_default())?;
    }
    say(format_args!(
        "{FAINT}--line N shows a line's examples, and with --practice sets its puzzles.{FAINT:#}"
    ))
}

fn print_examples(report: &GameReport, line: &ReportLine) -> Result<()> {
    say(format_args!("{STRONG}{}{STRONG:#}", line.name))?;
    line.remedy.map_or(Ok(()), |remedy| say(output::wrapped(remedy)))?;
    line.examples.iter().map(|&at| &report.mistakes[at]).try_for_each(|it| {
        say(format_args!(
            "\n{FAINT}Game {}: {}{FAINT:#}\n{}",
            it.number,
            it.title,
            output::wrapped(&it.text)
        ))
    })
}
