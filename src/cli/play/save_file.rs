//! The file that `--save` names.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cli::kit::output;
use crate::files;

pub struct SaveFile {
    path: PathBuf,
    /// Whether it still holds something other than this game, which must not be lost.
    is_taken: bool,
}

impl SaveFile {
    /// The file for a game whose record so far is `record`, which it may hold already.
    pub fn new(path: PathBuf, record: &str) -> SaveFile {
        let size = fs::metadata(&path).ok().filter(|it| it.is_file()).map_or(0, |it| it.len());
        let holds_record = || fs::read(&path).is_ok_and(|held| held == record.as_bytes());
        let is_taken = size > 0 && !(size == record.len() as u64 && holds_record());
        SaveFile { path, is_taken }
    }

    pub fn exists(&self) -> bool {
        self.path.is_file() || self.is_stream()
    }

    /// A pipe or a device cannot be rewritten after each move, so it gets the record once, at the end.
    pub fn is_stream(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|found| !found.is_file() && !found.is_dir())
    }

    pub fn write(&mut self, record: &str) -> Result<()> {
        files::write_atomically(&self.path, |out| {
            out.write_all(record.as_bytes())?;
            if self.is_taken && self.path.exists() {
                let copy = back_up(&self.path).context("what it holds cannot be kept")?;
                let (path, copy) = (self.path.display(), copy.display());
                output::warning(format_args!("what {path} held before is now in {copy}"));
            }
            self.is_taken = false;
            Ok(())
        })
    }
}

/// Copies `games.pgn` to `games.pgn.1.bak`, or to the first such name that is free.
fn back_up(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1;
    loop {
        let copy = path.with_added_extension(format!("{number}.bak"));
        match File::create_new(&copy) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            made => {
                let file = made?;
                let copied = fs::copy(path, &copy).and_then(|_| file.sync_all());
                return copied.inspect_err(|_| _ = fs::remove_file(&copy)).map(|()| copy);
            }
        }
    }
}
