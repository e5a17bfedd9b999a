//! A record of whichever game a file turns out to hold.

use std::any::Any;
use std::fmt;

use fireside_game::{GameKind, Notation, Outcome, Rules};

use crate::{Record, Tags};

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
