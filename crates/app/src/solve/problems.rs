//! Are the results that a collection of problems gives the true ones?

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fireside_engine::proof::{self, Finding, Limits};
use fireside_game::{GameKind, Outcome, Side, Variant, words};
use fireside_record::{Reader, Record};
use fireside_tables::{Family, Tabled, Tables, Value, Wanted};
use rayon::prelude::*;
use serde::Serialize;

use super::wording;
use crate::app::App;
use crate::error::{Error, Result};
use crate::files::{Input, each_member};
use crate::job::Job;
use crate::record::{self, OnComplaint};
use crate::tables::{MOST_PIECES, USUAL_PIECES, for_search};
use crate::{dispatch, scene};

/// A collection may hold hundreds of problems, and most proofs that can be found are found at once.
const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Serialize)]
pub struct CheckedProblems {
    pub problems: Vec<CheckedProblem>,
    /// What to call their file.
    #[serde(skip)]
    pub file: String,
    #[serde(skip)]
    pub has_faulty_record: bool,
}

#[derive(Serialize)]
pub struct CheckedProblem {
    pub line: usize,
    name: Option<String>,
    fen: String,
    /// As the record states it.
    pub result: &'static str,
    /// Whether that is the true one, if there is one and that can be told.
    pub right: Option<bool>,
    value: &'static str,
    plies: Option<u32>,
    /// What is to be said of it, unless its result is right or might be.
    #[serde(skip)]
    pub complaint: Option<String>,
    /// Whether the largest tables hold it.
    #[serde(skip)]
    pub is_in_largest_tables: bool,
}

/// A position that is set up in a record, and the result that it is said to have.
struct Problem {
    line: usize,
    name: Option<String>,
    kind: GameKind,
    fen: String,
    variant: Variant,
    to_move: Side,
    tables: Wanted,
    is_in_largest_tables: bool,
    stated: Option<Outcome>,
}

impl App {
    /// Proves what it can of each problem of a file, on all cores, in so much `time` for each.
    pub fn check_problems(
        &self,
        path: &Path,
        time: Option<Duration>,
        job: &Job,
        complain: OnComplaint,
    ) -> Result<CheckedProblems> {
        let (input, limits) =
            (Input::named(path)?, Limits { time: time.or(Some(USUAL_TIME)), ..Limits::default() });
        let (mut problems, mut has_faulty_record) = (Vec::new(), false);
        each_member(&input.name, input.open()?, &mut |name, file| {
            for entry in Reader::new(file) {
                let entry = input.reading(entry)?;
                record::complaints(&entry).for_each(|complaint| complain(name, &complaint));
                has_faulty_record |= entry.fault.is_some();
                problems
                    .extend(for_record!(&entry.record, record => Problem::of(record, entry.line)));
            }
            Ok(())
        })?;
        if problems.is_empty() {
            let name = input.name;
            return Err(Error::refused(format!(
                "{name} has no problem: no record sets up a position with a FEN tag"
            )));
        }
        let prove_all = |tables: &Tables| -> Result<Vec<CheckedProblem>> {
            let (stage, done) = (job.stage("Solving"), AtomicU64::new(0));
            let prove = |problem: &Problem| {
                job.check()?;
                let finding = for_game!(problem.kind, R => proof::outcome(&dispatch::read_position::<R>(&problem.fen, problem.variant)?, tables, limits));
                let _ =
                    stage.reach(done.fetch_add(1, Ordering::Relaxed) + 1, problems.len() as u64);
                Ok(problem.checked(finding))
            };
            problems.par_iter().with_max_len(1).map(prove).collect()
        };
        let wanted = problems.iter().map(|problem| problem.tables.clone()).collect();
        Ok(CheckedProblems {
            problems: self.consult_tables(&wanted, job, prove_all)??,
            file: input.name,
            has_faulty_record,
        })
    }
}

impl Problem {
    fn of<R: Tabled>(record: &Record<R>, line: usize) -> Option<Problem> {
        let start = record.tree.start().position();
        (start.men() != R::start().men() || start.turn() != R::start().turn()).then(|| Problem {
            line,
            name: record.tags.known("Event").map(Into::into),
            kind: R::KIND,
            fen: start.fen(),
            to_move: start.turn(),
            variant: start.variant(),
            tables: for_search(start, USUAL_PIECES),
            is_in_largest_tables: (Family::of(start), start.pieces())
                == (Family::Draughts, MOST_PIECES),
            stated: record.outcome,
        })
    }

    fn checked(&self, finding: Finding) -> CheckedProblem {
        CheckedProblem {
            line: self.line,
            name: self.name.clone(),
            fen: self.fen.clone(),
            result: scene::result(self.stated, self.kind),
            right: self.is_right(finding),
            value: finding.id(),
            plies: finding.value().and_then(Value::plies),
            complaint: self.complaint(finding),
            is_in_largest_tables: self.is_in_largest_tables,
        }
    }

    fn is_right(&self, finding: Finding) -> Option<bool> {
        let wrong = finding.excludes(self.stated?, self.to_move);
        (wrong || finding.outcome(self.to_move).is_some()).then_some(!wrong)
    }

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
}
