//! The tables on hand, and the questions that they answer.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Mutex, OnceLock};
use std::{fmt, iter};

use fireside_draughts::{Move, Position};
use fireside_game::Rules;

use crate::file::BLOCK;
use crate::index::Index;
use crate::material::Army;
use crate::store::Store;
use crate::{Census, Error, MOST_PIECES, Material, Progress, Value, build, entry};

/// Unpacked blocks are kept until they fill this much memory. All of five pieces fit.
const MOST_BYTES_KEPT: usize = 512 << 20;
/// The plies shown of a draw: enough to see how it is held.
const DRAWN_LINE: usize = 10;

/// The endgame tables of one folder. Threads share them through an `Arc`, and a probe never waits
/// for a build. The default has no folder and, until [`ensure`](Self::ensure), no tables.
pub struct Tables {
    store: Store,
    /// Every class up to so many pieces has a file, and none has been found damaged.
    on_hand: AtomicU32,
    /// Up to so many, every file has passed all its checks.
    verified: AtomicU32,
    classes: Box<[OnceLock<Class>]>,
    bytes_kept: AtomicUsize,
}

/// The blocks of one table that have been unpacked so far.
struct Class {
    index: Index,
    blocks: Box<[OnceLock<Vec<u8>>]>,
}

fn empty_slots<T>(count: usize) -> Box<[OnceLock<T>]> {
    iter::repeat_with(OnceLock::new).take(count).collect()
}

impl Tables {
    /// The tables that are in `folder`, which need not exist. Nothing is read or built yet.
    pub fn open(folder: impl Into<PathBuf>) -> Tables {
        Tables::new(Store::Folder(folder.into()))
    }

    /// Tables of up to so many pieces, built now and kept in no file. Tests can afford three
    /// pieces freely, and four once.
    ///
    /// # Panics
    /// Where [`ensure`](Self::ensure) would fail.
    pub fn in_memory(pieces: u32) -> Tables {
        let tables = Tables::default();
        tables.ensure(pieces).expect("tables that need no disk");
        tables
    }

    fn new(store: Store) -> Tables {
        let whole = |&pieces: &u32| Material::all(pieces).all(|class| store.size(class).is_some());
        Tables {
            on_hand: (2..=MOST_PIECES).take_while(whole).last().unwrap_or(0).into(),
            verified: 0.into(),
            store,
            classes: empty_slots(Material::SLOTS),
            bytes_kept: 0.into(),
        }
    }

    /// The most pieces, of both sides together, that a probe can answer for; 0 without tables.
    #[inline]
    pub fn most_pieces(&self) -> u32 {
        self.on_hand.load(Relaxed)
    }

    /// Checks the tables of up to so many pieces, and builds on all cores those that are missing
    /// or damaged. If another program is at that work, it waits. Asking again costs nothing.
    ///
    /// # Errors
    /// Too many pieces, a full disk, or a folder that cannot be written.
    pub fn ensure(&self, pieces: u32) -> Result<(), Error> {
        self.ensure_with(pieces, |_| ControlFlow::Continue(()))
    }

    /// The same, calling `progress` if there is something to build.
    ///
    /// # Errors
    /// As for [`ensure`](Self::ensure), and [`Error::Stopped`] if `progress` breaks.
    pub fn ensure_with(
        &self,
        pieces: u32,
        progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        if pieces > MOST_PIECES {
            return Err(Error::TooManyPieces(pieces));
        }
        let unchecked = self.verified.load(Relaxed).max(1) + 1..=pieces;
        if unchecked.is_empty() {
            return Ok(());
        }
        let finished = |pieces| {
            self.verified.fetch_max(pieces, Relaxed);
            self.on_hand.fetch_max(pieces, Relaxed);
        };
        build::complete(&self.store, unchecked, &finished, &mut { progress })
    }

    /// The value of `position` for the side to move, unless it is beyond the tables. A damaged file
    /// gives no answer, and lowers [`most_pieces`](Self::most_pieces) until it is built again.
    #[inline]
    pub fn probe(&self, position: &Position) -> Option<Value> {
        let board = position.board();
        if board.pieces(position.turn()).is_empty() {
            Some(Value::Loss(0))
        } else if board.occupied().len() > self.most_pieces() {
            None
        } else {
            self.look_up(position)
        }
    }

    fn look_up(&self, position: &Position) -> Option<Value> {
        let armies = Army::both(position);
        let material = Material::of(armies);
        let class = self.classes[material.slot()].get_or_init(|| {
            let index = Index::new(material);
            Class { blocks: empty_slots(index.positions().div_ceil(BLOCK)), index }
        });
        let number = class.index.of(armies);
        let slot = &class.blocks[number / BLOCK];
        let value_in = |block: &[u8]| entry::value(*block.get(number % BLOCK)?);
        if let Some(block) = slot.get() {
            return value_in(block);
        }
        let Ok(block) = self.store.read(material, |mut file| file.block(number / BLOCK)) else {
            self.on_hand.fetch_min(material.pieces() - 1, Relaxed);
            self.verified.fetch_min(material.pieces() - 1, Relaxed);
            return None;
        };
        let value = value_in(&block);
        if self.bytes_kept.load(Relaxed) < MOST_BYTES_KEPT && slot.set(block).is_ok() {
            self.bytes_kept.fetch_add(BLOCK, Relaxed);
        }
        value
    }

    /// Every legal move with the value of choosing it, the best first; or nothing, if any of them
    /// leads beyond the tables.
    pub fn moves(&self, position: &Position) -> Option<Vec<(Move, Value)>> {
        let valued = |mv| Some((mv, self.probe(&position.play(mv))?.before()));
        let mut moves: Vec<_> =
            position.legal_moves().into_iter().map(valued).collect::<Option<_>>()?;
        moves.sort_by_key(|&(mv, value)| (Reverse(value), mv.from(), mv.to()));
        Some(moves)
    }

    /// Best play by both sides to the end of the game. A draw has no end, so its line goes a few
    /// moves, or until a position repeats. Beyond the tables the line is empty.
    pub fn best_line(&self, position: &Position) -> Vec<Move> {
        let (mut position, mut line, mut seen) = (*position, Vec::new(), Vec::new());
        while let Some((mv, value)) = self.best_move(&position) {
            // Only a draw can repeat, unless a file lies.
            if seen.contains(&position.key()) || value == Value::Draw && line.len() == DRAWN_LINE {
                break;
            }
            seen.push(position.key());
            line.push(mv);
            position = position.play(mv);
        }
        line
    }

    /// Of several moves that draw, the best leaves the greatest share of replies that lose.
    fn best_move(&self, position: &Position) -> Option<(Move, Value)> {
        let moves = self.moves(position)?;
        let best = *moves.first()?;
        let percent_safe = |&(mv, _): &(Move, Value)| {
            let replies = self.moves(&position.play(mv)).unwrap_or_default();
            let safe = replies.iter().filter(|(_, value)| *value == Value::Draw).count();
            (100 * safe).checked_div(replies.len())
        };
        match best.1 {
            Value::Draw => {
                moves.into_iter().filter(|(_, v)| *v == Value::Draw).min_by_key(percent_safe)
            }
            _ => Some(best),
        }
    }

    /// Each class on hand, and how its positions turn out.
    ///
    /// # Errors
    /// A file that is damaged, or has gone.
    pub fn census(&self) -> Result<Vec<(Material, Census)>, Error> {
        let counted = |class| Ok((class, self.store.read(class, |mut file| file.census())?));
        (2..=self.most_pieces()).flat_map(Material::all).map(counted).collect()
    }

    /// The size of the files of exactly so many pieces.
    pub fn bytes(&self, pieces: u32) -> u64 {
        Material::all(pieces).filter_map(|class| self.store.size(class)).sum()
    }
}

impl Default for Tables {
    fn default() -> Tables {
        Tables::new(Store::Memory(Mutex::default()))
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("most_pieces", &self.most_pieces()).finish_non_exhaustive()
    }
}
