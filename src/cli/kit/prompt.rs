//! Asking for a line: with editing and completion at a terminal, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor, ExternalPrinter};

/// Longer than any move or command; the rest of such a line is dropped.
const LONGEST_LINE: u64 = 4096;

/// A source of typed lines.
pub struct Prompt {
    editor: Option<Editor<Choices, DefaultHistory>>,
}

impl Prompt {
    pub fn new() -> Prompt {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        Prompt { editor: at_terminal.then(|| Editor::with_config(config.build()).ok()).flatten() }
    }

    /// The next line, trimmed, or `None` at the end of input or on Ctrl-C. Tab completes `choices`.
    pub fn ask(&mut self, question: &str, choices: Vec<String>) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return Ok(ask_plainly(question)?) };
        editor.set_helper(Some(Choices(choices)));
        match editor.readline(question) {
            Ok(line) => Ok(Some(line.trim().into())),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(failure) => Err(failure.into()),
        }
    }

    /// Prints `notice` above the line being typed once `delay` has passed, unless the alarm that
    /// is returned has been dropped by then. Only a terminal has anyone there to tell.
    pub fn alarm(&mut self, delay: Duration, notice: String) -> Option<impl Sized + use<>> {
        let mut printer = self.editor.as_mut()?.create_external_printer().ok()?;
        let (alarm, dropped) = mpsc::channel::<()>();
        thread::spawn(move || {
            let rings = dropped.recv_timeout(delay) == Err(mpsc::RecvTimeoutError::Timeout);
            rings.then(|| printer.print(notice))
        });
        Some(alarm)
    }
}

fn ask_plainly(question: &str) -> io::Result<Option<String>> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    write!(out, "{question}")?;
    out.flush()?;
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 == LONGEST_LINE
        && !bytes.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&bytes);
    let line = text.trim_start_matches('\u{feff}').trim();
    if bytes.is_empty() || !input.is_terminal() {
        writeln!(out)?;
    }
    Ok((!bytes.is_empty()).then(|| line.into()))
}

struct Choices(Vec<String>);

impl rustyline::completion::Completer for Choices {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line[..cursor].trim_start().to_lowercase();
        let fits = |choice: &&String| choice.to_lowercase().starts_with(&typed);
        Ok((0, self.0.iter().filter(fits).cloned().collect()))
    }
}

impl rustyline::hint::Hinter for Choices {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Choices {}
impl rustyline::validate::Validator for Choices {}
impl rustyline::Helper for Choices {}
