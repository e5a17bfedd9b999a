//! The routes under `/api/v1`, a module for each subject.

mod books;
mod glossary;
mod learn;
mod library;
mod position;
pub mod preferences;

use axum::Router;
use axum::http::StatusCode;

use super::App;
use super::reply::Fault;

pub fn all() -> Router<App> {
    let wrong_method = async || {
        Fault::new(StatusCode::METHOD_NOT_ALLOWED, "malformed", "This route takes another method")
    };
    Router::new()
        .merge(books::routes())
        .merge(glossary::routes())
        .merge(learn::routes())
        .merge(library::routes())
        .merge(position::routes())
        .merge(preferences::routes())
        .method_not_allowed_fallback(wrong_method)
}
