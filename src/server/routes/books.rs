//! The routes of the Books page.

use axum::Router;

use crate::server::App;

pub fn routes() -> Router<App> {
    Router::new()
}
