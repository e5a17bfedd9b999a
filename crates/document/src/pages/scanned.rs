//! Setting out a recognised page: its tables in columns, and its prose in paragraphs that flow.
//!
//! Distances are in the page's usual letters.

use fireside_vision::Area;
use fireside_vision::page::{Column, Page, Word};

use super::columns::{common_words, is_page_number, is_prose};
use super::reading::Scan;
use super::turned_cells;
use super::typeset::quantile;
use crate::draft::Draft;
use crate::print::PrintedWord;

/// Words farther apart than this are in different cells, unless their line is justified.
const CELL_GAP: f32 = 1.6;
/// A line that is set in by more than the first begins a paragraph, and by more than the second is centred.
const INDENTS: [f32; 2] = [1.1, 7.0];
/// Lines farther apart than this many times the usual have a blank one between them.
const PARAGRAPH_GAP: f32 = 1.5;
/// A row of a few signs in which Tesseract has less confidence than this is dirt.
const DIRT: u8 = 45;

/// What a row seems to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    /// Prose that fills its line, so that the next may go on with it.
    Full,
    /// The last line of a paragraph.
    Short,
    /// It has figures, and no sentence.
    Table,
    Other,
}

/// Remembers how the last column ended, since a paragraph or a table may go on in the next.
#[derive(Default)]
pub(super) struct ScanSetter {
    /// The last row, and the length of the text after it.
    last: Option<(Sort, usize)>,
}

struct Row<'a> {
    words: Vec<&'a Word>,
    area: Area,
    text: String,
}

impl ScanSetter {
    /// `size` is that of the page in its own measure.
    pub fn set(&mut self, scan: &Scan, size: [f32; 2], draft: &mut Draft) {
        let Some(page) = &scan.page else { return };
        let scale = size[0] / scan.size[0];
        let back = |point| page.straightening.back(point).map(|it| it * scale);
        let (character, leading) = measures(page);
        for column in &page.columns {
            let rows = rows(column, page);
            let margins = margins(&rows);
            let left = Area::over(rows.iter().map(|it| it.area)).left;
            let indents = rows
                .iter()
                .filter(|it| it.has_cells(page, &margins))
                .map(|it| f64::from((it.area.left - margins.left) / page.letter));
            let are_tables_centred = quantile(indents, 2) > f64::from(INDENTS[1]);
            let mut figures = column.figures.iter().peekable();
            for (index, row) in rows.iter().enumerate() {
                while let Some(figure) = figures.next_if(|it| it.area.middle()[1] < row.area.top) {
                    draft.add_figure(figure, Area::around(figure.area.corners().map(back)));
                }
                let is_apart = |upper: &Row, lower: &Row| {
                    lower.area.middle()[1] - upper.area.middle()[1] > PARAGRAPH_GAP * leading
                };
                let (above, below) =
                    (index.checked_sub(1).map(|it| &rows[it]), rows.get(index + 1));
                let last = self.last.filter(|it| it.1 == draft.text.len()).map(|it| it.0);
                let last = last.filter(|_| above.is_none_or(|above| !is_apart(above, row)));
                let indent = (row.area.left - margins.left) / page.letter;
                let goes_on = last == Some(Sort::Full)
                    && indent.abs() < INDENTS[0]
                    && !row.has_cells(page, &margins);
                let sort = match row.sort(
                    below.filter(|it| !is_apart(row, it)),
                    goes_on,
                    page,
                    &margins,
                ) {
                    Sort::Table | Sort::Other
                        if are_tables_centred
                            && indent < INDENTS[1] / 2.0
                            && !row.has_cells(page, &margins) =>
                    {
                        Sort::Short
                    }
                    sort => sort,
                };
                match last {
                    _ if goes_on => draft.markup.soft_breaks.push(draft.text.len() - 1),
                    Some(Sort::Table) if sort == Sort::Table => {}
                    Some(Sort::Table | Sort::Other)
                        if above.is_some() && matches!(sort, Sort::Table | Sort::Other) => {}
                    _ => draft.end_block(),
                }
                row.write(sort, (left, character), page, back, draft);
                self.last = Some((sort, draft.text.len()));
            }
            figures.for_each(|figure| {
                draft.add_figure(figure, Area::around(figure.area.corners().map(back)))
            });
        }
    }
}

/// The usual width of a character on a page, and the usual distance from one line to the next.
fn measures(page: &Page) -> (f32, f32) {
    let widths = page.words().map(|it| f64::from(it.area.width()) / it.text.chars().count() as f64);
    let middle = |row: &[Word]| Area::over(row.iter().map(|it| it.area)).middle()[1];
    let pairs = page.columns.iter().flat_map(|column| column.rows.windows(2));
    let leadings = pairs.map(|pair| f64::from(middle(&pair[1]) - middle(&pair[0])));
    let [character, leading] = [quantile(widths, 2), quantile(leadings, 3)];
    ((character as f32).max(page.letter / 2.0), (leading as f32).max(page.letter))
}

/// Where the lines of a column's prose begin and end, if it has any. A blot may make one longer.
fn margins(rows: &[Row]) -> Area {
    let wordy = || rows.iter().filter(|it| it.is_wordy()).map(|it| it.area);
    let left = quantile(wordy().map(|it| f64::from(it.left)), 5) as f32;
    let right = -quantile(wordy().map(|it| f64::from(-it.right)), 5) as f32;
    if wordy().count() > 0 { Area { left, right, ..Area::default() } } else { Area::over([]) }
}

/// A column's rows, without dirt, or the page's number and title at its head or foot.
fn rows<'a>(column: &'a Column, page: &Page) -> Vec<Row<'a>> {
    let whole = Area::over(page.words().map(|it| it.area));
    let row = |words: Vec<&'a Word>| {
        let text = words.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
        Row { area: turned_cells::area(&words), words, text }
    };
    let is_kept = |Row { words, area, text }: &Row| {
        let is_at_end =
            area.top < whole.top + page.letter || area.bottom > whole.bottom - page.letter;
        let is_dirt = text.chars().filter(|c| c.is_alphanumeric()).count() < 3
            && words.iter().all(|it| it.confidence < DIRT);
        let is_apart = |number: &Word, next: &Word| {
            is_page_number(&number.text)
                && number.area.shared_width(&next.area) < -INDENTS[1] / 2.0 * page.letter
        };
        let is_title = |words: &[&Word]| {
            let letters =
                || words.iter().flat_map(|it| it.text.chars()).filter(|c| c.is_alphanumeric());
            letters().count() > 7
                && letters().all(char::is_alphabetic)
                && (letters().all(char::is_uppercase) || common_words(text) > 0)
        };
        let is_head = match &words[..] {
            [number, title @ ..] if title.first().is_some_and(|it| is_apart(number, it)) => {
                is_title(title)
            }
            [title @ .., number] if title.last().is_some_and(|it| is_apart(number, it)) => {
                is_title(title)
            }
            _ => is_page_number(text),
        };
        !(is_dirt || is_at_end && is_head)
    };
    turned_cells::joined(&column.rows, page.letter).into_iter().map(row).filter(is_kept).collect()
}

impl Row<'_> {
    /// Adds it to the draft as a line. Unless it is prose, its cells are set at their distances from
    /// the column's `left` edge, in widths of a `character`. `back` takes a point to the page's own.
    fn write(
        &self,
        sort: Sort,
        (left, character): (f32, f32),
        page: &Page,
        back: impl Fn([f32; 2]) -> [f32; 2] + Copy,
        draft: &mut Draft,
    ) {
        let (start, mut right) = (draft.text.len(), None::<f32>);
        for word in &self.words {
            let length = draft.text[start..].chars().count();
            let place =
                (((word.area.left - left) / character).round() as usize).saturating_sub(length);
            let spaces = match (sort, right) {
                (Sort::Full | Sort::Short, last) => usize::from(last.is_some()),
                (_, None) => place,
                (_, Some(last)) if word.area.left - last < CELL_GAP * page.letter => 1,
                _ => place.max(2),
            };
            draft.text += &" ".repeat(spaces);
            right = Some(word.area.right.max(right.unwrap_or_default()));
            let Area { left, right, bottom, .. } = word.area;
            let print = PrintedWord {
                span: 0..word.text.len(),
                foot: [[left, bottom], [right, bottom]].map(back),
                area: Area::around(word.area.corners().map(back)),
                confidence: Some(word.confidence),
            };
            draft.add_printed(&word.text, &[print]);
        }
        draft.text.push('\n');
    }

    /// Whether it is like a line of prose, though of a narrow one.
    fn is_wordy(&self) -> bool {
        let is_word = |it: &&&Word| it.text.chars().filter(|c| c.is_lowercase()).count() > 1;
        is_prose(&self.text)
            || common_words(&self.text) > 0
                && 2 * self.words.iter().filter(is_word).count() > self.words.len()
    }

    /// Whether it has the stops that part the moves of a note, and no table has.
    fn has_clauses(&self) -> bool {
        self.text.contains("; ") && self.text.contains(", ") || self.text.matches("; ").count() > 1
    }

    /// Whether it has a space that is wide, and wider than justifying it would leave.
    fn has_cells(&self, page: &Page, margins: &Area) -> bool {
        let gaps = || self.words.windows(2).map(|pair| pair[1].area.left - pair[0].area.right);
        let (least, most) = (gaps().fold(f32::MAX, f32::min), gaps().fold(0.0, f32::max));
        let is_flush = (margins.right - self.area.right).abs() < page.letter;
        let is_even =
            most < 1.6 * least && self.text.contains(char::is_alphabetic) && self.words.len() > 3;
        let widest = CELL_GAP * page.letter * if self.is_wordy() { 2.0 } else { 1.0 };
        most > widest && !(is_flush && (self.is_wordy() || is_even || self.has_clauses()))
    }

    /// `margins` are those of its column's prose, which is nowhere if there is none.
    fn sort(&self, below: Option<&Row>, goes_on: bool, page: &Page, margins: &Area) -> Sort {
        let indent = (self.area.left - margins.left) / page.letter;
        // Where lines are not justified, one is full if the next word would not have gone on it.
        let next = below.map_or(0.0, |below| below.words[0].area.width());
        let is_full = margins.right - self.area.right < next.max(2.0 * page.letter) + page.letter;
        let is_running =
            (-INDENTS[1]..INDENTS[1]).contains(&indent) && !self.has_cells(page, margins);
        match () {
            _ if is_running && is_full => Sort::Full,
            _ if goes_on || is_running && (is_prose(&self.text) || self.has_clauses()) => {
                Sort::Short
            }
            _ if self.text.contains(|c: char| c.is_ascii_digit()) && !is_prose(&self.text) => {
                Sort::Table
            }
            _ => Sort::Other,
        }
    }
}
