//! Putting into English the words that matter to the reader, and the letters of moves.

use std::borrow::Cow;

use fireside_game::words;

use super::signs::unaccented;
use crate::language::Language;

/// Stands for the letter of an English man that the language does not have.
const NO_MAN: char = 'Z';

/// If `rest` opens with a word or move to translate, its length and the English.
pub(super) fn at(
    before: &str,
    rest: &str,
    language: Language,
) -> Option<(usize, Cow<'static, str>)> {
    if language.is_english() || before.ends_with(char::is_alphabetic) {
        return None;
    }
    phrase(rest, language).or_else(|| lettered(rest, language))
}

/// The longest phrase of the vocabulary, whose words may be cut short by full stops.
fn phrase(text: &str, language: Language) -> Option<(usize, Cow<'static, str>)> {
    const MOST_WORDS: usize = 3;
    const LONGEST_WORD: usize = 20;
    let (mut phrase, mut rest, mut found) = (String::new(), text, None);
    for _ in 0..MOST_WORDS {
        let letters = rest.chars().take_while(|c| c.is_alphabetic()).take(LONGEST_WORD);
        let (word, after) = rest.split_at(letters.map(char::len_utf8).sum());
        // A capital by itself is a man, as in `3 A P`.
        let is_man = word.len() == 1 && word.starts_with(char::is_uppercase);
        if word.is_empty() || is_man || after.starts_with(char::is_alphanumeric) {
            break;
        }
        phrase.extend(word.chars().map(|c| unaccented(c).to_ascii_lowercase()));
        found = language.english(&phrase).map(|it| (text.len() - after.len(), it)).or(found);
        phrase.push(' ');
        rest = [". ", ".", " "].into_iter().find_map(|gap| after.strip_prefix(gap)).unwrap_or("");
    }
    let (length, english) = found?;
    let english = match &text[..length] {
        printed if !printed.contains(char::is_lowercase) => english.to_uppercase().into(),
        printed if printed.starts_with(char::is_uppercase) => words::capitalised(english).into(),
        _ => english.into(),
    };
    Some((length, english))
}

/// A run of letters and figures that are all signs of a move.
fn lettered(text: &str, language: Language) -> Option<(usize, Cow<'static, str>)> {
    let hasty = hasty_move(text).filter(|_| language.puts_rank_first());
    let length =
        hasty.unwrap_or_else(|| text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let (typed, is_hasty) = (&text[..length], hasty.is_some());
    let sign = |c: char| match language.sign(if is_hasty { c.to_ascii_uppercase() } else { c }) {
        None if "KQRBNP".contains(c) => Some(NO_MAN),
        None => matches!(c, 'a'..='h' | 'x' | 'X' | '0'..='9' | '-' | ' ').then_some(c),
        sign => sign,
    };
    let is_word = !is_hasty
        && (typed.contains(|c: char| c.is_lowercase() && !"xj".contains(c))
            && !typed.contains(|c: char| c.is_ascii_digit())
            && !text[length..].starts_with([':', '×'])
            || text[length..].starts_with(char::is_alphabetic));
    let english: String = typed.chars().map(sign).collect::<Option<_>>()?;
    (!is_word && english != typed).then(|| (length, english.into()))
}

/// The length of a descriptive move in small letters, as `p4r`, `2c-3ar` or `a x c`.
fn hasty_move(text: &str) -> Option<usize> {
    let is_letter = |c: char| c.is_ascii_lowercase() && c != 'x';
    let letters = |text: &str, most: usize| {
        Some(text.len() - text.trim_start_matches(is_letter).len())
            .filter(|length| (1..=most).contains(length))
    };
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = &rest[letters(rest, 3)?..];
    let way = rest.strip_prefix('-').unwrap_or(rest).strip_prefix(|c| matches!(c, '1'..='8'));
    let rest = way.or_else(|| [" x ", "x"].iter().find_map(|sign| rest.strip_prefix(sign)))?;
    let rest = &rest[letters(rest, 3)?..];
    (!rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())
}
