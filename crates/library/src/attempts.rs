//! What the user has done at puzzles: the tries, the rating that follows from them, and what is due.

use std::collections::HashSet;

use fireside_game::GameKind;
use fireside_tutor::puzzle::{Puzzle, Rating};
use fireside_tutor::{Mark, Recall, Theme};
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, params};

use crate::connection::Library;
use crate::error::Result;
use crate::game_rows::kind_in;

/// The first try at a puzzle, or the first since it came back.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Of which game.
    pub kind: GameKind,
    /// In seconds since 1970.
    pub at: i64,
    /// How it went.
    pub recall: Recall,
    /// The puzzle's.
    pub themes: Vec<Theme>,
    /// The solver's afterwards, if it counted towards that.
    pub rating: Option<Rating>,
}

/// A puzzle that is to come back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Due {
    /// Its id.
    pub puzzle: String,
    /// Of which game.
    pub kind: GameKind,
    /// When.
    pub at: i64,
}

impl Library {
    /// Keeps how a try went. Only the very first at a puzzle can be rated, and then this gives the
    /// rating before and after.
    pub fn record_attempt(
        &self,
        puzzle: &Puzzle,
        recall: Recall,
        may_be_rated: bool,
        now: i64,
    ) -> Result<Option<[Rating; 2]>> {
        self.write(|db| {
            let mark = mark_of(db, &puzzle.id)?;
            set_mark(db, &puzzle.id, puzzle.game, mark.unwrap_or_default().after(recall, now))?;
            if mark.is_some_and(|mark| !mark.is_due(now)) {
                return Ok(None);
            }
            let before = Some(rating(db, puzzle.game)?).filter(|_| may_be_rated && mark.is_none());
            let after = before.map(|before| before.after(puzzle.rating, recall));
            let figures = after.map(|it| [it.value, it.deviation, it.volatility]);
            let [value, deviation, volatility] = [0, 1, 2].map(|at| figures.map(|all| all[at]));
            let (kind, themes) = (puzzle.game.id(), Theme::spelt(&puzzle.themes));
            let row =
                params![puzzle.id, kind, now, recall.id(), themes, value, deviation, volatility];
            db.execute("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
            Ok(before.zip(after).map(Into::into))
        })
    }

    /// Every attempt, the earliest first.
    pub fn attempts(&self) -> Result<Vec<Attempt>> {
        let attempt = |row: &Row| {
            let (kind, recall) = (kind_in(row)?, row.get_ref("recall")?.as_str()?);
            Ok(Attempt {
                kind,
                at: row.get("at")?,
                recall: Recall::ALL
                    .into_iter()
                    .find(|it| it.id() == recall)
                    .ok_or(FromSqlError::InvalidType)?,
                themes: Theme::among(kind, row.get_ref("themes")?.as_str()?.split(' ')),
                rating: rating_in(row)?,
            })
        };
        self.all_rows("SELECT * FROM attempts ORDER BY number", [], attempt)
    }

    /// The puzzles that are to come back, the soonest first.
    pub fn due_puzzles(&self) -> Result<Vec<Due>> {
        let due = |row: &Row| {
            Ok(Due { puzzle: row.get("puzzle")?, kind: kind_in(row)?, at: row.get("due")? })
        };
        self.all_rows("SELECT * FROM marks WHERE due IS NOT NULL ORDER BY due", [], due)
    }

    /// The ids of the positions that have been tried as puzzles, or met as mistakes.
    pub fn met_puzzles(&self) -> Result<HashSet<String>> {
        self.all_rows("SELECT puzzle FROM marks", [], |row| row.get(0))
    }

    /// The most that have been solved in one run against the clock, if there has been one.
    pub fn best_run(&self, kind: GameKind) -> Result<Option<u32>> {
        let query = "SELECT max(solved) FROM runs WHERE kind = ?";
        self.read(|db| Ok(db.query_row(query, [kind.id()], |row| row.get(0))?))
    }

    /// Keeps the score of a run.
    pub fn record_run(&self, kind: GameKind, solved: u32, now: i64) -> Result<()> {
        let row = params![kind.id(), now, solved];
        self.write(|db| Ok(db.execute("INSERT INTO runs VALUES (?, ?, ?)", row).map(drop)?))
    }
}

pub(crate) fn mark_of(db: &Connection, puzzle: &str) -> Result<Option<Mark>> {
    let read = |row: &Row| {
        Ok(serde_json::from_str(row.get_ref(0)?.as_str()?)
            .map_err(|why| FromSqlError::Other(why.into()))?)
    };
    Ok(db.query_row("SELECT json FROM marks WHERE puzzle = ?", [puzzle], read).optional()?)
}

pub(crate) fn set_mark(db: &Connection, puzzle: &str, kind: GameKind, mark: Mark) -> Result<()> {
    let row =
        params![puzzle, kind.id(), mark.due(), serde_json::to_string(&mark).expect("plain data")];
    Ok(db.execute("REPLACE INTO marks VALUES (?, ?, ?, ?)", row).map(drop)?)
}

fn rating(db: &Connection, kind: GameKind) -> Result<Rating> {
    let query =
        "SELECT * FROM attempts WHERE kind = ? AND rating NOT NULL ORDER BY number DESC LIMIT 1";
    Ok(db.query_row(query, [kind.id()], rating_in).optional()?.flatten().unwrap_or_default())
}

fn rating_in(row: &Row) -> rusqlite::Result<Option<Rating>> {
    let whole = |value| {
        Ok(Rating { value, deviation: row.get("deviation")?, volatility: row.get("volatility")? })
    };
    row.get::<_, Option<f64>>("rating")?.map(whole).transpose()
}
