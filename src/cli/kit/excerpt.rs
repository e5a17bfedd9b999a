//! A complaint about a place in a file, shown with the line that it is in.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use fireside_app::record::Complaint;
use fireside_game::words;

use super::output;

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

impl Excerpt<'_> {
    /// Says on standard error what was mended or is doubtful here.
    pub fn warning(&self, message: &str) {
        output::remark(self.render(Level::WARNING, message));
    }

    fn render(&self, level: Level<'_>, message: &str) -> String {
        let (before, marked, after) = self.parts();
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let source = Snippet::source([before, marked, after].concat()).line_start(self.line);
        // The snippet would count columns from the start of the excerpt, not of the line.
        let title =
            words::printable(&format!("{}:{}:{}: {message}", self.file, self.line, self.column));
        let report = level.primary_title(title).element(source.annotation(mark));
        Renderer::styled().term_width(4 * CONTEXT).render(&[report]) + "\n"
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

/// Says on standard error what is wrong with a game of a file.
pub fn complain(file: &str, complaint: &Complaint) {
    let (level, fault) = match complaint {
        Complaint::Warning(fault) => (Level::WARNING, fault),
        Complaint::Fault(fault) => (Level::ERROR, fault),
    };
    let (line, column, marked) = (fault.line, fault.column, fault.marked.clone());
    output::remark(
        Excerpt { file, line, column, text: &fault.excerpt, marked }.render(level, &fault.message),
    );
}
