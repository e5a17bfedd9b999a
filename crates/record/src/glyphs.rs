//! The signs that annotators use, and their numbers.

use fireside_game::words;

/// The signs that are written close against a move, from glyph 1.
const STRENGTHS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The only move: a star in draughts books.
const FORCED: u8 = 7;

/// Verdicts on a position and the like, which stand apart.
const SIGNS: [(u8, &[&str]); 11] = [
    (FORCED, &["□"]),
    (10, &["="]),
    (13, &["∞", "~"]),
    (14, &["+=", "+/=", "⩲"]),
    (15, &["=+", "=/+", "⩱"]),
    (16, &["+/-", "±"]),
    (17, &["-/+", "∓"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (22, &["⨀"]),
    (146, &["N", "TN"]),
];

/// The sign of a move's strength, if the glyph is one.
pub(crate) fn strength(glyph: u8) -> Option<&'static str> {
    STRENGTHS.get(usize::from(glyph).checked_sub(1)?).copied()
}

/// The glyphs in a run of `!`, `?` and `*`, taken two signs at a time.
pub(crate) fn of_strengths(signs: &str) -> impl Iterator<Item = u8> {
    let marks: Vec<u8> = signs.bytes().filter(|sign| b"!?".contains(sign)).collect();
    let number = |pair: &[u8]| (1..).zip(STRENGTHS).find(|(_, known)| known.as_bytes() == pair);
    let glyphs: Vec<u8> = marks.chunks(2).filter_map(number).map(|(glyph, _)| glyph).collect();
    glyphs.into_iter().chain(signs.contains('*').then_some(FORCED))
}

/// The glyph of a sign that stands as a word.
pub(crate) fn of_sign(word: &str) -> Option<u8> {
    let is_it = |sign: &&str| word.chars().map(words::plain).eq(sign.chars());
    SIGNS.iter().find(|(_, signs)| signs.iter().any(is_it)).map(|&(glyph, _)| glyph)
}
