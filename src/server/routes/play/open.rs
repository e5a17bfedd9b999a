//! The games that pages have open.
//!
//! The library holds the truth. A game is held here too only for what its record leaves out: how
//! long the present turn has lasted, and a "j'adoube" not yet used.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use fireside_game::Rules;
use fireside_play::Sitting;

use crate::keeper::Keeper;
use crate::library::{GameId, Library, PLAYED, Saved};
use crate::server::reply::Fault;

const MOST_OPEN: usize = 32;

/// Each game's state, and its `(Keeper, Sitting<R>)`. The one used last is at the front.
type Held = VecDeque<(Saved, Box<dyn Any + Send>)>;

#[derive(Default)]
pub struct OpenGames(Mutex<Held>);

impl OpenGames {
    /// Does `deed` to a game, whose revision it is told, and saves whatever comes of it: even a
    /// refused move may have touched a man. Only one deed is done at a time.
    pub fn change<R: Rules>(
        &self,
        library: &Library,
        id: GameId,
        deed: impl FnOnce(&mut Sitting<R>, i64) -> Result<(), Fault>,
    ) -> Result<(Sitting<R>, Saved), Fault> {
        let mut held = self.held();
        let stored = library.game(id)?;
        if stored.collection != PLAYED {
            return Err(Fault::refused(format!("Game {id} was not played here: open it in Study")));
        }
        let found = stored.saved;
        // A game whose save fails is not put back, so the next request finds it as it is stored.
        let taken =
            held.iter().position(|(saved, _)| *saved == found).and_then(|at| held.remove(at));
        let (mut keeper, mut sitting) = match taken.and_then(|(_, open)| open.downcast().ok()) {
            Some(open) => *open,
            None => Keeper::resume::<R>(library.clone(), stored)?,
        };
        // The engine thinks only while a page waits for it, so it cannot be late in between.
        if !sitting.engine_to_move() {
            sitting.check_flag(Instant::now());
        }
        let done = deed(&mut sitting, found.revision);
        let saved = keeper.keep(&sitting)?;
        held.push_front((saved, Box::new((keeper, sitting.clone()))));
        held.truncate(MOST_OPEN);
        done.map(|()| (sitting, saved))
    }

    /// A copy of the game for the engine to think on. If it is the engine's turn, that begins now.
    pub fn wake_engine<R: Rules>(
        &self,
        library: &Library,
        id: GameId,
    ) -> Result<Sitting<R>, Fault> {
        let look = || Ok(self.change::<R>(library, id, |_, _| Ok(()))?.0);
        let sitting: Sitting<R> = look()?;
        if !sitting.engine_to_move() {
            return Ok(sitting);
        }
        self.held().retain(|(saved, _)| saved.id != id);
        look()
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        // A game is taken out while it is changed, so a panic leaves none half changed.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
