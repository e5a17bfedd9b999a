//! A book's games in the library, which follow the corrections to the book.

use std::collections::{HashMap, HashSet};

use fireside_record::AnyRecord;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::books::BookId;
use crate::connection::Library;
use crate::duplicates::KnownGames;
use crate::error::Result;
use crate::game_id::GameId;
use crate::game_rows;
use crate::games::collection_name;
use crate::import::Tally;
use crate::shelves::{self, Shelf, Versioned};
use crate::summary::{Summary, fingerprint};

const VERSION: u32 = 1;

/// A game of the library that came from a book.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Link {
    game: GameId,
    /// The game's as it came.
    fingerprint: i64,
    /// Where it begins in the book.
    offset: usize,
    #[serde(default)]
    book: Option<BookId>,
}

/// Where a game is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PrintedAt {
    /// The book's number.
    pub id: BookId,
    /// Where the game begins in it.
    pub offset: usize,
}

impl Library {
    /// Keeps a book's games, each given with the offset of its place. Any that an earlier reading
    /// put here and this one lacks is replaced or taken out, unless the user has edited it.
    pub fn import_book(
        &self,
        book: BookId,
        collection: &str,
        games: impl IntoIterator<Item = (usize, AnyRecord)>,
    ) -> Result<Tally> {
        let mut tally = Tally::new(collection_name(collection)?);
        // A book that is deleted and brought again has a new number, but the same file.
        let key = format!("{:016x}", fingerprint(&[&self.book_file(book)?]));
        let mut read = Vec::new();
        for (offset, record) in games {
            match Summary::of_text(&record.to_string()) {
                Ok(summary) => read.push((offset, summary)),
                Err(_) => tally.faulty += 1,
            }
        }
        let present: HashSet<i64> = read.iter().map(|(_, game)| game.fingerprint).collect();
        self.write(|db| {
            let stored = shelves::get(db, Shelf::BookGames, &key)?;
            let earlier: Vec<Link> = stored.and_then(|it| it.read(VERSION)).unwrap_or_default();
            let mut outdated: Vec<Link> = Vec::new();
            for link in earlier.into_iter().filter(|link| !present.contains(&link.fingerprint)) {
                match fingerprint_in(db, &tally.collection, link.game)? {
                    Some(now) if now != link.fingerprint => tally.edited += 1,
                    Some(_) if outdated.iter().all(|it| it.game != link.game) => {
                        outdated.push(link)
                    }
                    _ => {}
                }
            }
            let (known, mut links) = (KnownGames::read(db)?, Vec::new());
            for (offset, summary) in &read {
                let same_place = outdated.iter().position(|link| link.offset == *offset);
                let game = if let Some(game) = known.find(db, summary)? {
                    tally.duplicates += 1;
                    game
                } else if let Some(link) = same_place.map(|at| outdated.swap_remove(at)) {
                    tally.replaced += 1;
                    game_rows::overwrite(db, link.game, summary).map(|()| link.game)?
                } else {
                    tally.imported += 1;
                    game_rows::insert(db, &tally.collection, summary)?.id
                };
                links.push(Link {
                    game,
                    fingerprint: summary.fingerprint,
                    offset: *offset,
                    book: Some(book),
                });
            }
            outdated.retain(|old| links.iter().all(|link| link.game != old.game));
            tally.removed = outdated.len();
            game_rows::delete(db, &outdated.iter().map(|link| link.game).collect::<Vec<_>>())?;
            shelves::put(db, Shelf::BookGames, &key, &Versioned::of(VERSION, &links))
        })?;
        Ok(tally)
    }

    /// The books that have games in the library.
    pub fn books_with_games(&self) -> Result<HashSet<BookId>> {
        Ok(self.read(places_in_books)?.into_values().flatten().map(|place| place.id).collect())
    }
}

/// The games that have come from books, each with its place if the book is still on the shelf.
pub(crate) fn places_in_books(db: &Connection) -> Result<HashMap<GameId, Option<PrintedAt>>> {
    let mut has_book = db.prepare_cached("SELECT id FROM books WHERE id = ?")?;
    let mut has_game = db.prepare_cached("SELECT id FROM games WHERE id = ?")?;
    let mut places = HashMap::new();
    for (_, stored) in shelves::starting_with(db, Shelf::BookGames, "")? {
        for Link { game, offset, book, .. } in stored.read::<Vec<Link>>(VERSION).unwrap_or_default()
        {
            if has_game.exists([game])? {
                let book = if has_book.exists([book])? { book } else { None };
                places.insert(game, book.map(|id| PrintedAt { id, offset }));
            }
        }
    }
    Ok(places)
}

/// A game in another collection was brought by other means, and is not the book's to change.
fn fingerprint_in(db: &Connection, collection: &str, game: GameId) -> Result<Option<i64>> {
    let query = "SELECT fingerprint FROM games WHERE id = ? AND collection = ?";
    Ok(db.query_row(query, params![game, collection], |row| row.get(0)).optional()?)
}
