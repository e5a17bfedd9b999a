//! A file to be read, of which `-` is standard input.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::packed::is_packed;
use crate::error::{Context, Error, Result};

/// A file that is there to be read. It is not opened until it is wanted, for a pipe opens only once.
pub(crate) struct Input {
    /// What to call it in a message.
    pub name: String,
    /// Its length in bytes, unless it is a pipe or a device.
    pub size: Option<u64>,
    path: Option<PathBuf>,
}

impl Input {
    pub fn named(path: &Path) -> Result<Input> {
        let input = Input::file_or_folder(path)?;
        if input.is_folder() {
            input.reading(Err(Error::refused("it is a folder")))
        } else {
            Ok(input)
        }
    }

    pub fn file_or_folder(path: &Path) -> Result<Input> {
        if path == Path::new("-") {
            let found = Handle::stdin().and_then(|handle| handle.as_file().metadata());
            // On Windows whatever is neither a folder nor a link counts as a file, and so does a pipe.
            let size = found.ok().filter(|it| it.is_file() && !cfg!(windows)).map(|it| it.len());
            return Ok(Input { name: "<stdin>".into(), size, path: None });
        }
        let mut input =
            Input { name: path.display().to_string(), size: None, path: Some(path.into()) };
        let found = input.reading(fs::metadata(path))?;
        input.size = found.is_file().then_some(found.len());
        Ok(input)
    }

    pub fn is_folder(&self) -> bool {
        self.path.as_deref().is_some_and(Path::is_dir)
    }

    /// Its path, if it may be opened again and again.
    pub fn lasting_path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| self.size.is_some() || self.is_folder())
    }

    pub fn open(&self) -> Result<Box<dyn Read + Send>> {
        Ok(match &self.path {
            Some(path) => Box::new(self.reading(File::open(path))?),
            None => Box::new(io::stdin()),
        })
    }

    /// Its bytes; or, if there are more than `limit`, just enough to show that.
    pub fn bytes(&self, limit: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reading(self.open()?.take(limit as u64 + 1).read_to_end(&mut bytes))?;
        Ok(bytes)
    }

    /// Names this file in the error of an attempt to read it.
    pub fn reading<T>(&self, attempt: Result<T, impl Into<Error>>) -> Result<T> {
        attempt.context(|| format!("cannot read {}", self.name))
    }

    /// The folder that it is in, unless it is standard input.
    pub fn folder(&self) -> Option<&Path> {
        self.path.as_ref()?.parent()
    }

    /// What tells it from other files under any name, unless it is a pipe or a device.
    pub(super) fn identity(&self) -> Option<Handle> {
        self.size?;
        self.path.as_ref().map_or_else(Handle::stdin, Handle::from_path).ok()
    }
}

/// What to call the games or puzzles of a file or a folder: `club` for `club.pgn.gz`.
pub(crate) fn collection_named_after(path: &Path) -> String {
    let is_stream = path == Path::new("-") || path.starts_with("/dev");
    let name = match path.canonicalize() {
        Ok(folder) if folder.is_dir() => folder.file_name().map(ToOwned::to_owned),
        _ if is_packed(path) => path.with_extension("").file_stem().map(ToOwned::to_owned),
        _ => path.file_stem().filter(|_| !is_stream).map(ToOwned::to_owned),
    };
    name.map_or("imported".into(), |name| name.to_string_lossy().into())
}
