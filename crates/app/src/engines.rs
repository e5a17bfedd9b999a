//! Other engines. A program is named only here, and only by the terminal; all else knows it by the name
//! that the user gave it.

use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use fireside_engine::uci::{Failure, Program, Setup};
use fireside_game::{GameKind, words};
use fireside_library::{Shelf, Versioned};
use serde::Serialize;
use ts_rs::TS;

use crate::app::App;
use crate::error::{Error, ErrorKind, Result};
use crate::memory::locked;

const VERSION: u32 = 1;
const LONGEST_NAME: usize = 40;
/// Engines that speak UCI when they are started with no arguments.
const WELL_KNOWN: [&str; 8] =
    ["stockfish", "lc0", "ethereal-chess", "berserk", "komodo", "glaurung", "toga2", "fruit"];
/// Where packages put engines, though it may not be on the path.
const FOLDERS: [&str; 3] = ["/usr/games", "/usr/local/games", "/opt/homebrew/bin"];

/// A program to be added.
pub struct NewEngine {
    /// Its path, or its name on the search path.
    pub program: PathBuf,
    /// Unless it is to be called after its file.
    pub name: Option<String>,
    pub arguments: Vec<String>,
    pub options: Vec<(String, String)>,
}

#[derive(Serialize, TS)]
pub struct Engines {
    pub engines: Vec<Engine>,
}

#[derive(Serialize, TS)]
pub struct Engine {
    pub name: String,
    /// What it calls itself.
    pub title: String,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub options: Vec<(String, String)>,
}

/// An engine that is ready to be asked.
#[derive(Clone)]
pub(crate) struct OtherEngine {
    pub name: String,
    pub program: Arc<Program>,
}

/// Those that have been used, so that each is started only once.
#[derive(Default)]
struct Started(Mutex<HashMap<String, Arc<Program>>>);

impl OtherEngine {
    pub fn error(&self, failure: &Failure) -> Error {
        Error::new(ErrorKind::Failed, format!("the engine {} {failure}", self.name))
    }
}

impl App {
    /// The well-known engines that are installed.
    pub fn installed_engines(&self) -> Vec<PathBuf> {
        WELL_KNOWN.iter().filter_map(|name| find(Path::new(name))).collect()
    }

    /// Starts a program to see that it speaks UCI and takes its options, and keeps it in place of any
    /// of the same name.
    pub fn add_engine(
        &self,
        NewEngine { program, name, arguments, options }: NewEngine,
    ) -> Result<Engine> {
        let stem = || program.file_stem().unwrap_or_default().to_string_lossy().into();
        let name = words::printable(name.unwrap_or_else(stem).trim());
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Error::refused(format!(
                "an engine's name has 1 to {LONGEST_NAME} letters: give one with --name"
            )));
        }
        let missing =
            || Error::missing(format!("there is no program {} that can be run", program.display()));
        let setup = Setup { program: find(&program).ok_or_else(missing)?, arguments, options };
        if setup.program.to_str().is_none() {
            return Err(Error::refused("the program's path is not Unicode"));
        }
        let other = OtherEngine { name, program: Program::new(setup.clone()).into() };
        let (title, _) = other.program.greet().map_err(|why| other.error(&why))?;
        let kept = (other.name, title, setup);
        self.library.put(Shelf::Engines, &kept.0.to_lowercase(), Versioned::of(VERSION, &kept))?;
        Ok(Engine::of(kept))
    }

    pub fn engines(&self) -> Result<Engines> {
        let kept = self.library.starting_with(Shelf::Engines, "")?.into_iter();
        Ok(Engines {
            engines: kept.filter_map(|(_, it)| it.read(VERSION)).map(Engine::of).collect(),
        })
    }

    pub fn remove_engine(&self, name: &str) -> Result<()> {
        self.library
            .remove(Shelf::Engines, &name.trim().to_lowercase())?
            .then_some(())
            .ok_or_else(|| no_such(name))
    }

    /// The engine of that name, if one is named, for a game of that `kind`.
    pub(crate) fn engine(&self, name: Option<&str>, kind: GameKind) -> Result<Option<OtherEngine>> {
        let Some(name) = name else { return Ok(None) };
        let kept = self.library.get(Shelf::Engines, &name.trim().to_lowercase())?;
        let (name, _, setup): Kept =
            kept.and_then(|it| it.read(VERSION)).ok_or_else(|| no_such(name))?;
        if kind != GameKind::Chess {
            return Err(Error::refused(format!("the engine {name} plays only chess")));
        }
        let started = self.memory.of::<Started>();
        let mut started = locked(&started.0);
        started.retain(|other, program| *other != name || *program.setup() == setup);
        let program =
            started.entry(name.clone()).or_insert_with(|| Program::new(setup).into()).clone();
        Ok(Some(OtherEngine { name, program }))
    }
}

/// An engine's name, its title and its setup, as the library has them.
type Kept = (String, String, Setup);

impl Engine {
    fn of((name, title, Setup { program, arguments, options }): Kept) -> Engine {
        Engine { name, title, program, arguments, options }
    }
}

fn no_such(name: &str) -> Error {
    Error::missing(format!(
        "there is no engine \"{}\": `fireside engines add` adds one",
        words::excerpt(name)
    ))
}

/// Its whole path, so that it is the same program from any folder.
fn find(program: &Path) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(FOLDERS.map(PathBuf::from));
    // On Windows a path may begin at the root and name no drive, which `which` takes for a relative one.
    let program =
        if program.has_root() { std::path::absolute(program).ok()? } else { program.into() };
    let found = which::which_in(program, env::join_paths(folders).ok(), env::current_dir().ok()?);
    std::path::absolute(found.ok()?).ok()
}
