//! The user's standing choices.

use fireside_game::{Notation, words};

use crate::connection::Library;
use crate::error::{Error, Result};

/// Something that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// How chess moves and squares are written.
    Notation,
    /// The engine's level when a game names none.
    Level,
    /// The squares that draughts is drawn on.
    DraughtsSquares,
    /// The colours of the pages.
    Theme,
    /// Where a board names its squares.
    Names,
    /// Whether the pages make sounds.
    Sound,
}

impl Preference {
    /// In the order in which they are listed.
    pub const ALL: [Preference; 6] = [
        Preference::Notation,
        Preference::Level,
        Preference::DraughtsSquares,
        Preference::Theme,
        Preference::Names,
        Preference::Sound,
    ];

    /// Its name in `fireside config`, in JSON and in the file.
    pub fn key(self) -> &'static str {
        match self {
            Preference::Notation => "notation",
            Preference::Level => "level",
            Preference::DraughtsSquares => "draughts-squares",
            Preference::Theme => "theme",
            Preference::Names => "names",
            Preference::Sound => "sound",
        }
    }

    /// The values that it may have.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Preference::Notation => &["descriptive", "algebraic"],
            Preference::Level => &["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"],
            Preference::DraughtsSquares => &["dark", "white"],
            Preference::Theme => &["auto", "light", "dark"],
            Preference::Names => &["edge", "squares", "none"],
            Preference::Sound => &["on", "off"],
        }
    }

    /// The choice that `text` spells, in any letter case.
    pub fn choice(self, text: &str) -> Result<&'static str> {
        let found = self.choices().iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| {
            let (choices, text) = (words::list(self.choices(), "or"), words::excerpt(text));
            Error::Refused(format!("{} is {choices}, not \"{text}\"", self.key()))
        })
    }

    fn usual(self) -> &'static str {
        if self == Preference::Level { "3" } else { self.choices()[0] }
    }
}

/// The value of every [`Preference`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences([&'static str; Preference::ALL.len()]);

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences(Preference::ALL.map(Preference::usual))
    }
}

impl Preferences {
    /// One of the preference's [`choices`](Preference::choices).
    pub fn get(&self, preference: Preference) -> &'static str {
        self.0[preference as usize]
    }

    /// The notation chosen.
    pub fn notation(&self) -> Notation {
        Notation::from_id(self.get(Preference::Notation)).unwrap_or_default()
    }

    /// The level chosen.
    pub fn level(&self) -> u8 {
        self.get(Preference::Level).parse().expect("every choice of level is a number")
    }

    /// Whether draughts is drawn on the white squares, as the primer has it.
    pub fn draughts_on_white(&self) -> bool {
        self.get(Preference::DraughtsSquares) == "white"
    }
}

/// The key of the folders of Syzygy files. That is no choice among a few, and the pages do not set it.
pub const SYZYGY: &str = "syzygy";

impl Library {
    /// The folders of Syzygy files, if the user has named any.
    pub fn syzygy(&self) -> Result<Option<String>> {
        Ok(self
            .stored_preferences()?
            .into_iter()
            .find(|(key, _)| key == SYZYGY)
            .map(|(_, folders)| folders))
    }

    /// Stores those folders, or that there are none.
    pub fn set_syzygy(&self, folders: Option<&str>) -> Result<()> {
        self.write(|db| {
            match folders {
                Some(folders) => {
                    db.execute("REPLACE INTO preferences VALUES (?, ?)", [SYZYGY, folders])?
                }
                None => db.execute("DELETE FROM preferences WHERE key = ?", [SYZYGY])?,
            };
            Ok(())
        })
    }

    fn stored_preferences(&self) -> Result<Vec<(String, String)>> {
        self.all_rows("SELECT key, value FROM preferences", [], |row| row.try_into())
    }

    /// What the user has chosen. A key or value that only a later release knows is passed over.
    pub fn preferences(&self) -> Result<Preferences> {
        let stored = self.stored_preferences()?;
        Ok(Preferences(Preference::ALL.map(|preference| {
            let chosen = stored.iter().find(|(key, _)| key == preference.key());
            chosen
                .and_then(|(_, value)| preference.choice(value).ok())
                .unwrap_or(preference.usual())
        })))
    }

    /// Stores some choices, or none if one of them will not do.
    pub fn prefer(&self, choices: &[(Preference, &str)]) -> Result<()> {
        let row = |&(preference, value): &(Preference, &str)| {
            Ok([preference.key(), preference.choice(value)?])
        };
        let rows: Vec<_> = choices.iter().map(row).collect::<Result<_>>()?;
        self.write(|db| {
            let mut replace = db.prepare("REPLACE INTO preferences VALUES (?, ?)")?;
            rows.into_iter().try_for_each(|row| Ok(replace.execute(row).map(drop)?))
        })
    }
}
