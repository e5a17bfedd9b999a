//! The codes that the Encyclopaedia of Chess Openings gives, from A00 to E99.

use std::ops::RangeInclusive;

/// The codes that `B90-B99` or `B90-99` stands for, as [`code`] numbers them.
pub fn range(text: &str) -> Option<RangeInclusive<u16>> {
    let (first, last) = text.split_once(['-', '–'])?;
    let (first, last) = (first.trim(), last.trim());
    let one = code(first)?;
    let other = code(last).or_else(|| code(&format!("{}{last}", &first[..1])))?;
    Some(one.min(other)..=one.max(other))
}

/// Whether a word of `names` begins with one of the `codes`. Some programs write `B90a`.
pub fn is_among(names: &str, codes: &RangeInclusive<u16>) -> bool {
    names.split(' ').filter_map(|word| code(word.get(..3)?)).any(|code| codes.contains(&code))
}

/// A code's place among them all.
fn code(word: &str) -> Option<u16> {
    let &[volume, tens @ b'0'..=b'9', units @ b'0'..=b'9'] = word.as_bytes() else { return None };
    let volume = b"abcde".iter().position(|letter| letter.eq_ignore_ascii_case(&volume))?;
    Some(100 * volume as u16 + u16::from(10 * (tens - b'0') + (units - b'0')))
}
