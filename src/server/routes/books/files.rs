//! What is taken out of a book: its pictures, its pages and its games.

use std::path::Path;

use axum::extract::State;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use fireside_document::Format;
use fireside_game::GameKind;
use serde::Deserialize;

use super::lectern::{Lectern, Reading};
use crate::edition;
use crate::library::BookId;
use crate::server::App;
use crate::server::extract::{Params, Segments, Wording};
use crate::server::reply::{self, Fault, Reply};

/// An SVG that is opened by itself could otherwise run its scripts as one of our pages.
const PICTURE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";
/// The browser's own viewer will not work under the pages' policy, and keeps a PDF apart itself.
const PDF_POLICY: &str = "frame-ancestors 'self'";
const PLAIN_TEXT: &str = "text/plain; charset=utf-8";

pub async fn picture(
    State(app): State<App>,
    Extension(lectern): Extension<Lectern>,
    Segments((id, number)): Segments<(BookId, usize)>,
) -> Result<Response, Fault> {
    reply::blocking(move || {
        let document = lectern.document(&app.library, &app.library.book(id)?)?;
        let image = document.pictures().get(number).and_then(|picture| picture.image.clone());
        let image = image.ok_or_else(|| Fault::missing("The book has no such picture"))?;
        let headers = [(CONTENT_TYPE, image.media_type), (CONTENT_SECURITY_POLICY, PICTURE_POLICY)];
        Ok((headers, image.bytes).into_response())
    })
    .await
}

pub async fn pdf(
    State(app): State<App>,
    Extension(lectern): Extension<Lectern>,
    Segments(id): Segments<BookId>,
) -> Result<Response, Fault> {
    reply::blocking(move || {
        if lectern.document(&app.library, &app.library.book(id)?)?.format() != Format::Pdf {
            return Err(Fault::missing("The book is not a PDF"));
        }
        let headers = [(CONTENT_TYPE, "application/pdf"), (CONTENT_SECURITY_POLICY, PDF_POLICY)];
        Ok((headers, app.library.book_file(id)?).into_response())
    })
    .await
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Form {
    Pgn,
    Pdn,
    Html,
    Fixes,
}

#[derive(Deserialize)]
pub struct Wanted {
    to: Form,
}

pub async fn export(
    State(app): State<App>,
    Extension(lectern): Extension<Lectern>,
    Wording(notation): Wording,
    Segments(id): Segments<BookId>,
    Params(Wanted { to }): Params<Wanted>,
) -> Result<Response, Fault> {
    let export = move |reading: Reading| {
        let (extension, media_type, text) = match to {
            Form::Pgn => ("pgn", PLAIN_TEXT, reading.records(&[GameKind::Chess])?),
            Form::Pdn => ("pdn", PLAIN_TEXT, reading.records(&[GameKind::Draughts])?),
            Form::Html => (
                "html",
                "text/html; charset=utf-8",
                edition::page(&reading.document, &reading.book, notation),
            ),
            Form::Fixes => ("fixes", PLAIN_TEXT, reading.fixes.to_string()),
        };
        Ok(reply::attachment(&format!("{}.{extension}", reading.stem()), media_type, text))
    };
    lectern.read(&app, id, notation, export).await
}

pub async fn import(
    State(app): State<App>,
    Extension(lectern): Extension<Lectern>,
    Wording(notation): Wording,
    Segments(id): Segments<BookId>,
) -> Reply {
    let library = app.library.clone();
    let import = move |reading: Reading| {
        let mut import = library.import(&reading.stem())?;
        import.read(reading.records(&GameKind::BOTH)?.as_bytes(), drop)??;
        Ok(import.json())
    };
    lectern.read(&app, id, notation, import).await.map(Json)
}

impl Reading {
    fn stem(&self) -> String {
        let stem = Path::new(&self.stored.name).file_stem();
        stem.map_or("book".into(), |stem| stem.to_string_lossy().into())
    }

    fn records(&self, kinds: &[GameKind]) -> Result<String, Fault> {
        let games = self.book.games.iter().filter(|game| kinds.contains(&game.kind()));
        let records: String = games.map(|game| game.record().to_string()).collect();
        if records.is_empty() {
            Err(Fault::refused("The book has no such games"))
        } else {
            Ok(records)
        }
    }
}
