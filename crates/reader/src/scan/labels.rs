//! Small words before a move that would otherwise pass for prose, or for part of it.

/// Whether `rest` opens a row with the name of a side. A `B.` is one only in the row after a `W.`.
pub(super) fn names_side(before: &str, rest: &str) -> bool {
    /// The bytes of a long move that is turned over.
    const FARTHEST: usize = 160;
    const SIDES: [&str; 7] = ["W.", "Wh.", "Bl.", "White.", "Black.", "White:", "Black:"];
    let is_number = |c: char| c.is_ascii_digit() || ". ".contains(c);
    if !rest.starts_with("B.") && !SIDES.iter().any(|side| rest.starts_with(side)) {
        return false;
    }
    let mut rows = before[before.len().saturating_sub(FARTHEST)..].rsplit('\n');
    rows.next().is_some_and(|margin| margin.chars().all(is_number))
        && (!rest.starts_with("B.")
            || (rows.take(2).map(|row| row.trim_start_matches(is_number)))
                .find(|row| row.starts_with("W.") || row.starts_with("B."))
                .is_some_and(|row| row.starts_with("W.")))
}

/// Whether a word after this text is at the head of a cell, or follows the name of a side.
pub(super) fn is_before_cell(before: &str) -> bool {
    ["  ", "W. ", "B. ", "White. ", "Black. "].iter().any(|end| before.ends_with(end))
}

/// Whether some table has short rows in turn that open with `(1)`, `(2)` and so on. Otherwise such a
/// number is rather the mark of a note.
pub(super) fn brackets_numbers(plain: &str) -> bool {
    const FEWEST_ROWS: usize = 5;
    const LONGEST_ROW: usize = 26;
    let number = |row: &str| {
        let (number, moves) = row.strip_prefix('(')?.split_once(')')?;
        number.parse::<u32>().ok().filter(|_| moves.len() <= LONGEST_ROW && !moves.contains(','))
    };
    let numbers: Vec<Option<u32>> = plain.lines().map(number).collect();
    let is_next =
        |a: &Option<u32>, b: &Option<u32>| a.is_some_and(|a| Some(a.saturating_add(1)) == *b);
    numbers.chunk_by(is_next).any(|rows| rows.len() >= FEWEST_ROWS)
}

/// Whether a word is the `b)` or `b2)` of a list, and not the last move within some brackets.
pub(super) fn is_list_label(before: &str, word: &str, after: &str) -> bool {
    let opens_item = || {
        before.is_empty()
            || before.ends_with([' ', '\n']) && before.trim_end().ends_with(['.', ':', ';'])
    };
    after.starts_with(')')
        && match word.as_bytes() {
            [b'a'..=b'z'] => {
                opens_item()
                    || after[1..].trim_start().starts_with(|c: char| c.is_ascii_digit())
                    || before.ends_with('\n')
                    || before.ends_with(", ")
            }
            [b'a'..=b'h' | b'A'..=b'H', figures @ ..] if figures.iter().all(u8::is_ascii_digit) => {
                opens_item()
                    && !before
                        .trim_end_matches(['.', ' ', '\n'])
                        .ends_with(|c: char| c.is_ascii_digit())
                    || before.is_empty()
            }
            _ => false,
        }
}
