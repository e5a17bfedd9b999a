//! Saving after every move. A failure is reported once, and play goes on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use fireside_game::Rules;
use fireside_play::Sitting;

use crate::cli::kit::output;
use crate::files;
use crate::keeper::Keeper;
use crate::library::Error;

pub struct Saver {
    keeper: Keeper,
    /// Whether the library outlasts the program.
    lasting: bool,
    /// The `--save` file, if there is one.
    file: Option<PathBuf>,
    /// The record as it last was, so that nothing is stored until something has happened.
    text: String,
    /// Whether the last attempt failed, for the library and for the file.
    failing: [bool; 2],
}

impl Saver {
    /// A file that cannot be written is refused now, rather than after the game.
    pub fn new<R: Rules>(
        keeper: Keeper,
        lasting: bool,
        file: Option<PathBuf>,
        sitting: &Sitting<R>,
    ) -> Result<Saver> {
        let text = keeper.text(sitting);
        if let Some(path) = file.as_deref().filter(|path| !path.is_file() && !is_stream(path)) {
            write(path, &text)?;
        }
        // Moves drawn by ballot are worth saving from the first.
        let text = if sitting.game().history().is_empty() { text } else { String::new() };
        Ok(Saver { keeper, lasting, file, text, failing: [false; 2] })
    }

    /// Saves the game if it has changed.
    pub fn save<R: Rules>(&mut self, sitting: &Sitting<R>) {
        let text = self.keeper.text(sitting);
        if text == self.text {
            return;
        }
        self.text = text;
        let in_library = self.keep(sitting);
        let in_file = self
            .file
            .as_deref()
            .filter(|path| !is_stream(path))
            .map_or(Ok(()), |path| write(path, &self.text));
        for (failing, attempt) in self.failing.iter_mut().zip([in_library, in_file]) {
            if let Err(failure) = &attempt
                && !*failing
            {
                output::warning(format_args!("the game is not being saved: {failure:#}"));
            }
            *failing = attempt.is_err();
        }
    }

    fn keep<R: Rules>(&mut self, sitting: &Sitting<R>) -> Result<()> {
        match self.keeper.keep(sitting) {
            Err(elsewhere @ (Error::Conflict(_) | Error::Missing(_))) => {
                let id = self.keeper.keep_apart(sitting)?.id;
                output::warning(format_args!("{elsewhere}, so this one goes on as game {id}"));
            }
            kept => drop(kept?),
        }
        Ok(())
    }

    /// Writes the file for the last time, and gives the game's number if the library has it whole.
    pub fn close(self) -> Result<Option<i64>> {
        let [library_failed, _] = self.failing;
        let saved = self.keeper.saved();
        // A game in which nothing happened is not worth the file that is already there.
        if let Some(path) =
            self.file.filter(|path| saved.is_some() || library_failed || is_stream(path))
        {
            write(&path, &self.text)?;
        }
        Ok(saved.filter(|_| self.lasting && !library_failed).map(|saved| saved.id))
    }
}

/// A pipe or a device cannot be rewritten after each move, so it gets the record once, at the end.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn write(path: &Path, text: &str) -> Result<()> {
    files::write_atomically(path, |out| Ok(out.write_all(text.as_bytes())?))
}
