//! The tables on hand, of every family.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use fireside_chess::Position as Chess;
use fireside_draughts::Position as Draughts;

use crate::class::Class;
use crate::draughts::{DraughtsClass, Material};
use crate::store::Store;
use crate::tablebase::{Classed, Tablebase};
use crate::{Census, Ending, Error, Family, Progress, Ruling, Syzygy, Value, chess};

/// The endgame tables of one folder. Threads share them through an `Arc`, and a probe never waits
/// for a build. The default has no folder and, until [`ensure`](Self::ensure), no tables. A clone
/// shares them.
#[derive(Clone)]
pub struct Tables {
    chess: Arc<Tablebase<Chess>>,
    draughts: Arc<Tablebase<Draughts>>,
    syzygy: Option<Arc<Syzygy>>,
}

/// Some tables, which may not have been built yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    chess: BTreeSet<Ending>,
    draughts: BTreeSet<DraughtsClass>,
}

/// A game that has tables: either `Position`.
pub trait Tabled: Classed {
    #[doc(hidden)]
    fn tablebase(tables: &Tables) -> &Tablebase<Self>;
    #[doc(hidden)]
    fn wanted(classes: Vec<Self::Class>) -> Wanted;
    #[doc(hidden)]
    fn as_chess(&self) -> Option<&Chess>;
}

impl Tabled for Chess {
    #[inline]
    fn tablebase(tables: &Tables) -> &Tablebase<Chess> {
        &tables.chess
    }

    fn wanted(classes: Vec<Ending>) -> Wanted {
        Wanted { chess: classes.into_iter().collect(), ..Wanted::default() }
    }

    #[inline]
    fn as_chess(&self) -> Option<&Chess> {
        Some(self)
    }
}

impl Tabled for Draughts {
    #[inline]
    fn tablebase(tables: &Tables) -> &Tablebase<Draughts> {
        &tables.draughts
    }

    fn wanted(classes: Vec<DraughtsClass>) -> Wanted {
        Wanted { draughts: classes.into_iter().collect(), ..Wanted::default() }
    }

    #[inline]
    fn as_chess(&self) -> Option<&Chess> {
        None
    }
}

impl Wanted {
    /// All of a family with up to so many pieces.
    ///
    /// # Errors
    /// That is more than it can have.
    pub fn all(family: Family, pieces: u32) -> Result<Wanted, Error> {
        fn those<C: Class>(family: Family, pieces: u32) -> BTreeSet<C> {
            C::all()
                .into_iter()
                .filter(|it| it.family() == family && it.pieces() <= pieces)
                .collect()
        }
        match family.most_pieces() {
            most if pieces > most => Err(Error::TooManyPieces { asked: pieces, most }),
            _ => Ok(Wanted { chess: those(family, pieces), draughts: those(family, pieces) }),
        }
    }

    /// Those that `position` is in or may come to, of up to so many pieces.
    pub fn of<R: Tabled>(position: &R, most_pieces: u32) -> Wanted {
        R::wanted(position.classes(most_pieces.min(Family::of(position).most_pieces())))
    }

    /// The table of [`Tables::queening`].
    pub fn queening() -> Wanted {
        Chess::wanted(vec![Ending::QUEENING])
    }
}

impl FromIterator<Wanted> for Wanted {
    fn from_iter<I: IntoIterator<Item = Wanted>>(parts: I) -> Wanted {
        parts.into_iter().fold(Wanted::default(), |mut all, part| {
            all.chess.extend(part.chess);
            all.draughts.extend(part.draughts);
            all
        })
    }
}

impl Tables {
    /// The tables that are in `folder`, which need not exist. Nothing is read or built yet.
    pub fn open(folder: impl Into<PathBuf>) -> Tables {
        Tables::new(Store::Folder(folder.into()))
    }

    /// A family's tables of up to so many pieces, built now and kept in no file. Tests can afford
    /// three pieces freely, and four once.
    ///
    /// # Panics
    /// That is more pieces than the family can have.
    pub fn in_memory(family: Family, pieces: u32) -> Tables {
        let tables = Tables::default();
        Wanted::all(family, pieces).and_then(|it| tables.ensure(&it)).expect("few enough pieces");
        tables
    }

    fn new(store: Store) -> Tables {
        let store = Arc::new(store);
        let chess = Tablebase::new(store.clone()).into();
        Tables { chess, draughts: Tablebase::new(store).into(), syzygy: None }
    }

    /// The same tables, with those Syzygy files or with none.
    #[must_use]
    pub fn with_syzygy(self, syzygy: Option<Syzygy>) -> Tables {
        Tables { syzygy: syzygy.map(Arc::new), ..self }
    }

    /// Whether all those tables are on hand, and none has been found damaged.
    pub fn has(&self, wanted: &Wanted) -> bool {
        wanted.chess.iter().all(|&class| self.chess.has(class))
            && wanted.draughts.iter().all(|&class| self.draughts.has(class))
    }

    /// The most pieces for which a family has every table; 0 without any.
    pub fn most_pieces(&self, family: Family) -> u32 {
        let is_whole = |&pieces: &u32| Wanted::all(family, pieces).is_ok_and(|it| self.has(&it));
        let fewest = if family == Family::Chess { 3 } else { 2 };
        (fewest..).take_while(is_whole).last().unwrap_or(0)
    }

    /// All the tables that are on hand.
    pub fn on_hand(&self) -> Wanted {
        Wanted { chess: self.chess.on_hand(), draughts: self.draughts.on_hand() }
    }

    /// Those that a probe has found damaged. They give no answers until they are built again.
    pub fn damaged(&self) -> Wanted {
        Wanted { chess: self.chess.damaged(), draughts: self.draughts.damaged() }
    }

    /// Checks those tables and all that they lead to, and builds on all cores those that are missing
    /// or damaged. If another program is at that work, it waits. Asking again costs little.
    ///
    /// # Errors
    /// A full disk, or a folder that cannot be written.
    pub fn ensure(&self, wanted: &Wanted) -> Result<(), Error> {
        self.ensure_with(wanted, |_| ControlFlow::Continue(()))
    }

    /// The same, calling `progress` if there is something to build.
    ///
    /// # Errors
    /// As for [`ensure`](Self::ensure), and [`Error::Stopped`] if `progress` breaks.
    pub fn ensure_with(
        &self,
        wanted: &Wanted,
        mut progress: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        self.draughts.ensure(&wanted.draughts, &mut progress)?;
        self.chess.ensure(&wanted.chess, &mut progress)
    }

    /// The value of `position` for the side to move, unless it is beyond the tables.
    #[inline]
    pub fn probe<R: Tabled>(&self, position: &R) -> Option<Value> {
        position.look_up(R::tablebase(self))
    }

    /// The same for the contest of rook and pawn against rook, where the pawn is on a centre file
    /// and past the middle. It is won when the pawn queens and no capture then saves the defender,
    /// or when a capture leads to a won ending; and the distance is to that.
    pub fn queening(&self, position: &Chess) -> Option<Value> {
        chess::queening(position, &self.chess)
    }

    /// The most men for which there are Syzygy files; 0 without any.
    pub fn most_ruled(&self) -> u32 {
        self.syzygy.as_ref().map_or(0, |syzygy| syzygy.most_men())
    }

    /// What the Syzygy files say of `position`, with its count of idle moves.
    pub fn ruling<R: Tabled>(&self, position: &R) -> Option<Ruling> {
        self.syzygy.as_ref()?.ruling(position.as_chess()?)
    }

    /// The same as if that count were 0, and with no distance. It is quick enough for a search.
    #[inline]
    pub fn quick_ruling<R: Tabled>(&self, position: &R) -> Option<Ruling> {
        let position = position.as_chess()?;
        self.syzygy.as_ref()?.quick_ruling(position)
    }

    /// Each table on hand of either way of playing draughts, how its positions turn out, and its size.
    ///
    /// # Errors
    /// A file that is damaged, or has gone.
    pub fn census(&self, family: Family) -> Result<Vec<(Material, Census, u64)>, Error> {
        let counted = |(class, census, bytes): (DraughtsClass, Census, u64)| {
            let longest_win = census.longest_win.saturating_sub(class.plies_added().into());
            (class.material, Census { longest_win, ..census }, bytes)
        };
        Ok(self.draughts.census(family)?.into_iter().map(counted).collect())
    }

    /// Each chess ending on hand, the plies of its longest mate, and its size.
    ///
    /// # Errors
    /// As for [`census`](Self::census).
    pub fn endings(&self) -> Result<Vec<(Ending, u64, u64)>, Error> {
        let all = self.chess.census(Family::Chess)?.into_iter();
        let exact = all.filter(|(ending, ..)| *ending != Ending::QUEENING);
        Ok(exact.map(|(ending, census, bytes)| (ending, census.longest_win, bytes)).collect())
    }
}

impl Default for Tables {
    fn default() -> Tables {
        Tables::new(Store::Memory(Mutex::default()))
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").finish_non_exhaustive()
    }
}
