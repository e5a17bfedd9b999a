//! What is wrong with a record, and where.

use std::ops::Range;

/// Something wrong in a file. It displays as `line 3, column 13: Illegal move: ...`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct Fault {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The cause, as a sentence without its full stop.
    pub message: String,
    /// The line itself; of a very long one, only the part around the fault.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub marked: Range<usize>,
}

/// A fault that knows only its bytes in the text being read.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub span: Range<usize>,
    pub message: String,
}

impl Flaw {
    pub fn new(span: Range<usize>, message: impl ToString) -> Flaw {
        Flaw { span, message: message.to_string() }
    }
}

/// A line and a column, each from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Place = Place { line: 1, column: 1 };

    /// The place reached by going over `text`.
    pub fn after(self, text: &str) -> Place {
        match memchr::memrchr(b'\n', text.as_bytes()) {
            None => Place { column: self.column + text.chars().count(), ..self },
            Some(last) => Place {
                line: self.line + memchr::memchr_iter(b'\n', text.as_bytes()).count(),
                column: text[last..].chars().count(),
            },
        }
    }
}

/// Finds places in a text, counting on from the last so that many faults cost no more than one.
pub(crate) struct Locator<'a> {
    text: &'a str,
    offset: usize,
    place: Place,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, start: Place) -> Self {
        Locator { text, offset: 0, place: start }
    }

    /// The place of `offset`, which is no earlier than the last one asked for.
    pub fn place(&mut self, offset: usize) -> Place {
        self.place = self.place.after(&self.text[self.offset..offset]);
        self.offset = offset;
        self.place
    }

    pub fn fault(&mut self, Flaw { span, message }: Flaw) -> Fault {
        const CONTEXT: usize = 200;
        let Place { line, column } = self.place(span.start);
        let (head, tail) = self.text.split_at(span.start);
        let head = &head[head.floor_char_boundary(head.len().saturating_sub(CONTEXT))..];
        let head = head.rsplit('\n').next().unwrap_or_default();
        let tail = tail[..tail.floor_char_boundary(CONTEXT)].lines().next().unwrap_or_default();
        let marked = head.len()..head.len() + span.len().min(tail.len());
        Fault { line, column, message, excerpt: [head, tail].concat(), marked }
    }
}
