//! The games that a search finds: counted, listed, or sorted by how they went on.

use std::collections::{BTreeMap, HashMap, HashSet};

use fireside_game::{GameKind, Outcome, Rules, Side};
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::book_games::{PrintedAt, places_in_books};
use crate::connection::Library;
use crate::error::Result;
use crate::game_id::GameId;
use crate::game_rows::{StoredGame, fetch_with};
use crate::index::{Dictionary, Part, next_of};
use crate::search::{Hit, Search};
use crate::summary::Summary;
use crate::texts::Texts;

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
    /// Where it is printed, if it came from a book that is on the shelf.
    pub book: Option<PrintedAt>,
}

fn by_id<S: Serializer>(kind: &GameKind, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.serialize_str(kind.id())
}

/// How some games ended. Those that are unfinished are only among the `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[allow(missing_docs, reason = "they are counts of games")]
pub struct Results {
    pub games: u32,
    pub white: u32,
    pub draws: u32,
    pub black: u32,
}

impl Results {
    fn add(&mut self, outcome: Option<Outcome>) {
        self.games += 1;
        self.white += u32::from(outcome == Some(Outcome::Win(Side::White)));
        self.draws += u32::from(outcome == Some(Outcome::Draw));
        self.black += u32::from(outcome == Some(Outcome::Win(Side::Black)));
    }
}

/// What has been played in a position.
pub struct Explored<R: Rules> {
    /// The commonest first. A game counts by the move that it played when the position first stood.
    pub moves: Vec<(R::Move, Results)>,
    /// The games that have it, even if they end there.
    pub found: FoundGames,
}

impl Library {
    /// The number and kind of each game that matches, the oldest first.
    pub fn find(&self, search: &Search) -> Result<Vec<(GameId, GameKind)>> {
        let mut games: Vec<_> =
            self.hits(search)?.into_iter().map(|hit| (hit.id, hit.standing.kind())).collect();
        games.sort_unstable_by_key(|&(id, _)| id);
        Ok(games)
    }

    /// How many games match, and up to `limit` of them, the newest first, after the first `skip`.
    pub fn list(&self, search: &Search, skip: usize, limit: usize) -> Result<FoundGames> {
        self.page_of(self.hits(search)?, search, skip, limit)
    }

    /// The moves played in `position` in the games that match, and up to `limit` of those games.
    pub fn explore<R: Rules>(
        &self,
        position: &R,
        mut search: Search,
        limit: usize,
    ) -> Result<Explored<R>> {
        search.seek(position);
        let (hits, mut results) = (self.hits(&search)?, HashMap::<u32, Results>::new());
        for alike in hits.chunk_by(|one, other| one.next == other.next) {
            let results = results.entry(alike[0].next).or_default();
            alike.iter().for_each(|hit| results.add(hit.standing.outcome()));
        }
        let moves = position.legal_moves().into_iter().chain(position.null_move());
        let mut moves: Vec<_> = moves
            .filter_map(|mv| Some((mv, results.remove(&next_of(position.play(mv).key()))?)))
            .collect();
        moves.sort_by_cached_key(|&(mv, results)| (u32::MAX - results.games, position.move_id(mv)));
        Ok(Explored { moves, found: self.page_of(hits, &search, 0, limit)? })
    }

    /// Each collection's name, in order, and the number of its games.
    pub fn collections(&self) -> Result<Vec<Collection>> {
        let mut all = BTreeMap::new();
        self.through_segments(|segment| {
            let (column, rows) = (segment.part(Part::Collections)?, segment.rows(None)?);
            let column = Dictionary::read(&column);
            let names: Vec<&str> = column.names().collect();
            for run in rows.chunk_by(|one, other| column.line_of(one.0) == column.line_of(other.0))
            {
                let name = names.get(column.line_of(run[0].0)).copied().unwrap_or_default();
                let empty = || Collection { name: name.into(), games: 0 };
                all.entry(name.to_ascii_lowercase()).or_insert_with(empty).games +=
                    run.len() as u32;
            }
            Ok(())
        })?;
        Ok(all.into_values().collect())
    }

    fn hits(&self, search: &Search) -> Result<Vec<Hit>> {
        let (mut hits, mut of_books) = (Vec::new(), HashSet::new());
        if search.of_books {
            of_books.extend(self.read(places_in_books)?.into_keys());
        }
        self.through_segments(|segment| search.try_on(segment, &of_books, &mut hits))?;
        Ok(hits)
    }

    fn page_of(
        &self,
        mut hits: Vec<Hit>,
        search: &Search,
        skip: usize,
        limit: usize,
    ) -> Result<FoundGames> {
        let (total, chess) =
            (hits.len(), hits.iter().filter(|hit| hit.standing.kind() == GameKind::Chess).count());
        let (wanted, newest_first) = (skip.saturating_add(limit), |hit: &Hit| -hit.id);
        if wanted < total {
            hits.select_nth_unstable_by_key(wanted, newest_first);
            hits.truncate(wanted);
        }
        hits.sort_unstable_by_key(newest_first);
        let games = self.read(|db| {
            let (mut texts, places, mut games) = (Texts::new(db), places_in_books(db)?, Vec::new());
            for Hit { id, .. } in hits.iter().skip(skip) {
                let game = fetch_with(db, &mut texts, "id = ?", &[id])?;
                games.extend(
                    game.map(|game| {
                        ListedGame::of(game, search, places.get(id).copied().flatten())
                    }),
                );
            }
            Ok(games)
        })?;
        Ok(FoundGames { total, chess, draughts: total - chess, games })
    }
}

impl ListedGame {
    fn of(game: StoredGame, search: &Search, book: Option<PrintedAt>) -> ListedGame {
        let Summary { event, facts, .. } = Summary::of_stored(&game.text);
        let found_at = facts.keys.iter().position(|key| search.positions.first() == Some(key));
        let (result, plies, [white, black]) = (facts.score().into(), facts.plies(), facts.players);
        ListedGame {
            id: game.saved.id,
            kind: game.kind,
            collection: game.collection,
            played: game.played,
            white,
            black,
            event,
            date: facts.date,
            result,
            opening: facts.opening.lines().next().unwrap_or_default().into(),
            plies,
            found_at: found_at.map(|ply| ply as u32),
            book,
        }
    }
}
