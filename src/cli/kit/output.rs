//! Results go to standard output and all else to standard error, in colour only on a terminal.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use fireside_app::json_line;
use fireside_app::scene::Move;
use fireside_game::{Notation, words};
use serde::Serialize;
use textwrap::core::display_width;

use super::progress;

/// For headings, and what must not be missed.
pub const STRONG: Style = Style::new().bold();
/// For what may be skipped.
pub const FAINT: Style = Style::new().dimmed();
/// For success.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// For warnings and refusals.
pub const WARY: Style = AnsiColor::Yellow.on_default().bold();
/// For errors, and "Check".
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Standard output. Styles are dropped when it is piped, or under `NO_COLOR`.
pub fn stdout() -> anstream::Stdout {
    anstream::stdout()
}

/// Whether [`stdout`] keeps its styles.
pub fn in_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The size of a terminal, in characters.
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
}

/// The terminal that [`stdout`] is, if it is one.
pub fn screen() -> Option<Screen> {
    let (columns, rows) = terminal_size::terminal_size_of(io::stdout())?;
    Some(Screen { columns: columns.0.into(), rows: rows.0.into() })
}

/// Prints a line.
pub fn say(text: impl Display) -> anyhow::Result<()> {
    Ok(writeln!(stdout(), "{text}")?)
}

/// Prints one JSON value on a line.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{}", json_line(value))
}

/// Prose broken into lines that are easy to read.
pub fn wrapped(prose: &str) -> String {
    const WIDEST: usize = 80;
    let width = screen().map_or(WIDEST, |screen| screen.columns.min(WIDEST));
    // A move must not be broken at its dash.
    let options = textwrap::Options::new(width)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(prose, options)
}

/// The text with spaces after it, to fill so many columns of the screen.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

/// Some or all of the legal moves, written out and grouped by the man that moves.
pub fn legal_moves(moves: &[Move], notation: Notation) -> Vec<String> {
    let mut moves: Vec<&Move> = moves.iter().collect();
    moves.sort_by_key(|Move { man, names, .. }| {
        (man.map(|man| man.figure), names.id.find(['-', 'x']), &names.id)
    });
    moves.into_iter().map(|mv| mv.names.written(notation).into()).collect()
}

/// The exit status of a command that ran to its end.
pub fn status(is_sound: bool) -> ExitCode {
    if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Says on standard error something that is no result.
pub fn remark(text: impl Display) {
    // With standard error gone there is nowhere left to say it, and the command goes on.
    let _ = progress::aside(|| anstream::stderr().write_all(format!("{text}\n").as_bytes()));
}

/// Says on standard error why a command failed.
pub fn error(message: impl Display) {
    complain(BAD, "error", message);
}

/// Says on standard error what went wrong without stopping the command.
pub fn warning(message: impl Display) {
    complain(WARY, "warning", message);
}

fn complain(style: Style, label: &str, message: impl Display) {
    let lines: Vec<String> = message.to_string().lines().map(words::printable).collect();
    remark(format_args!("{style}{label}:{style:#} {}", lines.join("\n")));
}
