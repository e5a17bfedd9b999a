//! The index of one run of games. It is in parts, so that a search reads only those that it needs.
//! A game's *row* is its place among the segment's games.

use fireside_game::{GameKind, Outcome, Side, words};
use rayon::prelude::*;
use rusqlite::{Connection, OptionalExtension, params};

use super::SEGMENT;
use super::columns::{Dictionary, numbers};
use super::postings::{self, ENDED, Found, Posting, SLICES, next_of};
use crate::error::Result;
use crate::folding::folded;
use crate::game_id::GameId;
use crate::summary::{Facts, Summary};
use crate::texts::{Texts, damage};

/// Raised whenever a segment would be made otherwise, as when the names of the openings change.
const VERSION: u8 = 1;
/// Room for the parts of one segment among the ids of `index_parts`.
const PARTS: i64 = 512;

#[derive(Clone, Copy)]
pub enum Part {
    /// The version.
    Head,
    /// The last two bytes of each game's number.
    Ids,
    /// A [`Standing`] for each game.
    Standings,
    /// A [`Dictionary`] of each game's White and then its Black, folded.
    Players,
    Openings,
    Collections,
    /// Four bytes for each game, as [`day_of`] gives them.
    Dates,
    /// Two bytes for each player.
    Ratings,
}

const COLUMNS: [Part; 8] = {
    use Part::*;
    [Head, Ids, Standings, Players, Openings, Collections, Dates, Ratings]
};

/// Which game it is, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing(u8);

impl Standing {
    const OUTCOMES: [Option<Outcome>; 4] = [
        None,
        Some(Outcome::Win(Side::White)),
        Some(Outcome::Draw),
        Some(Outcome::Win(Side::Black)),
    ];

    fn of(facts: &Facts) -> Standing {
        let outcome = Standing::OUTCOMES.iter().position(|&it| it == facts.outcome).unwrap_or(0);
        Standing(2 * outcome as u8 + facts.kind as u8)
    }

    pub fn kind(self) -> GameKind {
        GameKind::BOTH[usize::from(self.0 % 2)]
    }

    pub fn outcome(self) -> Option<Outcome> {
        Standing::OUTCOMES[usize::from(self.0 / 2 % 4)]
    }
}

/// `2024.03` as 20240300, in any of the usual spellings with the year first. It is 0 without a year.
pub fn day_of(date: &str) -> u32 {
    let mut parts = date.trim().split(['.', '-', '/']).map(|part| part.parse().unwrap_or(0));
    let [year, month, day] = [(); 3].map(|()| parts.next().unwrap_or(0));
    let (month, day) =
        if (1..=12).contains(&month) { (month, if day <= 31 { day } else { 0 }) } else { (0, 0) };
    if (1000..=9999).contains(&year) { year * 10_000 + month * 100 + day } else { 0 }
}

/// A game that is to be indexed.
pub struct Indexed {
    pub id: GameId,
    pub collection: String,
    pub facts: Facts,
}

/// A segment's games in memory, in the order of their numbers.
pub struct Built(Vec<Indexed>);

impl Built {
    pub fn new(games: Vec<Indexed>) -> Built {
        Built(games)
    }

    /// Every part, in the order of their ids.
    pub fn parts(&self) -> Vec<Vec<u8>> {
        let keys: usize =
            self.0.iter().map(|game| game.facts.keys.len() + game.facts.materials.len()).sum();
        let mut slices: Vec<Vec<Posting>> =
            (0..SLICES).map(|_| Vec::with_capacity(keys / SLICES)).collect();
        for (row, Indexed { facts, .. }) in (0..).zip(&self.0) {
            postings::post(&mut slices, row, &facts.keys, &facts.materials);
        }
        let slice = |postings: Vec<Posting>| {
            if postings.is_empty() { Vec::new() } else { postings::write(postings) }
        };
        COLUMNS
            .into_par_iter()
            .map(|part| self.column(part))
            .chain(slices.into_par_iter().map(slice))
            .collect()
    }

    fn column(&self, part: Part) -> Vec<u8> {
        let (games, facts) = (self.0.iter(), self.0.iter().map(|game| &game.facts));
        match part {
            Part::Head => vec![VERSION],
            Part::Ids => {
                games.flat_map(|game| ((game.id % SEGMENT) as u16).to_le_bytes()).collect()
            }
            Part::Standings => facts.map(|it| Standing::of(it).0).collect(),
            Part::Players => {
                Dictionary::write(facts.flat_map(|it| &it.players).map(String::as_str), folded)
            }
            Part::Openings => Dictionary::write(facts.map(|it| it.opening.as_str()), folded),
            Part::Collections => {
                Dictionary::write(games.map(|it| it.collection.as_str()), words::printable)
            }
            Part::Dates => facts.flat_map(|it| day_of(&it.date).to_le_bytes()).collect(),
            Part::Ratings => facts.flat_map(|it| it.ratings).flat_map(u16::to_le_bytes).collect(),
        }
    }
}

/// A segment that is being searched.
pub struct Segment<'a> {
    db: &'a Connection,
    number: i64,
    /// Unless it is stored.
    built: Option<Built>,
    /// The games that it is out of date for.
    loose: &'a [GameId],
    ids: Vec<u8>,
    standings: Vec<u8>,
}

impl<'a> Segment<'a> {
    pub(super) fn stored(db: &'a Connection, number: i64, loose: &'a [GameId]) -> Result<Self> {
        Segment { db, number, built: None, loose, ids: Vec::new(), standings: Vec::new() }.opened()
    }

    pub(super) fn built(db: &'a Connection, number: i64, built: Built) -> Result<Self> {
        Segment {
            db,
            number,
            built: Some(built),
            loose: &[],
            ids: Vec::new(),
            standings: Vec::new(),
        }
        .opened()
    }

    fn opened(self) -> Result<Self> {
        Ok(Segment { ids: self.part(Part::Ids)?, standings: self.part(Part::Standings)?, ..self })
    }

    pub fn part(&self, part: Part) -> Result<Vec<u8>> {
        self.built.as_ref().map_or_else(
            || load(self.db, self.number, part as usize),
            |built| Ok(built.column(part)),
        )
    }

    pub fn id(&self, row: usize) -> GameId {
        self.number * SEGMENT + GameId::from(numbers::<2>(&self.ids)(row))
    }

    pub fn standing(&self, row: usize) -> Standing {
        Standing(numbers::<1>(&self.standings)(row) as u8)
    }

    /// The row of each of its games that is up to date; or of those that have the `key`, with how each
    /// first went on from there.
    pub fn rows(&self, key: Option<u64>) -> Result<Vec<(usize, u32)>> {
        let mut rows: Vec<(usize, u32)> = match (key, &self.built) {
            (None, _) => (0..self.standings.len()).map(|row| (row, ENDED)).collect(),
            (Some(key), Some(Built(games))) => games
                .iter()
                .enumerate()
                .filter_map(|(row, game)| Some((row, going_on(&game.facts, key)?)))
                .collect(),
            (Some(key), None) => self.look_up(key)?,
        };
        if !self.loose.is_empty() {
            rows.retain(|&(row, _)| self.is_current(row));
        }
        Ok(rows)
    }

    fn is_current(&self, row: usize) -> bool {
        self.loose.binary_search(&self.id(row)).is_err()
    }

    fn look_up(&self, key: u64) -> Result<Vec<(usize, u32)>> {
        let slice = load(self.db, self.number, COLUMNS.len() + postings::slice_of(key))?;
        let Found { sure, likely } =
            postings::find(&slice, key).ok_or_else(|| damage("its index is cut short".into()))?;
        let (mut rows, mut texts) = (
            Vec::from_iter(sure.into_iter().map(|(row, next)| (row.into(), next))),
            Texts::new(self.db),
        );
        for row in likely.into_iter().map(usize::from).filter(|&row| self.is_current(row)) {
            let facts = Summary::of_stored(&texts.of(self.id(row))?).facts;
            rows.extend(going_on(&facts, key).map(|next| (row, next)));
        }
        Ok(rows)
    }
}

/// How a game went on when it first had the `key`, if it ever did.
fn going_on(facts: &Facts, key: u64) -> Option<u32> {
    match facts.keys.iter().position(|&known| known == key) {
        Some(ply) => Some(facts.keys.get(ply + 1).map_or(ENDED, |&next| next_of(next))),
        None => facts.materials.contains(&key).then_some(ENDED),
    }
}

/// A part that is empty is not stored.
fn load(db: &Connection, number: i64, part: usize) -> Result<Vec<u8>> {
    let mut query = db.prepare_cached("SELECT bytes FROM index_parts WHERE id = ?")?;
    Ok(query
        .query_row([number * PARTS + part as i64], |row| row.get(0))
        .optional()?
        .unwrap_or_default())
}

pub(super) fn is_stored(db: &Connection, number: i64) -> Result<bool> {
    Ok(load(db, number, Part::Head as usize)? == [VERSION])
}

pub(super) fn store(db: &Connection, number: i64, parts: &[Vec<u8>]) -> Result<()> {
    let first = number * PARTS;
    db.execute("DELETE FROM index_parts WHERE id >= ? AND id < ?", [first, first + PARTS])?;
    let mut insert = db.prepare_cached("INSERT INTO index_parts VALUES (?, ?)")?;
    for (id, bytes) in (first..).zip(parts).filter(|(_, bytes)| !bytes.is_empty()) {
        insert.execute(params![id, bytes])?;
    }
    Ok(())
}
