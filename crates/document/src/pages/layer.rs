//! The text that a page has of its own, and whether that is to be trusted.

use serde::{Deserialize, Serialize};

use super::phrases::Phrase;

/// A library's stamp has no more letters than this.
const LONGEST_STAMP: usize = 400;
/// A page is a scan if pictures cover this part of it, and may have a board if they cover this.
const SCAN_COVER: f32 = 0.25;
const BOARD_COVER: f32 = 0.01;
/// A board that is drawn takes so many shapes or square signs at least, and a page of letters that
/// are drawn as shapes so many.
const SHAPES_OF_BOARD: usize = 32;
const SHAPES_OF_PAGE: usize = 400;
/// Another's recognition is kept only for plain prose, in which fewer words than this are odd. It
/// has no confidences, and knows no table.
const MOST_ODD: f32 = 0.12;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Layer {
    /// The page's width and height.
    pub size: [f32; 2],
    /// Its phrases for each way that they run, the commonest first.
    pub ways: Vec<Vec<Phrase>>,
    /// Those that the first release read, if it stopped short.
    pub first: Option<Vec<Phrase>>,
    /// Its letters are unseen, or were put there by someone else's OCR.
    pub is_hidden: bool,
    /// Many of its letters are not named by their fonts, and have been guessed.
    pub is_guessed: bool,
    /// The part of it that pictures cover, and their pixels to its longer side.
    pub cover: f32,
    pub pixels: u32,
    pub shapes: usize,
}

impl Layer {
    /// Of a page that is nothing but a picture.
    pub fn of_picture() -> Layer {
        Layer { cover: 1.0, is_hidden: true, ..Layer::default() }
    }

    pub fn letters(&self) -> usize {
        self.ways.iter().flatten().map(|phrase| phrase.text.len()).sum()
    }

    /// Whether all that the page may say is in its pictures.
    pub fn is_lacking(&self) -> bool {
        self.letters() < LONGEST_STAMP && (self.cover > SCAN_COVER || self.shapes > SHAPES_OF_PAGE)
    }

    pub fn is_poor(&self) -> bool {
        let words = || self.ways.iter().flatten().flat_map(|phrase| phrase.text.split(' '));
        let is_plain = |word: &str| {
            let word = word.trim_matches(|c| ".,;:!?()'\"‘’“”-—".contains(c));
            let mut later = word.chars().skip(1);
            word.starts_with(char::is_alphabetic)
                && later.all(|c| c.is_lowercase() || "'’-".contains(c))
        };
        (self.is_hidden && self.cover > SCAN_COVER || self.is_guessed)
            && words().filter(|word| !is_plain(word)).count() as f32
                > MOST_ODD * words().count() as f32
    }

    /// The pixels to its longer side, if nothing on it is finer than its pictures.
    pub fn own_pixels(&self) -> Option<u32> {
        (self.cover > SCAN_COVER
            && (self.is_hidden || self.is_lacking())
            && self.shapes < SHAPES_OF_PAGE)
            .then_some(self.pixels)
    }

    pub fn may_have_boards(&self) -> bool {
        self.cover > BOARD_COVER || self.shapes >= SHAPES_OF_BOARD
    }
}
