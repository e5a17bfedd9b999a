//! A file to be written whole or not at all, or else standard output.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use fireside_game::words;
use fireside_library::sync_folder_of;
use same_file::Handle;

use super::input::Input;
use super::signals::Cleanup;
use crate::app::App;
use crate::error::{Context, Error, Result};

/// Extensions that promise a format. A file with any other name may hold anything.
const FORMATS: &str = "7z bmp bz2 cbh cbv csv doc docx epub gif gz htm html jpeg jpg json odt pdf png \
                       rtf si4 sqlite svg tar tif tiff webp xls xlsx xml xz zip zst";

pub(crate) struct Output {
    path: Option<PathBuf>,
}

impl App {
    /// The file at `path`, or standard output for none or `-`. The library is refused, and so is a
    /// name that promises a format other than the writer's `own`.
    pub(crate) fn output(&self, path: Option<&Path>, own: &[&str]) -> Result<Output> {
        let output =
            Output { path: path.filter(|&path| path != Path::new("-")).map(Path::to_path_buf) };
        if Input::named(&self.library_file()).is_ok_and(|library| output.is(&library)) {
            return output.writing(Err(Error::refused("it is the library, which would be lost")));
        }
        let is_promised =
            |format: &&str| output.path().is_some_and(|path| has_extension(path, format));
        match FORMATS.split(' ').find(is_promised).filter(|format| !own.contains(format)) {
            Some(format) => output.writing(Err(Error::refused(format!(
                "this command does not write {}. Give a name that ends in {}",
                format.to_uppercase(),
                words::list(
                    &own.iter().map(|format| format!(".{format}")).collect::<Vec<_>>(),
                    "or"
                ),
            )))),
            None => Ok(output),
        }
    }
}

pub(crate) fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

impl Output {
    /// Unless it is standard output.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Whether it is the same file as `input`, however the two are named.
    pub fn is(&self, input: &Input) -> bool {
        let identity = match self.path {
            Some(_) => self.as_input().and_then(|own| own.identity()),
            None => Handle::stdout().ok(),
        };
        identity.is_some() && identity == input.identity()
    }

    /// What it holds now, if it is a file that holds anything.
    pub fn as_input(&self) -> Option<Input> {
        Input::named(self.path()?).ok().filter(|input| input.size > Some(0))
    }

    /// Whether it holds just these bytes.
    pub fn holds(&self, bytes: &[u8]) -> bool {
        let same_size = self.as_input().filter(|held| held.size == Some(bytes.len() as u64));
        same_size.is_some_and(|held| held.bytes(bytes.len()).is_ok_and(|held| held == bytes))
    }

    /// Whether it is a pipe or a device, which cannot be replaced but only written to.
    pub fn is_stream(&self) -> bool {
        self.path().is_none_or(|path| Input::named(path).is_ok_and(|found| found.size.is_none()))
    }

    /// Has `fill` write the whole file beside it, and only then puts that in its place. A failure,
    /// Ctrl-C or a power cut leaves what was there before. A file is never emptied.
    pub fn write<T>(&self, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
        let Some(path) = self.path() else { return buffered(io::stdout().lock(), fill) };
        self.writing(match self.is_stream() {
            true => File::options()
                .write(true)
                .open(path)
                .map_err(Error::from)
                .and_then(|it| buffered(it, fill)),
            false => replace(path, fill),
        })
    }

    /// Copies `games.pgn` to `games.pgn.1.bak`, or to the first such name that is free, and says so.
    pub fn back_up(&self) -> Result<Option<String>> {
        let Some(path) = self.path().filter(|_| self.as_input().is_some()) else { return Ok(None) };
        let names = (1..).map(|number| path.with_added_extension(format!("{number}.bak")));
        let is_free = |(_, made): &(_, io::Result<File>)| {
            !made.as_ref().is_err_and(|why| why.kind() == io::ErrorKind::AlreadyExists)
        };
        let mut attempts = names.map(|name| (name.clone(), File::create_new(name)));
        let (copy, made) = attempts.find(is_free).expect("there is no end to the names");
        let copied = made.and_then(|file| {
            let copied = copy_into(file, path).and_then(|()| sync_folder_of(&copy));
            copied.inspect_err(|_| drop(fs::remove_file(&copy)))
        });
        copied.context(|| "what it holds cannot be kept".into())?;
        Ok(Some(format!("what {} held before is now in {}", path.display(), copy.display())))
    }

    fn writing<T>(&self, attempt: Result<T>) -> Result<T> {
        attempt.context(|| match self.path() {
            Some(path) => format!("cannot write {}", path.display()),
            None => "cannot write to standard output".into(),
        })
    }
}

fn replace<T>(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let existing = fs::metadata(path).ok();
    match &existing {
        Some(found) if found.is_dir() => return Err(Error::refused("it is a folder")),
        // Renaming would get round the protection.
        Some(found) if found.permissions().readonly() => {
            return Err(Error::refused("it is read-only"));
        }
        _ => {}
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    // Made as any file is, so that it gets the usual permissions and not a temporary file's.
    let create = |path: &Path| File::create_new(path);
    let (_cleanup, draft) =
        Cleanup::over(|| tempfile::Builder::new().prefix(".fireside-").make_in(folder, create))?;
    let value = buffered(draft.as_file(), fill)?;
    if let Some(existing) = existing {
        if existing.len() > 0 && draft.as_file().metadata()?.len() == 0 {
            return Err(Error::refused("there is nothing to write, so it is left as it was"));
        }
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target).map_err(|failure| failure.error)?;
    sync_folder_of(&target)?;
    Ok(value)
}

/// Through the handle that made the copy, for Windows may refuse `fs::copy` a file that is open.
fn copy_into(mut copy: File, original: &Path) -> io::Result<()> {
    let mut original = File::open(original)?;
    copy.set_permissions(original.metadata()?.permissions())?;
    io::copy(&mut original, &mut copy)?;
    copy.sync_all()
}

fn buffered<T>(file: impl Write, fill: impl FnOnce(&mut dyn Write) -> Result<T>) -> Result<T> {
    let mut out = BufWriter::new(file);
    let value = fill(&mut out)?;
    out.flush()?;
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn old_file() -> (tempfile::TempDir, Output) {
        let folder = tempfile::tempdir().unwrap();
        let output = Output { path: Some(folder.path().join("games.pgn")) };
        output.write(|out| Ok(out.write_all(b"old")?)).unwrap();
        (folder, output)
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let (folder, output) = old_file();
        let failed: Result<()> = output.write(|out| {
            out.write_all(b"half")?;
            Err(io::Error::from(io::ErrorKind::StorageFull).into())
        });
        assert!(failed.unwrap_err().to_string().contains("games.pgn: the disk is full"));
        assert!(output.holds(b"old"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_protected_file_is_not_replaced() {
        let (_folder, output) = old_file();
        let path = output.path().unwrap();
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
        let refusal = output.write(|_| Ok(())).unwrap_err();
        assert!(refusal.to_string().ends_with("games.pgn: it is read-only"));
        assert!(output.holds(b"old"));
    }
}
