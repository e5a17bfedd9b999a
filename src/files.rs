//! Where data lives, and how a file is replaced without ever being half written.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// `FIRESIDE_HOME`, or the platform's data folder. It may not exist yet.
pub fn home() -> PathBuf {
    let chosen = env::var_os("FIRESIDE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen
        .or_else(|| Some(directories::ProjectDirs::from("", "", "fireside")?.data_dir().into()))
        .unwrap_or_else(|| PathBuf::from(".fireside"))
}

/// The folder of the draughts endgame tables.
pub fn tables_folder() -> PathBuf {
    home().join("tables")
}

/// Has `fill` write the whole file beside `path`, and only then puts it in place. A failure or a
/// crash leaves what was there before.
pub fn write_atomically<T>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let cannot_write = || format!("cannot write {}", path.display());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe cannot be replaced, only written to.
        let device = fs::OpenOptions::new().write(true).open(path).with_context(cannot_write)?;
        return buffered(&device, fill).with_context(cannot_write);
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder =
        target.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    // Made as any file is, so that it gets the usual permissions and not a temporary file's.
    let draft = tempfile::Builder::new()
        .prefix(".fireside-")
        .make_in(folder, |path| fs::File::create_new(path))
        .with_context(cannot_write)?;
    let value = buffered(draft.as_file(), fill).with_context(cannot_write)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions()).with_context(cannot_write)?;
    }
    draft.as_file().sync_all().with_context(cannot_write)?;
    draft.persist(&target).map_err(|failure| failure.error).with_context(cannot_write)?;
    Ok(value)
}

fn buffered<T>(file: &fs::File, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::new(file);
    let value = fill(&mut out)?;
    out.flush()?;
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.pgn");
        write_atomically(&path, |out| Ok(out.write_all(b"old")?)).unwrap();
        let failed: Result<()> = write_atomically(&path, |out| {
            out.write_all(b"half")?;
            anyhow::bail!("the disk is full")
        });
        assert!(format!("{:#}", failed.unwrap_err()).contains("games.pgn: the disk is full"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
