//! The routes of the Glossary page.

use axum::Router;

use crate::server::App;

pub fn routes() -> Router<App> {
    Router::new()
}
