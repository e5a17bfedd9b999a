//! Where the tables' files are kept.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::Error;
use crate::class::Class;
use crate::file::{self, Reader};

pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

type Files = HashMap<String, Arc<[u8]>>;

pub enum Store {
    Folder(PathBuf),
    Memory(Mutex<Files>),
}

fn held(files: &Mutex<Files>) -> MutexGuard<'_, Files> {
    files.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Store {
    fn folder(&self) -> PathBuf {
        match self {
            Store::Folder(folder) => folder.clone(),
            Store::Memory(_) => PathBuf::new(),
        }
    }

    fn path(&self, class: impl Class) -> PathBuf {
        self.folder().join(format!("{class}.table"))
    }

    /// The size of the class's file, if there is one.
    pub fn size(&self, class: impl Class) -> Option<u64> {
        match self {
            Store::Folder(_) => fs::metadata(self.path(class)).ok().map(|found| found.len()),
            Store::Memory(files) => {
                held(files).get(&class.to_string()).map(|file| file.len() as u64)
            }
        }
    }

    /// Opens the class's file for one reading. None is held open, so that any may be replaced.
    pub fn read<C: Class, T>(
        &self,
        class: C,
        reading: impl FnOnce(Reader<C, Box<dyn Source>>) -> io::Result<T>,
    ) -> Result<T, Error> {
        let open = || -> io::Result<Box<dyn Source>> {
            Ok(match self {
                Store::Folder(_) => Box::new(File::open(self.path(class))?),
                Store::Memory(files) => Box::new(Cursor::new(
                    held(files).get(&class.to_string()).cloned().ok_or(ErrorKind::NotFound)?,
                )),
            })
        };
        open()
            .and_then(|source| reading(Reader::new(class, source)))
            .map_err(|cause| Error::Read(self.path(class), cause))
    }

    /// Puts the class's file in place whole, or not at all. The caller holds the [`lock`], so the
    /// draft can have a fixed name, and one left by a crash is written over. Nothing waits for the
    /// disk: a file torn by a power cut fails its checksums and is built again.
    ///
    /// [`lock`]: Self::lock
    pub fn write(&self, class: impl Class, entries: &[u8]) -> Result<(), Error> {
        let path = self.path(class);
        let written = file::encode(class, entries).and_then(|contents| match self {
            Store::Folder(_) => {
                let draft = path.with_extension("draft");
                let placed = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, &path));
                placed.inspect_err(|_| drop(fs::remove_file(&draft)))
            }
            Store::Memory(files) => {
                held(files).insert(class.to_string(), contents.into());
                Ok(())
            }
        });
        written.map_err(|cause| self.cannot_write(path, cause))
    }

    /// Waits until nobody else, in any program, is building the tables of that lock. They
    /// then wait in turn, until the result is dropped or this program ends. `go_on` may end the wait.
    pub fn lock(
        &self,
        name: &str,
        go_on: impl Fn() -> Result<(), Error>,
    ) -> Result<Option<File>, Error> {
        const RETRY_AFTER: Duration = Duration::from_millis(20);
        let Store::Folder(folder) = self else { return Ok(None) };
        fs::create_dir_all(folder).map_err(|cause| self.cannot_write(folder.clone(), cause))?;
        let path = folder.join(format!("{name}.lock"));
        // It is not emptied, for on Windows another's lock also guards its contents.
        let lock = File::options().write(true).create(true).truncate(false).open(&path);
        let lock = lock.map_err(|cause| self.cannot_write(path.clone(), cause))?;
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Some(lock)),
                Err(TryLockError::WouldBlock) => go_on().map(|()| thread::sleep(RETRY_AFTER))?,
                Err(TryLockError::Error(cause)) => return Err(self.cannot_write(path, cause)),
            }
        }
    }

    fn cannot_write(&self, path: PathBuf, cause: io::Error) -> Error {
        match cause.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Error::DiskFull(self.folder()),
            _ => Error::Write(path, cause),
        }
    }
}
