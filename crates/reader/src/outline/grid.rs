//! Finding diagrams that are drawn in characters. What their symbols mean is not yet asked.

use std::ops::Range;

use fireside_document::BARS;
use fireside_game::{Side, words};

use crate::page::{Page, Span};
use crate::words::{lower_words, names_sides, side_named};

/// Eight rows of eight cells, from the top left, each with what is printed in it.
#[derive(Debug)]
pub(crate) struct Grid {
    pub cells: Vec<String>,
    /// The side that the caption puts at the top.
    pub top: Option<Side>,
    /// The ranks are numbered from 1 at the top.
    pub ranks_descend: bool,
}

/// One line of one or two diagrams.
struct Row {
    cells: Vec<String>,
    rank: Option<u8>,
}

/// The diagrams of a page, with the lines that they fill. Two may stand side by side.
pub(super) fn grids(page: &Page, lines: &[Span]) -> Vec<(Range<usize>, Vec<Grid>)> {
    let text = |at: usize| &page.plain()[lines[at].clone()];
    let (mut found, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let (end, rows) = rows_from(page, lines, at);
        let above = (at.saturating_sub(4)..at)
            .rev()
            .map(text)
            .find(|line| line.contains(char::is_alphabetic) && !is_files(line));
        let top = above
            .filter(|line| names_sides(line))
            .and_then(|line| side_named(lower_words(line).first()?));
        let grid = |part: usize| {
            let cells = rows.iter().flat_map(|row| row.cells[8 * part..][..8].to_vec()).collect();
            Grid { cells, top, ranks_descend: rows[0].rank == Some(1) }
        };
        if rows.len() == 8 && rows.iter().all(|row| row.cells.len() == rows[0].cells.len()) {
            let end = end + usize::from(end < lines.len() && is_files(text(end)));
            found.push((at..end, (0..rows[0].cells.len() / 8).map(grid).collect()));
        }
        at = end.max(at + 1)
            + usize::from(
                found.last().is_some_and(|(taken, _): &(Range<usize>, _)| taken.end > end),
            );
    }
    found
}

/// The rows that begin at a line, and the line after them. Between two rules there is one row,
/// however many lines it takes.
fn rows_from(page: &Page, lines: &[Span], start: usize) -> (usize, Vec<Row>) {
    let (mut bands, mut end): (Vec<Vec<Row>>, _) = (vec![Vec::new()], start);
    let mut count = 0;
    for (at, line) in lines.iter().enumerate().skip(start) {
        let text = &page.plain()[line.clone()];
        if is_rule(text) {
            bands.push(Vec::new());
        } else if let Some(row) = row(page, line, count % 2 == 0) {
            bands.last_mut().expect("there is always one").push(row);
            count += 1;
        } else if text.is_empty() && at == end && (1..8).contains(&count) {
            continue;
        } else {
            break;
        }
        end = at + 1;
    }
    bands.retain(|band| !band.is_empty());
    let merge = |mut row: Row, line: Row| {
        row.cells.iter_mut().zip(line.cells).for_each(|(cell, more)| cell.push_str(&more));
        Row { rank: row.rank.or(line.rank), ..row }
    };
    match bands.len() {
        8 => (end, bands.into_iter().filter_map(|band| band.into_iter().reduce(merge)).collect()),
        _ => (end, bands.into_iter().flatten().collect()),
    }
}

fn is_rule(text: &str) -> bool {
    let is_shaded_row = text.contains("| ") && text.matches('|').count() > 8;
    (text.contains("---") || text.contains("==="))
        && text.bytes().all(|byte| b"+-=| .".contains(&byte))
        && !is_shaded_row
}

/// Whether a line is the letters of the files.
fn is_files(text: &str) -> bool {
    let letters =
        || text.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase());
    letters().eq(*b"abcdefgh") || letters().eq(*b"hgfedcba")
}

fn row(page: &Page, line: &Span, is_even: bool) -> Option<Row> {
    const WIDEST_CELL: usize = 5;
    let plain = &page.plain()[line.clone()];
    let is_word = |word: &[u8]| {
        word.len() > 8
            || word.len() > WIDEST_CELL && word.iter().any(|letter| b"aeiu".contains(letter))
    };
    if plain.is_empty()
        || plain.len() > 200
        || [" to ", "takes"].iter().any(|word| plain.contains(word))
        || is_files(plain)
        || plain.as_bytes().split(|byte| !byte.is_ascii_alphabetic()).any(is_word)
    {
        return None;
    }
    let text: String = page
        .source(line)
        .chars()
        .filter(|c| !"\u{fe0e}\u{fe0f}".contains(*c))
        .map(words::plain)
        .collect();
    let is_rank = |word: &&str| matches!(word.as_bytes(), [b'1'..=b'8']);
    let rank = text
        .split([' ', '|'])
        .find(|word| !word.is_empty())
        .filter(is_rank)
        .and_then(|word| word.parse().ok());
    let boxes: Vec<&str> = text.split(BARS).map(str::trim).collect();
    let mut words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || BARS.contains(&c))
        .filter(|word| !word.is_empty())
        .collect();
    words.retain(|word| !is_rank(word));
    let cells: Vec<String> = match (boxes.len(), &words[..]) {
        (8, _) => boxes.iter().map(|cell| cell.to_string()).collect(),
        (10, _) => boxes[1..9].iter().map(|cell| cell.to_string()).collect(),
        (19, _) => boxes[1..9].iter().chain(&boxes[10..18]).map(|cell| cell.to_string()).collect(),
        (4.., _) => return None,
        (_, [word]) if word.chars().count() == 8 => word.chars().map(String::from).collect(),
        _ if plain.bytes().filter(u8::is_ascii_digit).count() > 2 => return None,
        // A draughts board may show only the squares that are played on.
        (_, [_, _, _, _]) => words
            .iter()
            .flat_map(|word| if is_even { ["", word] } else { [word, ""] })
            .map(String::from)
            .collect(),
        (_, words) if words.len() == 8 || words.len() == 16 => {
            words.iter().map(|word| word.to_string()).collect()
        }
        _ => return None,
    };
    let is_cell = |cell: &String| {
        cell.chars().count() <= WIDEST_CELL && cell.bytes().filter(u8::is_ascii_digit).count() <= 2
    };
    cells.iter().all(is_cell).then_some(Row { cells, rank })
}
