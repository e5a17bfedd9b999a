//! The JSON that the commands print and the web routes return, a file for each subject.

pub mod analysis;
pub mod books;
pub mod coach;
pub mod endings;
pub mod position;
pub mod records;
pub mod scene;

/// A value on one line, safe to show in a terminal. JSON itself escapes only the first 32 control
/// characters, but a terminal obeys those from 127 to 159 too.
pub fn text(value: &serde_json::Value) -> String {
    let text = value.to_string();
    if !text.contains(char::is_control) {
        return text;
    }
    let escaped = |letter: char| match letter.is_control() {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.into(),
    };
    text.chars().map(escaped).collect()
}
