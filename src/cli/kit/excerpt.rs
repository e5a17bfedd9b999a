//! A complaint about a place in a file, shown with the line that it is in.

use std::io::Write;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use fireside_game::words;
use fireside_record::{Entry, Fault};

/// How many characters of a long line are shown on each side of the mark.
const CONTEXT: usize = 60;

/// A place in a file, with the text around it.
pub struct Excerpt<'a> {
    pub file: &'a str,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The line, or a part of it.
    pub text: &'a str,
    /// The bytes of `text` to underline.
    pub marked: Range<usize>,
}

impl<'a> Excerpt<'a> {
    /// The place of a fault in a record.
    pub fn of(file: &'a str, fault: &'a Fault) -> Self {
        let (line, column, marked) = (fault.line, fault.column, fault.marked.clone());
        Excerpt { file, line, column, text: &fault.excerpt, marked }
    }

    /// Says on standard error what is wrong here.
    pub fn error(&self, message: &str) {
        print(&self.render(Level::ERROR, message));
    }

    /// Says on standard error what was mended or is doubtful here.
    pub fn warning(&self, message: &str) {
        print(&self.render(Level::WARNING, message));
    }

    fn render(&self, level: Level<'_>, message: &str) -> String {
        let (before, marked, after) = self.parts();
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let source = Snippet::source([before, marked, after].concat()).line_start(self.line);
        // The snippet would count columns from the start of the excerpt, not of the line.
        let title =
            words::printable(&format!("{}:{}:{}: {message}", self.file, self.line, self.column));
        let report = level.primary_title(title).element(source.annotation(mark));
        Renderer::styled().term_width(4 * CONTEXT).render(&[report]) + "\n\n"
    }

    /// What stands before the mark, under it and after it, each cut short and made printable.
    fn parts(&self) -> (String, String, String) {
        let (rest, after) = self.text.split_at(self.text.floor_char_boundary(self.marked.end));
        let (before, marked) = rest.split_at(rest.floor_char_boundary(self.marked.start));
        let head = |text: &str| match text.char_indices().nth(CONTEXT) {
            Some((end, _)) => words::printable(&text[..end]) + "…",
            None => words::printable(text),
        };
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((start, _)) => format!("…{}", words::printable(&before[start..])),
            None => words::printable(before),
        };
        (before, head(marked), head(after.trim_end()))
    }
}

/// A game's warnings and then its fault, ready to [`print`].
pub fn complaints<T>(file: &str, entry: &Entry<T>) -> String {
    let warnings = entry.warnings.iter().map(|warning| (Level::WARNING, warning));
    let all = warnings.chain(entry.fault.iter().map(|fault| (Level::ERROR, fault)));
    all.map(|(level, fault)| Excerpt::of(file, fault).render(level, &fault.message)).collect()
}

/// Writes rendered excerpts to standard error.
pub fn print(complaints: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = anstream::stderr().write_all(complaints.as_bytes());
}

/// Reports a game's warnings, and then its fault.
pub fn report_entry<T>(file: &str, entry: &Entry<T>) {
    print(&complaints(file, entry));
}
