//! A FILE argument, of which `-` is standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// An open file or standard input. Its errors name it.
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
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let metadata = file.metadata().with_context(|| format!("cannot read {name}"))?;
        ensure!(!metadata.is_dir(), "cannot read {name}: it is a folder");
        Ok(Input {
            name,
            size: metadata.is_file().then_some(metadata.len()),
            source: Box::new(file),
        })
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot read {}: {error}", self.name))
        })
    }
}
