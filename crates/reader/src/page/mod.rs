//! A document in plain ASCII and the reader's own English, with the way back to its text.

mod case;
mod misread;
mod signs;
mod translation;

use std::ops::Range;

use fireside_document::{BlockKind, Document, Face, Word};
use fireside_game::words;
use unicode_normalization::char::is_combining_mark;

pub(crate) use self::signs::UNKNOWN_SIGN;
use crate::book::Place;
use crate::language::Language;

/// Bytes of [`Page::plain`].
pub(crate) type Span = Range<usize>;

/// A document as the later stages see it. One space parts words, two part cells, a line feed parts
/// rows and two part blocks. Page marks and the signs for italics are left out.
pub(crate) struct Page<'a> {
    pub document: &'a Document,
    pub language: Language,
    pub blocks: Vec<(Span, BlockKind)>,
    /// How many words the language's vocabulary knew.
    pub translated: usize,
    /// Its letters were recognised in pictures.
    pub is_scanned: bool,
    plain: String,
    pieces: Vec<Piece>,
    words: Vec<Setting>,
    line_feeds: Vec<usize>,
}

/// From the byte `at` on, the plain text stands for some bytes of the document's.
struct Piece {
    at: usize,
    source: Range<usize>,
    /// It does so byte for byte.
    is_literal: bool,
}

/// Where and how the word that begins at some byte is set.
struct Setting {
    at: usize,
    across: u32,
    face: Face,
}

impl<'a> Page<'a> {
    pub fn new(document: &'a Document, language: Language) -> Self {
        let (blocks, plain, pieces, words, line_feeds) = Default::default();
        let mut page = Page {
            document,
            language,
            blocks,
            translated: 0,
            is_scanned: document.is_scanned(),
            plain,
            pieces,
            words,
            line_feeds,
        };
        let mut done = 0;
        for block in document.blocks() {
            let start = page.plain.len();
            for row in &block.rows {
                let margin = page.plain.len();
                for cell in &row.cells {
                    for (index, word) in document.words(cell).enumerate() {
                        let is_first = page.plain.len() == margin;
                        let gap = if is_first { "" } else { [" ", "  "][usize::from(index == 0)] };
                        done = page.add_word(&word, gap, done);
                    }
                }
                page.plain.extend((page.plain.len() > margin).then_some('\n'));
            }
            if page.plain.len() > start {
                page.blocks.push((start..page.plain.len() - 1, block.kind));
                page.plain.push('\n');
            }
        }
        case::restore(&mut page.plain);
        page.line_feeds = page.plain.match_indices('\n').map(|(at, _)| at).collect();
        page
    }

    /// Adds what is beyond `done` of a word, and gives the byte up to which the text is then done.
    fn add_word(&mut self, word: &Word, mut gap: &str, done: usize) -> usize {
        let (text, mut at) = (self.document.text(), word.span.start.max(done));
        let mut is_new = true;
        while at < word.span.end {
            let (before, rest) = text.split_at(at);
            let translated = translation::at(before, rest, self.language);
            self.translated += usize::from(translated.as_ref().is_some_and(|(_, it)| it.len() > 3));
            let mended = || {
                self.is_scanned
                    .then(|| misread::at(before, rest))?
                    .map(|(length, it)| (length, it.into()))
            };
            let (length, plain) =
                translated.or_else(mended).unwrap_or_else(|| signs::at(before, rest));
            if !plain.is_empty() {
                self.plain.push_str(std::mem::take(&mut gap));
                if std::mem::take(&mut is_new) {
                    let across = word.across as u32;
                    self.words.push(Setting { at: self.plain.len(), across, face: word.face });
                }
                self.add(&plain, at..at + length);
            }
            at += length;
        }
        at
    }

    fn add(&mut self, plain: &str, source: Range<usize>) {
        let (at, is_literal) = (self.plain.len(), plain.len() == source.len());
        match self.pieces.last_mut() {
            Some(last)
                if last.is_literal
                    && is_literal
                    && at - last.at == source.start - last.source.start =>
            {
                last.source.end = source.end
            }
            _ => self.pieces.push(Piece { at, source, is_literal }),
        }
        self.plain.push_str(plain);
    }

    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// The row that holds the byte `at`.
    pub fn line(&self, at: usize) -> Span {
        let (before, after) =
            self.line_feeds.split_at(self.line_feeds.partition_point(|&it| it < at));
        before.last().map_or(0, |end| end + 1)..after.first().map_or(self.plain.len(), |&end| end)
    }

    /// The rows of some bytes.
    pub fn lines(&self, span: &Span) -> impl Iterator<Item = Span> {
        self.parts(span, "\n")
    }

    /// The cells of a row.
    pub fn cells(&self, line: &Span) -> impl Iterator<Item = Span> {
        self.parts(line, "  ")
    }

    fn parts(&self, span: &Span, gap: &'static str) -> impl Iterator<Item = Span> {
        self.plain[span.clone()].split(gap).scan(span.start, move |next, part| {
            let start = std::mem::replace(next, *next + part.len() + gap.len());
            Some(start..start + part.len())
        })
    }

    fn setting(&self, at: usize) -> Option<&Setting> {
        self.words[..self.words.partition_point(|word| word.at <= at)].last()
    }

    /// How many characters from the margin the byte `at` is printed.
    pub fn across(&self, at: usize) -> usize {
        self.setting(at).map_or(0, |word| word.across as usize + at - word.at)
    }

    pub fn face(&self, at: usize) -> Face {
        self.setting(at).map_or(Face::default(), |word| word.face)
    }

    /// The bytes of the document's text that the byte `at` stands for.
    fn source_of(&self, at: usize) -> Range<usize> {
        match self.pieces[..self.pieces.partition_point(|piece| piece.at <= at)].last() {
            Some(Piece { at: from, source, is_literal: true }) => {
                let (text, start) = (self.document.text(), source.start + at - from);
                text.floor_char_boundary(start.min(source.end))
                    ..text.ceil_char_boundary((start + 1).min(source.end))
            }
            piece => piece.map_or(0..0, |piece| piece.source.clone()),
        }
    }

    /// The bytes of the document's text that `span` came from.
    pub fn source_span(&self, span: &Span) -> Range<usize> {
        let start = self.source_of(span.start).start;
        if span.is_empty() {
            return start..start;
        }
        // An accent that is a character of its own goes with its letter.
        let text = self.document.text();
        let rest = &text[self.source_of(span.end - 1).end..];
        start..text.len() - rest.trim_start_matches(is_combining_mark).len()
    }

    /// The first byte that stands for the document's byte `offset`, or for a later one.
    pub fn plain_offset(&self, offset: usize) -> usize {
        match self.pieces.get(self.pieces.partition_point(|piece| piece.source.end <= offset)) {
            Some(piece) if piece.is_literal => piece.at + offset.saturating_sub(piece.source.start),
            piece => piece.map_or(self.plain.len(), |piece| piece.at),
        }
    }

    /// The book's own characters in `span`.
    pub fn source(&self, span: &Span) -> &'a str {
        &self.document.text()[self.source_span(span)]
    }

    /// That of the OCR in some bytes.
    pub fn confidence(&self, span: &Span) -> Option<u8> {
        self.is_scanned.then(|| self.document.confidence(&self.source_span(span))).flatten()
    }

    pub fn place(&self, span: &Span) -> Place {
        Place::new(self.source_span(span), self.document)
    }

    /// The author's words in `span`, on one line.
    pub fn quote(&self, span: &Span) -> String {
        let words = self.source(span).split_whitespace();
        let words = words.filter(|word| signs::page_mark(word) != Some(word.len()));
        words::printable(&words.collect::<Vec<_>>().join(" ").replace('_', ""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_keeps_its_place_through_page_marks_and_printers_signs() {
        let document = Document::plain("Café\r\n½ _then_   Kt {84} × P…".into());
        let page = Page::new(&document, Language::default());
        assert_eq!(page.plain(), "Cafe\n1/2 then  Kt x P...\n\n");
        let span = page.plain().find("Kt").map(|at| at..at + 6).unwrap();
        let place = page.place(&span);
        assert_eq!((place.line, place.column, page.across(span.start)), (2, 12, 11));
        assert_eq!((page.source(&span), page.quote(&span).as_str()), ("Kt {84} × P", "Kt × P"));
    }

    #[test]
    fn a_last_letter_keeps_an_accent_that_is_written_apart() {
        let document = Document::plain("Cafe\u{301} noir".into());
        assert_eq!(Page::new(&document, Language::default()).source(&(0..4)), "Cafe\u{301}");
    }
}
