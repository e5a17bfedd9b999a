//! From letters at places to runs of words. Distances are in ems: multiples of the type's size.

use fireside_vision::Area;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::print::PrintedWord;

/// Letters farther apart than this are in different words.
const WORD_GAP: f64 = 0.14;
/// Words farther apart than this are in different cells or columns.
const PHRASE_GAP: f64 = 0.9;
/// Baselines closer than this are one line, which takes in a superscript and a crooked scan.
const SAME_LINE: f64 = 0.5;
/// A figure that is smaller than this beside its neighbour, and raised, marks a footnote.
const SUPERSCRIPT: f64 = 0.85;
/// How far a letter may reach above its baseline, and below.
const REACH: [f64; 2] = [0.8, -0.2];

/// Words on one line with no more than a space between them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Phrase {
    pub left: f64,
    pub right: f64,
    /// How far down the page its baseline is.
    pub y: f64,
    pub size: f64,
    pub text: String,
    /// Its words, as bytes of its text.
    pub prints: Vec<PrintedWord>,
}

/// Where a letter is printed, from the top left corner of its page.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    /// The ends of its baseline, and the way that runs.
    pub foot: [[f64; 2]; 2],
    pub along: [f64; 2],
    pub size: f64,
}

impl Phrase {
    /// Where it is on its page, whichever way it runs.
    pub fn area(&self) -> Area {
        Area::over(self.prints.iter().map(|it| it.area))
    }

    pub fn is_level_with(&self, other: &Phrase) -> bool {
        (self.y - other.y).abs() < SAME_LINE * self.size.max(other.size)
    }

    fn gap_to(&self, next: &Phrase) -> f64 {
        (next.left - self.right) / self.size.max(next.size)
    }

    fn extend(&mut self, joint: &str, next: &Phrase) {
        let is_raised = next.size < SUPERSCRIPT * self.size && next.y < self.y;
        let is_mark = is_raised && next.text.parse::<u16>().is_ok();
        self.text += if is_mark { "[" } else { joint };
        let start = self.text.len();
        self.text.extend([next.text.as_str(), if is_mark { "]" } else { "" }]);
        for print in &next.prints {
            let span = start + print.span.start..start + print.span.end;
            match self.prints.last_mut() {
                Some(last) if last.span.end == span.start => {
                    (last.span.end, last.foot[1], last.area) =
                        (span.end, print.foot[1], last.area.union(print.area))
                }
                _ => self.prints.push(PrintedWord { span, ..*print }),
            }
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
    pub fn add(&mut self, text: &str, Letter { foot, along: [across, down], size }: Letter) {
        let [[x, y], [end_x, end_y]] = foot;
        let (way, left, y) = match (across.abs() >= down.abs(), across - down > 0.0) {
            (true, true) => (0, x, y),
            (false, true) => (1, -y, x),
            (true, false) => (2, -x, -y),
            (false, false) => (3, y, -x),
        };
        let right = left + (end_x - foot[0][0]).hypot(end_y - foot[0][1]);
        let is_ligature = text.starts_with(|c| ('ﬀ'..='ﬆ').contains(&c));
        let text: String = if is_ligature {
            text.nfkc().collect()
        } else {
            text.replace(char::is_control, "").replace('\u{ad}', "-")
        };
        let is_space = text.trim().is_empty();
        let after_space = std::mem::replace(&mut self.after_space, is_space);
        if is_space || !(right + y).is_finite() || !size.is_normal() {
            return;
        }
        let up = [down, -across].map(|it| it * size / across.hypot(down));
        let corners =
            foot.into_iter().flat_map(|[x, y]| REACH.map(|ems| [x + ems * up[0], y + ems * up[1]]));
        let narrow = |point: [f64; 2]| point.map(|it| it as f32);
        let print = PrintedWord {
            span: 0..text.len(),
            foot: foot.map(narrow),
            area: Area::around(corners.map(narrow)),
            confidence: None,
        };
        let letter = Phrase { left, right, y, size, text, prints: vec![print] };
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
    }

    /// The page's phrases for each way that any run, the commonest first.
    pub fn phrases(mut self) -> Vec<Vec<Phrase>> {
        self.words.sort_by_key(|words| std::cmp::Reverse(words.len()));
        self.words.iter().filter(|words| !words.is_empty()).map(|words| phrases(words)).collect()
    }
}

fn phrases(words: &[Phrase]) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    for row in rows(words) {
        let mut last: Option<&Phrase> = None;
        for word in row {
            match last.zip(phrases.last_mut()) {
                // Bold type may be faked by printing a word twice.
                Some((last, _))
                    if last.text == word.text && word.left - last.left < WORD_GAP * word.size => {}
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
