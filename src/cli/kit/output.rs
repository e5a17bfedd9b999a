//! Results go to standard output and all else to standard error, in colour only on a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use fireside_game::{Moment, Notation, Rules, words};
use textwrap::core::display_width;

use crate::json;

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
pub fn json(value: &serde_json::Value) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{}", json::text(value))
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
pub fn legal_moves<R: Rules>(
    moment: &Moment<R>,
    mut moves: Vec<R::Move>,
    notation: Notation,
) -> Vec<String> {
    let position = moment.position();
    let men = position.men();
    moves.sort_by_cached_key(|&mv| {
        let path = position.path(mv);
        let figure = men.iter().find(|man| Some(&man.cell) == path.first()).map(|man| man.figure);
        let id = position.move_id(mv);
        (figure, id.find('-').or(id.find('x')), id)
    });
    moves.into_iter().map(|mv| moment.write(mv, notation)).collect()
}

/// Says on standard error something that is no result.
pub fn remark(text: impl Display) {
    // With standard error gone there is nowhere left to say it, and the command goes on.
    let _ = writeln!(anstream::stderr(), "{text}");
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
