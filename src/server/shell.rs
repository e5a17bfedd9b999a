//! The one HTML page, and the files that it asks for.

use axum::extract::State;
use axum::http::{Method, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use fireside_tutor::Term;
use serde_json::{Value, json};

use super::reply::{self, Fault};
use super::routes::preferences;
use super::{App, extract};
use crate::assets;
use crate::library::Preference;

const SHELL: &str = "index.html";

/// A file of `web/`, or else the shell, whose script knows which page the address means.
pub async fn page(State(app): State<App>, method: Method, uri: Uri) -> Result<Response, Fault> {
    let path = uri.path().trim_start_matches('/');
    let missing = || Fault::missing(format!("There is no {method} /{path}"));
    if !matches!(method, Method::GET | Method::HEAD) || path.starts_with("api/") {
        Err(missing())
    } else if path == SHELL || !path.contains('.') {
        reply::blocking(move || Ok(Html(shell(&app)?).into_response())).await
    } else {
        let file = assets::file(path).ok_or_else(missing)?;
        let media_type = format!("{}; charset=utf-8", file.metadata.mimetype());
        Ok(([(header::CONTENT_TYPE, media_type)], file.data).into_response())
    }
}

/// The theme and the men come with the page, so that its first paint is already right.
fn shell(app: &App) -> Result<String, Fault> {
    let chosen = app.library.preferences()?;
    // In a sentence these two are seldom meant as terms.
    let telling = Term::ALL.iter().filter(|term| !matches!(term, Term::TheMove | Term::Opening));
    let terms = telling.map(|term| term.id()).chain(["combination", "stroke", "development"]);
    let boot = json!({
        "preferences": preferences::listed(&chosen),
        "warning": app.warning,
        "terms": terms.collect::<Value>(),
        "largest_upload": extract::LARGEST_UPLOAD,
    });
    Ok(assets::text(SHELL)
        .replace("{{theme}}", chosen.get(Preference::Theme))
        .replace("{{men}}", fireside_diagram::sprite())
        .replace("{{boot}}", &boot.to_string().replace('<', "\\u003c")))
}
