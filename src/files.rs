//! Where data lives, and how a file is replaced without ever being half written.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::library;
use crate::signals::Watch;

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

/// Has `fill` write the whole file beside `path`, and only then puts it in place. A failure, Ctrl-C
/// or a crash leaves what was there before. A file is never emptied, nor the library replaced.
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
    if existing.as_ref().is_some_and(|found| found.permissions().readonly()) {
        // Renaming would get round the protection.
        bail!("{}: it is read-only", cannot_write());
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let is_library = fs::canonicalize(home().join(library::FILE_NAME)).is_ok_and(|it| it == target);
    ensure!(!is_library, "{}: it is the library, which would be lost", cannot_write());
    let folder =
        target.parent().filter(|folder| folder != &Path::new("")).unwrap_or(Path::new("."));
    // Made as any file is, so that it gets the usual permissions and not a temporary file's.
    let create = |path: &Path| fs::File::create_new(path);
    let make = || tempfile::Builder::new().prefix(".fireside-").make_in(folder, create);
    let (_watch, draft) = Watch::over(make).with_context(cannot_write)?;
    let value = buffered(draft.as_file(), fill).with_context(cannot_write)?;
    if let Some(existing) = existing {
        if existing.len() > 0 && draft.as_file().metadata().with_context(cannot_write)?.len() == 0 {
            bail!("there is nothing to write, so {} is left as it was", path.display());
        }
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
            bail!("the disk is full")
        });
        assert!(format!("{:#}", failed.unwrap_err()).contains("games.pgn: the disk is full"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_protected_file_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.pgn");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let refusal = write_atomically(&path, |_| Ok(())).unwrap_err();
        assert!(refusal.to_string().ends_with("games.pgn: it is read-only"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }
}
