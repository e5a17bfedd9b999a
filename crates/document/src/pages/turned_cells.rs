//! A cell of a table that takes two lines, with its neighbour set midway between them.

use fireside_vision::Area;
use fireside_vision::page::Word;

/// Words that are farther out of level than this, in letters, are in different cells.
const OUT_OF_LEVEL: f32 = 0.9;

type Row<'a> = Vec<&'a Word>;

pub(super) fn area(words: &[&Word]) -> Area {
    Area::over(words.iter().map(|it| it.area))
}

/// The rows, with each such cell whole in the same row as its neighbour.
pub(super) fn joined<'a>(rows: &'a [Vec<Word>], letter: f32) -> Vec<Row<'a>> {
    let (mut all, mut rest) = (Vec::new(), rows);
    while !rest.is_empty() {
        let found = [3, 2]
            .into_iter()
            .find_map(|count| Some((one_row(rest.get(..count)?, letter)?, count)));
        let (row, count) = found.unwrap_or_else(|| (rest[0].iter().collect(), 1));
        all.push(row);
        rest = &rest[count..];
    }
    all
}

/// Tesseract may have given the neighbour a row of its own, or put it with either line.
fn one_row<'a>(rows: &'a [Vec<Word>], letter: f32) -> Option<Row<'a>> {
    let height = |word: &Word| word.area.middle()[1];
    let words = || rows.iter().flatten();
    let is_tall = |it: &&Word| it.area.height() > letter;
    let span = Area::around(words().filter(is_tall).map(|it| [0.0, height(it)]));
    if !(2.0 * OUT_OF_LEVEL..4.5).contains(&(span.height() / letter)) {
        return None;
    }
    let mut lines: [Row; 3] = Default::default();
    for word in words() {
        lines[((2.0 * (height(word) - span.top) / span.height()).round() as usize).min(2)]
            .push(word);
    }
    let [upper, middle, lower] = lines.each_ref().map(|it| area(it));
    let is_beside =
        lines[1].iter().any(|it| it.text.contains(|c: char| c.is_uppercase() || c.is_numeric()))
            && (0.3..0.7).contains(&((middle.middle()[1] - span.top) / span.height()))
            && upper.shared_width(&lower) > 0.0
            && middle.shared_width(&upper.union(lower)) < 0.0;
    let order = if middle.left < upper.left { [1, 0, 2] } else { [0, 2, 1] };
    is_beside.then(|| order.iter().flat_map(|&line| lines[line].iter().copied()).collect())
}
