//! The routes of the Library page.

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::{delete, get, post};
use fireside_game::{Game, GameKind, Notation, Refusal, Rules};
use serde::Deserialize;
use serde_json::json;

use crate::dispatch;
use crate::library::{Complaint, GameId, Search};
use crate::server::App;
use crate::server::extract::{self, Params, Segments, Upload, Wording};
use crate::server::reply::{self, Fault, Reply};

const USUAL_PAGE: usize = 50;
const LONGEST_PAGE: usize = 500;
/// A file of rubbish has a fault on every line, and the first few say enough.
const MOST_COMPLAINTS: usize = 20;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/library/games", get(list))
        .route("/library/games/{id}", delete(delete_game))
        .route("/library/collections", get(collections).delete(delete_collection))
        .route("/library/import", post(import))
        .route("/library/export", get(export))
}

/// The options of `fireside games list`.
#[derive(Deserialize)]
struct Filter {
    player: Option<String>,
    opponent: Option<String>,
    opening: Option<String>,
    result: Option<String>,
    /// A FEN, or moves from the start of either game.
    position: Option<String>,
    game: Option<String>,
    collection: Option<String>,
}

impl Filter {
    fn search(self, notation: Notation) -> Result<Search, Fault> {
        let kind = |id: String| extract::one_of("game", &id, &GameKind::BOTH, GameKind::id);
        let mut search = Search {
            kind: self.game.map(kind).transpose()?,
            collection: self.collection,
            players: self.player.into_iter().chain(self.opponent).collect(),
            opening: self.opening,
            result: self.result.as_deref().map(Search::read_result).transpose()?,
            position: None,
        };
        if let Some(text) = &self.position {
            let kind = GameKind::of_fen(text).unwrap_or_else(|| kind_of_moves(text));
            if let Some(other) = search.kind.filter(|&game| game != kind) {
                return Err(Fault::refused(format!("That position is of {kind}, not of {other}")));
            }
            for_game!(kind, R => search.seek(&position::<R>(text, notation)?));
        }
        Ok(search)
    }
}

/// Only chess moves have letters other than the `x` of a capture.
fn kind_of_moves(text: &str) -> GameKind {
    let has_letters = text.contains(|letter: char| letter.is_alphabetic() && letter != 'x');
    GameKind::from_id(text.trim()).unwrap_or(if has_letters {
        GameKind::Chess
    } else {
        GameKind::Draughts
    })
}

fn position<R: Rules>(text: &str, notation: Notation) -> Result<R, Refusal> {
    if dispatch::kind_of(text).is_ok() {
        return dispatch::read_position(text);
    }
    let mut game = Game::new(R::start());
    let words = text.split([' ', '.', ',', ';']);
    for word in words.filter(|word| !word.chars().all(|digit| digit.is_ascii_digit())) {
        game.play(game.read(word, notation)?);
    }
    Ok(*game.position())
}

#[derive(Deserialize)]
struct Paging {
    #[serde(default)]
    skip: usize,
    limit: Option<usize>,
}

async fn list(
    State(app): State<App>,
    Wording(notation): Wording,
    Params(filter): Params<Filter>,
    Params(Paging { skip, limit }): Params<Paging>,
) -> Reply {
    let limit = limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE);
    reply::answer(move || Ok(json!(app.library.list(&filter.search(notation)?, skip, limit)?)))
        .await
}

async fn export(
    State(app): State<App>,
    Wording(notation): Wording,
    Params(filter): Params<Filter>,
) -> Result<Response, Fault> {
    reply::blocking(move || {
        let (search, mut text) = (filter.search(notation)?, Vec::new());
        let kinds = app.library.export(&app.library.find(&search)?, &mut text)?;
        let extension = if kinds.contains(&GameKind::Chess) { "pgn" } else { "pdn" };
        if kinds.is_empty() {
            return Err(Fault::refused("There is no game to export"));
        }
        let name = format!("{}.{extension}", search.collection.as_deref().unwrap_or("games"));
        Ok(reply::attachment(&name, "text/plain; charset=utf-8", text))
    })
    .await
}

async fn collections(State(app): State<App>) -> Reply {
    reply::answer(move || Ok(json!({ "collections": app.library.collections()? }))).await
}

#[derive(Deserialize)]
struct Named {
    collection: String,
}

async fn import(
    State(app): State<App>,
    Params(named): Params<Named>,
    Upload(file): Upload,
) -> Reply {
    reply::answer(move || {
        let (mut import, mut notes) = (app.library.import(&named.collection)?, Vec::new());
        let read = import.read(&*file, |complaint| {
            let (kind, at) = match complaint {
                Complaint::Warning(at) => ("warning", at),
                Complaint::Fault(at) => ("fault", at),
            };
            if notes.len() < MOST_COMPLAINTS {
                notes.push(json!({ "kind": kind, "line": at.line, "column": at.column, "message": at.message }));
            }
        });
        read?.map_err(|why| Fault::refused(format!("Cannot read the file: {why}")))?;
        let mut report = import.json();
        report["notes"] = notes.into();
        Ok(report)
    })
    .await
}

async fn delete_game(State(app): State<App>, Segments(id): Segments<GameId>) -> Reply {
    reply::answer(move || delete_all(&app, &[id])).await
}

async fn delete_collection(State(app): State<App>, Params(named): Params<Named>) -> Reply {
    let search = Search { collection: Some(named.collection), ..Search::default() };
    reply::answer(move || delete_all(&app, &app.library.find(&search)?)).await
}

fn delete_all(app: &App, ids: &[GameId]) -> Result<serde_json::Value, Fault> {
    app.library.delete_games(ids)?;
    Ok(json!({ "deleted": ids.len() }))
}
