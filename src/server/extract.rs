//! The parts of a request. Unlike axum's own extractors, these refuse in JSON.

use std::io::{self, Read};

use axum::body::{self, Bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use fireside_app::Error;
use futures_util::TryStreamExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio_util::io::{StreamReader, SyncIoBridge};

use super::reply::Fault;

const MEBIBYTE: usize = 1 << 20;
/// Room for the longest annotated game.
const LARGEST_JSON: usize = MEBIBYTE;
/// Room for a scanned book.
pub const LARGEST_UPLOAD: usize = 64 * MEBIBYTE;

/// A JSON body.
pub struct Body<T>(pub T);

/// A file, sent as the whole body and held whole.
pub struct Upload(pub Bytes);

/// A file of any size, sent as the whole body and read as it comes.
pub struct Arriving {
    pub file: Incoming,
    /// As the request declares it.
    pub size: Option<u64>,
}

pub struct Incoming(Box<dyn Read + Send>);

/// The query string.
pub struct Params<T>(pub T);

/// A query string that names a collection.
#[derive(Deserialize)]
pub struct InCollection {
    pub collection: String,
}

/// The variable parts of the path.
pub struct Segments<T>(pub T);

impl<T: DeserializeOwned> FromRequest<()> for Body<T> {
    type Rejection = Fault;

    async fn from_request(request: Request, (): &()) -> Result<Self, Fault> {
        let bytes = body_within(request, LARGEST_JSON).await?;
        Ok(Body(serde_json::from_slice(&bytes).map_err(Error::malformed)?))
    }
}

impl FromRequest<()> for Upload {
    type Rejection = Fault;

    async fn from_request(request: Request, (): &()) -> Result<Self, Fault> {
        body_within(request, LARGEST_UPLOAD).await.map(Upload)
    }
}

impl FromRequest<()> for Arriving {
    type Rejection = Fault;

    async fn from_request(request: Request, (): &()) -> Result<Self, Fault> {
        let size = declared_length(&request);
        let chunks = request.into_body().into_data_stream().map_err(io::Error::other);
        Ok(Arriving {
            file: Incoming(Box::new(SyncIoBridge::new(StreamReader::new(chunks)))),
            size,
        })
    }
}

impl Incoming {
    /// A browser hears no answer until it has sent all, so even a refused file is taken to its end.
    pub fn discard_rest(&mut self) {
        let _ = io::copy(&mut self.0, &mut io::sink());
    }
}

impl Read for Incoming {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl<T: DeserializeOwned> FromRequestParts<()> for Params<T> {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Fault> {
        query(&parts.uri).map(Params)
    }
}

impl<T: DeserializeOwned + Send> FromRequestParts<()> for Segments<T> {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, (): &()) -> Result<Self, Fault> {
        let senseless = |_| Error::malformed("There is nothing at this address: check its number");
        Ok(Segments(Path::from_request_parts(parts, &()).await.map_err(senseless)?.0))
    }
}

pub fn query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Fault> {
    Ok(Query::try_from_uri(uri).map_err(Error::malformed)?.0)
}

fn declared_length(request: &Request) -> Option<u64> {
    request.headers().get(header::CONTENT_LENGTH)?.to_str().ok()?.parse().ok()
}

/// A body that declares too great a length is refused unread; any other, on passing the limit.
async fn body_within(request: Request, limit: usize) -> Result<Bytes, Fault> {
    let too_large = || {
        let message = format!("That is too large: the limit is {} MiB", limit / MEBIBYTE);
        Fault::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message)
    };
    if declared_length(&request).is_some_and(|length| length > limit as u64) {
        return Err(too_large());
    }
    body::to_bytes(request.into_body(), limit).await.map_err(|_| too_large())
}

/// The files of an upload that has several: a line of JSON with each one's path and size, and then
/// the bytes of each in turn.
pub fn files_of(upload: &[u8]) -> Result<Vec<(String, &[u8])>, Error> {
    let mut parts = upload.splitn(2, |&byte| byte == b'\n');
    let (list, mut rest) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let list: Vec<(String, usize)> = serde_json::from_slice(list).map_err(Error::malformed)?;
    let file = |(path, size)| Some((path, rest.split_off(..size)?));
    let files = list.into_iter().map(file).collect::<Option<_>>();
    files.ok_or_else(|| Error::malformed("the files are shorter than their list says"))
}
