//! A FILE argument, of which `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, ensure};

/// An open file or standard input.
pub struct Input {
    /// What to call it in a message.
    pub name: String,
    /// Its length in bytes, if that is known beforehand.
    pub size: Option<u64>,
    source: Box<dyn Read + Send>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Input> {
        if path == Path::new("-") {
            return Ok(Input { name: "<stdin>".into(), size: None, source: Box::new(io::stdin()) });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| Input::failure(&name, error))?;
        let metadata = file.metadata().map_err(|error| Input::failure(&name, error))?;
        ensure!(!metadata.is_dir(), "cannot read {name}: it is a folder");
        Ok(Input {
            name,
            size: metadata.is_file().then_some(metadata.len()),
            source: Box::new(file),
        })
    }

    /// An error in reading the input of that `name`.
    pub fn failure(name: &str, error: io::Error) -> anyhow::Error {
        anyhow::Error::new(error).context(format!("cannot read {name}"))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer)
    }
}
