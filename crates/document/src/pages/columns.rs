//! Parting a page's own text into its columns.
//!
//! A strip of white runs down every table of moves too, and must not be taken for a gutter. So
//! the evidence for one is prose: lines of sentences with something else beside them.

use super::phrases::{Phrase, rows};

/// How many lines of prose it takes to show a gutter.
const LEAST_EVIDENCE: usize = 3;
/// A page with more phrases is a map or a chart, and is not searched.
const MOST_PHRASES: usize = 2000;
/// No column is narrower than this many ems, unlike a note in the margin.
const NARROWEST: f64 = 9.0;
/// Lines that overhang a column's edge by less than this many ems are still within it.
const OVERHANG: f64 = 0.3;

/// Phrases that are read from the top down.
pub(super) struct Column {
    pub phrases: Vec<Phrase>,
    /// Its left edge, unless that is the page's margin.
    pub left: Option<f64>,
}

impl From<Vec<Phrase>> for Column {
    fn from(phrases: Vec<Phrase>) -> Column {
        Column { phrases, left: None }
    }
}

pub(super) struct Splitter {
    /// The gutters of the last two pages that had one, for a page that has only tables.
    recent: Vec<f64>,
}

impl Splitter {
    pub fn new(first_page: Option<&Vec<Phrase>>) -> Splitter {
        Splitter { recent: first_page.and_then(|page| gutter(page)).into_iter().collect() }
    }

    /// A page's columns in reading order.
    pub fn split(&mut self, mut page: Vec<Phrase>) -> Vec<Column> {
        drop_page_number(&mut page);
        let found = gutter(&page);
        let is_clear = |&x: &f64| page.iter().filter(|phrase| crosses(phrase, x)).count() <= 1;
        let x = found.or_else(|| self.recent.iter().copied().find(is_clear));
        match found {
            Some(x) => self.recent = [x].into_iter().chain(self.recent.first().copied()).collect(),
            None if x.is_none()
                && page.iter().filter(|it| is_prose(&it.text)).count() > LEAST_EVIDENCE =>
            {
                self.recent.clear()
            }
            None => {}
        }
        let mut columns = Vec::new();
        split(page.into(), x, &mut columns);
        columns
    }
}

/// Lines that cross the gutter, as a title does, part the page into bands that are split each alone.
fn split(whole: Column, x: Option<f64>, columns: &mut Vec<Column>) {
    let Some(x) = x else { return columns.push(whole) };
    let rows = rows(&whole.phrases);
    let spans = |row: &[&Phrase]| row.iter().any(|phrase| crosses(phrase, x));
    let is_proved = evidence(&whole.phrases, x) >= LEAST_EVIDENCE;
    for band in rows.chunk_by(|a, b| spans(a) == spans(b)) {
        let phrases: Vec<Phrase> = band.iter().flatten().copied().cloned().collect();
        // Between lines of full width, a table is of full width too.
        if spans(&band[0]) || is_proved && evidence(&phrases, x) == 0 {
            match columns.last_mut() {
                Some(last)
                    if last.left == whole.left
                        && last.phrases.iter().all(|it| it.y < phrases[0].y) =>
                {
                    last.phrases.extend(phrases)
                }
                _ => columns.push(Column { phrases, left: whole.left }),
            }
            continue;
        }
        let (right, left) = phrases.into_iter().partition(|phrase| is_beyond(phrase, x));
        for column in
            [Column { phrases: left, left: whole.left }, Column { phrases: right, left: Some(x) }]
        {
            let inner = gutter(&column.phrases);
            split(column, inner, columns);
        }
    }
}

/// The left edge of the column that most prose bears out.
fn gutter(page: &[Phrase]) -> Option<f64> {
    if page.len() > MOST_PHRASES {
        return None;
    }
    let left = page.iter().map(|phrase| phrase.left).reduce(f64::min)?;
    let right = page.iter().map(|phrase| phrase.right).reduce(f64::max)?;
    let leaves_room = |it: &&Phrase| (it.left - left).min(right - it.left) > NARROWEST * it.size;
    let mut edges: Vec<f64> = page.iter().filter(leaves_room).map(|it| it.left.floor()).collect();
    edges.sort_by(f64::total_cmp);
    edges.dedup();
    let weighed = edges.into_iter().map(|x| {
        let crossings = page.iter().filter(|phrase| crosses(phrase, x)).count();
        (evidence(page, x), std::cmp::Reverse(crossings), x)
    });
    let (evidence, _, x) = weighed.max_by_key(|&(evidence, crossings, _)| (evidence, crossings))?;
    (evidence >= LEAST_EVIDENCE).then_some(x)
}

/// The lines of prose on one side of `x` that have something beside them on the other.
fn evidence(page: &[Phrase], x: f64) -> usize {
    let mut sides: [Vec<&Phrase>; 2] = Default::default();
    for phrase in page.iter().filter(|phrase| !crosses(phrase, x)) {
        sides[usize::from(is_beyond(phrase, x))].push(phrase);
    }
    let faced = |side: usize| {
        let is_faced = |it: &&&Phrase| {
            sides[1 - side].iter().any(|other| (other.y - it.y).abs() < 0.7 * it.size)
        };
        sides[side].iter().filter(|phrase| is_prose(&phrase.text)).filter(is_faced).count()
    };
    faced(0) + faced(1)
}

fn is_beyond(phrase: &Phrase, x: f64) -> bool {
    phrase.left > x - OVERHANG * phrase.size
}

fn crosses(phrase: &Phrase, x: f64) -> bool {
    !is_beyond(phrase, x) && phrase.right > x
}

pub(super) fn is_prose(text: &str) -> bool {
    common_words(text) > 2
}

/// Even a move that is spelt out has few common words but these.
pub(super) fn common_words(text: &str) -> usize {
    const OF_MOVES: [&str; 24] = [
        "king", "queen", "rook", "bishop", "knight", "pawn", "takes", "check", "checks",
        "checking", "square", "his", "her", "own", "second", "third", "fourth", "fifth", "sixth",
        "seventh", "eighth", "two", "one", "squares",
    ];
    let words = text.split(|c: char| !c.is_alphabetic());
    let is_common = |word: &&str| {
        word.len() > 2 && word.chars().all(char::is_lowercase) && !OF_MOVES.contains(word)
    };
    words.filter(is_common).count()
}

/// A number alone at the head or foot of a page would read as a square in the midst of a table.
fn drop_page_number(page: &mut Vec<Phrase>) {
    let rows = rows(page.iter());
    let ends = [rows.last(), rows.first()].into_iter().flatten();
    let number = ends
        .filter(|row| row.len() == 1 && is_page_number(&row[0].text))
        .map(|row| row[0].y)
        .next();
    page.retain(|phrase| Some(phrase.y) != number);
}

pub(super) fn is_page_number(text: &str) -> bool {
    text.trim_matches([' ', '-', '–', '—']).parse::<u16>().is_ok()
}
