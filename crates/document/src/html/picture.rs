//! What the tag of a picture stands for in the text.

use super::elements::{Tag, attribute};
use crate::picture::ILLUSTRATION;

/// The letters of a man, if the picture's description is no more than those.
pub(super) fn man(tag: &Tag) -> Option<&str> {
    Some(description(tag)).filter(|alt| ["K", "Q", "R", "B", "N", "Kt", "P"].contains(alt))
}

pub(super) fn address(tag: &Tag) -> Option<&str> {
    ["src", "xlink:href", "href"].iter().find_map(|name| attribute(tag, name))
}

/// What stands for a picture within a word: its one letter, or its name in brackets.
pub(super) fn as_sign(tag: &Tag) -> String {
    const LONGEST_NAME: usize = 24;
    let alt = description(tag);
    let file = address(tag).and_then(|it| it.rsplit('/').next()?.split('.').next());
    let mut names = [Some(alt), attribute(tag, "title"), file].into_iter().flatten();
    let name = names.find(|name| (1..=LONGEST_NAME).contains(&name.len()));
    let name = name.unwrap_or("?").replace(char::is_whitespace, "-");
    let is_letter = name == alt && name.chars().count() == 1;
    if is_letter { name } else { format!("[{name}]") }
}

/// What stands for a picture that is apart from the words.
pub(super) fn as_block(tag: &Tag) -> String {
    // With figures in it, the description may be a number that the text cites, or the very men.
    let alt = description(tag);
    let is_telling = alt.contains(|c: char| c.is_ascii_digit());
    if is_telling { format!("[{ILLUSTRATION}: {alt}]") } else { format!("[{ILLUSTRATION}]") }
}

fn description(tag: &Tag) -> &str {
    attribute(tag, "alt").unwrap_or_default().trim()
}

/// Whether some source opens with the rest of a word, such as `f3`, once its inline tags are passed.
pub(super) fn opens_within_word(source: &str) -> bool {
    const SAMPLE: usize = 200;
    let mut rest = &source[..source.floor_char_boundary(SAMPLE)];
    while let Some((tag, after)) = rest.strip_prefix('<').and_then(|rest| rest.split_once('>'))
        && ["b", "i", "em", "span", "strong"]
            .contains(&tag.trim_matches('/').split(' ').next().unwrap_or(tag))
    {
        rest = after;
    }
    let word = rest.trim_start_matches(' ').split([' ', '\n', '<']).next().unwrap_or_default();
    let is_small = word.starts_with(|c: char| c.is_lowercase() || "-–×:".contains(c));
    match word.as_bytes() {
        [b'1'..=b'9', b'a'..=b'z', ..] => true,
        _ => is_small && (rest.starts_with(word) || word.contains(|c: char| c.is_ascii_digit())),
    }
}
