//! One game, read from a text that the library holds or a page has sent.

use fireside_record::{AnyRecord, Entry, Fault, Reader};

/// Evaluates `$body` with `$record` as the record of whichever game `$any` is.
macro_rules! with_record {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            fireside_record::AnyRecord::Chess($record) => $body,
            fireside_record::AnyRecord::Draughts($record) => $body,
        }
    };
}

/// Why a text is not the game that was expected.
#[derive(Debug, thiserror::Error)]
pub enum Unsound {
    /// It holds none.
    #[error("the record holds no game")]
    NoGame,
    /// It holds another too.
    #[error("the record holds more than one game")]
    Several,
    /// The game has a fault.
    #[error(transparent)]
    Fault(Fault),
}

/// The first game of a PGN or PDN text, which must be sound.
pub fn first_game(text: &str) -> Result<AnyRecord, Unsound> {
    sound(entries(text).next())
}

/// The same, of a text that must hold no other.
pub fn only_game(text: &str) -> Result<AnyRecord, Unsound> {
    let mut entries = entries(text);
    let first = sound(entries.next())?;
    entries.next().map_or(Ok(first), |_| Err(Unsound::Several))
}

/// Whether a record has any move.
pub fn has_moves(record: &AnyRecord) -> bool {
    with_record!(record, record => record.tree.main_line().next().is_some())
}

/// The reader's only error here is that the text is no text at all, and then it holds no game.
fn entries(text: &str) -> impl Iterator<Item = Entry> {
    Reader::new(text.as_bytes()).map_while(Result::ok)
}

fn sound(entry: Option<Entry>) -> Result<AnyRecord, Unsound> {
    let entry = entry.ok_or(Unsound::NoGame)?;
    entry.fault.map_or(Ok(entry.record), |fault| Err(Unsound::Fault(fault)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_refused_for_what_is_wrong_with_it() {
        let two = "1. e4 1-0\n\n1. d4 0-1\n";
        assert!(first_game(two).unwrap().to_string().contains("1. e4 1-0"));
        assert!(matches!(only_game(two), Err(Unsound::Several)));
        assert!(matches!(first_game(" \n"), Err(Unsound::NoGame)));
        assert!(only_game("1. e4 e4 *").unwrap_err().to_string().starts_with("line 1, column 7"));
    }
}
