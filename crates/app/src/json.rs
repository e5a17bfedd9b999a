//! A reply as one line of text.

use serde::Serialize;

/// JSON that is safe to show in a terminal. JSON itself escapes only the first 32 control
/// characters, but a terminal obeys those from 127 to 159 too.
pub fn json_line(value: &impl Serialize) -> String {
    let text = serde_json::to_string(value).expect("a reply is plain data");
    if !text.contains(char::is_control) {
        return text;
    }
    let escaped = |letter: char| match letter.is_control() {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.into(),
    };
    text.chars().map(escaped).collect()
}
