//! Ronald de Man's Syzygy files: `.rtbw` for the result, and `.rtbz` for the plies to the next
//! capture, pawn's move or mate.
//!
//! | Module | Job |
//! |---|---|
//! | `file` | The parts of one file, and which of them a position is in |
//! | `numbering` | A position's number within a part |
//! | `packing` | The value with that number |
//! | `probe` | The moves that must be tried, since a file may hold anything where one of them is best |
//!
//! Every read is checked, so a file that is cut short or of another kind gives no answers.

mod file;
mod numbering;
mod packing;
mod probe;

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, fs};

use fireside_chess::Position;

use self::file::{Armies, File, Kind};
use crate::Error;

/// No published file has more.
const MOST_MEN: u32 = 7;

/// A path, and its file once that has been tried.
type Unopened = (PathBuf, OnceLock<Option<File>>);

/// The Syzygy files of some folders. Each is opened when it is first wanted.
pub struct Syzygy {
    files: HashMap<(Armies, Kind), Unopened>,
    most_men: u32,
}

impl Syzygy {
    /// Finds the files in `folders`, which are parted as in the system's `PATH`.
    ///
    /// # Errors
    /// A folder cannot be read, or there are no files of results.
    pub fn open(folders: impl AsRef<OsStr>) -> Result<Syzygy, Error> {
        let mut files = HashMap::new();
        for folder in env::split_paths(&folders).filter(|it| !it.as_os_str().is_empty()) {
            let entries = fs::read_dir(&folder).map_err(|why| Error::Read(folder.clone(), why))?;
            for path in entries.flatten().map(|entry| entry.path()) {
                let named = |part: Option<&OsStr>| part.and_then(OsStr::to_str).map(String::from);
                let armies = named(path.file_stem()).and_then(|name| Armies::from_name(&name));
                let kind = named(path.extension()).and_then(|it| Kind::from_extension(&it));
                if let Some(key) = armies.filter(|it| it.men() <= MOST_MEN).zip(kind) {
                    files.insert(key, (path, OnceLock::new()));
                }
            }
        }
        let results = files.keys().filter(|(_, kind)| *kind == Kind::Results);
        let most_men = results.map(|(armies, _)| armies.men()).max();
        Ok(Syzygy {
            most_men: most_men.ok_or_else(|| Error::NoSyzygy(folders.as_ref().into()))?,
            files,
        })
    }

    /// The men of its largest file.
    pub fn most_men(&self) -> u32 {
        self.most_men
    }

    /// The file that has `position`, if there is a sound one.
    fn file(&self, position: &Position, kind: Kind) -> Option<&File> {
        let armies = Armies::of(position);
        let named = |armies| Some((armies, self.files.get(&(armies, kind))?));
        let (armies, (path, file)) = named(armies).or_else(|| named(armies.exchanged()))?;
        file.get_or_init(|| File::open(path, armies, kind)).as_ref()
    }
}
