//! Where the words of a book of pages are printed.

use std::ops::Range;

use fireside_vision::Area;
use serde::{Deserialize, Serialize};

use crate::spot::Spot;

/// A spot names a word no farther off than so many times its height. Two readings of one scan may
/// differ by so much.
const NEAR: f32 = 1.0;

/// One word on its page. Distances are the page's own, from its top left corner.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PrintedWord {
    /// Its bytes.
    pub span: Range<usize>,
    /// Where its baseline begins and ends.
    pub foot: [[f32; 2]; 2],
    pub area: Area,
    /// From 0 to 100, if it was recognised here.
    pub confidence: Option<u8>,
}

/// A page that has been read.
#[derive(Clone, Debug)]
pub(crate) struct PrintedPage {
    pub offset: usize,
    pub number: usize,
    /// Its width and height.
    pub size: [f32; 2],
    /// Its letters were recognised in a picture, here or by whoever made the file.
    pub is_scanned: bool,
    /// In the order of the text.
    pub prints: Vec<PrintedWord>,
}

impl PrintedWord {
    /// Where each of its characters begins.
    fn letters<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (usize, [f32; 2])> + 'a {
        let (word, [from, to]) = (&text[self.span.clone()], self.foot);
        let count = word.chars().count() as f32;
        word.char_indices().enumerate().map(move |(index, (at, _))| {
            let along = |side: usize| from[side] + (to[side] - from[side]) * index as f32 / count;
            (self.span.start + at, [along(0), along(1)])
        })
    }

    /// The part of its box that some bytes fill, if they are not the whole.
    fn part(&self, text: &str, span: &Range<usize>) -> Area {
        let [from, to] = self.foot;
        if to[0] - from[0] <= (to[1] - from[1]).abs() {
            return self.area;
        }
        let edge = |at: usize| self.letters(text).find(|it| it.0 == at).map(|it| it.1[0]);
        let (left, right) = (edge(span.start), edge(span.end));
        Area {
            left: left.unwrap_or(self.area.left),
            right: right.unwrap_or(self.area.right),
            ..self.area
        }
    }
}

impl PrintedPage {
    pub fn within(&self, span: &Range<usize>) -> &[PrintedWord] {
        let rest = &self.prints[self.prints.partition_point(|it| it.span.end <= span.start)..];
        &rest[..rest.partition_point(|it| it.span.start < span.end)]
    }

    /// The spot of the character at that byte, or else of the next that is printed.
    pub fn spot(&self, text: &str, offset: usize) -> Spot {
        let print = self.within(&(offset..usize::MAX)).first().or(self.prints.last());
        let point = print
            .map(|it| it.letters(text).find(|it| it.0 >= offset).map_or(it.foot[1], |it| it.1));
        let [x, y] = point.unwrap_or_default();
        Spot {
            division: self.number,
            down: (self.size[1] - y).round() as usize,
            across: x.round() as usize,
        }
    }

    /// The byte of the character that is printed at a spot.
    pub fn offset(&self, text: &str, spot: Spot) -> Option<usize> {
        let [x, y] = [spot.across as f32, self.size[1] - spot.down as f32];
        let is_near = |it: &&PrintedWord| {
            let reach = 1.0 + NEAR * it.area.height().min(it.area.width());
            it.area.grown(reach, reach).holds([x, y])
        };
        let letters = self.prints.iter().filter(is_near).flat_map(|it| it.letters(text));
        let distances = letters.map(|(at, point)| (at, (point[0] - x).hypot(point[1] - y)));
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0)
    }

    /// A box for each line of some bytes, in parts of the page's width and height.
    pub fn boxes(&self, text: &str, span: &Range<usize>) -> Vec<Area> {
        let lines =
            self.within(span).chunk_by(|a, b| !text[a.span.end..b.span.start].contains('\n'));
        let around = |line: &[PrintedWord]| {
            let corners = Area::over(line.iter().map(|it| it.part(text, span))).corners();
            Area::around(corners.map(|[x, y]| [x / self.size[0], y / self.size[1]]))
        };
        lines.map(around).collect()
    }
}
