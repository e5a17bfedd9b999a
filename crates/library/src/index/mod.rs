//! The index of the games, which is a cache.
//!
//! The games are taken by their numbers in runs of [`SEGMENT`], and each run has a [`segment`] that never
//! changes but is replaced whole. A game that has come or changed since then is *loose*: a search
//! reads its text, and indexes it for the moment. When there are too many such, segments are made afresh.

mod columns;
mod postings;
mod segment;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use rusqlite::{Connection, params};

pub use self::columns::{Dictionary, numbers};
pub use self::postings::next_of;
use self::segment::{Built, Indexed};
pub use self::segment::{Part, Segment, Standing, day_of};
use crate::connection::Library;
use crate::error::Result;
use crate::game_id::GameId;
use crate::game_rows::next_id;
use crate::summary::{Facts, Summary};
use crate::texts::Texts;

const SEGMENT: GameId = 1 << 14;
/// Reading so many texts takes a search a few milliseconds.
const MOST_LOOSE: usize = 200;

/// The facts of some games as they were first stored, which saves reading their texts again.
pub type Remembered = HashMap<GameId, Facts>;

/// A game's number, revision and collection.
type Row = (GameId, i64, String);

/// What a game is indexed from.
enum Source {
    Facts(Facts),
    Text(String),
}

impl Library {
    /// Makes segments afresh, those with most loose games first, until few are loose.
    pub(crate) fn catch_up(&self, remembered: &mut Remembered) -> Result<()> {
        let count = |db: &Connection, number| Ok((loose(db, number)?.len(), number));
        let mut counts: Vec<(usize, i64)> =
            self.read(|db| numbers_in_use(db)?.map(|number| count(db, number)).collect())?;
        counts.sort_unstable();
        while counts.iter().map(|(loose, _)| loose).sum::<usize>() > MOST_LOOSE {
            counts.pop().map_or(Ok(()), |(_, number)| self.rebuild(number, remembered))?;
        }
        Ok(())
    }

    /// Makes the segments that an import has filled.
    pub(crate) fn index_filled(&self, remembered: &mut Remembered) -> Result<()> {
        while let Some((first, last)) =
            remembered.keys().min().copied().zip(remembered.keys().max().copied())
            && first / SEGMENT < last / SEGMENT
        {
            self.rebuild(first / SEGMENT, remembered)?;
        }
        Ok(())
    }

    /// The library is not locked during the work, so games may change meanwhile. Those stay loose.
    fn rebuild(&self, number: i64, remembered: &mut Remembered) -> Result<()> {
        let (before, sources) = self.read(|db| {
            let (rows, mut texts) = (rows(db, number)?, Texts::new(db));
            let source =
                |(id, revision, _): &Row| match remembered.remove(id).filter(|_| *revision == 1) {
                    Some(facts) => Ok(Source::Facts(facts)),
                    None => texts.of(*id).map(Source::Text),
                };
            let sources = rows.iter().map(source).collect::<Result<Vec<_>>>()?;
            Ok((rows, sources))
        })?;
        remembered.retain(|id, _| id / SEGMENT != number);
        let facts = sources.into_par_iter().map(|source| match source {
            Source::Facts(facts) => facts,
            Source::Text(text) => Summary::of_stored(&text).facts,
        });
        let games = before.par_iter().zip(facts).map(|((id, _, collection), facts)| Indexed {
            id: *id,
            collection: collection.clone(),
            facts,
        });
        let parts = Built::new(games.collect()).parts();
        self.write(|db| {
            segment::store(db, number, &parts)?;
            let ids = ids_of(number);
            db.execute(
                "DELETE FROM unindexed WHERE game BETWEEN ? AND ?",
                [ids.start(), ids.end()],
            )?;
            let now = rows(db, number)?;
            if now != before {
                let missing_from = |all: &[Row], row: &Row| all.binary_search(row).is_err();
                let changed = now
                    .iter()
                    .filter(|it| missing_from(&before, it))
                    .chain(before.iter().filter(|it| missing_from(&now, it)));
                for (id, ..) in changed {
                    db.execute("INSERT OR IGNORE INTO unindexed VALUES (?)", [id])?;
                }
            }
            Ok(())
        })
    }

    /// Has `visit` go through segments that have every game once between them.
    pub(crate) fn through_segments(
        &self,
        mut visit: impl FnMut(&Segment) -> Result<()>,
    ) -> Result<()> {
        // A library that cannot be written is searched all the same, if slowly.
        let _ = self.catch_up(&mut Remembered::new());
        self.read(|db| {
            for number in numbers_in_use(db)? {
                let (loose, mut texts) = (loose(db, number)?, Texts::new(db));
                let mut collection =
                    db.prepare_cached("SELECT collection FROM games WHERE id = ?")?;
                let mut games = Vec::new();
                for &id in &loose {
                    if let Some(collection) = collection.query_map([id], |row| row.get(0))?.next() {
                        games.push(Indexed {
                            id,
                            collection: collection?,
                            facts: Summary::of_stored(&texts.of(id)?).facts,
                        });
                    }
                }
                if segment::is_stored(db, number)? {
                    visit(&Segment::stored(db, number, &loose)?)?;
                }
                if !games.is_empty() {
                    visit(&Segment::built(db, number, Built::new(games))?)?;
                }
            }
            Ok(())
        })
    }
}

fn numbers_in_use(db: &Connection) -> Result<RangeInclusive<i64>> {
    Ok(0..=next_id(db)? / SEGMENT)
}

fn ids_of(number: i64) -> RangeInclusive<GameId> {
    number * SEGMENT..=(number + 1) * SEGMENT - 1
}

/// In order. They include games that have been deleted.
fn loose(db: &Connection, number: i64) -> Result<Vec<GameId>> {
    let query = match segment::is_stored(db, number)? {
        true => "SELECT game FROM unindexed WHERE game BETWEEN ? AND ? ORDER BY 1",
        false => "SELECT id FROM games WHERE id BETWEEN ? AND ? ORDER BY 1",
    };
    let (mut query, ids) = (db.prepare_cached(query)?, ids_of(number));
    Ok(query
        .query_map([ids.start(), ids.end()], |row| row.get(0))?
        .collect::<rusqlite::Result<_>>()?)
}

fn rows(db: &Connection, number: i64) -> Result<Vec<Row>> {
    let query = "SELECT id, revision, collection FROM games WHERE id BETWEEN ? AND ? ORDER BY id";
    let (mut query, ids) = (db.prepare_cached(query)?, ids_of(number));
    Ok(query
        .query_map(params![ids.start(), ids.end()], |row| row.try_into())?
        .collect::<rusqlite::Result<_>>()?)
}
