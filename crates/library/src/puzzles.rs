//! Puzzles that were imported, or made from the user's mistakes.

use fireside_game::{GameKind, words};
use fireside_tutor::puzzle::Puzzle;
use fireside_tutor::{Mark, Theme};
use rusqlite::{Connection, OptionalExtension, Row, named_params, params};
use serde::Serialize;
use ts_rs::TS;

use crate::attempts::{mark_of, set_mark};
use crate::connection::Library;
use crate::error::{Error, Result};
use crate::game_rows::kind_in;
use crate::games::collection_name;

/// A puzzle of the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptPuzzle {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Whether it is from one of the user's games, and was not imported.
    pub is_mistake: bool,
}

/// What a puzzle must match.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleSearch<'a> {
    /// Which game.
    pub kind: GameKind,
    /// Whether the user's mistakes are wanted, or else imported puzzles.
    pub mistakes: bool,
    /// One of its themes.
    pub theme: Option<Theme>,
    /// The name under which it was imported.
    pub collection: Option<&'a str>,
    /// Whether it must never have been tried.
    pub untried: bool,
}

/// The puzzles of one game that were imported under one name.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct PuzzleCollection {
    /// Its name.
    pub name: String,
    /// How many there are.
    pub puzzles: u32,
}

impl Library {
    /// Keeps those that it does not have already, and says how many that was.
    pub fn add_puzzles(&self, collection: &str, puzzles: &[Puzzle]) -> Result<usize> {
        let collection = collection_name(collection)?;
        self.write(|db| puzzles.iter().map(|it| insert(db, "IGNORE", Some(&collection), it)).sum())
    }

    /// Notes that the user went wrong in the positions with these ids, and keeps the puzzles that some
    /// of them make, to be practised from `now`. A position that has been noted before is passed over.
    pub fn add_mistakes(
        &self,
        kind: GameKind,
        mistakes: &[(String, Option<Puzzle>)],
        now: i64,
    ) -> Result<usize> {
        let add = |db: &Connection, (id, puzzle): &(String, Option<Puzzle>)| {
            if mark_of(db, id)?.is_some() {
                return Ok(0);
            }
            set_mark(
                db,
                id,
                kind,
                if puzzle.is_some() { Mark::due_from(now) } else { Mark::default() },
            )?;
            puzzle.as_ref().map_or(Ok(0), |puzzle| insert(db, "REPLACE", None, puzzle))
        };
        self.write(|db| mistakes.iter().map(|mistake| add(db, mistake)).sum())
    }

    /// The one with that id.
    pub fn puzzle(&self, id: &str) -> Result<Option<KeptPuzzle>> {
        let query = "SELECT * FROM puzzles WHERE id = ?";
        self.read(|db| Ok(db.prepare_cached(query)?.query_row([id], kept).optional()?))
    }

    /// Those that match, in the order in which they came, up to the `most` that are wanted.
    pub fn first_puzzles(&self, search: &PuzzleSearch, most: usize) -> Result<Vec<Puzzle>> {
        self.read(|db| find(db, search, "AND :rating = 0 ORDER BY number", 0, most))
    }

    /// Up to so many that match on each side of a rating, the nearest to it.
    pub fn puzzles_near(
        &self,
        search: &PuzzleSearch,
        rating: u16,
        most: usize,
    ) -> Result<Vec<Puzzle>> {
        let sides =
            ["AND rating >= :rating ORDER BY rating", "AND rating < :rating ORDER BY rating DESC"];
        let found = |db: &Connection| sides.map(|side| find(db, search, side, rating, most));
        self.read(|db| Ok(found(db).into_iter().collect::<Result<Vec<_>>>()?.concat()))
    }

    /// The collections of one game in the order of their names, and how many mistakes it has.
    pub fn puzzle_collections(&self, kind: GameKind) -> Result<(Vec<PuzzleCollection>, u32)> {
        self.read(|db| {
            let query = "SELECT collection, count(*) FROM puzzles INDEXED BY puzzles_by_collection
                         WHERE kind = ? GROUP BY collection";
            let (mut query, mut collections, mut mistakes) = (db.prepare(query)?, Vec::new(), 0);
            for row in query.query_map([kind.id()], |row| row.try_into())? {
                match row? {
                    (Some(name), puzzles) => collections.push(PuzzleCollection { name, puzzles }),
                    (None, puzzles) => mistakes = puzzles,
                }
            }
            Ok((collections, mistakes))
        })
    }

    /// Removes one puzzle. A mistake does not come back when its game is reviewed again.
    pub fn remove_puzzle(&self, id: &str) -> Result<usize> {
        self.remove_puzzles_where("id", id, "such puzzle".into())
    }

    /// Removes all that were imported under that name.
    pub fn remove_puzzles(&self, collection: &str) -> Result<usize> {
        let what = format!("collection of puzzles called \"{}\"", words::excerpt(collection));
        self.remove_puzzles_where("collection", collection, what)
    }

    fn remove_puzzles_where(&self, column: &str, value: &str, what: String) -> Result<usize> {
        self.write(|db| {
            let those = format!("FROM puzzles WHERE {column} = ?");
            let retire = "UPDATE marks SET due = NULL, json = json_remove(json, '$.due')";
            db.execute(&format!("{retire} WHERE puzzle IN (SELECT id {those})"), [value])?;
            Some(db.execute(&format!("DELETE {those}"), [value])?)
                .filter(|&n| n > 0)
                .ok_or(Error::Missing(what))
        })
    }
}

fn insert(
    db: &Connection,
    if_there: &str,
    collection: Option<&str>,
    puzzle: &Puzzle,
) -> Result<usize> {
    let Puzzle { id, game, fen, solution, also, last, themes, rating, source } = puzzle;
    let [solution, also, last] = [solution, also, last].map(|words| words.join(" "));
    let row = params![
        id,
        game.id(),
        collection,
        rating,
        Theme::spelt(themes),
        solution,
        also,
        last,
        fen,
        source
    ];
    let query =
        format!("INSERT OR {if_there} INTO puzzles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    Ok(db.prepare_cached(&query)?.execute(row)?)
}

fn find(
    db: &Connection,
    search: &PuzzleSearch,
    order: &str,
    rating: u16,
    most: usize,
) -> Result<Vec<Puzzle>> {
    let PuzzleSearch { kind, mistakes, theme, collection, untried } = search;
    let of_the_collection =
        if collection.is_some() { "collection = :collection" } else { ":collection IS NULL" };
    let mut query = db.prepare_cached(&format!(
        "SELECT * FROM puzzles
         WHERE kind = :kind AND (collection IS NULL) = :mistakes AND {of_the_collection}
           AND (:theme IS NULL OR instr(' ' || themes || ' ', ' ' || :theme || ' '))
           AND NOT (:untried AND id IN (SELECT puzzle FROM marks))
           {order} LIMIT :most"
    ))?;
    let values = named_params! {
        ":kind": kind.id(),
        ":mistakes": mistakes,
        ":collection": collection,
        ":theme": theme.map(Theme::id),
        ":untried": untried,
        ":rating": rating,
        ":most": i64::try_from(most).unwrap_or(i64::MAX),
    };
    let rows = query.query_map(values, |row| Ok(kept(row)?.puzzle))?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

fn kept(row: &Row) -> rusqlite::Result<KeptPuzzle> {
    let words = |column| -> rusqlite::Result<Vec<String>> {
        Ok(row.get_ref(column)?.as_str()?.split_whitespace().map(String::from).collect())
    };
    let game = kind_in(row)?;
    let puzzle = Puzzle {
        id: row.get("id")?,
        game,
        fen: row.get("fen")?,
        solution: words("solution")?,
        also: words("also")?,
        last: words("last")?,
        themes: Theme::among(game, row.get_ref("themes")?.as_str()?.split(' ')),
        rating: row.get("rating")?,
        source: row.get("source")?,
    };
    Ok(KeptPuzzle { puzzle, is_mistake: row.get::<_, Option<String>>("collection")?.is_none() })
}
