//! The engine as its callers see it.

use std::marker::PhantomData;
use std::sync::Arc;

use fireside_game::{Game, Variant, hash_words};
use fireside_tables::{Family, Tabled, Tables};

use crate::analysis::Report;
use crate::evaluation::Evaluator;
use crate::games::Tactics;
use crate::network::{Inputs, Network};
use crate::person::{self, Cues, Impression, Weakness};
use crate::search::{self, Memory, Task};
use crate::{Analysis, Level, Limits};

/// A game that the engine can play: either `Position`.
///
/// Its methods only make sure that the search is compiled here, with this crate's optimisation,
/// and not again in each caller.
pub trait Searchable: Tabled {
    #[doc(hidden)]
    fn think(task: Task<Self>, memory: &mut Memory, report: Report<Self>) -> Analysis<Self>;
    #[doc(hidden)]
    fn inputs(&self, best: Self::Move) -> Option<Inputs>;
    #[doc(hidden)]
    fn cues(game: &Game<Self>, mv: Self::Move) -> Cues;
    #[doc(hidden)]
    fn effective_level(&self, level: Level) -> Level;
}

macro_rules! searchable {
    ($position:ty) => {
        impl Searchable for $position {
            fn think(task: Task<Self>, memory: &mut Memory, tell: Report<Self>) -> Analysis<Self> {
                search::run(&task, memory, tell)
            }

            fn inputs(&self, best: Self::Move) -> Option<Inputs> {
                Inputs::if_quiet(self, best)
            }

            fn cues(game: &Game<Self>, mv: Self::Move) -> Cues {
                person::cues_of(game, mv)
            }

            fn effective_level(&self, level: Level) -> Level {
                person::effective_level(self, level)
            }
        }
    };
}

searchable!(fireside_chess::Position);
searchable!(fireside_draughts::Position);

impl Inputs {
    /// The inputs of a position in which `best` is the move to play, if it is one to learn from: the
    /// mover has a free hand, and the material is not about to change.
    pub fn of<R: Searchable>(position: &R, best: R::Move) -> Option<Inputs> {
        position.inputs(best)
    }

    fn if_quiet<R: Tactics>(position: &R, best: R::Move) -> Option<Inputs> {
        if position.is_forced() || position.gain(best) > 0 {
            return None;
        }
        Inputs::new(position, R::Evaluator::new(position).centipawns(position) as i16)
    }
}

impl<R: Searchable> Impression<R> {
    /// Those of the moves of `game` that have a line in the `glance`.
    pub fn all(game: &Game<R>, glance: &Analysis<R>) -> Vec<Self> {
        person::impressions(glance, |mv| R::cues(game, mv))
    }
}

/// A player and analyst of one game. What it learns in one search speeds the next.
pub struct Engine<R> {
    memory: Memory,
    network: Option<Arc<Network>>,
    tables: Option<Arc<Tables>>,
    game: PhantomData<R>,
}

impl<R: Searchable> Default for Engine<R> {
    fn default() -> Self {
        Engine::new()
    }
}

impl<R: Searchable> Engine<R> {
    /// An engine with one thread, a 4 MB hash table, the built-in network and no endgame tables.
    /// It takes no memory until it first searches.
    pub fn new() -> Self {
        let network = Some(Network::built_in(R::KIND));
        Engine { memory: Memory::new(4 << 20, 1), network, tables: None, game: PhantomData }
    }

    /// The same engine with a hash table of that size, or as much of it as can be had.
    #[must_use]
    pub fn with_hash(self, megabytes: usize) -> Self {
        let memory = Memory::new(megabytes.saturating_mul(1 << 20), self.memory.threads());
        Engine { memory, ..self }
    }

    /// The same engine with that many threads. With more than one, no search is repeatable.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Engine { memory: Memory::new(self.memory.table_bytes(), threads), ..self }
    }

    /// The same engine with another network, or with the simple evaluation alone.
    ///
    /// # Panics
    /// The network is for the other game.
    #[must_use]
    pub fn with_network(mut self, network: Option<Arc<Network>>) -> Self {
        assert!(network.as_ref().is_none_or(|network| network.game == R::KIND));
        self.clear();
        Engine { network, ..self }
    }

    /// The same engine with endgame tables. It probes those that exist, and never
    /// waits for one to be built.
    #[must_use]
    pub fn with_tables(self, tables: Arc<Tables>) -> Self {
        Engine { tables: Some(tables), ..self }
    }

    /// Takes the memory for these settings now, so that no search pays for it out of its time.
    pub(crate) fn prepare(&mut self, megabytes: usize, threads: usize) {
        let bytes = megabytes.saturating_mul(1 << 20);
        if (bytes, threads) != (self.memory.table_bytes(), self.memory.threads()) {
            self.memory = Memory::new(bytes, threads);
        }
        self.memory.allocate();
    }

    /// Forgets all earlier searches, so that the next is repeatable.
    pub fn clear(&mut self) {
        self.memory.clear();
    }

    /// Searches at full strength, and tells `on_progress` of each depth that it finishes.
    ///
    /// A line that repeats a position, or that lets a draw be claimed by the count of moves, is
    /// scored as a draw.
    pub fn search(
        &mut self,
        game: &Game<R>,
        limits: &Limits<R>,
        mut on_progress: impl FnMut(&Analysis<R>),
    ) -> Analysis<R> {
        let (network, tables) = (network_for(game, &self.network), self.tables.as_deref());
        let task =
            Task { game, limits, network, tables, weakness: Weakness::default(), shuffle: None };
        R::think(task, &mut self.memory, &mut on_progress)
    }

    /// Chooses a move as `level` would. The score is that level's opinion.
    ///
    /// A level has a budget of nodes, which for level 10 is about a second's work, and starts each
    /// move afresh; so the same game and seed give the same move on any machine. `limits` can
    /// only cut that short, except that level 10 takes any limit given in place of its budget.
    pub fn choose(
        &mut self,
        game: &Game<R>,
        level: Level,
        seed: u64,
        limits: &Limits<R>,
    ) -> Analysis<R> {
        let seed = hash_words([seed, game.position().key(), game.history().len() as u64]);
        let ability = game.position().effective_level(level).ability(Family::of(game.position()));
        let tables = self.tables.as_deref().filter(|_| level == Level::FULL);
        let (network, weakness) = (network_for(game, &self.network), Weakness::new(ability, seed));
        let task = Task { game, limits, network, tables, weakness, shuffle: Some(seed) };
        if level == Level::FULL && limits.is_bounded() {
            return R::think(task, &mut self.memory, &mut |_| {});
        }
        let limits = &Limits {
            nodes: Some(ability.nodes.min(limits.nodes.unwrap_or(u64::MAX))),
            depth: Some(ability.depth.min(limits.depth.unwrap_or(u32::MAX))),
            ..limits.clone()
        };
        let threads = if level == Level::FULL { self.memory.threads() } else { 1 };
        let memory = &mut Memory::for_nodes(ability.nodes, threads);
        let mut search =
            |limits: &Limits<R>| R::think(Task { limits, ..task }, memory, &mut |_| {});
        match ability.considers {
            0 => search(limits),
            _ => person::choose(ability, seed, limits, |mv| R::cues(game, mv), search),
        }
    }
}

/// The networks have learnt only the usual games.
fn network_for<'a, R: Searchable>(
    game: &Game<R>,
    network: &'a Option<Arc<Network>>,
) -> Option<&'a Network> {
    network.as_deref().filter(|_| game.position().variant() == Variant::Standard)
}
