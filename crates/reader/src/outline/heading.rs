//! Headings, and the labels by which notes, variations and solutions refer to one another.

use crate::language::{Sense, Senses};
use crate::words::{lower_words, names_sides, number, players, roman};

/// Why a paragraph seems to head something, from the least sure to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Heading {
    /// "Diagram 7", which begins nothing new.
    Figure,
    /// "White. Black." over a table, with any names.
    Sides,
    /// It is in capitals, or opens as an article of an encyclopaedia does. So is the head of a page.
    Capitals,
    /// "Allgaier Gambit:--"
    Title,
    /// The source says so.
    Declared,
    /// It names two players.
    Players,
    /// "Game 12."
    Numbered,
}

/// The label with which a note opens, as in "(a)", "[Footnote A:" or "Var. 3.", and its length.
pub(super) fn label(text: &str) -> Option<(String, usize)> {
    /// The next word of `text`, in lower case, and what follows it.
    fn word(text: &str) -> (String, &str) {
        let text = text.trim_start_matches([' ', '.', '(', '[']);
        let length =
            text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'*').count();
        (text[..length].to_ascii_lowercase(), &text[length..])
    }
    let opening = text.trim_start();
    let (name, after_name) = word(opening);
    let is_named = Senses::of(&name).has(Sense::Note);
    let (label, after) = match word(after_name) {
        (label, after) if is_named && label == "no" => word(after),
        next if is_named => next,
        _ => (name.clone(), after_name),
    };
    let is_closed = match opening.starts_with(['(', '[']) {
        _ if is_named => {
            label != "a"
                || after.is_empty()
                || after.starts_with(['.', ':', ')', ']', ',', '-', '\n'])
        }
        true => after.trim_start_matches('.').starts_with([')', ']']),
        false => {
            label.starts_with(char::is_alphabetic)
                && (["--", ".--", ")"].iter().any(|sign| after.starts_with(sign))
                    || after.starts_with(". ") && opening.starts_with(char::is_lowercase))
                && !after.trim_start_matches(['.', '-']).starts_with(['K', 'Q'])
        }
    };
    let numeral = roman(&label)
        .filter(|_| is_named && name.starts_with('v') && (label.len() > 1 || label == "i"));
    let is_letter = matches!(label.as_bytes(), [_]) || matches!(label.as_bytes(), [a, b] if a == b);
    let length = text.len() - after.trim_start_matches(['.', ':', ')', ']', '-']).len();
    let is_item = after.starts_with(')')
        && matches!(label.as_bytes(), [b'a'..=b'h', b'1'..=b'9', ..] | [b'1'..=b'9', b'a'..=b'h']);
    let is_label = is_letter || is_item || numeral.is_some() || label.parse::<u16>().is_ok();
    (is_label && is_closed).then(|| (numeral.map_or(label, |number| number.to_string()), length))
}

/// What sort of heading a paragraph is, if any.
pub(super) fn of(text: &str, has_moves: bool) -> Option<Heading> {
    const LONGEST: usize = 160;
    const MOST_IN_TITLE: usize = 8;
    let (is_brief, text) = (text.len() <= LONGEST && !has_moves, &text[..text.len().min(LONGEST)]);
    let first = text.split([' ', '.', ',', ':', '\n']).next().unwrap_or_default();
    let senses = Senses::of(first);
    let is_capitals = |text: &str| {
        let count = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
        count(u8::is_ascii_uppercase) > 3 + count(u8::is_ascii_lowercase)
    };
    if !is_brief && senses.is_empty() {
        return (is_capitals(first)
            && text[first.len()..].starts_with([',', '.'])
            && first.bytes().all(|it| it.is_ascii_alphabetic()))
        .then_some(Heading::Capitals);
    }
    let words = lower_words(text);
    let is_number = |at: usize| words.get(at).is_some_and(|word| number(word).is_some());
    let is_numbered = text.starts_with(char::is_uppercase)
        && match &words[..] {
            [only] => roman(only).is_some() && text.starts_with(['I', 'V', 'X']),
            [_, second, ..] => {
                is_number(1) && second != "one"
                    || ["n", "no", "the", "to"].contains(&&**second) && is_number(2)
            }
            [] => false,
        };
    let is_capitalised = |word: &str| word.len() <= 3 || !word.starts_with(char::is_lowercase);
    let is_title = (2..=MOST_IN_TITLE).contains(&words.len())
        && text.starts_with(char::is_uppercase)
        && (text.ends_with(['-', ':']) || Senses::of(&words[words.len() - 1]).has(Sense::Opening))
        && text.split_whitespace().all(is_capitalised);
    let is_headword = first.len() > 3 && is_capitals(first) && text[first.len()..].starts_with(',');
    let headings = [
        (is_numbered && senses.has(Sense::Figure), Heading::Figure),
        (is_numbered && (senses.has(Sense::Game) || words.len() == 1), Heading::Numbered),
        (is_brief && names_sides(text.lines().next().unwrap_or(text)), Heading::Sides),
        (
            is_brief && players(text).is_some_and(|[first, _]| first.start < LONGEST / 4),
            Heading::Players,
        ),
        (is_brief && is_title, Heading::Title),
        (is_brief && (is_capitals(text) && !text.contains('|') || is_headword), Heading::Capitals),
    ];
    headings.into_iter().find_map(|(is, heading)| is.then_some(heading))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_labelled_in_many_ways() {
        for (text, expected) in [
            ("(a) If", Some("a")),
            ("[Footnote AA: The", Some("aa")),
            ("  Var. (b.)", Some("b")),
            ("VARIATION XII.", Some("12")),
            ("Var. 3", Some("3")),
            ("B--Loses", Some("b")),
            ("b. 16-20", Some("b")),
            ("a2) 12...Nf6", Some("a2")),
            ("(2a) 12...Nf6", Some("2a")),
            ("A good move", None),
            ("Note a difference", None),
            ("(see below)", None),
        ] {
            assert_eq!(label(text).map(|(label, _)| label).as_deref(), expected, "{text}");
        }
    }
}
