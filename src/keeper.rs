//! Keeping a game in progress in the library, for the terminal and the pages alike.

use std::time::Instant;

use fireside_game::Rules;
use fireside_play::Sitting;
use fireside_record::{Reader, Record};

use crate::library::{self, Error, Library, Saved, StoredGame};

/// The link between one [`Sitting`] and its record in the library.
pub struct Keeper {
    library: Library,
    /// Where the game is kept, and the text that is there.
    kept: Option<(Saved, String)>,
    /// The day on which the game began, as its record has it.
    date: String,
}

impl Keeper {
    /// A keeper for a game that begins today. Nothing is stored until [`keep`](Self::keep).
    pub fn new(library: Library) -> Keeper {
        Keeper { library, kept: None, date: jiff::Zoned::now().strftime("%Y.%m.%d").to_string() }
    }

    /// Takes up a stored game of `R`.
    pub fn resume<R: Rules>(
        library: Library,
        stored: StoredGame,
    ) -> library::Result<(Keeper, Sitting<R>)> {
        let refused = |why: String| Error::Refused(format!("game {}: {why}", stored.saved.id));
        let entry = Reader::new(stored.text.as_bytes()).next().and_then(Result::ok);
        let record = entry
            .filter(|entry| entry.fault.is_none())
            .and_then(|entry| entry.record.into_record());
        let record: Record<R> =
            record.ok_or_else(|| refused(format!("it is no sound game of {}", R::KIND)))?;
        let sitting = Sitting::resume(&record, Instant::now())
            .map_err(|denied| refused(denied.to_string()))?;
        let date = record.tags.get("Date").unwrap_or("????.??.??").into();
        Ok((Keeper { library, kept: Some((stored.saved, stored.text)), date }, sitting))
    }

    /// The game's number and revision, once it has been stored.
    pub fn saved(&self) -> Option<Saved> {
        self.kept.as_ref().map(|(saved, _)| *saved)
    }

    /// The game as PGN or PDN.
    pub fn text<R: Rules>(&self, sitting: &Sitting<R>) -> String {
        let mut record = sitting.record();
        record.tags.set("Date", &self.date);
        record.to_string()
    }

    /// Stores the game if it has changed. It is on the disk when this returns.
    pub fn keep<R: Rules>(&mut self, sitting: &Sitting<R>) -> library::Result<Saved> {
        let text = self.text(sitting);
        let saved = match &self.kept {
            Some((saved, stored)) if *stored == text => *saved,
            Some((saved, _)) => self.library.replace_game(*saved, &text)?,
            None => self.library.begin_game(&text)?,
        };
        self.kept = Some((saved, text));
        Ok(saved)
    }

    /// Stores the game under a new number, when its old one has been changed or deleted elsewhere.
    pub fn keep_apart<R: Rules>(&mut self, sitting: &Sitting<R>) -> library::Result<Saved> {
        self.kept = None;
        self.keep(sitting)
    }
}
