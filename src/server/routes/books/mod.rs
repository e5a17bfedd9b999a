//! The routes of the Books page.
//!
//! The library keeps only a book's file and the user's fixes. The book is read afresh from those
//! whenever it is opened, so it gains by every improvement of the reader.

mod files;
mod fixes;
mod lectern;
mod shape;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use fireside_document::Document;
use serde::Deserialize;
use serde_json::{Value, json};

use self::lectern::Lectern;
use crate::library::BookId;
use crate::server::App;
use crate::server::extract::{Params, Segments, Upload, Wording};
use crate::server::reply::{self, Reply};

const SAMPLE_NAME: &str = "evenings-at-the-board.txt";
const SAMPLE: &[u8] = include_bytes!("../../../../examples/evenings-at-the-board.txt");

pub fn routes() -> Router<App> {
    Router::new()
        .route("/books", get(list).post(add))
        .route("/books/{id}", get(open).delete(delete))
        .route("/books/{id}/fixes", post(fixes::add).delete(fixes::withdraw))
        .route("/books/{id}/pictures/{number}", get(files::picture))
        .route("/books/{id}/pdf", get(files::pdf))
        .route("/books/{id}/export", get(files::export))
        .route("/books/{id}/import", post(files::import))
        .layer(Extension(Lectern::default()))
}

async fn list(State(app): State<App>) -> Reply {
    reply::answer(move || {
        app.library.add_first_book(SAMPLE_NAME, SAMPLE)?;
        Ok(json!({ "books": app.library.books()?.iter().map(shape::spine).collect::<Value>() }))
    })
    .await
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

async fn add(
    State(app): State<App>,
    Extension(lectern): Extension<Lectern>,
    Params(Named { name }): Params<Named>,
    Upload(file): Upload,
) -> Reply {
    let library = app.library.clone();
    let shelve = move || {
        let document = Document::read(&file).map_err(|why| lectern::unreadable(&name, why))?;
        if document.text().trim().is_empty() {
            return Err(lectern::unreadable(&name, "it is empty"));
        }
        library.add_first_book(SAMPLE_NAME, SAMPLE)?;
        let book = library.add_book(&name, &file)?;
        lectern.lay(book.id, document);
        Ok(shape::spine(&book))
    };
    lectern::in_turn(&app, shelve).await.map(Json)
}

async fn open(
    State(app): State<App>,
    Extension(lectern): Extension<Lectern>,
    Wording(notation): Wording,
    Segments(id): Segments<BookId>,
) -> Reply {
    lectern.read(&app, id, notation, |reading| Ok(shape::opened(&reading))).await.map(Json)
}

async fn delete(State(app): State<App>, Segments(id): Segments<BookId>) -> Reply {
    reply::answer(move || Ok(app.library.delete_book(id).map(|()| json!({ "deleted": 1 }))?)).await
}
