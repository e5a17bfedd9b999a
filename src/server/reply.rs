//! A failure or a file, as a reply.

use std::fmt::Display;

use axum::Json;
use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use fireside_app::files::Download;
use fireside_app::{Error, ErrorKind, Failure};
use futures_util::stream;
use tokio::task::{self, JoinError};

/// Why a request was not met.
#[derive(Debug)]
pub struct Fault(StatusCode, Failure);

impl Fault {
    pub fn new(status: StatusCode, kind: &'static str, message: impl Display) -> Fault {
        Fault(status, Failure::new(kind, message))
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        let status = match error.kind() {
            ErrorKind::Malformed => StatusCode::BAD_REQUEST,
            ErrorKind::Inconsistent | ErrorKind::Refused | ErrorKind::Unlawful(_) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            ErrorKind::Missing => StatusCode::NOT_FOUND,
            ErrorKind::Conflict => StatusCode::CONFLICT,
            ErrorKind::Busy | ErrorKind::Cancelled => StatusCode::SERVICE_UNAVAILABLE,
            ErrorKind::Full => StatusCode::INSUFFICIENT_STORAGE,
            ErrorKind::OutputClosed | ErrorKind::Failed => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Fault(status, error.failure())
    }
}

impl From<JoinError> for Fault {
    fn from(panic: JoinError) -> Fault {
        Error::new(ErrorKind::Failed, panic).into()
    }
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}

impl From<Fault> for Response {
    fn from(fault: Fault) -> Response {
        fault.into_response()
    }
}

/// A file for the browser to save, made as fast as it is taken. A failure on the way breaks the
/// connection, so that a part is not taken for the whole. Only the plainest characters of its name
/// reach the header.
pub fn attachment(Download { name, media_type, chunks }: Download) -> Response {
    let plain = |c: char| if c.is_ascii_alphanumeric() || ".-_".contains(c) { c } else { '-' };
    let name: String = name.chars().map(plain).collect();
    let disposition = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))];
    let body = stream::try_unfold(chunks, async |mut chunks| {
        let (chunk, chunks) = task::spawn_blocking(move || (chunks.next(), chunks)).await?;
        anyhow::Ok(chunk.transpose()?.map(|chunk| (chunk, chunks)))
    });
    ([(header::CONTENT_TYPE, media_type)], disposition, Body::from_stream(body)).into_response()
}
