//! The one HTML page, and the files that it asks for.

use axum::http::{Method, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use fireside_app::preferences::{Chosen, Preference};
use fireside_app::{App, Error, glossary};
use serde::Serialize;
use tokio::task;
use ts_rs::TS;

use super::extract;
use super::reply::Fault;
use crate::assets;

const SHELL: &str = "index.html";

/// What the server sends with the shell.
#[derive(Serialize, TS)]
pub struct Boot {
    preferences: Chosen,
    /// Why nothing will be kept, if the library is only a temporary one.
    warning: Option<String>,
    /// Those that are worth a link to the glossary.
    terms: Vec<&'static str>,
    /// The most bytes of a book, or of a file to study.
    largest_upload: usize,
}

/// A file of `web/`, or else the shell, whose script knows which page the address means.
pub async fn page(
    app: App,
    warning: Option<String>,
    method: Method,
    uri: Uri,
) -> Result<Response, Fault> {
    let path = uri.path().trim_start_matches('/');
    let missing = || Error::missing(format!("There is no {method} /{path}"));
    if !matches!(method, Method::GET | Method::HEAD) || path.starts_with("api/") {
        Err(missing().into())
    } else if path == SHELL || !path.contains('.') {
        Ok(Html(task::spawn_blocking(move || shell(&app, warning)).await?).into_response())
    } else {
        let file = assets::file(path).ok_or_else(missing)?;
        let media_type = format!("{}; charset=utf-8", file.metadata.mimetype());
        Ok(([(header::CONTENT_TYPE, media_type)], file.data).into_response())
    }
}

/// The theme and the men come with the page, so that its first paint is already right.
fn shell(app: &App, warning: Option<String>) -> String {
    let chosen = app.preferences_or_defaults();
    let boot = Boot {
        preferences: Chosen(chosen),
        warning,
        terms: glossary::linked_terms(),
        largest_upload: extract::LARGEST_UPLOAD,
    };
    assets::text(SHELL)
        .replace("{{theme}}", chosen.get(Preference::Theme))
        .replace("{{men}}", fireside_diagram::sprite())
        .replace("{{boot}}", &assets::script_data(&boot))
}
