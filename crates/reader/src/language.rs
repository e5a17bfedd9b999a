//! The languages of books. Each is a file of data in `languages`.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;

const FILES: [&str; 6] = [
    include_str!("../languages/english.toml"),
    include_str!("../languages/spanish.toml"),
    include_str!("../languages/french.toml"),
    include_str!("../languages/german.toml"),
    include_str!("../languages/italian.toml"),
    include_str!("../languages/dutch.toml"),
];

static VOCABULARIES: LazyLock<[Vocabulary; 6]> = LazyLock::new(|| {
    FILES.map(|file| {
        let mut vocabulary: Vocabulary = toml::from_str(file).expect("our own file is sound");
        for (english, phrases) in &vocabulary.words {
            vocabulary.english.extend(phrases.iter().map(|it| (it.clone(), english.clone())));
        }
        for (&sense, words) in &vocabulary.senses {
            for word in words {
                vocabulary.sense_of.entry(word.clone()).or_default().0 |= 1 << sense as u8;
            }
        }
        vocabulary
    })
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Vocabulary {
    name: String,
    code: String,
    ocr_code: String,
    rank_first: bool,
    /// The English sign for each letter of a move.
    letters: HashMap<char, char>,
    /// The words and phrases that mean each English one.
    words: HashMap<String, Vec<String>>,
    senses: HashMap<Sense, Vec<String>>,
    /// The word that each ending stands for.
    contractions: BTreeMap<String, String>,
    #[serde(skip)]
    english: HashMap<String, String>,
    #[serde(skip)]
    sense_of: HashMap<String, Senses>,
}

/// A language in which a book may be written. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..FILES.len()).map(Language)
    }

    /// Its English name, in small letters.
    pub fn id(self) -> &'static str {
        &self.vocabulary().name
    }

    /// Its two letters in ISO 639-1.
    pub fn code(self) -> &'static str {
        &self.vocabulary().code
    }

    /// Tesseract's name for it.
    pub fn ocr_code(self) -> &'static str {
        &self.vocabulary().ocr_code
    }

    fn vocabulary(self) -> &'static Vocabulary {
        &VOCABULARIES[self.0]
    }

    pub(crate) fn is_english(self) -> bool {
        self == Language::default()
    }

    /// Whether its descriptive notation says `C3AR` for `Kt-KB3`.
    pub(crate) fn puts_rank_first(self) -> bool {
        self.vocabulary().rank_first
    }

    /// The English sign for a letter of a move.
    pub(crate) fn sign(self, letter: char) -> Option<char> {
        self.vocabulary().letters.get(&letter).copied()
    }

    /// The English for a word or phrase in small letters without accents.
    pub(crate) fn english(self, phrase: &str) -> Option<&'static str> {
        self.vocabulary().english.get(phrase).map(String::as_str)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&fireside_game::words::capitalised(self.id()))
    }
}

/// The English endings that stand for a word, each with that word.
pub(crate) fn contractions() -> impl Iterator<Item = (&'static str, &'static str)> {
    let all = &Language::default().vocabulary().contractions;
    all.iter().map(|(ending, word)| (ending.as_str(), word.as_str()))
}

/// What a word tells the reader. `languages/english.toml` explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sense {
    Game,
    Figure,
    Note,
    Supposes,
    Judges,
    Plans,
    Resumes,
    Imagines,
    Denies,
    Compels,
    Idle,
    Same,
    Opening,
}

/// The senses of a word, or of several together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Senses(u16);

impl Senses {
    /// Those of an English word in any letter case.
    pub fn of(word: &str) -> Senses {
        let mut small = [0; 16];
        let Some(small) = small.get_mut(..word.len()) else { return Senses::default() };
        small.copy_from_slice(word.as_bytes());
        small.make_ascii_lowercase();
        let senses = &Language::default().vocabulary().sense_of;
        str::from_utf8(small).ok().and_then(|word| senses.get(word)).copied().unwrap_or_default()
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn with(self, other: Senses) -> Senses {
        Senses(self.0 | other.0)
    }
}
