//! Headings, and the labels by which notes, variations and solutions refer to one another.

use super::ending::lower_words;

/// The words that head a game or a position.
const NUMBERED: [&str; 16] = [
    "diag", "diagram", "ending", "endgame", "example", "exercise", "fig", "figure", "game", "no",
    "number", "position", "problem", "puzzle", "solution", "study",
];
/// The words that head a note.
const LABELLED: [&str; 4] = ["footnote", "note", "var", "variation"];

/// A number in figures, in Roman numerals, or in one word.
pub(crate) fn number(word: &str) -> Option<u32> {
    const CARDINALS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen \
        fifteen sixteen seventeen eighteen nineteen twenty";
    const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth \
        thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";
    let named = |names: &str| {
        (1..).zip(names.split(' ')).find(|&(_, name)| name == word).map(|(number, _)| number)
    };
    let figures = word.trim_end_matches(|c: char| "stndrh".contains(c));
    figures
        .parse()
        .ok()
        .filter(|_| figures.len() <= 4)
        .or_else(|| named(CARDINALS))
        .or_else(|| named(ORDINALS))
        .or_else(|| roman(word))
}

fn roman(word: &str) -> Option<u32> {
    let value = |letter| "ivxlc".find(letter).map(|at| [1, 5, 10, 50, 100][at]);
    let values: Vec<i32> = word.chars().map(value).collect::<Option<_>>()?;
    let signed = |(at, &value): (usize, &i32)| {
        if values.get(at + 1).is_some_and(|&next| next > value) { -value } else { value }
    };
    u32::try_from(values.iter().enumerate().take(9).map(signed).sum::<i32>())
        .ok()
        .filter(|&number| number > 0 && values.len() < 9)
}

/// The numbers in such phrases as "Problem No. 3" and "(Fig. 12.)".
pub(crate) fn references(text: &str) -> Vec<u32> {
    let mut words = lower_words(text);
    words.retain(|word| word != "the");
    let is_reference = |pair: &&[String]| NUMBERED.contains(&pair[0].as_str()) && pair[1] != "one";
    words.windows(2).filter(is_reference).filter_map(|pair| number(&pair[1])).collect()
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
    let is_named = LABELLED.contains(&name.as_str());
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
                && ["--", ".--", ")"].iter().any(|sign| after.starts_with(sign))
                && !after.trim_start_matches(['.', '-']).starts_with(['K', 'Q'])
        }
    };
    let numeral = roman(&label)
        .filter(|_| is_named && name.starts_with('v') && (label.len() > 1 || label == "i"));
    let is_letter = matches!(label.as_bytes(), [_]) || matches!(label.as_bytes(), [a, b] if a == b);
    let length = text.len() - after.trim_start_matches(['.', ':', ')', ']', '-']).len();
    let is_label = is_letter || numeral.is_some() || label.parse::<u16>().is_ok();
    (is_label && is_closed).then(|| (numeral.map_or(label, |number| number.to_string()), length))
}

/// Whether a paragraph is a heading.
pub(super) fn is_heading(text: &str) -> bool {
    const MOST_WORDS: usize = 24;
    const MOST_IN_TITLE: usize = 8;
    let text = text.trim();
    let text = &text[..text.len().min(200)];
    let words = lower_words(text);
    let is_number = |at: usize| words.get(at).is_some_and(|word| number(word).is_some());
    let is_numbered = match &words[..] {
        [only] => roman(only).is_some() && text.starts_with(['I', 'V', 'X']),
        [first, second, ..]
            if NUMBERED.contains(&first.as_str())
                || ["chapter", "lesson", "part"].contains(&first.as_str()) =>
        {
            is_number(1) && second != "one"
                || ["no", "the", "to"].contains(&second.as_str()) && is_number(2)
        }
        _ => false,
    };
    let count = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
    let is_capitals = words.len() <= MOST_WORDS
        && count(u8::is_ascii_uppercase) > 3 + count(u8::is_ascii_lowercase);
    let is_capitalised = |word: &str| word.len() <= 3 || !word.starts_with(char::is_lowercase);
    let is_title = (2..=MOST_IN_TITLE).contains(&words.len())
        && text.ends_with(['-', ':'])
        && text.split_whitespace().all(is_capitalised);
    is_capitals && !text.contains('|')
        || (is_numbered || is_title) && text.starts_with(char::is_uppercase)
}

/// Whether a line only heads the columns of a table or the sides of a diagram. It may add the
/// players' names in brackets.
pub(crate) fn names_sides(text: &str) -> bool {
    let outside = text.split('(').enumerate().map(|(at, part)| {
        if at == 0 { part } else { part.split_once(')').map_or("", |(_, after)| after) }
    });
    let words: Vec<String> =
        outside.take(8).flat_map(|part| lower_words(&part[..part.len().min(120)])).collect();
    !words.is_empty() && words.iter().all(|word| word == "white" || word == "black")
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
            ("A good move", None),
            ("Note a difference", None),
            ("(see below)", None),
        ] {
            assert_eq!(label(text).map(|(label, _)| label).as_deref(), expected, "{text}");
        }
    }
}
