//! Where a draughts move may end: `11-15`, ` 6- 1`, `11 to 15`, `28x19x10`, `11.15`, `10-`, `1l-I5`.

use fireside_draughts::{Pattern, Square};

use crate::moves::{Cost, sum, with_dashes};

const MOVE: Cost = 2;
/// No man could make it.
const IMPOSSIBLE: Cost = 5;
const NO_JOINT: Cost = 2;
/// A wide gap or the end of a line within it.
const GAP: Cost = 3;
/// Its second square is the first of another move.
const TORN: Cost = 10;
/// It has lost a square.
const CUT_SHORT: Cost = 5;

/// The length of a square's number, some of whose figures a scanner may have taken for letters.
fn square(text: &str) -> Option<usize> {
    let figures = text.bytes().take_while(u8::is_ascii_digit).count();
    let length = text.bytes().take_while(|byte| b"0123456789lIiOoSB".contains(byte)).count();
    let ends_word = !text[length..]
        .starts_with(|c: char| c.is_ascii_alphabetic() && !"xX".contains(c))
        || text[length..].starts_with("to");
    // A letter may follow the move as the mark of a note.
    let is_marked = figures > 0
        && length == figures
        && !text[figures + usize::from(!ends_word)..]
            .starts_with(|c: char| c.is_ascii_alphanumeric());
    ((1..=3).contains(&length) && (ends_word || is_marked)).then_some(length)
}

/// The length of what joins two squares, with the spaces around it.
fn joint(text: &str) -> Option<usize> {
    let rest = text.trim_start_matches([' ', '\n']);
    let joints = ["to", "takes", "--", "-", "x", "X", "*", ":", ".", "|", ""];
    let after = joints.into_iter().find_map(|joint| rest.strip_prefix(joint))?;
    Some(text.len() - after.trim_start_matches([' ', '\n']).len()).filter(|&length| length > 0)
}

/// Each length at which `text` opens with a move, and its cost. Where a move `is_due`, any two
/// numbers may be one.
pub(super) fn lengths(before: &str, text: &str, is_due: bool) -> Vec<(usize, Cost)> {
    /// No capture of all twelve men takes more characters.
    const LONGEST: usize = 60;
    let mut lengths = Vec::new();
    let lost_square = text.strip_prefix("to ").filter(|_| is_due).and_then(square);
    lengths.extend(lost_square.map(|length| ("to ".len() + length, CUT_SHORT)));
    let Some(first) = square(text).filter(|_| is_due || !text.starts_with('0')) else {
        return lengths;
    };
    let joined = before.strip_suffix(' ').unwrap_or(before).strip_suffix(['-', 'x']);
    lengths.extend(
        (is_due && joined.is_some_and(|it| it.ends_with([' ', '\n'])))
            .then_some((first, CUT_SHORT)),
    );
    let is_square = |figures: &str| figures.parse().ok().and_then(Square::new).is_some();
    if is_square(&text[..first])
        && matches!(text.as_bytes()[first..], [b'-'] | [b'-', b' ' | b'\n' | b',', ..])
    {
        lengths.push((first + 1, CUT_SHORT));
    }
    let Some(from) = joint(&text[first..]).map(|length| first + length) else { return lengths };
    let Some(second) = square(&text[from..]) else { return lengths };
    let (gap, mut end) = (&text[first..from], from + second);
    while end < LONGEST
        && text[end..].starts_with(['-', 'x', 'X'])
        && gap.contains(['-', 'x', 'X'])
        && !gap.contains(' ')
        && let Some(length) = square(&text[end + 1..])
    {
        end += 1 + length;
    }
    let figures = text[..end].bytes().filter(u8::is_ascii_digit).count();
    let (is_possible, is_squares) = (
        is_possible(&text[..end]),
        is_square(&text[..first]) && is_square(&text[from..from + second]),
    );
    let is_misread =
        figures > 1 && [&text[..first], &text[from..end]].iter().any(|it| it.contains(['l', 'I']));
    let is_credible = match gap.trim() {
        "-" => figures > 0,
        // Under "from" and "to", after a cell that names the side.
        "|" => is_squares && follows_side(before),
        "" => {
            !gap.contains('\n')
                && (is_possible || is_due && (figures > 1 && end - first < 5 && first < 3))
        }
        "." | ":" | "--" if gap.contains([' ', '\n']) => {
            is_possible && second == 1 && !gap.starts_with(' ')
        }
        "." => is_squares || is_misread || is_due && figures < 5 && first.max(second) < 3,
        _ => is_squares || is_misread || is_due && figures > 1,
    };
    let next_joint = ["-", "x", " to "].iter().find_map(|joint| text[end..].strip_prefix(joint));
    let is_torn = next_joint.is_some_and(|rest| square(rest.trim_start()).is_some())
        && !(gap.contains("to") && text[end..].starts_with(" to"));
    let faults = [
        (!is_possible, IMPOSSIBLE),
        (gap.trim().is_empty() || gap == ". ", NO_JOINT),
        (gap.contains("  ") && second > 1 && !gap.contains('|') || gap.contains('\n'), GAP),
        (is_torn, TORN),
    ];
    lengths.extend(is_credible.then_some((end, MOVE + sum(faults))));
    lengths
}

/// The length and cost of the `2419` with which `text` opens, if that is a cell among moves that
/// have their dashes, and would be a move with one.
pub(super) fn without_dash(before: &str, text: &str) -> Option<(usize, Cost)> {
    const NEAR: usize = 24;
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let (figures, after) = text.split_at(length);
    let is_apart = |edge: &[u8]| {
        matches!(edge, [] | [b'\n', ..] | [b' ', b' ' | b'(', ..] | [b'(' | b')', ..])
    };
    let edge: Vec<u8> = before.bytes().rev().take(2).collect();
    let is_cell = (2..=4).contains(&length) && is_apart(&edge) && is_apart(after.as_bytes());
    let has_dash =
        |near: &[u8]| near.windows(3).any(|it| matches!(it, [b'0'..=b'9', b'-', b'0'..=b'9']));
    let (behind, ahead) = (before.as_bytes(), after.as_bytes());
    // At the head of a row, two figures are rather its number.
    let is_among_moves = || {
        has_dash(&behind[behind.len().saturating_sub(NEAR)..])
            && (length > 2 || before.ends_with([' ', ')']))
            || length > 2 && has_dash(&ahead[..ahead.len().min(NEAR)])
    };
    let is_move = |at: usize| is_possible(&[&figures[..at], "-", &figures[at..]].concat());
    (is_cell && is_among_moves() && (1..length).any(is_move)).then_some((length, MOVE + NO_JOINT))
}

/// Whether the last cell of some text names a side.
fn follows_side(before: &str) -> bool {
    let cell =
        before.trim_end_matches([' ', '|', '.']).rsplit([' ', '\n']).next().unwrap_or_default();
    ["b", "w", "black", "white"].iter().any(|side| side.eq_ignore_ascii_case(cell))
}

/// Whether some man could make the move on some board.
pub(crate) fn is_possible(text: &str) -> bool {
    let Ok(pattern) = Pattern::parse(&with_dashes(text)) else { return false };
    let [from, .., to] = pattern.squares() else { return false };
    let (from, to) = (from.cell(), to.cell());
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    (files, ranks) == (1, 1)
        || files % 2 == 0 && ranks % 2 == 0 && (files + ranks) % 4 == 0 && from != to
}
