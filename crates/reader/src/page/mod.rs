//! The book's text in plain ASCII, with the way back to the text as it was given.

mod case;

use std::ops::Range;

use fireside_game::words;

use crate::Place;
use crate::text::{Origin, SourceMap};

/// Bytes of [`Page::plain`].
pub(crate) type Span = Range<usize>;

/// What stands for a letter that ASCII lacks: no move has it.
const FOREIGN_LETTER: &str = "z";
/// What stands for any other such character.
const FOREIGN_SIGN: &str = "~";

/// The text with one byte to a column, without page marks and the signs for italics.
pub(crate) struct Page<'a> {
    source: &'a str,
    plain: String,
    /// Pairs of an offset in `plain` and one in `source`, from which on the two keep step.
    steps: Vec<(usize, usize)>,
    lines: Lines<'a>,
}

/// A text, and where its lines begin.
pub(crate) struct Lines<'a> {
    text: &'a str,
    map: SourceMap,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Lines { text, map: SourceMap::of_plain(text) }
    }

    pub fn text(&self, span: &Range<usize>) -> &'a str {
        &self.text[span.clone()]
    }

    pub fn place(&self, span: Range<usize>) -> Place {
        let Origin { line, column, .. } = self.map.origin(self.text, span.start);
        Place { span, line, column }
    }
}

impl<'a> Page<'a> {
    pub fn new(source: &'a str) -> Self {
        let mut page =
            Page { source, plain: String::new(), steps: vec![(0, 0)], lines: Lines::new(source) };
        let mut start = 0;
        for line in source.split_inclusive('\n') {
            page.add_line(line, start);
            start += line.len();
        }
        case::restore(&mut page.plain);
        page
    }

    fn add_line(&mut self, line: &str, start: usize) {
        let (margin, mut resume) = (self.plain.len(), 0);
        for (at, c) in line.char_indices() {
            if at < resume {
                continue;
            }
            let (mut letter, rest) = ([0; 4], &line[at..]);
            let plain = match words::plain(c) {
                _ if c == '\n' => "\n",
                _ if c == '\t' => &"         "[..9 - (self.plain.len() - margin + 1) % 8],
                _ if matches!(c, '\r' | '\u{ad}' | '\u{feff}') => "",
                _ if c == '—' && !is_joint(&line[..at], &rest[c.len_utf8()..]) => "--",
                '_' if rest.starts_with("__") || line[..at].ends_with('_') => "-",
                '_' => "",
                '{' | '[' if let Some(length) = page_mark(rest) => {
                    resume = at + length + usize::from(rest[length..].starts_with(' '));
                    ""
                }
                c if c.is_ascii() => c.encode_utf8(&mut letter),
                c => substitute(c),
            };
            let (plain_at, source_at) = self.steps[self.steps.len() - 1];
            if !plain.is_empty() && source_at + (self.plain.len() - plain_at) != start + at {
                self.steps.push((self.plain.len(), start + at));
            }
            self.plain.push_str(plain);
        }
    }

    pub fn plain(&self) -> &str {
        &self.plain
    }

    fn source_offset(&self, at: usize) -> usize {
        let step = self.steps.partition_point(|&(plain_at, _)| plain_at <= at) - 1;
        let (plain_at, source_at) = self.steps[step];
        // A character may have become more bytes than it had, as a tab does.
        let last = self.steps.get(step + 1).map_or(usize::MAX, |&(_, next)| next - 1);
        self.source.floor_char_boundary((source_at + at - plain_at).min(last))
    }

    /// The bytes of the given text that `span` came from.
    pub fn source_span(&self, span: &Span) -> Range<usize> {
        let start = self.source_offset(span.start);
        if span.is_empty() {
            return start..start;
        }
        start..self.source.ceil_char_boundary(self.source_offset(span.end - 1) + 1)
    }

    /// The given text of `span`, with its own characters.
    fn source(&self, span: &Span) -> &'a str {
        &self.source[self.source_span(span)]
    }

    /// The same with plain spaces and dashes, in which a tab is a wide gap.
    pub fn typed(&self, span: &Span) -> String {
        let plain = |c| if c == '\n' { c } else { words::plain(c) };
        self.source(span).replace('\t', "  ").chars().map(plain).collect()
    }

    /// The line of the byte `at`, from 1.
    pub fn line(&self, at: usize) -> usize {
        self.place(&(at..at)).line
    }

    pub fn place(&self, span: &Span) -> Place {
        self.lines.place(self.source_span(span))
    }

    /// The author's words in `span`, on one line.
    pub fn quote(&self, span: &Span) -> String {
        let words = self.source(span).split_whitespace();
        let words = words.filter(|word| page_mark(word) != Some(word.len()));
        words::printable(&words.collect::<Vec<_>>().join(" ").replace('_', ""))
    }
}

/// Whether a long dash between these may join the halves of a move, and is not a typist's `--`.
fn is_joint(before: &str, after: &str) -> bool {
    let before = before.strip_suffix(' ').unwrap_or(before);
    let after = after.strip_prefix(' ').unwrap_or(after);
    let is_english = matches!(after.as_bytes(), [_, b'a'..=b'z', b'a'..=b'z', ..]);
    before.ends_with(|c: char| c.is_alphanumeric() || c == ')')
        && after.starts_with(char::is_alphanumeric)
        && !is_english
}

/// The length of the `{84}` or `[Pg 84]` with which `text` opens.
fn page_mark(text: &str) -> Option<usize> {
    const LONGEST: usize = 12;
    let end = text.bytes().take(LONGEST).position(|byte| byte == b'}' || byte == b']')?;
    let number = ["{", "[Pg", "[pg", "[Page", "[p."]
        .into_iter()
        .find_map(|opening| text[..end].strip_prefix(opening))?
        .trim();
    (!number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())).then_some(end + 1)
}

fn substitute(c: char) -> &'static str {
    match c {
        '♔'..='♟' => ["K", "Q", "R", "B", "N", "P"][(c as usize - '♔' as usize) % 6],
        '…' => "...",
        '½' => "1/2",
        '†' => "+",
        '‡' => "#",
        '·' => ".",
        '“' | '”' | '„' => "\"",
        '│' | '┃' | '║' | '¦' => "|",
        '━' | '═' => "-",
        '\u{2504}'..='\u{257f}' => "+",
        _ if c.is_alphabetic() => FOREIGN_LETTER,
        _ => FOREIGN_SIGN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_keeps_its_place_through_page_marks_and_printers_signs() {
        let page = Page::new("Café\r\n½ _then_ Kt {84} × P…");
        assert_eq!(page.plain(), "Cafz\n1/2 then Kt x P...");
        let span = page.plain().find("Kt").map(|at| at..at + 6).unwrap();
        let place = page.place(&span);
        assert_eq!((place.line, place.column), (2, 10));
        assert_eq!((page.source(&span), page.quote(&span).as_str()), ("Kt {84} × P", "Kt × P"));
    }
}
