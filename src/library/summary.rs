//! What the library derives from a record, to list it and find it by.

use fireside_game::GameKind;
use rusqlite::ToSql;

use super::Result;

/// The bytes of a position's key.
pub const KEY_SIZE: u32 = 8;

/// A record, and the rows that go with it.
pub struct Summary {
    pub text: String,
    pub keys: Vec<u8>,
    kind: &'static str,
    white: String,
    black: String,
    event: String,
    date: String,
    result: String,
    opening: String,
    plies: u32,
    white_words: String,
    black_words: String,
    opening_words: String,
    pub fingerprint: i64,
}

impl Summary {
    pub fn of_text(text: &str) -> Result<Summary> {
        let tag = |name: &str| {
            let value =
                text.split(&format!("[{name} \"")).nth(1).and_then(|rest| rest.split('"').next());
            value.unwrap_or_default().to_string()
        };
        let kind = if tag("GameType").is_empty() { GameKind::Chess } else { GameKind::Draughts };
        Ok(Summary {
            text: text.into(),
            keys: Vec::new(),
            kind: kind.id(),
            white: tag("White"),
            black: tag("Black"),
            event: tag("Event"),
            date: tag("Date"),
            result: tag("Result"),
            opening: tag("Opening"),
            plies: 0,
            white_words: folded(&tag("White")),
            black_words: folded(&tag("Black")),
            opening_words: folded(&tag("Opening")),
            fingerprint: 0,
        })
    }

    /// The derived columns of `games`, and their values.
    pub fn columns(&self) -> (&'static str, Vec<&dyn ToSql>) {
        let names = "kind, white, black, event, date, result, opening, plies, \
                     white_words, black_words, opening_words, fingerprint";
        let values = rusqlite::params![
            self.kind,
            self.white,
            self.black,
            self.event,
            self.date,
            self.result,
            self.opening,
            self.plies,
            self.white_words,
            self.black_words,
            self.opening_words,
            self.fingerprint
        ];
        (names, values.to_vec())
    }
}

/// The words of a name, each after a space, without what people spell differently.
pub fn folded(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(|word| format!(" {}", word.to_lowercase())).collect()
}
