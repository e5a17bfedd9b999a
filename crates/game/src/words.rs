//! Small helpers for sentences and typed text, shared by Fireside's crates.
#![doc(hidden)]

use std::fmt::Display;

/// "a", "a or b", "a, b or c".
pub fn list(items: &[impl Display], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.to_string(),
        [most @ .., last] => {
            let most: Vec<String> = most.iter().map(ToString::to_string).collect();
            format!("{} {conjunction} {last}", most.join(", "))
        }
    }
}

/// "1 game", "2 games", for a noun whose plural takes an s.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Someone's text with nothing left in it that a terminal would obey.
pub fn printable(text: &str) -> String {
    let tame = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(tame).collect()
}

/// The [`printable`] start of someone's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let text = text.trim();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// The ASCII character that a printer's dash, apostrophe, cross or space stands for.
#[inline]
pub fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii_graphic() && c != '`' => c,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2500}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '‘' | '’' | 'ʼ' | '′' | '´' | '`' => '\'',
        '×' | '✕' | '⨯' => 'x',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(list(&["a"], "or"), "a");
        assert_eq!(list(&["a", "b", "c"], "or"), "a, b or c");
    }

    #[test]
    fn excerpts_are_short_and_harmless() {
        assert_eq!(excerpt(" \x1b[2Je4\n"), "\u{fffd}[2Je4");
        assert_eq!(excerpt(&"é".repeat(500)), "é".repeat(60) + "…");
    }
}
