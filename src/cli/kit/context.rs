//! What every command runs with.

use std::sync::Mutex;

use fireside_app::{App, Event, Job};
use fireside_game::Notation;

use super::{output, progress};

pub struct Context {
    pub app: App,
    /// It shows its progress as a bar and its warnings on standard error.
    pub job: Job,
    /// How moves and squares are written: as on the command line, or else as stored.
    pub notation: Notation,
    /// Whether draughts is drawn on the white squares, as the primer has it.
    pub draughts_on_white: bool,
}

impl Context {
    pub fn new(notation: Option<Notation>) -> Context {
        let app = App::of_user();
        let stored = app.preferences_or_defaults();
        let (notation, last_warning) =
            (notation.unwrap_or(stored.notation()), Mutex::new(String::new()));
        let job = Job::new(move |event| match event {
            Event::Progress(progress) => progress::show(progress),
            Event::StageEnded => progress::clear(),
            // A fault that comes with every answer of a lesson is told once.
            Event::Warning(warning) => {
                if let Ok(mut last) = last_warning.lock()
                    && *last != warning
                {
                    output::warning(&warning);
                    *last = warning;
                }
            }
        });
        Context {
            app: app.in_notation(Some(notation)),
            job,
            notation,
            draughts_on_white: stored.draughts_on_white(),
        }
    }
}
