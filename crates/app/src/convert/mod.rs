//! Checking and rewriting files of games.

mod in_order;

use std::fmt::Write as _;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use fireside_game::{GameKind, Notation};
use fireside_record::{Batch, Batches, Entry, Fault};
use serde::Serialize;

use crate::app::App;
use crate::dispatch;
use crate::error::{Context, Error, Result};
use crate::files::{Input, Output, each_member, has_extension};
use crate::job::Job;
use crate::json::json_line;
use crate::record::{self, Complaint, FileFault, OnComplaint, RecordedGame};

pub struct Convert {
    pub files: Vec<PathBuf>,
    /// What to write, unless the output's name is to say.
    pub to: Option<Form>,
    pub output: Option<PathBuf>,
    pub threads: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The games are only checked.
    Nothing,
    /// PGN for chess, and PDN for draughts.
    Records,
    ScoreSheets,
    /// This alone has the faulty games too.
    Json,
}

/// What became of the games.
#[derive(Default)]
pub struct Converted {
    pub games: usize,
    pub faulty: usize,
    /// Whether the faulty ones are missing from what was written.
    pub has_left_out: bool,
    pub is_in_file: bool,
    first_fault: Option<Fault>,
    /// How many records of each game were written.
    records: [usize; GameKind::BOTH.len()],
}

/// What has become of one batch of games.
#[derive(Default)]
struct Part {
    text: String,
    games: usize,
    complaints: Vec<Complaint>,
    records: Vec<GameKind>,
}

#[derive(Serialize)]
struct GameOfFile<'a> {
    #[serde(flatten)]
    game: RecordedGame,
    file: &'a str,
    error: Option<FileFault>,
    warnings: Vec<FileFault>,
}

impl App {
    pub fn convert(
        &self,
        request: &Convert,
        job: &Job,
        complain: OnComplaint,
    ) -> Result<Converted> {
        let inputs: Vec<Input> =
            request.files.iter().map(|path| Input::named(path)).collect::<Result<_>>()?;
        let output = self.output(request.output.as_deref(), &["pgn", "pdn", "txt", "json"])?;
        let is_named = |extension| output.path().is_some_and(|path| has_extension(path, extension));
        let form = request.to.unwrap_or(if is_named("json") { Form::Json } else { Form::Records });
        let is_input = inputs.iter().any(|input| output.is(input));
        // A pipe does not say where its bytes come from.
        let may_be_input =
            inputs.iter().any(|input| input.size.is_none()) && output.as_input().is_some();
        let would_be_lost = match form {
            Form::Nothing => false,
            Form::Records => is_input && output.path().is_none(),
            _ => is_input || may_be_input && (is_named("pgn") || is_named("pdn")),
        };
        if would_be_lost {
            return Err(Error::refused(
                "the output would take the place of the games that it is made from",
            ));
        }
        let threads =
            request.threads.or(thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        let mut done = output.write(|out| {
            let done = convert(&inputs, form, threads, out, job, complain)?;
            match &done.first_fault {
                Some(fault)
                    if is_input
                        || may_be_input && form == Form::Records && has_fault(&output, fault) =>
                {
                    Err(Error::refused("its faulty games would be lost, so it is left as it was"))
                }
                _ => Ok(done),
            }
        })?;
        (done.has_left_out, done.is_in_file) =
            (!matches!(form, Form::Nothing | Form::Json), output.path().is_some());
        for (kind, other) in GameKind::BOTH.into_iter().zip(GameKind::BOTH.into_iter().rev()) {
            if done.records[kind as usize] > 0 && is_named(dispatch::extension(other)) {
                let format = dispatch::extension(kind);
                job.warn(format_args!(
                    "the games of {kind} are {}, which other programs look for in a .{format} file",
                    format.to_uppercase()
                ));
            }
        }
        if done.games == 0 {
            job.warn("no game was found");
        }
        Ok(done)
    }
}

/// Whether a file has that fault, in the same words. No file that was converted has any.
fn has_fault(file: &Output, fault: &Fault) -> bool {
    let Some(Ok(held)) = file.as_input().map(|held| held.open()) else { return false };
    let entries = Batches::new(held).map_while(io::Result::ok).flat_map(|batch| batch.check());
    entries.filter_map(|entry| entry.fault).any(|held| held.message == fault.message)
}

fn convert(
    inputs: &[Input],
    form: Form,
    threads: NonZeroUsize,
    out: &mut dyn Write,
    job: &Job,
    complain: OnComplaint,
) -> Result<Converted> {
    let stage = job.stage(if form == Form::Nothing { "Checking" } else { "Converting" });
    let total: Option<u64> = inputs.iter().map(|input| input.size).sum();
    let (mut done, mut bytes_read, is_json) = (Converted::default(), 0, form == Form::Json);
    out.write_all(if is_json { br#"{"games":["# } else { b"" })?;
    let mut convert_file = |name: &str, file: &mut (dyn Read + Send)| {
        let work = |batch: io::Result<Batch>| batch.map(|batch| Part::of(&batch, form, name));
        in_order::map(Batches::new(file), threads, work, |part| {
            let part = part.context(|| format!("cannot read {name}"))?;
            for complaint in &part.complaints {
                complain(name, complaint);
                if let Complaint::Fault(fault) = complaint {
                    done.faulty += 1;
                    done.first_fault.get_or_insert_with(|| fault.clone());
                }
            }
            let first_comma = usize::from(is_json && done.games == 0 && part.games > 0);
            done.games += part.games;
            part.records.iter().for_each(|&kind| done.records[kind as usize] += 1);
            Ok(out.write_all(&part.text.as_bytes()[first_comma..])?)
        })
    };
    for input in inputs {
        each_member(
            &input.name,
            stage.reading(input.open()?, bytes_read, total),
            &mut convert_file,
        )?;
        bytes_read += input.size.unwrap_or(0);
    }
    out.write_all(if is_json { b"]}\n" } else { b"" })?;
    Ok(done)
}

impl Part {
    fn of(batch: &Batch, form: Form, file: &str) -> Part {
        let mut part = Part::default();
        if form == Form::Nothing {
            batch.check().iter().for_each(|entry| part.count(entry));
            return part;
        }
        for entry in batch.read() {
            part.count(&entry);
            let written = match form {
                Form::Json => write!(part.text, ",{}", json_line(&GameOfFile::of(&entry, file))),
                _ if entry.fault.is_some() => continue,
                Form::ScoreSheets => {
                    part.text.write_str(&entry.record.score_sheet(Notation::Descriptive))
                }
                _ => {
                    part.records.push(entry.record.kind());
                    write!(part.text, "{}", entry.record)
                }
            };
            written.expect("a string can be written to");
        }
        part
    }

    fn count<T>(&mut self, entry: &Entry<T>) {
        self.games += 1;
        self.complaints.extend(record::complaints(entry));
    }
}

impl<'a> GameOfFile<'a> {
    fn of(entry: &Entry, file: &'a str) -> Self {
        GameOfFile {
            game: RecordedGame::of_any(&entry.record, entry.line),
            file,
            error: entry.fault.as_ref().map(FileFault::from),
            warnings: entry.warnings.iter().map(FileFault::from).collect(),
        }
    }
}
