//! The Study page. The page holds a record's text, and sends it here to be read or changed.

mod edit;
mod view;

use std::io;

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post};
use fireside_game::{GameKind, Rules, Tree};
use fireside_record::{AnyRecord, Entry, Reader, Record};
use serde::Deserialize;
use serde_json::{Value, json};

use self::edit::Edit;
use crate::dispatch;
use crate::library::{GameId, STUDIES, Saved};
use crate::records::{self, Unsound};
use crate::server::App;
use crate::server::extract::{Body, Segments, Upload, Wording};
use crate::server::reply::{self, Fault, Reply};

/// A longer file belongs in the library, where it can be searched.
const MOST_GAMES_LISTED: usize = 1000;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/study", post(show))
        .route("/study/open", post(open))
        .route("/study/games", post(save_new))
        .route("/study/games/{id}", get(fetch).put(save_over))
}

/// The first game of a PGN or PDN text, which must be sound; or a position without moves.
pub fn read(text: &str) -> Result<AnyRecord, Fault> {
    if let Some(kind) = kind_of_position(text) {
        return for_game!(kind, R => {
            Ok(Record::new(Tree::new(dispatch::read_position::<R>(text.trim())?)).into())
        });
    }
    records::first_game(text).map_err(|why| match why {
        Unsound::NoGame => no_game(),
        fault => Fault::refused(fault),
    })
}

/// The same, as a game of `R`, which [`AnyRecord::kind`] has named.
pub fn typed<R: Rules>(record: AnyRecord) -> Record<R> {
    record.into_record().expect("a record is of its own kind")
}

fn no_game() -> Fault {
    Fault::refused("There is no FEN, PGN or PDN in that")
}

/// A record may hold slashes and colons too, but does not begin with them as a FEN does.
fn kind_of_position(text: &str) -> Option<GameKind> {
    let first = text.split_whitespace().next()?;
    let is_record = first.starts_with(['[', '{', ';', '%']) || first.starts_with("1/2-");
    dispatch::kind_of(first).ok().filter(|_| !is_record && !text.trim().contains('\n'))
}

/// Lists a file's games, each with a sound record of as much as could be read.
async fn open(Upload(file): Upload) -> Reply {
    reply::answer(move || {
        let listed = |record: &AnyRecord, fault: Option<&fireside_record::Fault>| {
            json!({
                "tags": view::known_tags(record.tags()),
                "result": record.outcome().map_or("*", |outcome| outcome.score(record.kind())),
                "record": record.to_string(),
                "fault": fault.map(ToString::to_string),
            })
        };
        let text = fireside_record::decode(&file);
        if kind_of_position(&text).is_some() {
            return Ok(json!({ "games": [listed(&read(&text)?, None)], "more": false }));
        }
        let mut reader = Reader::new(&*file);
        let entries: io::Result<Vec<Entry>> = reader.by_ref().take(MOST_GAMES_LISTED).collect();
        let entries = entries.map_err(|why| Fault::refused(format!("Cannot read that: {why}")))?;
        if !entries.iter().any(is_worth_opening) {
            let fault = entries.into_iter().find_map(|entry| entry.fault);
            return Err(fault.map_or_else(no_game, Fault::refused));
        }
        let games: Value =
            entries.iter().map(|entry| listed(&entry.record, entry.fault.as_ref())).collect();
        Ok(json!({ "games": games, "more": reader.next().is_some() }))
    })
    .await
}

/// Stray text reads as a game with a fault before its first move.
fn is_worth_opening(entry: &Entry) -> bool {
    let has_moves = for_game!(entry.record.kind(), R => {
        entry.record.as_record::<R>().is_some_and(|record| record.tree.main_line().next().is_some())
    });
    has_moves || entry.fault.is_none()
}

#[derive(Deserialize)]
struct Showing {
    record: String,
    /// A place in the tree: at each move, 0 for the main continuation and N for variation N.
    #[serde(default)]
    at: Vec<usize>,
    edit: Option<Edit>,
}

async fn show(
    Wording(notation): Wording,
    Body(Showing { record, at, edit }): Body<Showing>,
) -> Reply {
    reply::answer(move || {
        let record = read(&record)?;
        for_game!(record.kind(), R => {
            let mut record = typed::<R>(record);
            let mut node = edit::node_at(&record.tree, &at)?;
            if let Some(edit) = edit {
                node = edit.apply(&mut record, node, notation)?;
            }
            let mut shown = view::of(&record);
            shown["at"] = edit::place_of(&record.tree, node).into();
            Ok(shown)
        })
    })
    .await
}

async fn fetch(State(app): State<App>, Segments(id): Segments<GameId>) -> Reply {
    reply::answer(move || {
        let stored = app.library.game(id)?;
        let mut game = kept(stored.saved);
        game["collection"] = stored.collection.into();
        game["record"] = stored.text.into();
        Ok(game)
    })
    .await
}

#[derive(Deserialize)]
struct Saving {
    record: String,
    #[serde(default)]
    revision: i64,
}

async fn save_new(State(app): State<App>, Body(saving): Body<Saving>) -> Reply {
    reply::answer(move || Ok(kept(app.library.add_game(STUDIES, &saving.record)?))).await
}

async fn save_over(
    State(app): State<App>,
    Segments(id): Segments<GameId>,
    Body(Saving { record, revision }): Body<Saving>,
) -> Reply {
    reply::answer(move || Ok(kept(app.library.replace_game(Saved { id, revision }, &record)?)))
        .await
}

fn kept(Saved { id, revision }: Saved) -> Value {
    json!({ "id": id, "revision": revision })
}
