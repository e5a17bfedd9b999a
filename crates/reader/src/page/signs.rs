//! Printers' signs, accents and figurines, as ASCII.

use std::borrow::Cow;

use fireside_document::BARS;
use fireside_game::words;
use unicode_normalization::char::decompose_compatible;

use crate::language::Language;

/// What stands for any character that means nothing to the reader.
pub(crate) const UNKNOWN_SIGN: &str = "~";

const MEN: [&str; 6] = ["K", "Q", "R", "B", "N", "P"];
const NAMES: [&str; 6] = ["king", "queen", "rook", "bishop", "knight", "pawn"];
/// The characters that chess fonts draw as the men, in that order.
const FONTS: [&str; 3] = ["¢£¦¥¤§", "ÊËÎÍÌ", "\u{e024}\u{e025}\u{e026}\u{e027}\u{e028}\u{e029}"];

/// The length of what `rest` opens with, and what stands for it.
pub(super) fn at<'a>(before: &str, rest: &'a str) -> (usize, Cow<'a, str>) {
    let ordinary = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let Some(c) = rest.chars().next().filter(|_| ordinary == 0) else {
        return (ordinary, rest[..ordinary].into());
    };
    if let Some((length, man)) = figurine(before, rest, c) {
        return (length, man.into());
    }
    let plain = match words::plain(c) {
        _ if c == '—' && !is_joint(before, &rest[c.len_utf8()..]) => "--",
        _ if "\u{ad}\u{feff}\u{fe0e}\u{fe0f}ªº°".contains(c) => "",
        '_' if rest.starts_with("__") || before.ends_with('_') => "-",
        '_' | '\u{300}'..='\u{36f}' => "",
        '^' if let Some((length, letters)) = raised(before, rest) => {
            return (length, letters.into());
        }
        '{' | '[' if let Some(length) = page_mark(rest) => return (length, "".into()),
        plain if plain.is_ascii() => return (c.len_utf8(), String::from(plain).into()),
        '…' => "...",
        '½' => "1/2",
        '†' => "+",
        '‡' => "#",
        '·' | '•' => ".",
        '“' | '”' | '„' => "\"",
        _ if BARS.contains(&c) => "|",
        '━' | '═' => "-",
        '\u{2504}'..='\u{257f}' => "+",
        _ if c.is_alphabetic() && !opens_square(&rest[c.len_utf8()..]) => {
            return (c.len_utf8(), unaccented(c).into());
        }
        _ => UNKNOWN_SIGN,
    };
    (c.len_utf8(), plain.into())
}

/// A letter without its accent. One of another alphabet is a `z`, which no move has.
pub(super) fn unaccented(letter: char) -> String {
    let mut plain = String::new();
    decompose_compatible(letter, |c| plain.extend(c.is_ascii_alphabetic().then_some(c)));
    match letter {
        'ß' => "ss".into(),
        _ if plain.is_empty() => "z".into(),
        _ => plain,
    }
}

/// The man that a character or a picture's name stands for. Before a square a pawn has no letter.
fn figurine(before: &str, rest: &str, c: char) -> Option<(usize, &'static str)> {
    const LONGEST_NAME: usize = 32;
    let name = rest.strip_prefix('[').and_then(|rest| {
        let length = rest.bytes().take(LONGEST_NAME).position(|byte| byte == b']')?;
        Some(&rest[..length]).filter(|name| !name.contains(char::is_whitespace))
    });
    let length = name.map_or(c.len_utf8(), |name| name.len() + 2);
    let after = rest[length..].trim_start_matches(['\u{fe0e}', '\u{fe0f}']);
    let is_promotion = before.trim_end_matches(['=', '(']).ends_with(['1', '8']);
    let is_in_move = opens_square(after.strip_prefix(' ').unwrap_or(after)) || is_promotion;
    let man = match name {
        Some(name) => match named(name) {
            Some(man) => man,
            None => return opens_square(after).then_some((length, UNKNOWN_SIGN)),
        },
        None if ('♔'..='♟').contains(&c) => (c as usize - '♔' as usize) % 6,
        None if c.is_ascii() || !is_in_move => return None,
        None => FONTS.iter().find_map(|font| font.chars().position(|it| it == c))?,
    };
    Some((length, if MEN[man] == "P" && opens_square(after) { "" } else { MEN[man] }))
}

/// The man in such a name as `Knight`, `white-bishop`, `Springer` or `wN`.
fn named(name: &str) -> Option<usize> {
    let letters = name.chars().map(|c| if c.is_alphabetic() { unaccented(c) } else { " ".into() });
    let name = letters.collect::<String>().to_ascii_lowercase();
    let lettered = |letter: &str| MEN.iter().position(|man| man.eq_ignore_ascii_case(letter));
    name.split(' ').find_map(|word| {
        (NAMES.iter().position(|name| word.ends_with(name)))
            .or_else(|| Language::all().find_map(|language| lettered(language.english(word)?)))
            .or_else(|| lettered(word.strip_prefix(['w', 'b'])?))
    })
}

/// Whether `text` opens as an algebraic move does after its man: `f3`, `xe5`, `bd7`, `1e2`.
fn opens_square(text: &str) -> bool {
    let mut signs = text.chars().map(words::plain).take(5).peekable();
    while let Some(sign) = signs.next_if(|sign| matches!(sign, 'a'..='h' | '1'..='8' | 'x' | ':')) {
        if matches!((sign, signs.peek()), ('a'..='h', Some('1'..='8'))) {
            return true;
        }
    }
    false
}

/// The length and the letters of a typist's superscript, as in `K^t` and `4^{th}`.
fn raised(before: &str, rest: &str) -> Option<(usize, &'static str)> {
    let braced = rest.strip_prefix("^{");
    let text = braced.unwrap_or(&rest[1..]);
    let letters = ["th", "st", "nd", "rd", "t", "d"].into_iter().find(|it| text.starts_with(it))?;
    let is_closed = text[letters.len()..].starts_with('}');
    (before.ends_with(char::is_alphanumeric) && is_closed == braced.is_some())
        .then_some((1 + letters.len() + 2 * usize::from(is_closed), letters))
}

/// Whether a long dash between these may join the halves of a move, and is not a typist's `--`.
fn is_joint(before: &str, after: &str) -> bool {
    let before = before.strip_suffix(' ').unwrap_or(before);
    let after = after.strip_prefix(' ').unwrap_or(after);
    let is_english = matches!(after.as_bytes(), [_, b'a'..=b'z', b'a'..=b'z', ..]);
    before.ends_with(|c: char| c.is_alphanumeric() || c == ')')
        && after.starts_with(char::is_alphanumeric)
        && !is_english
}

/// The length of the `{84}` or `[Pg 84]` with which `text` opens.
pub(super) fn page_mark(text: &str) -> Option<usize> {
    const LONGEST: usize = 12;
    let end = text.bytes().take(LONGEST).position(|byte| byte == b'}' || byte == b']')?;
    let number = ["{", "[Pg", "[pg", "[Page", "[p."]
        .into_iter()
        .find_map(|opening| text[..end].strip_prefix(opening))?
        .trim();
    (!number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())).then_some(end + 1)
}
