//! What every function works with.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use fireside_document::{Decoder, PageOptions};
use fireside_game::Notation;
use fireside_library::Library;
use fireside_tables::{Syzygy, Tables};

use crate::memory::Memory;

/// The hidden command that makes the program a decoder of pages for another.
pub const DECODE_PAGES: &str = "decode-pages";

/// One user's data folder, and the notation in which to word replies. A clone shares all else.
#[derive(Clone)]
pub struct App {
    home: Arc<Path>,
    tables: Arc<OnceLock<Arc<Tables>>>,
    notation: Option<Notation>,
    decoder: Option<Decoder>,
    pub(crate) library: Library,
    pub(crate) memory: Arc<Memory>,
}

impl App {
    /// For `FIRESIDE_HOME`, or else the platform's data folder. The program must decode pages when
    /// it is run with the argument [`DECODE_PAGES`].
    pub fn of_user() -> App {
        let chosen =
            env::var_os("FIRESIDE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "fireside")?.data_dir().into());
        let program = env::current_exe().unwrap_or_else(|_| "fireside".into());
        App {
            decoder: Some(Decoder { program, argument: DECODE_PAGES }),
            ..App::at(chosen.or_else(usual).unwrap_or_else(|| ".fireside".into()))
        }
    }

    /// For that data folder, which is made when something is first kept in it.
    pub fn at(home: PathBuf) -> App {
        let library = Library::at(&home);
        App {
            home: home.into(),
            tables: Arc::default(),
            notation: None,
            decoder: None,
            library,
            memory: Arc::default(),
        }
    }

    /// The same, wording its replies in `notation`, or else in the stored one.
    pub fn in_notation(&self, notation: Option<Notation>) -> App {
        App { notation, ..self.clone() }
    }

    pub fn notation(&self) -> Notation {
        self.notation.unwrap_or_else(|| self.preferences_or_defaults().notation())
    }

    /// A library that cannot be read is for the functions that need it to complain of.
    pub fn preferences_or_defaults(&self) -> fireside_library::Preferences {
        self.library.preferences().unwrap_or_default()
    }

    /// For work that is worth doing even if nothing can be kept. Should the library be of no use,
    /// this gives an app with a temporary one, and the reason to warn of.
    pub fn or_temporary(&self) -> (App, Option<String>) {
        match self.library.lasting_fault() {
            Some(why) => {
                (App { library: Library::temporary(), ..self.clone() }, Some(why.to_string()))
            }
            None => (self.clone(), None),
        }
    }

    pub(crate) fn library_file(&self) -> PathBuf {
        Library::at(&self.home).path().into()
    }

    pub(crate) fn tables_folder(&self) -> PathBuf {
        self.home.join("tables")
    }

    /// How a book of pages is read, unless the user says otherwise.
    pub(crate) fn page_options(&self) -> PageOptions {
        let decoder = self.decoder.clone();
        PageOptions {
            cache: Some(self.home.join("cache/pages")),
            decoder,
            ..PageOptions::default()
        }
    }

    /// The endgame tables as they stand, with the user's Syzygy files if those can be found. This
    /// never builds or waits.
    pub(crate) fn tables(&self) -> Arc<Tables> {
        let open = || {
            let syzygy = self.library.syzygy().ok().flatten().and_then(|it| Syzygy::open(it).ok());
            self.own_tables().with_syzygy(syzygy).into()
        };
        self.tables.get_or_init(open).clone()
    }

    /// Those that are in the data folder.
    pub fn own_tables(&self) -> Tables {
        Tables::open(self.tables_folder())
    }
}
