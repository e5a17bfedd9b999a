//! Tesseract's reading, checked against the book's own type.
//!
//! It is taught on prose. In moves it takes a `3` for an `8`, reads one sign twice, drops dashes, and
//! sees stops in a wide space. But a book is printed with a few sorts, and each is read rightly most
//! of the time: so a letter is whatever nearly all those that look most like it were read as.

use rayon::prelude::*;

use super::Page;
use super::mending::{DASHES, mended};
use super::signs::{Letter, Sign, Word};
use crate::area::Area;

/// So many of the nearest vote, and there must be at least so many.
const VOTERS: usize = 9;
const FEWEST_VOTERS: usize = 3;
/// The share of the votes that names a letter.
const MAJORITY: f32 = 0.7;
/// Letters are of one sort only if their sizes differ by less than this part and a pixel or two,
/// and their looks by less than this.
const SIZES: f32 = 0.1;
const FARTHEST: u32 = 110_000;
/// A voter is at most this many times as far as the nearest.
const NEARLY: f32 = 2.5;
/// A sign that is this many times as wide as most of its name is two that touch.
const TOUCHING: f32 = 1.3;

/// Mends the words of some pages of one book. The more pages, the surer, and the slower for each.
pub fn check_type(pages: &mut [&mut Page]) {
    let specimens = specimens(pages.iter().flat_map(|page| page.words()));
    let name = |(area, sign): &(Area, Sign)| match sign {
        Sign::Dash => (*area, Some('-')),
        Sign::Stop => (*area, Some('.')),
        Sign::Scrap => (*area, None),
        Sign::Letter(letter) => (*area, vote(letter, &specimens)),
    };
    let mend = |words: &[Word], letter: f32| match words[0].signs {
        None => words.to_vec(),
        Some(_) => {
            let signs = words.iter().flat_map(|word| word.signs.iter().flatten());
            mended(words, &signs.map(name).collect::<Vec<_>>(), letter)
        }
    };
    let rows_of = |page: &&mut Page| -> Vec<Vec<Word>> {
        let rows = page.columns.iter().flat_map(|column| &column.rows);
        let stretches = |row: &Vec<Word>| {
            let stretches = row.chunk_by(|a, b| a.signs.is_some() == b.signs.is_some());
            stretches.flat_map(|words| mend(words, page.letter)).collect()
        };
        rows.map(stretches).collect()
    };
    let all: Vec<Vec<Vec<Word>>> = pages.par_iter().map(rows_of).collect();
    for (page, rows) in pages.iter_mut().zip(all) {
        let mut rows = rows.into_iter();
        for column in &mut page.columns {
            column.rows =
                rows.by_ref().take(column.rows.len()).filter(|row| !row.is_empty()).collect();
        }
    }
}

/// The letters of those words that have one for each character, with their names, the lowest first.
fn specimens<'a>(words: impl Iterator<Item = &'a Word>) -> Vec<(&'a Letter, char)> {
    let named = |word: &'a Word| {
        let signs = word.signs.iter().flatten();
        let letters =
            signs.filter_map(
                |(_, sign)| if let Sign::Letter(letter) = sign { Some(letter) } else { None },
            );
        let names = word.text.chars().filter(|c| !DASHES.contains(c) && !".,_'‘’“”\"".contains(*c));
        // The votes for a ring are not to be divided.
        let names = names.map(|c| if c == 'O' { '0' } else { c });
        (letters.clone().count() == names.clone().count()).then(|| letters.zip(names))
    };
    let mut all: Vec<(&Letter, char)> = words.filter_map(named).flatten().collect();
    let shape = |letter: &Letter| letter.size[0] / letter.size[1];
    all.sort_by(|a, b| a.1.cmp(&b.1).then(shape(a.0).total_cmp(&shape(b.0))));
    let single = |sort: &[(&'a Letter, char)]| {
        let widest = TOUCHING * shape(sort[sort.len() / 2].0);
        sort[..sort.partition_point(|it| shape(it.0) <= widest)].to_vec()
    };
    let mut specimens: Vec<_> = all.chunk_by(|a, b| a.1 == b.1).flat_map(single).collect();
    specimens.sort_by(|a, b| a.0.size[1].total_cmp(&b.0.size[1]));
    specimens
}

fn vote(letter: &Letter, specimens: &[(&Letter, char)]) -> Option<char> {
    let slack = letter.size.map(|side| SIZES * side + 1.5);
    let from = specimens.partition_point(|(it, _)| it.size[1] < letter.size[1] - slack[1]);
    let as_high =
        specimens[from..].iter().take_while(|(it, _)| it.size[1] <= letter.size[1] + slack[1]);
    let alike = as_high.filter(|(it, _)| {
        (it.size[0] - letter.size[0]).abs() <= slack[0] && !std::ptr::eq(*it, letter)
    });
    let distance = |other: &Letter| -> u32 {
        letter
            .look
            .iter()
            .zip(&other.look)
            .map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2))
            .fold(0, u32::wrapping_add)
    };
    let mut near: Vec<(u32, char)> =
        alike.map(|(it, name)| (distance(it), *name)).filter(|it| it.0 < FARTHEST).collect();
    near.sort_unstable();
    let farthest = NEARLY * near.first()?.0 as f32 + FARTHEST as f32 / 20.0;
    near.truncate(near.partition_point(|it| it.0 as f32 <= farthest).min(VOTERS));
    let votes = |name: char| near.iter().filter(|it| it.1 == name).count();
    let best = near.iter().map(|it| it.1).max_by_key(|&name| votes(name))?;
    (votes(best) >= FEWEST_VOTERS && votes(best) as f32 >= MAJORITY * near.len() as f32)
        .then_some(best)
}
