//! Setting a column of a page's own text in characters of one width.

use fireside_vision::Area;
use fireside_vision::page::Figure;

use super::columns::Column;
use super::phrases::{Phrase, rows};
use crate::draft::Draft;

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

    /// Those of the `boards` that are in the column are set in their places, and taken from the list.
    pub fn set(&self, column: &Column, boards: &mut Vec<&Figure>, draft: &mut Draft) {
        let (left, mut last_y) = (column.left.unwrap_or(self.margin), None);
        let whole = Area::over(column.phrases.iter().map(Phrase::area));
        let mut set_boards = |above: f32, draft: &mut Draft| {
            let is_due =
                |it: &mut &Figure| it.area.shared_width(&whole) > 0.0 && it.area.top < above;
            boards.extract_if(.., is_due).for_each(|board| draft.add_figure(board, board.area));
        };
        for row in rows(&column.phrases) {
            set_boards(row[0].area().bottom, draft);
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
                draft.add_printed(&phrase.text, &phrase.prints);
                length = start + letters;
            }
            draft.text.push('\n');
        }
        set_boards(whole.bottom + whole.width(), draft);
    }
}

/// The value that one in `share` of them are below.
pub(super) fn quantile(values: impl Iterator<Item = f64>, share: usize) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / share).copied().unwrap_or(1.0)
}
