//! The ways to set a line of moves on the page.

use fastrand::Rng;
use fireside_game::GameKind;

const NOTES: [&str; 3] = [
    "A quiet move, for which the text-books of 1850-60 have little to say. The\nreader should think the position over {41} before he goes on.",
    "[Illustration]",
    "Both players were by now short of time, as may be guessed from what\nfollows. The King is not yet in danger.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// A number for each row.
    Rows,
    /// A number for each move.
    NumberedTwice,
    /// A number for every fifth row.
    HalfNumbered,
    Unnumbered,
    /// One space between the columns.
    Tight,
    /// Two blocks of rows, side by side.
    Blocks,
    /// White above a rule and Black below.
    Fractions,
    /// Running on, with numbers.
    Prose,
    /// To be read down the columns.
    Columns,
}

impl Form {
    pub fn pick(kind: GameKind, rng: &mut Rng) -> Form {
        use Form::*;
        let all: &[Form] = match kind {
            GameKind::Chess => {
                &[Rows, NumberedTwice, HalfNumbered, Unnumbered, Tight, Blocks, Fractions, Prose]
            }
            GameKind::Draughts => &[Rows, Unnumbered, Blocks, Prose, Columns, Columns],
        };
        all[rng.usize(..all.len())]
    }

    /// The moves, in tables that now and then stop for a note.
    pub fn set(self, moves: &[String], rng: &mut Rng) -> String {
        let width = moves.iter().map(String::len).max().unwrap_or(0) + 3;
        let (mut text, mut done) = (String::new(), 0);
        while done < moves.len() {
            let left = moves.len() - done;
            let count = if left < 16 || rng.bool() { left } else { 2 * rng.usize(3..left / 2 - 2) };
            text += &self.table(&moves[done..done + count], done / 2 + 1, width);
            text += &format!("\n{}\n\n", NOTES[rng.usize(..NOTES.len())]);
            done += count;
        }
        text
    }

    fn table(self, moves: &[String], first: usize, width: usize) -> String {
        let pairs: Vec<(usize, &str, &str)> = (first..)
            .zip(moves.chunks(2))
            .map(|(number, pair)| (number, &*pair[0], pair.get(1).map_or("", |second| second)))
            .collect();
        let row = |&(number, white, black): &(usize, &str, &str)| match self {
            Form::NumberedTwice if !black.is_empty() => {
                format!("{number:>5}. {white:width$}{number:>3}. {black:width$}")
            }
            Form::HalfNumbered if number % 5 != 0 => format!("       {white:width$}{black:width$}"),
            Form::Unnumbered => format!("       {white:width$}{black:width$}"),
            Form::Tight => format!("{number}. {white} {black}"),
            _ => format!("{number:>5}. {white:width$}{black:width$}"),
        };
        let lines: Vec<String> = match self {
            Form::Blocks => side_by_side(&pairs.iter().map(row).collect::<Vec<_>>(), 2),
            Form::Columns => side_by_side(
                &moves.iter().map(|mv| format!("  {mv:>width$}")).collect::<Vec<_>>(),
                5,
            ),
            Form::Fractions => pairs.chunks(4).flat_map(|tier| fractions(tier, width)).collect(),
            Form::Prose => wrapped(
                &pairs
                    .iter()
                    .map(|(number, white, black)| format!("{number}. {white}, {black}"))
                    .collect::<Vec<_>>()
                    .join("; "),
            ),
            _ => pairs.iter().map(row).collect(),
        };
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

fn side_by_side(cells: &[String], columns: usize) -> Vec<String> {
    let height = cells.len().div_ceil(columns);
    (0..height)
        .map(|row| cells.iter().skip(row).step_by(height).map(String::as_str).collect())
        .collect()
}

fn fractions(tier: &[(usize, &str, &str)], width: usize) -> [String; 4] {
    let line = |cell: &dyn Fn(&(usize, &str, &str)) -> String| tier.iter().map(cell).collect();
    [
        line(&|(_, white, _)| format!("    {white:width$}")),
        line(&|(number, ..)| format!("{number:>3} {:-<width$}", "")),
        line(&|(.., black)| format!("    {black:width$}")),
        String::new(),
    ]
}

/// Lines that break at any space, even within a move, with a page mark at one of the breaks.
fn wrapped(text: &str) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.trim_end_matches([',', ' ']).split_whitespace() {
        if lines[lines.len() - 1].len() + word.len() > 70 {
            lines.push(if lines.len() == 2 { "{57} ".into() } else { String::new() });
        }
        lines.last_mut().into_iter().for_each(|line| *line += &format!("{word} "));
    }
    lines
}
