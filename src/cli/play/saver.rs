//! Saving after every change. A failure is reported once, and play goes on.

use std::ops::Deref;
use std::path::PathBuf;

use anyhow::Result;
use fireside_game::Rules;
use fireside_play::Sitting;

use super::save_file::SaveFile;
use crate::cli::kit::output;
use crate::keeper::Keeper;
use crate::library::{Error, GameId};

/// A sitting that anyone may look at, but that cannot be changed without being saved. So a crash
/// never loses what was shown.
pub struct Saver<R: Rules> {
    sitting: Sitting<R>,
    keeper: Keeper,
    /// Whether the library outlasts the program.
    lasting: bool,
    file: Option<SaveFile>,
    /// Whether anything has happened. Until then the game is not worth a place in the library, or
    /// the file that is already there.
    begun: bool,
    /// Whether the last attempt failed, for the library and for the file.
    failing: [bool; 2],
}

impl<R: Rules> Deref for Saver<R> {
    type Target = Sitting<R>;

    fn deref(&self) -> &Sitting<R> {
        &self.sitting
    }
}

impl<R: Rules> Saver<R> {
    /// A file that cannot be written is refused now, rather than after the game.
    pub fn new(
        sitting: Sitting<R>,
        mut keeper: Keeper,
        lasting: bool,
        file: Option<PathBuf>,
    ) -> Result<Self> {
        let mut file = file.map(|path| SaveFile::new(path, keeper.text()));
        keeper.write_down(&sitting);
        if let Some(file) = file.as_mut().filter(|file| !file.exists()) {
            file.write(keeper.text())?;
        }
        // Moves drawn by ballot are worth saving from the first.
        let begun = keeper.saved().is_some() || !sitting.game().history().is_empty();
        let mut saver = Saver { sitting, keeper, lasting, file, begun, failing: [false; 2] };
        if begun {
            saver.save();
        }
        Ok(saver)
    }

    /// Does `deed` to the game, and saves whatever comes of it.
    pub fn change<T>(&mut self, deed: impl FnOnce(&mut Sitting<R>) -> T) -> T {
        let done = deed(&mut self.sitting);
        if self.keeper.write_down(&self.sitting) {
            self.begun = true;
            self.save();
        }
        done
    }

    fn save(&mut self) {
        let in_library = self.store().map(drop);
        let file = self.file.as_mut().filter(|file| !file.is_stream());
        let in_file = file.map_or(Ok(()), |file| file.write(self.keeper.text()));
        for (failing, attempt) in self.failing.iter_mut().zip([in_library, in_file]) {
            if let Err(failure) = &attempt
                && !*failing
            {
                output::warning(format_args!("the game is not being saved: {failure:#}"));
            }
            *failing = attempt.is_err();
        }
    }

    fn store(&mut self) -> Result<GameId> {
        match self.keeper.store() {
            Err(elsewhere @ (Error::Conflict(_) | Error::Missing(_))) => {
                let id = self.keeper.store_apart()?.id;
                output::warning(format_args!("{elsewhere}, so this one goes on as game {id}"));
                Ok(id)
            }
            stored => Ok(stored?.id),
        }
    }

    /// Saves for the last time, and says where the game is. If it is nowhere, its record is
    /// printed, so that it can still be copied from the screen.
    pub fn close(mut self) -> Result<()> {
        let number = (self.begun && self.lasting).then(|| self.store().ok()).flatten();
        let file = self.file.as_mut().filter(|file| self.begun || file.is_stream());
        let in_file = file.map(|file| file.write(self.keeper.text()));
        let said = match number {
            Some(id) if self.ending().is_some() => {
                output::say(format_args!("Saved as game {id}: `fireside review` goes through it."))
            }
            Some(id) => output::say(format_args!(
                "Saved as game {id}: `fireside play --resume` takes it up again."
            )),
            None if !self.begun || matches!(in_file, Some(Ok(()))) => Ok(()),
            None => output::say(format_args!(
                "The game could not be saved, so here is its record.\n\n{}",
                self.keeper.text().trim_end()
            )),
        };
        in_file.transpose().and(said)
    }
}
