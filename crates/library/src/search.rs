//! What a game must match, and trying that on the index.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fireside_game::{GameKind, Outcome, Rules, words};

use crate::eco;
use crate::error::{Error, Result};
use crate::folding::folded;
use crate::game_id::GameId;
use crate::index::{Dictionary, Part, Segment, Standing, day_of, numbers};
use crate::material::Material;

const MOST_WORDS: usize = 20;

/// What a game must match: everything that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Which game.
    pub kind: Option<GameKind>,
    /// The name of its collection.
    pub collection: Option<String>,
    /// Each is some words of either player's name, in any order. Two are the two different sides.
    pub players: Vec<String>,
    /// The same of White's name, and of Black's.
    pub sides: [Option<String>; 2],
    /// Some words of the opening's names, the start of its ECO code, or a range of codes.
    pub opening: Option<String>,
    /// As [`Search::read_result`] gives it.
    pub result: Option<&'static str>,
    /// As [`Search::read_dates`] gives them.
    pub dates: Option<RangeInclusive<u32>>,
    /// What both players are rated.
    pub ratings: Option<RangeInclusive<u16>>,
    /// The keys of positions on the main line. It is the first that a game is said to go on from.
    pub positions: Vec<u64>,
    /// The men that are on the board at some point of the main line.
    pub material: Option<Material>,
    /// Whether it must have come from a book.
    pub of_books: bool,
}

/// A game that matches.
#[derive(Clone, Copy)]
pub(crate) struct Hit {
    pub id: GameId,
    pub standing: Standing,
    /// How it went on from the position sought.
    pub next: u32,
}

impl Search {
    /// Reads a result: a score, `*`, or the side that won.
    pub fn read_result(text: &str) -> Result<&'static str> {
        Ok(match text.trim().to_lowercase().as_str() {
            "1-0" => "1-0",
            "0-1" => "0-1",
            "1/2-1/2" | "1/2" | "½-½" | "draw" => "1/2-1/2",
            "*" | "unfinished" => "*",
            "white" => "white",
            "black" => "black",
            _ => {
                let results = "1-0, 0-1, 1/2-1/2 or *; or white, black, draw or unfinished";
                return Err(Error::Refused(format!("a result is {results}")));
            }
        })
    }

    /// Reads the first and the last date that a game may have: `1851`, `1851.06` or `1851.06.21`.
    pub fn read_dates(
        since: Option<&str>,
        until: Option<&str>,
    ) -> Result<Option<RangeInclusive<u32>>> {
        let read = |text: &str| {
            let (day, parts) = (day_of(text), text.split(['.', '-', '/']).count());
            let known =
                [day > 0, day % 10_000 > 0, day % 100 > 0].into_iter().filter(|&it| it).count();
            let text = words::excerpt(text);
            let refusal = || {
                Error::Refused(format!(
                    "a date is written 1851, 1851.06 or 1851.06.21, not \"{text}\""
                ))
            };
            Some(day).filter(|_| known == parts).ok_or_else(refusal)
        };
        let (first, last) = (since.map(read).transpose()?, until.map(read).transpose()?);
        Ok(first.or(last).map(|_| first.unwrap_or(1)..=last.map_or(u32::MAX, last_day)))
    }

    /// Reads the least rating, or the least and the greatest: `2400`, `1500-1800` or `-1200`.
    pub fn read_ratings(text: &str) -> Result<RangeInclusive<u16>> {
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text.trim_end_matches('+'), ""));
        let read = |text: &str, or| {
            if text.trim().is_empty() { Some(or) } else { text.trim().parse().ok() }
        };
        let range =
            read(least, 1).zip(read(most, u16::MAX)).map(|(least, most)| least.max(1)..=most);
        range.filter(|range| !range.is_empty()).ok_or_else(|| {
            Error::Refused(format!(
                "a rating is written 2400, 1500-1800 or -1200, not \"{}\"",
                words::excerpt(text)
            ))
        })
    }

    /// Asks for the games in which this position stands, and how they went on from it.
    pub fn seek<R: Rules>(&mut self, position: &R) {
        self.kind = Some(R::KIND);
        self.positions.insert(0, position.key());
    }

    /// Adds the games of `segment` that match, given those that are `of_books`.
    pub(crate) fn try_on(
        &self,
        segment: &Segment,
        of_books: &HashSet<GameId>,
        hits: &mut Vec<Hit>,
    ) -> Result<()> {
        let mut keys = self.positions.iter().copied().chain(self.material.map(Material::key));
        let mut rows = Rows { segment, rows: segment.rows(keys.next())? };
        for key in keys {
            let having: HashSet<usize> =
                segment.rows(Some(key))?.into_iter().map(|(row, _)| row).collect();
            rows.keep(|row| having.contains(&row));
        }
        if self.kind.is_some() || self.result.is_some() {
            rows.keep(|row| self.fits(segment.standing(row)));
        }
        if self.of_books {
            rows.keep(|row| of_books.contains(&segment.id(row)));
        }
        self.try_names(&mut rows)?;
        if let Some((dates, column)) = rows.column(&self.dates, Part::Dates)? {
            // A game of which only the year is known may be of any day in it.
            let may_be_within =
                |day| day > 0 && day <= *dates.end() && last_day(day) >= *dates.start();
            rows.keep(|row| may_be_within(numbers::<4>(&column)(row)));
        }
        if let Some((ratings, column)) = rows.column(&self.ratings, Part::Ratings)? {
            rows.keep(|row| {
                [0, 1]
                    .iter()
                    .all(|side| ratings.contains(&(numbers::<2>(&column)(2 * row + side) as u16)))
            });
        }
        let hit = |(row, next)| Hit { id: segment.id(row), standing: segment.standing(row), next };
        hits.extend(rows.rows.into_iter().map(hit));
        Ok(())
    }

    fn fits(&self, standing: Standing) -> bool {
        let (kind, outcome) = (standing.kind(), standing.outcome());
        let is_result = |wanted: &str| {
            wanted == outcome.map_or("*", |outcome| outcome.score(kind))
                || matches!(outcome, Some(Outcome::Win(side)) if side.id() == wanted)
        };
        self.kind.is_none_or(|wanted| wanted == kind) && self.result.is_none_or(is_result)
    }

    fn try_names(&self, rows: &mut Rows) -> Result<()> {
        if let Some((name, column)) = rows.column(&self.collection, Part::Collections)? {
            rows.keep(
                Dictionary::read(&column).such_that(|it| it.eq_ignore_ascii_case(name.trim())),
            );
        }
        if let Some((name, column)) = rows.column(&self.opening, Part::Openings)? {
            let column = Dictionary::read(&column);
            match eco::range(name) {
                Some(codes) => rows.keep(column.such_that(|names| eco::is_among(names, &codes))),
                None => rows.keep(column.having(&beginnings(name))),
            }
        }
        let anybody = self.players.iter().chain(self.sides.iter().flatten()).next();
        let Some((_, column)) = rows.column(&anybody, Part::Players)? else { return Ok(()) };
        let is_called = |name: &String| Dictionary::read(&column).having(&beginnings(name));
        for pair in self.players.chunks(2) {
            let tests: Vec<_> = pair.iter().map(is_called).collect();
            let sit_so = |row: usize, first: usize| {
                tests.iter().zip([first, 1 - first]).all(|(is, side)| is(2 * row + side))
            };
            rows.keep(|row| sit_so(row, 0) || sit_so(row, 1));
        }
        for (side, is) in self
            .sides
            .iter()
            .enumerate()
            .filter_map(|(side, name)| Some((side, is_called(name.as_ref()?))))
        {
            rows.keep(|row| is(2 * row + side));
        }
        Ok(())
    }
}

/// The games of a segment that have matched so far.
struct Rows<'a> {
    segment: &'a Segment<'a>,
    rows: Vec<(usize, u32)>,
}

impl Rows<'_> {
    fn keep(&mut self, fits: impl Fn(usize) -> bool) {
        self.rows.retain(|&(row, _)| fits(row));
    }

    /// What is `wanted` and the part to look for it in, unless there is no need to look.
    fn column<'w, T>(&self, wanted: &'w Option<T>, part: Part) -> Result<Option<(&'w T, Vec<u8>)>> {
        let wanted = wanted.as_ref().filter(|_| !self.rows.is_empty());
        wanted.map(|wanted| Ok((wanted, self.segment.part(part)?))).transpose()
    }
}

/// Each word of `text`, as it would begin a word of a folded name.
fn beginnings(text: &str) -> Vec<String> {
    folded(text).split_whitespace().take(MOST_WORDS).map(|word| format!(" {word}")).collect()
}

/// The last day of a year or a month that is given without one.
fn last_day(day: u32) -> u32 {
    match (day % 10_000, day % 100) {
        (0, _) => day + 1231,
        (_, 0) => day + 31,
        _ => day,
    }
}
