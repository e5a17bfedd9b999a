//! A game that one dialogue has to itself. It is saved after every change; a failure is reported
//! once, and play goes on.

use std::path::Path;
use std::time::Instant;

use fireside_game::GameKind;
use fireside_library::{self as library, GameId};
use fireside_play::Deed;

use super::any_sitting::{AnySitting, Outcome};
use super::kept::KeptGame;
use super::new_game::NewGame;
use super::view::Standing;
use crate::app::App;
use crate::dispatch::game_named;
use crate::error::{Error, Result};
use crate::files::Output;
use crate::job::Job;

pub struct LocalGame {
    app: App,
    job: Job,
    game: KeptGame,
    /// Whether the library outlasts the program.
    is_lasting: bool,
    file: Option<SaveFile>,
    /// Until something has happened, the game is not worth a place in the library, or the file that
    /// is already there.
    has_begun: bool,
    /// Whether the last attempt failed, for the library and for the file.
    is_failing: [bool; 2],
}

/// Where a game has been left.
pub struct Closed {
    /// Its number in the library.
    pub number: Option<GameId>,
    /// Its record, if that could be saved nowhere.
    pub unsaved: Option<String>,
    /// Why the user's own file does not have it.
    pub file_fault: Option<Error>,
}

/// A file of the user's in which the record is kept too.
struct SaveFile {
    output: Output,
    /// Whether it still holds something other than this game, which must not be lost.
    is_taken: bool,
}

impl App {
    /// Begins a game, whose record is also kept in `file`. `job` hears of any failure to save it.
    pub fn begin_local_game(
        &self,
        options: &NewGame,
        file: Option<&Path>,
        job: &Job,
    ) -> Result<LocalGame> {
        let game = KeptGame::new(options.sitting(self)?);
        let (app, trouble) = self.or_temporary();
        trouble
            .as_ref()
            .inspect(|why| job.warn(format_args!("this game cannot be resumed later, for {why}")));
        LocalGame::new(app, game, trouble.is_none(), file, job)
    }

    /// Takes up the last unfinished game, or the last of the one that is named.
    pub fn resume_local_game(
        &self,
        game: Option<&str>,
        file: Option<&Path>,
        job: &Job,
    ) -> Result<LocalGame> {
        let not_a_game = || Error::inconsistent("--resume takes chess or draughts, but not a FEN");
        let kind = game.map(|name| game_named(name).ok_or_else(not_a_game)).transpose()?;
        let stored = self.library.latest_unfinished(kind)?.ok_or_else(|| {
            Error::missing(
                "there is no unfinished game to resume. Begin one with `fireside play chess`",
            )
        })?;
        LocalGame::new(self.clone(), KeptGame::resume(stored)?, true, file, job)
    }
}

impl LocalGame {
    /// A file that cannot be written is refused now, rather than after the game.
    fn new(
        app: App,
        game: KeptGame,
        is_lasting: bool,
        path: Option<&Path>,
        job: &Job,
    ) -> Result<LocalGame> {
        let record = game.record();
        let output = path.map(|path| app.output(Some(path), &["pgn", "pdn", "txt"])).transpose()?;
        let mut file =
            output.map(|output| SaveFile { is_taken: !output.holds(record.as_bytes()), output });
        if let Some(file) = file
            .as_mut()
            .filter(|file| !file.output.is_stream() && file.output.as_input().is_none())
        {
            file.write(&record, job)?;
        }
        let sheet = game.sitting.record();
        if sheet.kind() == GameKind::Draughts {
            app.build_quick_tables_in_background();
        }
        // Moves drawn by ballot are worth saving from the first.
        let has_begun = game.saved.is_some() || library::has_moves(&sheet);
        let mut local = LocalGame {
            app,
            job: job.clone(),
            game,
            is_lasting,
            file,
            has_begun,
            is_failing: [false; 2],
        };
        if has_begun {
            local.save();
        }
        local.restart_turn();
        Ok(local)
    }

    /// How the game stands, once a flag that has fallen has been noted.
    pub fn standing(&mut self) -> Standing {
        let now = Instant::now();
        self.change(now, |sitting| sitting.check_flag(now));
        self.game.sitting.standing(self.app.notation(), Instant::now())
    }

    /// Does what a person did `at` that time.
    pub fn act(&mut self, deed: Deed, at: Instant) -> Result<Outcome> {
        let notation = self.app.notation();
        self.change(at, |sitting| sitting.act(None, deed, at, notation))
    }

    /// Has the engine move, if it is its turn. Should another engine fail, the game stands as it was.
    pub fn engine_reply(&mut self) -> Result<Option<Outcome>> {
        let (reply, at) =
            (self.game.sitting.think(&self.app, self.job.stop(), None)?, Instant::now());
        Ok(reply.map(|reply| self.change(at, |sitting| sitting.play_reply(reply, at))))
    }

    /// Starts the mover's clock afresh, so that time spent with the coach is charged to nobody.
    pub fn restart_turn(&mut self) {
        self.game.sitting.restart_turn(Instant::now());
    }

    /// Saves for the last time.
    pub fn close(mut self) -> Closed {
        let number = (self.has_begun && self.is_lasting).then(|| self.store().ok()).flatten();
        let (record, file) = (self.game.record(), self.file.as_mut());
        let in_file = file
            .filter(|file| self.has_begun || file.output.is_stream())
            .map(|file| file.write(&record, &self.job));
        let is_safe = number.is_some() || !self.has_begun || matches!(in_file, Some(Ok(())));
        Closed {
            number,
            unsaved: (!is_safe).then_some(record),
            file_fault: in_file.and_then(Result::err),
        }
    }

    /// Does `deed`, and saves whatever comes of it before it is shown. No clock runs meanwhile.
    fn change<T>(&mut self, at: Instant, deed: impl FnOnce(&mut dyn AnySitting) -> T) -> T {
        let before = self.game.record();
        let done = deed(&mut *self.game.sitting);
        if self.game.record() != before {
            self.has_begun = true;
            self.game.sitting.stop_clock(at);
            self.save();
            self.game.sitting.start_clock(Instant::now());
        }
        done
    }

    fn save(&mut self) {
        let in_library = self.store().map(drop);
        // A pipe or a device cannot be rewritten after each move, so it gets the record at the end.
        let file = self.file.as_mut().filter(|file| !file.output.is_stream());
        let in_file = file.map_or(Ok(()), |file| file.write(&self.game.record(), &self.job));
        for (is_failing, attempt) in self.is_failing.iter_mut().zip([in_library, in_file]) {
            if let Some(why) = attempt.as_ref().err().filter(|_| !*is_failing) {
                self.job.warn(format_args!("the game is not being saved: {why}"));
            }
            *is_failing = attempt.is_err();
        }
    }

    fn store(&mut self) -> Result<GameId> {
        match self.game.store(&self.app.library) {
            Err(elsewhere @ (library::Error::Conflict(_) | library::Error::Missing(_))) => {
                self.game.saved = None;
                let id = self.game.store(&self.app.library)?.id;
                self.job.warn(format_args!("{elsewhere}, so this one goes on as game {id}"));
                Ok(id)
            }
            stored => Ok(stored?.id),
        }
    }
}

impl SaveFile {
    fn write(&mut self, record: &str, job: &Job) -> Result<()> {
        self.output.write(|out| {
            out.write_all(record.as_bytes())?;
            if self.is_taken {
                self.output.back_up()?.inspect(|copy| job.warn(copy));
            }
            self.is_taken = false;
            Ok(())
        })
    }
}
