//! Games that any window may play in, by their numbers.
//!
//! The library holds the truth. A game is held here too only for what its record leaves out: how
//! long the present turn has lasted, and a "j'adoube" not yet used.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use fireside_game::{GameKind, Notation, Side};
use fireside_library::{GameId, Library, Saved};
use fireside_play::{Deed, DrawAnswer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::any_sitting::AnySitting;
use super::kept::KeptGame;
use super::new_game::NewGame;
use super::view::SittingView;
use crate::app::App;
use crate::error::{Error, ErrorKind, Result};
use crate::id::Id;
use crate::job::Job;
use crate::memory::locked;

const MOST_OPEN: usize = 32;
/// However much time the engine has on its clock.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);
pub const DECLINED: &str = "Fireside declines the draw, and plays on";

/// Something that a player does.
#[derive(Deserialize)]
pub struct Act {
    /// The state of the game that the player saw.
    revision: Option<i64>,
    /// The side that he acts for, if he says.
    side: Option<Id<Side>>,
    #[serde(flatten)]
    deed: NamedDeed,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum NamedDeed {
    Move { text: String },
    Touch { square: String },
    Jadoube,
    Twice,
    Peek,
    Undo,
    Draw { text: Option<String> },
    Accept,
    Decline,
    Resign,
}

/// Of each kind, the latest game that is still going on and in which a move has been made.
#[derive(Serialize, TS)]
pub struct Unfinished {
    unfinished: Vec<SittingView>,
}

#[derive(Default)]
struct OpenGames {
    /// The one used last is at the front. Only one deed is done at a time.
    held: Mutex<VecDeque<KeptGame>>,
    /// When each deed arrived that is not yet done.
    waiting: Mutex<Vec<(GameId, Instant)>>,
}

/// A deed's place among those that are waiting.
struct Waiting<'a>(&'a OpenGames, (GameId, Instant));

impl App {
    /// Looking at them starts no clock.
    pub fn unfinished_games(&self) -> Result<Unfinished> {
        let mut unfinished = Vec::new();
        for kind in GameKind::BOTH {
            // One that cannot be resumed says why when it is opened from the library.
            let mut games =
                self.library.unfinished(kind)?.into_iter().flat_map(|id| self.glance(id));
            unfinished.extend(games.find(|SittingView { standing, .. }| {
                standing.ending.is_none() && !standing.moves_made().is_empty()
            }));
        }
        Ok(Unfinished { unfinished })
    }

    /// How a game stands by its running clock if it is open, or else as it was left.
    fn glance(&self, id: GameId) -> Result<SittingView> {
        let stored = self.library.game(id)?;
        let saved = stored.saved;
        if self.memory.of::<OpenGames>().holds(saved) {
            return self.game_in_progress(id);
        }
        Ok(view(&KeptGame::resume(stored)?, saved, self.notation(), Instant::now()))
    }

    pub fn begin_game(&self, options: &NewGame) -> Result<SittingView> {
        let mut game = KeptGame::new(options.sitting(self)?);
        let saved = game.store(&self.library)?;
        Ok(view(&game, saved, self.notation(), Instant::now()))
    }

    /// How a game stands. This changes nothing, though a flag that has fallen is noted.
    pub fn game_in_progress(&self, id: GameId) -> Result<SittingView> {
        let (games, notation) = (self.memory.of::<OpenGames>(), self.notation());
        let (game, saved) = games.look(&self.library, id, |_| {})?;
        Ok(view(&game, saved, notation, games.clock_time(id)))
    }

    /// Does what a player did `at` that time, however long the library then keeps it waiting.
    pub fn act(&self, id: GameId, act: &Act, at: Instant, job: &Job) -> Result<SittingView> {
        self.change(id, at, |sitting, revision, notation| {
            let deed = act.deed.deed();
            // These two mean the same whatever the engine has played meanwhile.
            if !matches!(deed, Deed::Peek | Deed::Resign) && act.revision != Some(revision) {
                return Err(Error::new(
                    ErrorKind::Conflict,
                    "The game had moved on, so that was not done",
                ));
            }
            let outcome = sitting.act(act.side.map(|side| *side), deed, at, notation)?;
            match (outcome.draw, outcome.made) {
                (Some(DrawAnswer::Declined), None) => return Err(Error::refused(DECLINED)),
                (Some(DrawAnswer::Declined), Some(_)) => job.warn(DECLINED),
                _ => {}
            }
            Ok(())
        })
    }

    /// Has the engine move, if it is its turn, which begins now. It thinks on a copy of the game, so
    /// the game itself is never kept waiting.
    pub fn engine_reply(&self, id: GameId, job: &Job) -> Result<SittingView> {
        let (copy, _) = self.memory.of::<OpenGames>().look(&self.library, id, |sitting| {
            if sitting.engine_to_move() {
                sitting.restart_turn(Instant::now());
            }
        })?;
        let Some(reply) = copy.sitting.think(self, job.stop(), Some(LONGEST_THOUGHT))? else {
            return self.game_in_progress(id);
        };
        // A thought that was cut short is not the move that this level would play.
        job.check()?;
        let at = Instant::now();
        self.change(id, at, |sitting, _, _| {
            sitting.play_reply(reply, at);
            Ok(())
        })
    }

    /// Does `deed`, which is told the game's revision, and saves whatever comes of it: even a refused
    /// move may have touched a man. No clock runs from `at` until that is saved. If it cannot be, the
    /// deed is not done, and the clock stands until another is.
    fn change(
        &self,
        id: GameId,
        at: Instant,
        deed: impl FnOnce(&mut dyn AnySitting, i64, Notation) -> Result<()>,
    ) -> Result<SittingView> {
        let games = self.memory.of::<OpenGames>();
        let _waiting = games.wait(id, at);
        let (notation, mut held) = (self.notation(), locked(&games.held));
        let own = held.iter_mut().find(|game| game.saved.is_some_and(|saved| saved.id == id));
        own.into_iter().for_each(|game| game.sitting.stop_clock(at));
        let (open, found) = open(&mut held, &self.library, id)?;
        open.sitting.stop_clock(at);
        let mut game = open.clone();
        let done = deed(&mut *game.sitting, found.revision, notation);
        game.sitting.stop_clock(at);
        let (saved, now) = (game.store(&self.library)?, Instant::now());
        game.sitting.start_clock(now);
        *open = game;
        done.map(|()| view(open, saved, notation, now))
    }
}

impl OpenGames {
    fn holds(&self, saved: Saved) -> bool {
        locked(&self.held).iter().any(|game| game.saved == Some(saved))
    }

    /// A copy of a game, once it has been `prepare`d in some way that its record does not show.
    fn look(
        &self,
        library: &Library,
        id: GameId,
        prepare: impl FnOnce(&mut dyn AnySitting),
    ) -> Result<(KeptGame, Saved)> {
        let mut held = locked(&self.held);
        let (open, _) = open(&mut held, library, id)?;
        prepare(&mut *open.sitting);
        let mut game = open.clone();
        game.sitting.check_flag(self.clock_time(id));
        let saved = game.store(library)?;
        open.clone_from(&game);
        Ok((game, saved))
    }

    /// The present, unless a deed that came before it is still to be done.
    fn clock_time(&self, id: GameId) -> Instant {
        let (now, waiting) = (Instant::now(), locked(&self.waiting));
        waiting
            .iter()
            .filter(|(game, _)| *game == id)
            .fold(now, |earliest, &(_, at)| earliest.min(at))
    }

    fn wait(&self, id: GameId, at: Instant) -> Waiting<'_> {
        locked(&self.waiting).push((id, at));
        Waiting(self, (id, at))
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        let mut waiting = locked(&self.0.waiting);
        waiting.iter().position(|deed| *deed == self.1).map(|at| waiting.swap_remove(at));
    }
}

/// The held game with that number, taken up afresh if the library's is not the same.
fn open<'a>(
    held: &'a mut VecDeque<KeptGame>,
    library: &Library,
    id: GameId,
) -> Result<(&'a mut KeptGame, Saved)> {
    let stored = library.game(id)?;
    let saved = stored.saved;
    let place = held.iter().position(|game| game.saved.is_some_and(|saved| saved.id == id));
    let game = place.and_then(|at| held.remove(at)).filter(|game| game.saved == Some(saved));
    held.truncate(MOST_OPEN - 1);
    Ok((held.push_front_mut(game.map_or_else(|| KeptGame::resume(stored), Ok)?), saved))
}

fn view(game: &KeptGame, saved: Saved, notation: Notation, now: Instant) -> SittingView {
    SittingView { saved, standing: game.sitting.standing(notation, now) }
}

impl NamedDeed {
    fn deed(&self) -> Deed<'_> {
        match self {
            NamedDeed::Move { text } => Deed::Move(text),
            NamedDeed::Touch { square } => Deed::Touch(square),
            NamedDeed::Jadoube => Deed::Jadoube,
            NamedDeed::Twice => Deed::Twice,
            NamedDeed::Peek => Deed::Peek,
            NamedDeed::Undo => Deed::Undo,
            NamedDeed::Draw { text } => Deed::Draw(text.as_deref()),
            NamedDeed::Accept => Deed::Accept,
            NamedDeed::Decline => Deed::Decline,
            NamedDeed::Resign => Deed::Resign,
        }
    }
}
