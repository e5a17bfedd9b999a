//! Setting a column in characters of one width.

use super::columns::Column;
use super::phrases::{Phrase, rows};
use crate::draft::Draft;
use crate::origin::Anchor;

/// Lines farther apart than this many times the usual have a blank one between them.
const PARAGRAPH_GAP: f64 = 1.35;
/// No page is this many characters wide, whatever its figures say.
const WIDEST_LINE: f64 = 400.0;
/// Phrases stay this many spaces apart, even where narrow letters have used up their room.
const LEAST_GAP: usize = 2;

/// The book's usual measurements.
pub(super) struct Measure {
    margin: f64,
    character: f64,
    leading: f64,
}

impl Measure {
    pub fn of<'a>(pages: impl Iterator<Item = &'a Vec<Phrase>> + Clone) -> Measure {
        let margins =
            pages.clone().filter_map(|page| page.iter().map(|it| it.left).reduce(f64::min));
        let widths =
            pages.clone().flatten().map(|it| (it.right - it.left) / it.text.chars().count() as f64);
        // Two columns' lines need not be level, so each line is measured to the next one under it.
        let leadings = pages.flat_map(|page| {
            page.iter().enumerate().filter_map(|(at, upper)| {
                let is_under = |it: &&Phrase| {
                    !it.is_level_with(upper) && it.left < upper.right && it.right > upper.left
                };
                Some(page[at..].iter().take(40).find(is_under)?.y - upper.y)
            })
        });
        Measure {
            margin: quantile(margins, 4),
            character: quantile(widths, 2),
            leading: quantile(leadings, 3),
        }
    }

    pub fn set(&self, column: &Column, draft: &mut Draft) {
        let (left, mut last_y) = (column.left.unwrap_or(self.margin), None);
        for row in rows(&column.phrases) {
            let y = row.iter().map(|phrase| phrase.y).fold(f64::MIN, f64::max);
            if last_y.replace(y).is_some_and(|last| y - last > PARAGRAPH_GAP * self.leading) {
                draft.text.push('\n');
            }
            let mut length = 0;
            for phrase in row {
                let place =
                    ((phrase.left - left) / self.character).round().min(WIDEST_LINE) as usize;
                let start = if length == 0 { place } else { place.max(length + LEAST_GAP) };
                let letters = phrase.text.chars().count();
                draft.text += &" ".repeat(start - length);
                let [line, column] =
                    [phrase.y, phrase.left].map(|it| it.abs().round() as u32 as usize);
                let width = ((phrase.right - phrase.left) / letters as f64).clamp(1.0, WIDEST_LINE);
                draft.map.phrases.push((Anchor { offset: draft.text.len(), line, column }, width));
                draft.text += &phrase.text;
                length = start + letters;
            }
            draft.text.push('\n');
        }
    }
}

/// The value that one in `share` of them are below.
fn quantile(values: impl Iterator<Item = f64>, share: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / share).copied().unwrap_or(1.0)
}
