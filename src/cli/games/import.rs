//! `fireside games import`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use walkdir::WalkDir;

use crate::cli::kit::excerpt::Excerpt;
use crate::cli::kit::input::Input;
use crate::cli::kit::{output, progress};
use crate::library::{Complaint, Import, Library};

/// Add the games of PGN or PDN files, skipping those that the library has
#[derive(clap::Args)]
pub struct Args {
    /// Files, or folders to search for .pgn and .pdn files; - is standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// The collection to put them in [default: the name of each file or folder]
    #[arg(long, value_name = "NAME")]
    collection: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let library = Library::open()?;
        let collection =
            |path: &PathBuf| self.collection.clone().unwrap_or_else(|| named_after(path));
        // The import goes on even if nobody is left to hear how it went.
        let (mut all_sound, mut told) = (true, Ok(()));
        for paths in self.paths.chunk_by(|one, next| collection(one) == collection(next)) {
            let mut import = library.import(&collection(&paths[0]))?;
            for file in paths.iter().flat_map(|path| files_at(path)) {
                let read = match file.and_then(|file| Input::open(&file)) {
                    Ok(input) => read(input, &mut import)?,
                    Err(why) => Err(why),
                };
                all_sound &= read.map_err(|why| output::error(format_args!("{why:#}"))).is_ok();
            }
            all_sound &= import.faulty == 0;
            told = told.and(output::say(import));
        }
        if all_sound { told.map(|()| ExitCode::SUCCESS) } else { Ok(ExitCode::FAILURE) }
    }
}

/// The outer error is the library's and ends the import; the inner one is only this file's.
fn read(input: Input, import: &mut Import) -> Result<Result<()>> {
    let name = input.name.clone();
    let bar = progress::bar("Importing", input.size);
    let read = import.read(bar.wrap_read(input), |complaint| {
        bar.suspend(|| match complaint {
            Complaint::Warning(at) => Excerpt::of(&name, &at).warning(&at.message),
            Complaint::Fault(at) => Excerpt::of(&name, &at).error(&at.message),
        })
    })?;
    Ok(read.map_err(|error| Input::failure(&name, error)))
}

/// A file itself, whatever it is called, or the records in a folder and the folders within it.
fn files_at(path: &Path) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let is_record = |file: &PathBuf| {
        let is = |wanted| file.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
        (is("pgn") || is("pdn")) && file.is_file()
    };
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    let files = walk.map(|entry| Ok(entry?.into_path()));
    let files: Vec<_> = files.filter(|file| file.as_ref().map_or(true, is_record)).collect();
    if files.is_empty() {
        return vec![Err(anyhow!("there is no .pgn or .pdn file in {}", path.display()))];
    }
    files
}

fn named_after(path: &Path) -> String {
    let is_stream = path == Path::new("-") || path.starts_with("/dev");
    let name = match path.canonicalize() {
        Ok(folder) if folder.is_dir() => folder.file_name().map(ToOwned::to_owned),
        _ => path.file_stem().filter(|_| !is_stream).map(ToOwned::to_owned),
    };
    name.map_or("imported".into(), |name| name.to_string_lossy().into())
}
