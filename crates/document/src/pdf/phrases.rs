//! From letters at places to runs of words. Distances are in ems: multiples of the type's size.

use pdf_extract::{MediaBox, OutputDev, OutputError, Transform};
use unicode_normalization::UnicodeNormalization;

/// Letters farther apart than this are in different words.
const WORD_GAP: f64 = 0.14;
/// Words farther apart than this are in different cells or columns.
const PHRASE_GAP: f64 = 0.9;
/// Baselines closer than this are one line, which takes in a superscript and a crooked scan.
const SAME_LINE: f64 = 0.5;
/// A figure that is smaller than this beside its neighbour, and raised, marks a footnote.
const SUPERSCRIPT: f64 = 0.85;

/// Words on one line with no more than a space between them.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub left: f64,
    pub right: f64,
    /// How far down the page its baseline is.
    pub y: f64,
    pub size: f64,
    pub text: String,
}

impl Phrase {
    pub fn is_level_with(&self, other: &Phrase) -> bool {
        (self.y - other.y).abs() < SAME_LINE * self.size.max(other.size)
    }

    fn gap_to(&self, next: &Phrase) -> f64 {
        (next.left - self.right) / self.size.max(next.size)
    }

    fn extend(&mut self, joint: &str, next: &Phrase) {
        let is_raised = next.size < SUPERSCRIPT * self.size && next.y < self.y;
        if is_raised && next.text.parse::<u16>().is_ok() {
            self.text.extend(["[", &next.text, "]"]);
        } else {
            self.text.extend([joint, &next.text]);
        }
        self.right = self.right.max(next.right);
    }
}

/// Sorts phrases into lines from the top down, each from left to right.
pub(super) fn rows<'a>(phrases: impl IntoIterator<Item = &'a Phrase>) -> Vec<Vec<&'a Phrase>> {
    let mut phrases: Vec<&Phrase> = phrases.into_iter().collect();
    phrases.sort_by(|a, b| a.y.total_cmp(&b.y));
    let mut rows: Vec<Vec<&Phrase>> = Vec::new();
    for phrase in phrases {
        match rows.last_mut() {
            Some(row) if row[0].is_level_with(phrase) => row.push(phrase),
            _ => rows.push(vec![phrase]),
        }
    }
    rows.iter_mut().for_each(|row| row.sort_by(|a, b| a.left.total_cmp(&b.left)));
    rows
}

/// Gathers a page's words, apart for each of the four ways that they may run.
#[derive(Default)]
pub(super) struct Collector {
    words: [Vec<Phrase>; 4],
    after_space: bool,
}

impl Collector {
    /// The page's phrases. What runs across them is a stamp or a watermark, and is left out.
    pub fn phrases(self) -> Vec<Phrase> {
        let words = self.words.into_iter().rev().max_by_key(Vec::len).unwrap_or_default();
        let mut phrases: Vec<Phrase> = Vec::new();
        for row in rows(&words) {
            let mut last: Option<&Phrase> = None;
            for word in row {
                match last.zip(phrases.last_mut()) {
                    // Bold type may be faked by printing a word twice.
                    Some((last, _))
                        if last.text == word.text
                            && word.left - last.left < WORD_GAP * word.size => {}
                    Some((_, phrase)) if phrase.gap_to(word) < PHRASE_GAP => {
                        let touches = phrase.gap_to(word).abs() < WORD_GAP / 2.0;
                        phrase.extend(if touches { "" } else { " " }, word);
                    }
                    _ => phrases.push(word.clone()),
                }
                last = Some(word);
            }
        }
        phrases
    }
}

impl OutputDev for Collector {
    fn output_character(
        &mut self,
        at: &Transform,
        width: f64,
        _: f64,
        font_size: f64,
        text: &str,
    ) -> Result<(), OutputError> {
        let (x, y) = (at.m31, at.m32);
        let (way, left, y) = match (at.m11.abs() >= at.m12.abs(), at.m11 + at.m12 > 0.0) {
            (true, true) => (0, x, -y),
            (false, true) => (1, y, x),
            (true, false) => (2, -x, y),
            (false, false) => (3, -y, -x),
        };
        let size = font_size.abs() * at.m21.hypot(at.m22);
        let right = left + width * font_size.abs() * at.m11.hypot(at.m12);
        let is_ligature = text.starts_with(|c| ('ﬀ'..='ﬆ').contains(&c));
        let text: String = if is_ligature {
            text.nfkc().collect()
        } else {
            text.replace(char::is_control, "").replace('\u{ad}', "-")
        };
        let is_space = text.trim().is_empty();
        let after_space = std::mem::replace(&mut self.after_space, is_space);
        if is_space || !(right + y).is_finite() || !size.is_normal() {
            return Ok(());
        }
        let letter = Phrase { left, right, y, size, text };
        let is_alike =
            |word: &Phrase| word.is_level_with(&letter) && letter.size > SUPERSCRIPT * word.size;
        match self.words[way].last_mut() {
            Some(word)
                if !after_space
                    && is_alike(word)
                    && (-PHRASE_GAP..WORD_GAP).contains(&word.gap_to(&letter)) =>
            {
                word.extend("", &letter)
            }
            _ => self.words[way].push(letter),
        }
        Ok(())
    }

    fn begin_page(
        &mut self,
        _: u32,
        _: &MediaBox,
        _: Option<(f64, f64, f64, f64)>,
    ) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}
