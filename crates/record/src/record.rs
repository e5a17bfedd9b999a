//! One recorded game.

use std::any::Any;
use std::fmt;

use fireside_game::{Game, GameKind, Notation, Outcome, Rules, Tree};

use crate::{Tags, write};

/// One game of `R`. It displays as PGN or PDN, and ends in a blank line so that another may follow.
///
/// The tags `Result`, `SetUp`, `FEN`, `GameType` and Chess960's `Variant` need not be set: they are
/// written from the outcome and from the start of the tree.
///
/// ```
/// use fireside_game::{Game, Notation, Outcome, Refusal, Rules};
/// use fireside_record::Record;
///
/// let mut game = Game::new(fireside_chess::Position::start());
/// game.play(game.read("P-K4", Notation::Descriptive)?);
///
/// let mut record = Record::from(&game);
/// record.tags.set("White", "Ann");
/// record.outcome = Some(Outcome::Draw);
/// assert!(record.to_string().ends_with("[Result \"1/2-1/2\"]\n\n1. e4 1/2-1/2\n\n"));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record<R: Rules> {
    /// Who played, where and when.
    pub tags: Tags,
    /// The start, the moves and the notes.
    pub tree: Tree<R>,
    /// The result, if the game was finished.
    pub outcome: Option<Outcome>,
    /// The lines in and before the game that begin with `%`, without that sign. Programs keep their
    /// own data in them. They are written before the tags.
    pub escapes: Vec<String>,
}

impl<R: Rules> Record<R> {
    /// A record without tags or result.
    pub fn new(tree: Tree<R>) -> Self {
        Record { tags: Tags::new(), tree, outcome: None, escapes: Vec::new() }
    }

    /// The game in two columns, as a book prints it. A [`Reader`](crate::Reader) reads it back.
    pub fn score_sheet(&self, notation: Notation) -> String {
        write::score_sheet(self, notation)
    }
}

/// The game's moves, with its result if the laws have ended it.
impl<R: Rules> From<&Game<R>> for Record<R> {
    fn from(game: &Game<R>) -> Self {
        Record { outcome: game.outcome(), ..Record::new(game.into()) }
    }
}

impl<R: Rules> fmt::Display for Record<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::portable(self))
    }
}

/// A record of either game. It displays as its [`Record`] does.
#[derive(Clone, Debug)]
pub enum AnyRecord {
    /// A game of chess or Chess960.
    Chess(Record<fireside_chess::Position>),
    /// A game of English draughts.
    Draughts(Record<fireside_draughts::Position>),
}

macro_rules! either {
    ($any:expr, $record:ident => $body:expr) => {
        match $any {
            AnyRecord::Chess($record) => $body,
            AnyRecord::Draughts($record) => $body,
        }
    };
}

impl AnyRecord {
    /// Which game it is.
    pub fn kind(&self) -> GameKind {
        match self {
            AnyRecord::Chess(_) => GameKind::Chess,
            AnyRecord::Draughts(_) => GameKind::Draughts,
        }
    }

    /// Its tags.
    pub fn tags(&self) -> &Tags {
        either!(self, record => &record.tags)
    }

    /// Its tags, to change.
    pub fn tags_mut(&mut self) -> &mut Tags {
        either!(self, record => &mut record.tags)
    }

    /// Its result, if the game was finished.
    pub fn outcome(&self) -> Option<Outcome> {
        either!(self, record => record.outcome)
    }

    /// Its [`Record::score_sheet`].
    pub fn score_sheet(&self, notation: Notation) -> String {
        either!(self, record => record.score_sheet(notation))
    }

    /// The record, if it is a game of `R`.
    pub fn as_record<R: Rules>(&self) -> Option<&Record<R>> {
        either!(self, record => (record as &dyn Any).downcast_ref())
    }

    /// The record, if it is a game of `R`.
    pub fn into_record<R: Rules>(self) -> Option<Record<R>> {
        either!(self, record => recast(&mut Some(record)))
    }
}

/// Takes a value that generic code holds under another name for its type.
fn recast<T: Any>(slot: &mut dyn Any) -> Option<T> {
    slot.downcast_mut::<Option<T>>()?.take()
}

impl<R: Rules> From<Record<R>> for AnyRecord {
    fn from(record: Record<R>) -> AnyRecord {
        let slot = &mut Some(record);
        (recast(slot).map(AnyRecord::Chess))
            .or_else(|| recast(slot).map(AnyRecord::Draughts))
            .expect("only chess and draughts implement Rules")
    }
}

impl fmt::Display for AnyRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, record => record.fmt(f))
    }
}
