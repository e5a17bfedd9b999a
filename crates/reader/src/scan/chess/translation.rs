//! Putting the signs of a move in the order in which English books have them.

use std::borrow::Cow;

use crate::language::Language;
use crate::moves::names_algebraic_square;
use crate::page::UNKNOWN_SIGN;

/// A move as the grammar knows it.
pub(super) fn english(text: &str, language: Language) -> Cow<'_, str> {
    let body = text.trim_end_matches(['+', '#', '!', '?']);
    let (body, marks) = text.split_at(body.len());
    let (way, takes) = body.strip_suffix(':').map_or((body, false), |way| (way, true));
    let is_short_capture = matches!(way.as_bytes(), [b'a'..=b'h', b'a'..=b'h', b'1'..=b'8']);
    match way.as_bytes() {
        [b'@' | b'$' | b'%' | b'^' | b'&' | b'\\' | b'<' | b'>', ..] => {
            [UNKNOWN_SIGN, &text[1..]].concat().into()
        }
        [from @ .., b'a'..=b'h', b'1'..=b'8']
            if (takes || is_short_capture) && !from.is_empty() =>
        {
            let (from, to) = way.split_at(from.len());
            [from.trim_end_matches(['-', ' ', 'x']), "x", to, marks].concat().into()
        }
        _ if takes => [way, marks].concat().into(),
        [b'A'..=b'Z', ..] if language.puts_rank_first() && !names_algebraic_square(text) => {
            file_first(text).into()
        }
        _ => text.into(),
    }
}

/// `QN-KB3` for `NQ3BK`: each name is turned round, and a rank follows its file.
fn file_first(text: &str) -> String {
    let is_sign = |c: char| "KQRBNP .-\n".contains(c);
    let (mut english, mut rest) = (String::new(), text);
    if text.starts_with(['O', 'C']) {
        let wing = if text.contains('Q') {
            " long"
        } else if text.contains('K') {
            " short"
        } else {
            ""
        };
        let is_named =
            text.starts_with('C') && !wing.is_empty() && !text.contains(char::is_numeric);
        return if is_named && text.len() < 15 { format!("Castles{wing}") } else { text.into() };
    }
    while let Some(first) = rest.chars().next() {
        let rank = if first.is_ascii_digit() { &rest[..1] } else { "" };
        let (name, after) = rest[rank.len()..]
            .split_at(rest[rank.len()..].chars().take_while(|&c| is_sign(c)).count());
        let has_joint = english.contains(['-', 'x', 'X']) || english.ends_with('(');
        english += if rank.is_empty() || has_joint { "" } else { "-" };
        english.extend(name.chars().rev().filter(char::is_ascii_alphabetic));
        let (other, after) = after.split_at(
            after.find(|c: char| is_sign(c) || c.is_ascii_digit()).unwrap_or(after.len()),
        );
        english.extend([
            rank,
            if other.len() > 1 { " " } else { "" },
            other,
            if other.len() > 1 { " " } else { "" },
        ]);
        rest = after;
    }
    english.trim_end().into()
}
