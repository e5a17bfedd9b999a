//! The routes under `/api/v1`, a module for each subject.

mod analysis;
mod books;
mod coach;
mod diagram;
mod glossary;
mod learn;
mod library;
pub mod play;
mod position;
pub mod preferences;
mod study;

use axum::Router;
use axum::http::StatusCode;

use super::App;
use super::reply::Fault;

pub fn all() -> Router<App> {
    let wrong_method = async || {
        Fault::new(StatusCode::METHOD_NOT_ALLOWED, "malformed", "This route takes another method")
    };
    Router::new()
        .merge(analysis::routes())
        .merge(books::routes())
        .merge(coach::routes())
        .merge(diagram::routes())
        .merge(glossary::routes())
        .merge(learn::routes())
        .merge(library::routes())
        .merge(play::routes())
        .merge(position::routes())
        .merge(preferences::routes())
        .merge(study::routes())
        .method_not_allowed_fallback(wrong_method)
}
