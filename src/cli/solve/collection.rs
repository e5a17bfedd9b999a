//! `fireside solve --file`: are the results that a collection of problems gives the true ones?

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use fireside_engine::proof::{self, Finding, Limits};
use fireside_game::{GameKind, Outcome, Rules, Side, words};
use fireside_record::{Entry, Reader};
use fireside_tables::{MOST_PIECES, Tables};
use rayon::prelude::*;
use serde_json::json;

use super::wording;
use crate::cli::kit::input::Input;
use crate::cli::kit::output::{self, STRONG};
use crate::cli::kit::{excerpt, progress, tables};
use crate::json;

/// A position that is set up in a record, and the result that it is said to have.
struct Problem {
    line: usize,
    name: Option<String>,
    kind: GameKind,
    fen: String,
    to_move: Side,
    pieces: u32,
    stated: Option<Outcome>,
}

impl Problem {
    fn of(entry: &Entry) -> Option<Problem> {
        for_game!(entry.record.kind(), R => {
            let record = entry.record.as_record::<R>()?;
            let start = record.tree.start().position();
            (start.key() != R::start().key()).then(|| Problem {
                line: entry.line,
                name: record.tags.known("Event").map(Into::into),
                kind: R::KIND,
                fen: start.fen(),
                to_move: start.turn(),
                pieces: start.men().len() as u32,
                stated: record.outcome,
            })
        })
    }

    fn prove(&self, tables: &Tables, limits: Limits) -> Result<Finding> {
        for_game!(self.kind, R => Ok(proof::outcome(&R::from_fen(&self.fen)?, tables, limits)))
    }

    /// Whether the stated result is the true one, if there is one and that can be told.
    fn is_right(&self, finding: Finding) -> Option<bool> {
        let wrong = finding.excludes(self.stated?, self.to_move);
        (wrong || finding.outcome(self.to_move).is_some()).then_some(!wrong)
    }

    /// The line that lists it, unless its result is right or might be.
    fn complaint(&self, finding: Finding) -> Option<String> {
        let truth = wording::truth(finding, self.to_move, self.kind)?;
        let name = self.name.as_ref().map_or(String::new(), |name| words::excerpt(name) + ": ");
        let meaning = match self.stated {
            None => return Some(format!("{name}no result is given; {truth}")),
            Some(_) if self.is_right(finding) != Some(false) => return None,
            Some(Outcome::Win(side)) => format!("a win for {side}"),
            Some(Outcome::Draw) => "a draw".into(),
        };
        Some(format!("{name}given as {meaning} ({}), but {truth}", self.stated?.score(self.kind)))
    }

    fn json(&self, finding: Finding) -> serde_json::Value {
        json!({
            "line": self.line,
            "name": self.name,
            "fen": self.fen,
            "result": self.stated.map_or("*", |outcome| outcome.score(self.kind)),
            "right": self.is_right(finding),
            "value": finding.id(),
            "plies": json::endings::plies(finding),
        })
    }
}

/// Proves what it can of each problem, on all cores. Only a faulty record is a failure.
pub fn check(path: &Path, limits: Limits, as_json: bool) -> Result<ExitCode> {
    let input = Input::open(path)?;
    let name = input.name.clone();
    let (mut problems, mut faulty) = (Vec::new(), false);
    for entry in Reader::new(input) {
        let entry = entry.map_err(|error| Input::failure(&name, error))?;
        excerpt::report_entry(&name, &entry);
        faulty |= entry.fault.is_some();
        problems.extend(Problem::of(&entry));
    }
    anyhow::ensure!(
        !problems.is_empty(),
        "{name} has no problem: no record sets up a position with a FEN tag"
    );

    let prove_all = |tables: &Tables| -> Result<Vec<Finding>> {
        let bar = progress::bar("Solving", Some(problems.len() as u64));
        let prove = |problem: &Problem| problem.prove(tables, limits).inspect(|_| bar.inc(1));
        problems.par_iter().with_max_len(1).map(prove).collect()
    };
    let draughts = problems.iter().filter(|problem| problem.kind == GameKind::Draughts);
    let findings = match draughts.map(|problem| problem.pieces).max() {
        Some(pieces) => tables::consult(pieces, prove_all)??,
        None => prove_all(&tables::open())?,
    };
    let solved: Vec<(Problem, Finding)> = problems.into_iter().zip(findings).collect();
    if as_json {
        let problems: Vec<_> =
            solved.iter().map(|(problem, finding)| problem.json(*finding)).collect();
        output::json(&json!({ "problems": problems }))?;
    } else {
        print(&words::printable(&name), &solved)?;
    }
    Ok(if faulty { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn print(file: &str, solved: &[(Problem, Finding)]) -> Result<()> {
    let mut out = output::stdout();
    for (problem, finding) in solved {
        if let Some(complaint) = problem.complaint(*finding) {
            writeln!(out, "{file}:{}: {complaint}", problem.line)?;
        }
    }
    let with = |verdict| {
        solved
            .iter()
            .filter(move |(p, finding)| p.stated.is_some() && p.is_right(*finding) == verdict)
    };
    let [right, wrong, unknown] =
        [Some(true), Some(false), None].map(|verdict| with(verdict).count());
    let unstated = match solved.len() - right - wrong - unknown {
        0 => String::new(),
        count => format!(", {count} without a result"),
    };
    let problems = words::count(solved.len(), "problem");
    writeln!(
        out,
        "{STRONG}{problems}: {right} right, {wrong} wrong, {unknown} unknown{unstated}.{STRONG:#}"
    )?;
    match with(None)
        .filter(|(p, _)| p.kind == GameKind::Draughts && p.pieces == MOST_PIECES)
        .count()
    {
        0 => {}
        count => writeln!(
            out,
            "`fireside tables build {MOST_PIECES}` would settle {count} of the unknown."
        )?,
    }
    Ok(())
}
