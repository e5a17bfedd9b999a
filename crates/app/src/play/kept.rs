//! A game in progress, and its record in the library.

use std::time::Instant;

use fireside_library::{self as library, Library, STUDIES, Saved, StoredGame, first_game};
use fireside_play::Sitting;
use fireside_record::AnyRecord;

use super::any_sitting::AnySitting;
use crate::error::{Context, Error, Result};

#[derive(Clone)]
pub(super) struct KeptGame {
    pub sitting: Box<dyn AnySitting>,
    /// Where the game is kept, once it has been stored.
    pub saved: Option<Saved>,
    /// The day on which it began, as its record has it.
    date: String,
    /// Its record when it was begun, taken up or last stored.
    last_record: String,
    /// The stored record, if that has notes or tags which a sitting does not write.
    annotated: Option<String>,
}

impl KeptGame {
    /// A game that begins today. Nothing is stored yet.
    pub fn new(sitting: Box<dyn AnySitting>) -> KeptGame {
        KeptGame::of(sitting, jiff::Zoned::now().strftime("%Y.%m.%d").to_string())
    }

    /// Takes up a game that was played here.
    pub fn resume(StoredGame { saved, played, text, .. }: StoredGame) -> Result<KeptGame> {
        let id = saved.id;
        if !played {
            return Err(Error::refused(format!("Game {id} was not played here: open it in Study")));
        }
        let record = first_game(&text).map_err(Error::refused).context(|| format!("game {id}"))?;
        let sitting: Box<dyn AnySitting> = for_record!(&record, record => Box::new(Sitting::resume(record, Instant::now()).context(|| format!("game {id}"))?));
        let game = KeptGame::of(sitting, record.tags().get("Date").unwrap_or("????.??.??").into());
        let annotated = (!game.holds_all_of(&record)).then_some(text);
        Ok(KeptGame { saved: Some(saved), annotated, ..game })
    }

    fn of(sitting: Box<dyn AnySitting>, date: String) -> KeptGame {
        let game =
            KeptGame { sitting, saved: None, date, last_record: String::new(), annotated: None };
        KeptGame { last_record: game.record(), ..game }
    }

    /// Whether nothing of `stored` would be lost by writing over it. It may lack tags that are
    /// written now.
    fn holds_all_of(&self, stored: &AnyRecord) -> bool {
        let mut own = self.dated_record();
        *own.tags_mut() =
            own.tags().iter().filter(|(name, _)| stored.tags().get(name).is_some()).collect();
        own.to_string() == stored.to_string()
    }

    fn dated_record(&self) -> AnyRecord {
        let mut record = self.sitting.record();
        record.tags_mut().set("Date", &self.date);
        record
    }

    /// The game as PGN or PDN.
    pub fn record(&self) -> String {
        self.dated_record().to_string()
    }

    /// Stores the game, unless the library has it as it is. It is on the disk when this returns.
    pub fn store(&mut self, library: &Library) -> library::Result<Saved> {
        let record = self.record();
        let saved = match self.saved {
            Some(saved) if record == self.last_record => saved,
            Some(saved) => {
                if let Some(annotated) = &self.annotated {
                    // Playing on would write over its notes, so they become a study.
                    library.add_game(STUDIES, annotated)?;
                    self.annotated = None;
                }
                library.replace_game(saved, &record)?
            }
            None => library.begin_game(&record)?,
        };
        (self.saved, self.last_record) = (Some(saved), record);
        Ok(saved)
    }
}
