//! The parts of a request. Unlike axum's own extractors, these refuse in JSON.

use axum::body::{self, Bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use fireside_game::{Cell, Notation, Rules, words};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::App;
use super::reply::{self, Fault};
use crate::json::scene;

const MEBIBYTE: usize = 1 << 20;
/// Room for the longest annotated game.
const LARGEST_JSON: usize = MEBIBYTE;
/// Room for a scanned book.
pub const LARGEST_UPLOAD: usize = 64 * MEBIBYTE;

/// A JSON body.
pub struct Body<T>(pub T);

/// A file, sent as the whole body.
pub struct Upload(pub Bytes);

/// The query string.
pub struct Params<T>(pub T);

/// The variable parts of the path.
pub struct Segments<T>(pub T);

/// The notation to word a reply in: that of `?notation=`, or else the stored one.
pub struct Wording(pub Notation);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Fault;

    async fn from_request(request: Request, _: &App) -> Result<Self, Fault> {
        let bytes = body_within(request, LARGEST_JSON).await?;
        serde_json::from_slice(&bytes).map(Body).map_err(Fault::malformed)
    }
}

impl FromRequest<App> for Upload {
    type Rejection = Fault;

    async fn from_request(request: Request, _: &App) -> Result<Self, Fault> {
        body_within(request, LARGEST_UPLOAD).await.map(Upload)
    }
}

impl<T: DeserializeOwned> FromRequestParts<App> for Params<T> {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Fault> {
        Query::try_from_uri(&parts.uri).map(|query| Params(query.0)).map_err(Fault::malformed)
    }
}

impl<T: DeserializeOwned + Send> FromRequestParts<App> for Segments<T> {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Fault> {
        let path = Path::from_request_parts(parts, app).await;
        let senseless = |_| Fault::malformed("There is nothing at this address: check its number");
        path.map(|path| Segments(path.0)).map_err(senseless)
    }
}

impl FromRequestParts<App> for Wording {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Asked {
            notation: Option<String>,
        }
        let Params(Asked { notation }) = Params::from_request_parts(parts, app).await?;
        let library = app.library.clone();
        match notation {
            Some(id) => one_of("notation", &id, &Notation::BOTH, Notation::id).map(Wording),
            None => reply::blocking(move || Ok(Wording(library.preferences()?.notation()))).await,
        }
    }
}

/// The one of `choices` whose id a request gave for `field`.
pub fn one_of<T: Copy>(
    field: &str,
    given: &str,
    choices: &[T],
    id: fn(T) -> &'static str,
) -> Result<T, Fault> {
    choices.iter().copied().find(|&choice| id(choice) == given).ok_or_else(|| {
        let ids: Vec<&str> = choices.iter().copied().map(id).collect();
        let (ids, given) = (words::list(&ids, "or"), words::excerpt(given));
        Fault::malformed(format!("{field} is {ids}, not \"{given}\""))
    })
}

/// The same, for a field that may be left out.
pub fn optional<T: Copy>(
    field: &str,
    given: &Option<String>,
    choices: &[T],
    id: fn(T) -> &'static str,
) -> Result<Option<T>, Fault> {
    given.as_deref().map(|given| one_of(field, given, choices, id)).transpose()
}

/// The square with that id.
pub fn cell<R: Rules>(id: &str) -> Result<Cell, Fault> {
    let found = Cell::all().find(|&cell| !id.is_empty() && scene::square_id::<R>(cell) == id);
    found.ok_or_else(|| {
        Fault::malformed(format!("{} has no square \"{}\"", R::KIND, words::excerpt(id)))
    })
}

/// A body that declares too great a length is refused unread; any other, on passing the limit.
async fn body_within(request: Request, limit: usize) -> Result<Bytes, Fault> {
    let too_large = || {
        let message = format!("That is too large: the limit is {} MiB", limit / MEBIBYTE);
        Fault::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message)
    };
    let declared = request.headers().get(header::CONTENT_LENGTH);
    let declared = declared.and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    if declared.is_some_and(|length| length > limit as u64) {
        return Err(too_large());
    }
    body::to_bytes(request.into_body(), limit).await.map_err(|_| too_large())
}
