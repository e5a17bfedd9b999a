//! The signs that are really printed in each word, as the blots of the page show them.

use std::ops::Range;

use image::GrayImage;
use serde::{Deserialize, Serialize};

use super::blots::{DASH_SHAPE, SHORTEST_DASH};
use super::tesseract;
use crate::area::Area;

/// A letter's look is so many cells wide and high, and as high as the letter.
const CELLS: usize = 16;
/// In letters: what is smaller is a speck, and what is lower a stop or a dash.
const SPECK: f32 = 0.12;
const LOWEST: f32 = 0.6;
/// How far outside a word's box one of its blots may be, across and down.
const REACH: [f32; 2] = [2.0, 0.2];
/// A dash is lower than this. The middle of a dash, or of a stop, is so far above the foot of the line.
const THICKEST_DASH: f32 = 0.35;
const DASH_RISE: Range<f32> = 0.25..1.0;
const STOP_RISE: Range<f32> = -0.1..0.3;
/// A stop's longer side is less than this many times its shorter.
const STOP_SHAPE: f32 = 1.3;
/// A word with less of Tesseract's confidence must have a blot that is a letter or a dash.
const DOUBTFUL: u8 = 50;

/// What is printed between two spaces.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Word {
    /// Never empty.
    pub text: String,
    /// Its box.
    pub area: Area,
    /// Tesseract's, from 0 to 100.
    pub confidence: u8,
    /// Unless it is a plain word of prose, or has been [checked](super::check_type).
    pub(super) signs: Option<Vec<(Area, Sign)>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Sign {
    Dash,
    Stop,
    /// A comma, a quote, or a chip of a letter.
    Scrap,
    Letter(Letter),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Letter {
    /// Its width and height in the pixels of the scan.
    pub size: [f32; 2],
    /// The ink of each cell.
    pub look: Vec<u8>,
}

/// What is known to be printed on a page.
pub(super) struct Signs {
    /// Every blot that is more than a speck, from the top down.
    blots: Vec<Area>,
    /// The rows of dots, which Tesseract has not been shown.
    leaders: Vec<Area>,
    letter: f32,
    /// How much larger the page is than its scan.
    scale: f32,
}

impl Signs {
    pub fn new(
        blots: impl Iterator<Item = Area>,
        leaders: Vec<Area>,
        letter: f32,
        scale: f32,
    ) -> Signs {
        let is_kept = |it: &Area| it.width().max(it.height()) > SPECK * letter;
        let mut blots: Vec<Area> = blots.filter(is_kept).collect();
        blots.sort_by(|a, b| a.middle()[1].total_cmp(&b.middle()[1]));
        Signs { blots, leaders, letter, scale }
    }

    /// A row of that column, without the words that Tesseract has made of nothing.
    pub fn words(&self, row: Vec<tesseract::Word>, column: &Area, print: &GrayImage) -> Vec<Word> {
        let line = Area {
            left: column.left,
            right: column.right,
            ..Area::over(row.iter().map(|it| it.area))
        };
        let owned = self.blots_of_each(&row, &line);
        let tall: Vec<Area> = owned
            .iter()
            .flatten()
            .copied()
            .filter(|it| it.height() > LOWEST * self.letter)
            .collect();
        let word = |(read, own)| self.word(read, own, &tall, print);
        let mut words: Vec<Word> = row.into_iter().zip(owned).filter_map(word).collect();
        for &area in self.leaders.iter().filter(|it| line.holds([it.middle()[0], it.top])) {
            let dots = Word {
                text: "...".into(),
                area: Area { top: line.top, ..area },
                confidence: 100,
                signs: None,
            };
            words.insert(words.partition_point(|word| word.area.left < area.left), dots);
        }
        words
    }

    /// The blots of each word of a `line`. Tesseract's boxes may overlap or fall short, so each blot
    /// goes to the one that it is deepest in.
    fn blots_of_each(&self, row: &[tesseract::Word], line: &Area) -> Vec<Vec<Area>> {
        let from = self.blots.partition_point(|it| it.middle()[1] < line.top);
        let level = self.blots[from..].iter().take_while(|it| it.middle()[1] < line.bottom);
        let mut owned = vec![Vec::new(); row.len()];
        for blot in level.filter(|it| line.holds(it.middle())) {
            let [x, y] = blot.middle();
            let depths = row.iter().map(|it| it.area).enumerate();
            let depths = depths.filter(|(_, it)| {
                it.grown(REACH[0] * self.letter, REACH[1] * self.letter).holds([x, y])
            });
            let deepest = depths
                .map(|(at, it)| (at, (x - it.left).min(it.right - x)))
                .max_by(|a, b| a.1.total_cmp(&b.1));
            deepest.inspect(|&(at, _)| owned[at].push(*blot));
        }
        owned
    }

    /// A word with its `own` blots, unless Tesseract has made it of nothing.
    fn word(
        &self,
        tesseract::Word { text, area, confidence }: tesseract::Word,
        own: Vec<Area>,
        tall: &[Area],
        print: &GrayImage,
    ) -> Option<Word> {
        let is_large =
            |it: &Area| it.height() > LOWEST * self.letter || it.width() > DASH_SHAPE * it.height();
        let is_doubtful = confidence < DOUBTFUL || !text.contains(char::is_alphanumeric);
        if is_doubtful && !own.iter().any(is_large) {
            return None;
        }
        if is_plain(&text) {
            let area = own.into_iter().reduce(Area::union).unwrap_or(area);
            return Some(Word { text, area, confidence, signs: None });
        }
        let signs = joined(own).into_iter().map(|it| (it, self.sign(&it, tall, print))).collect();
        Some(Word { text, area, confidence, signs: Some(signs) })
    }

    /// `tall` are the letters of its row.
    fn sign(&self, area: &Area, tall: &[Area], print: &GrayImage) -> Sign {
        let near = tall.iter().filter(|it| {
            it.shared_width(area) > -3.0 * self.letter
                && it.shared_height(area) > -self.letter / 4.0
        });
        let foot = near.map(|it| it.bottom).reduce(f32::min).unwrap_or(area.bottom + self.letter);
        let [width, height, rise] =
            [area.width(), area.height(), foot - area.middle()[1]].map(|it| it / self.letter);
        match () {
            _ if height > LOWEST => Sign::Letter(Letter {
                size: [area.width(), area.height()].map(|it| it / self.scale),
                look: look(area, print),
            }),
            _ if width > (DASH_SHAPE * height).max(SHORTEST_DASH)
                && height < THICKEST_DASH
                && DASH_RISE.contains(&rise) =>
            {
                Sign::Dash
            }
            _ if width.max(height) < STOP_SHAPE * width.min(height)
                && STOP_RISE.contains(&rise) =>
            {
                Sign::Stop
            }
            _ => Sign::Scrap,
        }
    }
}

/// Whether a word is one of prose or of a title, which Tesseract knows best.
fn is_plain(word: &str) -> bool {
    let later = || word.chars().skip(1).filter(|c| c.is_alphanumeric());
    let vowels = word.chars().filter(|c| "AEIOU".contains(*c)).count();
    later().count() > 1
        && later().all(char::is_lowercase)
        && !word.starts_with(char::is_numeric)
        && !word.contains('x')
        && !word.ends_with("ch")
        || vowels > 1 && later().all(char::is_uppercase) && !word.contains("O-")
}

/// From left to right, with the parts of an `i` or a colon as one.
fn joined(mut blots: Vec<Area>) -> Vec<Area> {
    blots.sort_by(|a, b| a.left.total_cmp(&b.left));
    blots.dedup_by(|next, sign| {
        let is_part = next.shared_width(sign) > 0.6 * next.width().min(sign.width());
        *sign = if is_part { sign.union(*next) } else { *sign };
        is_part
    });
    blots
}

/// Each pixel's ink is shared among the four cells around it, with the middle of the ink in the middle.
fn look(area: &Area, print: &GrayImage) -> Vec<u8> {
    let [across, down] = area.grown(1.0, 1.0).pixels(print.dimensions());
    let pixels = || {
        let all = down.clone().flat_map(|y| across.clone().map(move |x| (x, y)));
        all.map(|(x, y)| (x as f32, y as f32, f32::from(255 - print[(x, y)][0])))
    };
    let (x_sum, y_sum, ink) = pixels()
        .fold((0.0, 0.0, 0.0), |sum, (x, y, ink)| (sum.0 + x * ink, sum.1 + y * ink, sum.2 + ink));
    let (middle, scale) =
        ([x_sum / ink, y_sum / ink], (CELLS - 3) as f32 / area.height().max(0.8 * area.width()));
    let mut cells = [0.0; CELLS * CELLS];
    for (x, y, ink) in pixels() {
        let [x, y] = [x - middle[0], y - middle[1]]
            .map(|it| (it * scale + (CELLS - 1) as f32 / 2.0).clamp(0.0, CELLS as f32 - 1.001));
        let (at, right, below) = (y as usize * CELLS + x as usize, x.fract(), y.fract());
        for (step, part) in [(0, 1.0 - below), (CELLS, below)] {
            cells[at + step] += ink * part * (1.0 - right);
            cells[at + step + 1] += ink * part * right;
        }
    }
    // A letter that is inked heavily has the same look as one that is starved.
    let length = cells.iter().map(|it| it * it).sum::<f32>().sqrt();
    cells.map(|it| (it / length * 900.0) as u8).into()
}
