//! What a route answers: JSON, a file, or a [`Fault`].

use std::fmt::Display;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use fireside_game::Refusal;
use fireside_play::Denied;
use serde_json::{Value, json};

use crate::{json, library};

/// A route's usual answer.
pub type Reply = Result<Json<Value>, Fault>;

/// Why a request was not met, in the shape of a refusal.
///
/// `?` makes one from any error. A refused move, position or deed and the library's errors get
/// their own status; anything else is taken for the server's failure.
#[derive(Debug)]
pub struct Fault {
    status: StatusCode,
    body: Value,
}

impl Fault {
    pub fn new(status: StatusCode, kind: &str, message: impl Display) -> Fault {
        let error = json!({ "kind": kind, "message": message.to_string(), "candidates": [] });
        Fault { status, body: json!({ "error": error }) }
    }

    /// The request is not of the form that the route takes.
    pub fn malformed(message: impl Display) -> Fault {
        Fault::new(StatusCode::BAD_REQUEST, "malformed", message)
    }

    /// The request is understood, but what it offers or asks will not do.
    pub fn refused(message: impl Display) -> Fault {
        Fault::new(StatusCode::UNPROCESSABLE_ENTITY, "refused", message)
    }

    pub fn missing(message: impl Display) -> Fault {
        Fault::new(StatusCode::NOT_FOUND, "missing", message)
    }

    /// The request was made from a state that has since been changed.
    pub fn conflict(message: impl Display) -> Fault {
        Fault::new(StatusCode::CONFLICT, "conflict", message)
    }

    /// The same request may be met later.
    pub fn busy(message: impl Display) -> Fault {
        Fault::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message)
    }

    /// The fault's JSON, for a reply whose status has already been sent.
    pub fn into_json(self) -> Value {
        self.body
    }
}

impl<E: Into<anyhow::Error>> From<E> for Fault {
    fn from(error: E) -> Fault {
        let error = error.into();
        if let Some(refusal) = error.downcast_ref::<Refusal>() {
            let body = json::position::refusal(refusal);
            return Fault { status: StatusCode::UNPROCESSABLE_ENTITY, body };
        }
        let message = format!("{error:#}");
        if error.is::<Denied>() {
            return Fault::refused(message);
        }
        match error.downcast_ref::<library::Error>() {
            Some(library::Error::Missing(_)) => Fault::missing(message),
            Some(library::Error::Conflict(_)) => Fault::conflict(message),
            Some(library::Error::Refused(_)) => Fault::refused(message),
            _ => Fault::new(StatusCode::INTERNAL_SERVER_ERROR, "failed", message),
        }
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        (self.status, Json(self.body)).into_response()
    }
}

/// Does short work, such as reading the library, off the request threads.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Fault> + Send + 'static,
) -> Result<T, Fault> {
    tokio::task::spawn_blocking(work).await?
}

/// The same, for work that makes the whole reply.
pub async fn answer(work: impl FnOnce() -> Result<Value, Fault> + Send + 'static) -> Reply {
    blocking(work).await.map(Json)
}

/// A file for the browser to save. Only the plainest characters of `name` reach the header.
pub fn attachment(name: &str, media_type: &'static str, bytes: impl Into<Vec<u8>>) -> Response {
    let plain = |c: char| if c.is_ascii_alphanumeric() || ".-_".contains(c) { c } else { '-' };
    let name: String = name.chars().map(plain).collect();
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    ([(header::CONTENT_TYPE, media_type)], disposition, bytes.into()).into_response()
}
