//! Finding games.
//!
//! Every search is a scan. The rows that it reads are small, and a game's positions are one short
//! blob, so a scan is quick, while an index of every position would slow each import and move.

use fireside_game::{GameKind, Rules, Side};
use rusqlite::types::Value;
use rusqlite::{Connection, Row, params_from_iter};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::connection::Library;
use crate::error::{Error, Result};
use crate::games::{GameId, is_played, kind_in};
use crate::summary::{KEY_SIZE, folded};

/// The first figure of a score belongs to White at chess, and to Black at draughts.
const WINNER: &str = "CASE kind || result
    WHEN 'chess1-0' THEN 'white' WHEN 'draughts0-1' THEN 'white'
    WHEN 'chess0-1' THEN 'black' WHEN 'draughts1-0' THEN 'black' END";

/// What a game must match: everything that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Search {
    /// Which game.
    pub kind: Option<GameKind>,
    /// The name of its collection.
    pub collection: Option<String>,
    /// Each is some words of either player's name, in any order. Two are the two different sides.
    pub players: Vec<String>,
    /// Some words of the opening's names, or the start of its ECO code.
    pub opening: Option<String>,
    /// As [`Search::read_result`] gives it.
    pub result: Option<&'static str>,
    /// The key of a position on the main line.
    pub position: Option<u64>,
}

/// One page of what a search found.
#[derive(Debug, Serialize, TS)]
pub struct FoundGames {
    /// How many games match, on all pages.
    pub total: usize,
    /// How many of them are of chess.
    pub chess: usize,
    /// And of draughts.
    pub draughts: usize,
    /// Those of this page.
    pub games: Vec<ListedGame>,
}

/// Games that go under one name.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
pub struct Collection {
    /// Its name.
    pub name: String,
    /// How many there are.
    pub games: u32,
}

/// A game as a list shows it. What the record does not say is empty.
#[derive(Clone, Debug, Serialize, TS)]
#[allow(missing_docs, reason = "most are the tags of the same names")]
pub struct ListedGame {
    pub id: GameId,
    #[serde(rename = "game", serialize_with = "by_id")]
    #[ts(type = "Game")]
    pub kind: GameKind,
    pub collection: String,
    /// Whether it was played here.
    pub played: bool,
    pub white: String,
    pub black: String,
    pub event: String,
    pub date: String,
    pub result: String,
    pub opening: String,
    pub plies: u32,
    /// After how many plies the position sought first stands.
    pub found_at: Option<u32>,
}

fn by_id<S: Serializer>(kind: &GameKind, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(kind.id())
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

    /// Asks for the games in which this position stands.
    pub fn seek<R: Rules>(&mut self, position: &R) {
        (self.kind, self.position) = (Some(R::KIND), Some(position.key()));
    }

    fn clauses(&self) -> (String, Vec<Value>) {
        let (mut clauses, mut values) = (vec!["true".to_string()], Vec::new());
        let by_winner = Side::BOTH.iter().any(|side| self.result == Some(side.id()));
        let result_column = if by_winner { WINNER } else { "result" };
        let exact = [
            ("kind", self.kind.map(GameKind::id)),
            ("collection", self.collection.as_deref().map(str::trim)),
            (result_column, self.result),
        ];
        for (column, wanted) in exact {
            if let Some(wanted) = wanted {
                clauses.push(format!("{column} = ?"));
                values.push(wanted.to_string().into());
            }
        }
        for pair in self.players.chunks(2) {
            let [one_way, other_way] =
                [["white_words", "black_words"], ["black_words", "white_words"]].map(|columns| {
                    let seated = columns.into_iter().zip(pair);
                    let tests: Vec<String> =
                        seated.map(|(column, name)| has_words(column, name, &mut values)).collect();
                    tests.join(" AND ")
                });
            clauses.push(format!("({one_way} OR {other_way})"));
        }
        clauses
            .extend(self.opening.iter().map(|name| has_words("opening_words", name, &mut values)));
        if let Some(key) = self.position {
            clauses.push("(SELECT instr(keys, ?) FROM positions WHERE game = id)".into());
            values.push(key.to_le_bytes().to_vec().into());
        }
        (clauses.join(" AND "), values)
    }
}

/// The test that each word of `text` begins a word in `column`.
fn has_words(column: &str, text: &str, values: &mut Vec<Value>) -> String {
    const MOST_WORDS: usize = 20;
    let before = values.len();
    values.extend(
        folded(text).split_whitespace().take(MOST_WORDS).map(|word| format!(" {word}").into()),
    );
    match values.len() - before {
        0 => "false".into(),
        words => format!("({})", vec![format!("instr({column}, ?)"); words].join(" AND ")),
    }
}

impl Library {
    /// The number and kind of each game that matches, the oldest first.
    pub fn find(&self, search: &Search) -> Result<Vec<(GameId, GameKind)>> {
        self.read(|db| find(db, search))
    }

    /// How many games match, and up to `limit` of them, the newest first, after the first `skip`.
    pub fn list(&self, search: &Search, skip: usize, limit: usize) -> Result<FoundGames> {
        self.read(|db| {
            let ids = find(db, search)?;
            let page = ids.iter().rev().skip(skip).take(limit);
            let games =
                page.map(|&(id, _)| entry(db, id, search.position)).collect::<Result<_>>()?;
            let [chess, draughts] =
                GameKind::BOTH.map(|kind| ids.iter().filter(|it| it.1 == kind).count());
            Ok(FoundGames { total: ids.len(), chess, draughts, games })
        })
    }

    /// Each collection's name, in order, and the number of its games.
    pub fn collections(&self) -> Result<Vec<Collection>> {
        self.read(|db| {
            let mut query =
                db.prepare("SELECT collection, count(*) FROM games GROUP BY 1 ORDER BY 1")?;
            let collection = |row: &Row| Ok(Collection { name: row.get(0)?, games: row.get(1)? });
            Ok(query.query_map([], collection)?.collect::<rusqlite::Result<_>>()?)
        })
    }
}

fn find(db: &Connection, search: &Search) -> Result<Vec<(GameId, GameKind)>> {
    let (clauses, values) = search.clauses();
    let mut query =
        db.prepare(&format!("SELECT id, kind FROM games WHERE {clauses} ORDER BY id"))?;
    Ok(query
        .query_map(params_from_iter(values), |row| Ok((row.get(0)?, kind_in(row)?)))?
        .collect::<rusqlite::Result<_>>()?)
}

fn entry(db: &Connection, id: GameId, position: Option<u64>) -> Result<ListedGame> {
    let query = "SELECT games.*, instr(keys, ?) AS byte FROM games JOIN positions ON game = id WHERE id = ?";
    let values = (position.map(u64::to_le_bytes), id);
    Ok(db.prepare_cached(query)?.query_row(values, |row| {
        Ok(ListedGame {
            id,
            kind: kind_in(row)?,
            collection: row.get("collection")?,
            played: is_played(row)?,
            white: row.get("white")?,
            black: row.get("black")?,
            event: row.get("event")?,
            date: row.get("date")?,
            result: row.get("result")?,
            opening: row.get("opening")?,
            plies: row.get("plies")?,
            found_at: row.get::<_, Option<u32>>("byte")?.map(|byte| byte / KEY_SIZE),
        })
    })?)
}
