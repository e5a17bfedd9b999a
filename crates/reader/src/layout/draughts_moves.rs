//! Where a draughts move ends: `11-15`, ` 6- 1`, `11 to 15`, `28x19x10`, `11.15`, `10-`, `1l-I5`.

use fireside_draughts::{Pattern, Square};

/// The length of a square's number, some of whose figures a scanner may have taken for letters.
fn square(text: &str) -> Option<usize> {
    let figures = text.bytes().take_while(u8::is_ascii_digit).count();
    let length = text.bytes().take_while(|byte| b"0123456789lIiOoSB".contains(byte)).count();
    let ends_word =
        !text[length..].starts_with(|c: char| c.is_ascii_alphabetic() && !"xX".contains(c));
    // A letter may follow the move as the mark of a note.
    let is_marked = figures > 0
        && length == figures
        && !text[figures + usize::from(!ends_word)..]
            .starts_with(|c: char| c.is_ascii_alphanumeric());
    ((1..=3).contains(&length) && (ends_word || is_marked)).then_some(length)
}

/// The length of what joins two squares, with any space before it.
fn joint(text: &str) -> Option<usize> {
    let after_space = text.trim_start_matches([' ', '\n']);
    let space = text.len() - after_space.len();
    let most_space = |joint: &str| match joint {
        "to " | "takes " | "to\n" if text[..space].contains('\n') => space,
        "to " | "takes " | "to\n" => 2,
        "--" | "*" | ":" | "." => 0,
        _ => 1,
    };
    ["to ", "to\n", "takes ", "--", "-", "x", "X", "*", ":", "."]
        .into_iter()
        .find(|joint| after_space.starts_with(joint))
        .filter(|joint| space <= most_space(joint))
        .map(|joint| space + joint.len())
}

/// The length of the move with which `text` opens.
pub(super) fn length(text: &str) -> Option<usize> {
    /// No capture of all twelve men takes more characters.
    const LONGEST: usize = 60;
    let first = square(text)?;
    let joined = first + joint(&text[first..])?;
    let (is_dash, is_stop) = (text[..joined].ends_with('-'), text[..joined].ends_with('.'));
    let rest = text[joined..].trim_start_matches([' ', '\n']);
    let from = text.len() - rest.len();
    let is_near = from - joined <= 2 || text[joined..from].starts_with('\n');
    // In "10- 16-12" and "1. 9-14" the second number begins a move of its own.
    let opens_move = |length: usize| {
        let after = &rest[length..];
        let ends_sentence =
            after.starts_with('.') && !after[1..].starts_with(|c: char| c.is_ascii_digit());
        !ends_sentence
            && joint(after).is_some_and(|joint| square(after[joint..].trim_start()).is_some())
    };
    let Some(second) = square(rest)
        .filter(|&length| is_near && !((from > joined || is_stop) && opens_move(length)))
    else {
        let is_square = text[..first].parse().ok().and_then(Square::new).is_some();
        let is_cut =
            is_square && is_dash && joined == first + 1 && (from > joined || rest.is_empty());
        return is_cut.then_some(joined);
    };
    if is_stop && from > joined && (second > 1 || from > joined + 1) {
        return None;
    }
    let mut end = from + second;
    while end < LONGEST
        && text[end..].starts_with(['-', 'x', 'X'])
        && let Some(length) = square(&text[end + 1..])
    {
        end += 1 + length;
    }
    let has_figure = text[..end].bytes().any(|byte| byte.is_ascii_digit());
    let is_sound = || Pattern::parse(&text[..end].replace('*', "-")).is_ok();
    let is_misread = text[..end].bytes().filter(u8::is_ascii_digit).count() > 1
        && [&text[..first], &text[from..from + second]]
            .iter()
            .any(|square| square.contains(['l', 'I']));
    ((is_dash || is_misread) && has_figure && !text.starts_with('0') || is_sound()).then_some(end)
}

/// Whether some man could make the move on some board.
pub(crate) fn is_possible(text: &str) -> bool {
    let Ok(pattern) = Pattern::parse(&text.replace('*', "-")) else { return false };
    let [from, .., to] = pattern.squares() else { return false };
    let (from, to) = (from.cell(), to.cell());
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    (files, ranks) == (1, 1)
        || files % 2 == 0 && ranks % 2 == 0 && (files + ranks) % 4 == 0 && from != to
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_ends_where_the_next_begins() {
        for (text, expected) in [
            ("10- 6 16-12", Some("10- 6")),
            ("10- 16-12", Some("10-")),
            ("10 to  6  --1--", Some("10 to  6")),
            ("28x19x10, and", Some("28x19x10")),
            ("11.15 23.19", Some("11.15")),
            ("1l-I5 9", Some("1l-I5")),
            ("22-18a 9", Some("22-18")),
            ("1. 9-14", None),
            ("12. 11-15", None),
            ("1850-60", None),
            ("40 to 50", None),
        ] {
            assert_eq!(length(text).map(|length| &text[..length]), expected, "{text}");
        }
    }
}
