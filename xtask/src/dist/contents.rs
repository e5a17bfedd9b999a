//! What goes into every package: a version, and files.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What is installed: the bytes of each file, by its path below a prefix such as `/usr`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Adds the file, or the whole folder, at `source`, under the name `place`.
pub fn add(files: &mut Files, place: &str, source: &Path) -> Result<()> {
    for entry in WalkDir::new(source) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let steps = entry.path().strip_prefix(source)?.iter();
            let path = steps.fold(place.to_owned(), |to, step| format!("{to}/{}", step.display()));
            files.insert(path, read(entry.path())?);
        }
    }
    Ok(())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
