//! The user's standing choices, which the terminal and the pages share.

use std::collections::BTreeMap;
use std::{env, path};

pub use fireside_library::{Preference, Preferences, SYZYGY};
use fireside_tables::Syzygy;
use serde::{Serialize, Serializer};

use crate::app::App;
use crate::error::{Error, Result};
use crate::id::{one_of, union};

/// Every preference, written under its key.
pub struct Chosen(pub Preferences);

declare!(Chosen, "Preferences", {
    let field =
        |it: Preference| format!("\"{}\": {}", it.key(), union(it.choices().iter().copied()));
    format!("{{ {} }}", Preference::ALL.map(field).join(", "))
});

impl Serialize for Chosen {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Preference::ALL.map(|it| (it.key(), self.0.get(it))))
    }
}

impl App {
    pub fn preferences(&self) -> Result<Chosen> {
        Ok(Chosen(self.library.preferences()?))
    }

    /// Changes the preferences with these keys: all of them, or none.
    pub fn prefer(&self, changes: &BTreeMap<String, String>) -> Result<Chosen> {
        let mut choices = Vec::new();
        for (key, value) in changes {
            let preference = one_of("a preference", key, &Preference::ALL, Preference::key);
            choices.push((preference.map_err(Error::malformed)?, value.as_str()));
        }
        self.library.prefer(&choices)?;
        self.preferences()
    }

    /// The folders of Syzygy files, if any have been named.
    pub fn syzygy(&self) -> Result<Option<String>> {
        Ok(self.library.syzygy()?)
    }

    /// Names those folders, parted as in `PATH`, and gives the most men in their files.
    pub fn set_syzygy(&self, folders: Option<&str>) -> Result<u32> {
        let Some(folders) = folders else { return Ok(self.library.set_syzygy(None).map(|()| 0)?) };
        let most_men = Syzygy::open(folders)?.most_men();
        let whole = env::join_paths(env::split_paths(folders).flat_map(path::absolute));
        self.library.set_syzygy(Some(&whole.map_err(Error::refused)?.to_string_lossy()))?;
        Ok(most_men)
    }

    /// Stores the notation that this app was asked for, unless it is the stored one.
    pub fn keep_notation(&self) -> Result<()> {
        if self.notation() != self.preferences()?.0.notation() {
            self.library.prefer(&[(Preference::Notation, self.notation().id())])?;
        }
        Ok(())
    }
}
