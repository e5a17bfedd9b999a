//! What the library derives from a record, to list it and find it by.

use fireside_game::{NodeId, Tree, hash_words, words};
use fireside_record::{AnyRecord, Record};
use fireside_tutor::Coached;
use rusqlite::ToSql;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::error::Result;
use crate::record::{only_game, with_record};

/// The bytes of a position's key.
pub const KEY_SIZE: u32 = 8;

/// The tags that tell one game from another with the same moves.
const IDENTITY: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];

/// A record, and the rows that go with it.
pub struct Summary {
    pub text: String,
    pub keys: Vec<u8>,
    pub fingerprint: i64,
    kind: &'static str,
    white: String,
    black: String,
    event: String,
    date: String,
    result: &'static str,
    opening: String,
    plies: u32,
    white_words: String,
    black_words: String,
    opening_words: String,
}

impl Summary {
    /// Of the text of one sound game, which is kept as it stands.
    pub fn of_text(text: &str) -> Result<Summary> {
        let record = only_game(text)?;
        Ok(Summary { text: text.into(), ..Summary::of(&record) })
    }

    /// Of a record, which is kept as we would write it.
    pub fn of(record: &AnyRecord) -> Summary {
        with_record!(record, record => Summary::of_game(record))
    }

    /// Of a record's tags and main line alone.
    pub fn without_notes(record: &AnyRecord) -> Summary {
        with_record!(record, record => {
            let tree = Tree::from(&record.tree.game_to(record.tree.end()));
            let mut bare = Record::new(tree);
            (bare.tags, bare.outcome) = (record.tags.clone(), record.outcome);
            Summary::of_game(&bare)
        })
    }

    fn of_game<R: Coached>(record: &Record<R>) -> Summary {
        let (tree, text) = (&record.tree, record.to_string());
        let tag = |name| record.tags.known(name).unwrap_or_default();
        let line = [NodeId::ROOT].into_iter().chain(tree.line_after(NodeId::ROOT));
        let keys: Vec<u8> =
            line.flat_map(|node| tree[node].moment().position().key().to_le_bytes()).collect();
        let result = record.outcome.map_or("*", |outcome| outcome.score(R::KIND));
        let (opening, opening_words) = opening(record);
        let moves_and_notes = text.split_once("\n\n").map_or("", |(_tags, rest)| rest);
        let identity = IDENTITY.map(|name| folded(tag(name))).join("\n");
        Summary {
            fingerprint: fingerprint(&[
                identity.as_bytes(),
                result.as_bytes(),
                &keys,
                moves_and_notes.as_bytes(),
            ]),
            kind: R::KIND.id(),
            white: tag("White").into(),
            black: tag("Black").into(),
            event: tag("Event").into(),
            date: tag("Date").trim_end_matches(['?', '.']).into(),
            result,
            opening,
            plies: keys.len() as u32 / KEY_SIZE - 1,
            white_words: folded(tag("White")),
            black_words: folded(tag("Black")),
            opening_words,
            keys,
            text,
        }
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

/// The opening's name, and the words of every name that it or the record has for it.
fn opening<R: Coached>(record: &Record<R>) -> (String, String) {
    let game = record.tree.game_to(record.tree.end());
    let mut names: Vec<&str> = Vec::new();
    if let Some(opening) = fireside_tutor::opening(&game) {
        names.push(opening.name);
        names.extend(opening.also.iter().chain(&opening.eco));
        // A variation also answers to the old names of the opening that it belongs to.
        let passed = game.history().iter().filter_map(|(at, _)| R::book().at(at.position().key()));
        for family in passed.filter(|family| opening.name.starts_with(family.name)) {
            names.extend(&family.also);
        }
    }
    names.extend(
        ["Opening", "Variation", "ECO"].into_iter().filter_map(|name| record.tags.known(name)),
    );
    let name = names.first().copied().unwrap_or_default().into();
    names.sort_unstable();
    names.dedup();
    (name, names.into_iter().map(folded).collect())
}

/// The words of a name, each after a space, without what people spell differently: capitals,
/// accents, apostrophes, and the American "defense" and "center".
pub fn folded(name: &str) -> String {
    let is_dropped = |&letter: &char| words::plain(letter) == '\'' || is_combining_mark(letter);
    let letters =
        name.nfkd().filter(|letter| !is_dropped(letter)).collect::<String>().to_lowercase();
    let words =
        letters.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let british = |word| match word {
        "defense" => "defence",
        "center" => "centre",
        _ => word,
    };
    words.flat_map(|word| [" ", british(word)]).collect()
}

/// A hash that is the same in every release, as one that is stored must be.
pub fn fingerprint(parts: &[&[u8]]) -> i64 {
    let mut hash = 0;
    for part in parts {
        for chunk in part.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            hash = hash_words([hash, u64::from_le_bytes(word)]);
        }
        hash = hash_words([hash, part.len() as u64, 0]);
    }
    hash.cast_signed()
}
