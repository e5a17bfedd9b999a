//! Where the tables' files are kept.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Cursor, ErrorKind, Read, Seek};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::file::{self, Reader};
use crate::{Error, Material};

pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

type Files = HashMap<Material, Arc<[u8]>>;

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

    fn path(&self, material: Material) -> PathBuf {
        self.folder().join(format!("{material}.table"))
    }

    /// The size of the class's file, if there is one.
    pub fn size(&self, material: Material) -> Option<u64> {
        match self {
            Store::Folder(_) => fs::metadata(self.path(material)).ok().map(|found| found.len()),
            Store::Memory(files) => held(files).get(&material).map(|file| file.len() as u64),
        }
    }

    /// Opens the class's file for one reading. None is held open, so that any may be replaced.
    pub fn read<T>(
        &self,
        material: Material,
        reading: impl FnOnce(Reader<Box<dyn Source>>) -> io::Result<T>,
    ) -> Result<T, Error> {
        let open = || -> io::Result<Box<dyn Source>> {
            Ok(match self {
                Store::Folder(_) => Box::new(File::open(self.path(material))?),
                Store::Memory(files) => Box::new(Cursor::new(
                    held(files).get(&material).cloned().ok_or(ErrorKind::NotFound)?,
                )),
            })
        };
        open()
            .and_then(|source| reading(Reader::new(material, source)))
            .map_err(|cause| Error::Read(self.path(material), cause))
    }

    /// Puts the class's file in place whole, or not at all. The caller holds the [`lock`], so the
    /// draft can have a fixed name, and one left by a crash is written over. Nothing waits for the
    /// disk: a file torn by a power cut fails its checksums and is built again.
    ///
    /// [`lock`]: Self::lock
    pub fn write(&self, material: Material, entries: &[u8]) -> Result<(), Error> {
        let path = self.path(material);
        let written = file::encode(material, entries).and_then(|contents| match self {
            Store::Folder(_) => {
                let draft = path.with_extension("draft");
                let placed = fs::write(&draft, contents).and_then(|()| fs::rename(&draft, &path));
                placed.inspect_err(|_| drop(fs::remove_file(&draft)))
            }
            Store::Memory(files) => {
                held(files).insert(material, contents.into());
                Ok(())
            }
        });
        written.map_err(|cause| self.cannot_write(path, cause))
    }

    /// Waits until nobody else, in any program, is building the tables of so many pieces. They
    /// then wait in turn, until the result is dropped or this program ends. `go_on` may end the wait.
    pub fn lock(
        &self,
        pieces: u32,
        go_on: impl Fn() -> Result<(), Error>,
    ) -> Result<Option<File>, Error> {
        const RETRY_AFTER: Duration = Duration::from_millis(20);
        let Store::Folder(folder) = self else { return Ok(None) };
        fs::create_dir_all(folder).map_err(|cause| self.cannot_write(folder.clone(), cause))?;
        let path = folder.join(format!("{pieces}.lock"));
        let lock = File::create(&path).map_err(|cause| self.cannot_write(path.clone(), cause))?;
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
