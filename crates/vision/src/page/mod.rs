//! A scanned page: its layout is found here, and its letters are read by Tesseract.
//!
//! | Module | Gives |
//! |---|---|
//! | `paper`, `blots` | Ink, without stains or shadows; its connected patches, and the height of a letter |
//! | `straightening` | The page level and upright, and the way back to the scan |
//! | `figures`, `ruled_lines`, `letters` | Boards and pictures; ruled lines; what is left, linked along its lines |
//! | `white`, `gutters` | Strips that run down the page, and those of them that part columns |
//! | `order`, `layout`, `galley` | The columns in the order of reading, each as a *galley*: its type alone on white |
//! | `tesseract`, `signs` | The words of the galleys, each with the blots that it was read from |
//! | `voting`, `mending` | The same words, checked against the type of many pages |

mod blots;
mod figures;
mod galley;
mod groups;
mod gutters;
mod layout;
mod letters;
mod mending;
mod order;
mod paper;
mod ruled_lines;
mod signs;
mod straightening;
mod tesseract;
mod voting;
mod white;

use image::GrayImage;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::figures::{Figure, jpeg};
use self::galley::Galley;
use self::layout::Layout;
pub use self::signs::Word;
pub use self::straightening::Straightening;
pub use self::tesseract::{OcrFault, Tesseract};
pub use self::voting::check_type;
use crate::area::Area;

/// Galleys of this many square letters are worth a Tesseract of their own: about a page of a book.
const BATCH: f32 = 7000.0;
/// A page whose words have less confidence than this on the whole may be upside down.
const LEGIBLE: f32 = 55.0;

/// What is printed on a page. Places are those of the straight page.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Page {
    /// The way back to the scan.
    pub straightening: Straightening,
    /// The height of its usual letter.
    pub letter: f32,
    /// In the order of reading.
    pub columns: Vec<Column>,
}

/// What is read from the top down.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    /// From gutter to gutter, or to the edge of the page.
    pub area: Area,
    /// None is empty.
    pub rows: Vec<Vec<Word>>,
    /// From the top down.
    pub figures: Vec<Figure>,
}

impl Page {
    /// Reads a scan, unless it is blank. `is_stopped` is asked often.
    ///
    /// # Errors
    /// Tesseract fails, or the reading is stopped.
    pub fn read(
        scan: &GrayImage,
        tesseract: &Tesseract,
        is_stopped: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<Page>, OcrFault> {
        let blots = blots::find(&paper::whitened(scan));
        let Some(letter) = blots::letter_height(&blots) else { return Ok(None) };
        let straightening = Straightening::of(scan, &blots, letter);
        let read = |straightening: Straightening| {
            let layout = Layout::of(scan, &straightening, letter * straightening.scale);
            columns(&layout, tesseract, is_stopped).map(|columns| Page {
                straightening,
                letter: layout.letter,
                columns,
            })
        };
        let page = read(straightening)?;
        if page.confidence() >= LEGIBLE {
            return Ok(Some(page));
        }
        let reversed = read(straightening.reversed())?;
        Ok(Some(if reversed.confidence() > page.confidence().max(LEGIBLE) {
            reversed
        } else {
            page
        }))
    }

    /// Every word, in the order of reading.
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.columns.iter().flat_map(|column| &column.rows).flatten()
    }

    fn confidence(&self) -> f32 {
        let sum: f32 = self.words().map(|word| f32::from(word.confidence)).sum();
        (sum + LEGIBLE) / (self.words().count() + 1) as f32
    }
}

/// The boards on a page whose words are known already.
pub fn boards(page: &GrayImage) -> Vec<Figure> {
    /// About the height of a letter, as a part of the width of a large page.
    const LETTER: f32 = 1.0 / 150.0;
    let boards = figures::boards(page, LETTER * page.width() as f32);
    boards.into_iter().map(|area| Figure::cut(page, area)).collect()
}

fn columns(
    layout: &Layout,
    tesseract: &Tesseract,
    is_stopped: &(dyn Fn() -> bool + Sync),
) -> Result<Vec<Column>, OcrFault> {
    let galleys: Vec<Option<Galley>> = layout.stacks.iter().map(|it| layout.galley(it)).collect();
    let (mut batches, mut room) = (Vec::<Vec<&Galley>>::new(), 0.0);
    for galley in galleys.iter().flatten() {
        match batches.last_mut() {
            Some(batch) if room > 0.0 => batch.push(galley),
            _ => {
                batches.push(vec![galley]);
                room = BATCH * layout.letter.powi(2);
            }
        }
        room -= galley.picture.len() as f32;
    }
    let read: Result<Vec<_>, _> =
        batches.par_iter().map(|it| tesseract.read(it, is_stopped)).collect();
    let mut read = read?.into_iter().flatten();
    let column = |(stack, galley): (&order::Stack, &Option<Galley>)| {
        let rows = galley.as_ref().and_then(|_| read.next()).unwrap_or_default();
        let rows = rows
            .into_iter()
            .map(|row| layout.words(row, stack))
            .filter(|row| !row.is_empty())
            .collect();
        Column { area: stack.area, rows, figures: layout.figures(stack) }
    };
    Ok(layout.stacks.iter().zip(&galleys).map(column).collect())
}
