//! Bringing files of games into the library.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use fireside_game::GameKind;
use fireside_library::{Complaint, Import, Tally, Unreadable};
use serde::Serialize;
use ts_rs::TS;
use walkdir::WalkDir;

use crate::app::App;
use crate::dispatch;
use crate::error::{Context, Error, ErrorKind, Result};
use crate::files::{Input, collection_named_after, each_member, has_extension, is_packed};
use crate::job::Job;
use crate::record::{FileFault, OnComplaint};

/// A file of rubbish has a fault on every line, and the first few say enough.
const MOST_NOTES: usize = 20;
const OTHER_PACKINGS: [&str; 4] = ["xz", "7z", "rar", "lz4"];
const IF_A_BOOK: &str = "If it is a book, `fireside read` or the Books page finds its games";

/// What came of an import into one collection.
#[derive(Serialize, TS)]
pub struct ImportReport {
    #[serde(flatten)]
    pub tally: Tally,
    /// The tally as a sentence.
    pub message: String,
    /// The first few warnings and faults.
    notes: Vec<ImportNote>,
    /// Why each file that could not be read could not.
    #[serde(skip)]
    pub unread: Vec<Error>,
    /// The packed files that were found in a folder.
    #[serde(skip)]
    pub unpacked: Vec<String>,
}

#[derive(Serialize, TS)]
struct ImportNote {
    /// `warning` or `fault`.
    kind: &'static str,
    #[serde(flatten)]
    place: FileFault,
}

impl From<Tally> for ImportReport {
    fn from(tally: Tally) -> ImportReport {
        ImportReport {
            message: tally.to_string(),
            tally,
            notes: Vec::new(),
            unread: Vec::new(),
            unpacked: Vec::new(),
        }
    }
}

impl App {
    /// Imports a file as it arrives, which is said to have `size` bytes.
    pub fn import_games(
        &self,
        collection: &str,
        file: impl Read + Send,
        size: Option<u64>,
        job: &Job,
    ) -> Result<ImportReport> {
        let (mut import, mut notes) = (self.library.import(collection)?, Vec::new());
        let mut note = |_: &str, complaint: &Complaint| {
            let note = match complaint {
                Complaint::Warning(at) => ImportNote { kind: "warning", place: at.into() },
                Complaint::Fault(at) => ImportNote { kind: "fault", place: at.into() },
            };
            notes.extend(Some(note).filter(|_| notes.len() < MOST_NOTES));
        };
        read(&mut import, "the file", file, size, job, &mut note)??;
        Ok(ImportReport { notes, ..import.tally.into() })
    }

    /// Imports files, and the records in folders, into one `collection` or else each into one of
    /// its own name. `on_report` hears of each collection when it is finished.
    pub fn import_files(
        &self,
        paths: &[PathBuf],
        collection: Option<&str>,
        job: &Job,
        complain: OnComplaint,
        mut on_report: impl FnMut(ImportReport),
    ) -> Result<()> {
        let collection =
            |path: &PathBuf| collection.map_or_else(|| collection_named_after(path), Into::into);
        for paths in paths.chunk_by(|one, next| collection(one) == collection(next)) {
            let mut import = self.library.import(&collection(&paths[0]))?;
            let (mut unread, mut unpacked) = (Vec::new(), Vec::new());
            for file in paths.iter().flat_map(|path| files_at(path)) {
                let opened = file
                    .and_then(|path| Input::named(&path))
                    .and_then(|input| Ok((input.open()?, input)));
                let done = match opened {
                    Ok((file, input)) => {
                        if !paths.iter().any(|path| input.lasting_path() == Some(path))
                            && input.lasting_path().is_some_and(is_packed)
                        {
                            unpacked.push(input.name.clone());
                        }
                        read(&mut import, &input.name, file, input.size, job, complain)?
                    }
                    Err(why) => Err(why),
                };
                unread.extend(done.err());
            }
            on_report(ImportReport { unread, unpacked, ..import.tally.into() });
        }
        Ok(())
    }
}

/// The outer error ends the import; the inner one is only this file's.
fn read(
    import: &mut Import,
    name: &str,
    file: impl Read + Send,
    size: Option<u64>,
    job: &Job,
    complain: OnComplaint,
) -> Result<Result<()>> {
    let (stage, mut failure) = (job.stage("Importing"), None);
    let done = each_member(name, stage.reading(file, 0, size), &mut |name, file| {
        let read = import.read(file, |complaint| complain(name, &complaint));
        let read = read.map_err(|why| {
            failure = Some(why);
            Error::cancelled()
        });
        read?.map_err(worded).context(|| format!("cannot read {name}"))
    });
    failure.map_or(job.check(), |why| Err(why.into())).map(|()| done)
}

fn worded(why: Unreadable) -> Error {
    match why {
        Unreadable::Bytes(why) if why.kind() == io::ErrorKind::InvalidData => {
            Error::refused(format!("{why}. {IF_A_BOOK}"))
        }
        Unreadable::Bytes(why) => why.into(),
        Unreadable::Prose(first) => {
            let first = first.map_or(String::new(), |fault| format!(" ({fault})"));
            Error::refused(format!("it is not PGN or PDN{first}. {IF_A_BOOK}"))
        }
    }
}

/// A file itself, whatever it is called, or the records in a folder and the folders within it.
fn files_at(path: &Path) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    // `games.pgn.xz` cannot be read, and is taken so that the user is told.
    let is_record = |file: &PathBuf| {
        let is_named_so = |file: &Path| {
            GameKind::BOTH.into_iter().any(|kind| has_extension(file, dispatch::extension(kind)))
        };
        let is_otherwise_packed = is_named_so(&file.with_extension(""))
            && OTHER_PACKINGS.iter().any(|it| has_extension(file, it));
        // On a memory stick or a shared disk, macOS keeps the attributes of `a.pgn` in `._a.pgn`.
        let is_attributes =
            file.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"._"));
        (is_named_so(file) || is_packed(file) || is_otherwise_packed)
            && !is_attributes
            && file.is_file()
    };
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    let files =
        walk.map(|entry| Ok(entry.map_err(|why| Error::new(ErrorKind::Failed, why))?.into_path()));
    let files: Vec<_> = files.filter(|file| file.as_ref().map_or(true, is_record)).collect();
    if files.is_empty() {
        return vec![Err(Error::missing(format!(
            "there is no .pgn or .pdn file in {}",
            path.display()
        )))];
    }
    files
}
