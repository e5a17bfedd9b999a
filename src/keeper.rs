//! Keeping a game in progress in the library, for the terminal and the pages alike.

use std::fmt::Display;
use std::time::Instant;

use fireside_game::Rules;
use fireside_play::Sitting;

use crate::library::{self, Error, Library, Saved, StoredGame};
use crate::records;

/// The link between one [`Sitting`] and its record in the library.
pub struct Keeper {
    library: Library,
    /// The day on which the game began, as its record has it.
    date: String,
    /// The record as it was last written down.
    text: String,
    /// Where the game is kept, once it has been stored.
    saved: Option<Saved>,
    /// Whether what is kept there is `text`.
    is_up_to_date: bool,
}

impl Keeper {
    /// A keeper for a game that begins today. Nothing is stored yet.
    pub fn new(library: Library) -> Keeper {
        let date = jiff::Zoned::now().strftime("%Y.%m.%d").to_string();
        Keeper { library, date, text: String::new(), saved: None, is_up_to_date: false }
    }

    /// Takes up a stored game of `R`.
    pub fn resume<R: Rules>(
        library: Library,
        StoredGame { saved, text, .. }: StoredGame,
    ) -> library::Result<(Keeper, Sitting<R>)> {
        let refused = |why: &dyn Display| Error::Refused(format!("game {}: {why}", saved.id));
        let record = records::first_game(&text).map_err(|why| refused(&why))?.into_record::<R>();
        let record = record.ok_or_else(|| refused(&format!("it is no game of {}", R::KIND)))?;
        let sitting = Sitting::resume(&record, Instant::now()).map_err(|why| refused(&why))?;
        let date = record.tags.get("Date").unwrap_or("????.??.??").into();
        Ok((Keeper { library, date, text, saved: Some(saved), is_up_to_date: true }, sitting))
    }

    /// The game's number and revision, once it has been stored.
    pub fn saved(&self) -> Option<Saved> {
        self.saved
    }

    /// The game as PGN or PDN, as it was last written down.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Writes the game down and stores it.
    pub fn keep<R: Rules>(&mut self, sitting: &Sitting<R>) -> library::Result<Saved> {
        self.write_down(sitting);
        self.store()
    }

    /// Brings the [`text`](Self::text) up to date, and says whether that changed it.
    pub fn write_down<R: Rules>(&mut self, sitting: &Sitting<R>) -> bool {
        let mut record = sitting.record();
        record.tags.set("Date", &self.date);
        let has_changed = std::mem::replace(&mut self.text, record.to_string()) != self.text;
        self.is_up_to_date &= !has_changed;
        has_changed
    }

    /// Stores the text, unless the library has it. It is on the disk when this returns.
    pub fn store(&mut self) -> library::Result<Saved> {
        let saved = match self.saved {
            Some(saved) if self.is_up_to_date => saved,
            Some(saved) => self.library.replace_game(saved, &self.text)?,
            None => self.library.begin_game(&self.text)?,
        };
        (self.saved, self.is_up_to_date) = (Some(saved), true);
        Ok(saved)
    }

    /// Stores it under a new number, when its old one has been changed or deleted elsewhere.
    pub fn store_apart(&mut self) -> library::Result<Saved> {
        self.saved = None;
        self.store()
    }
}
