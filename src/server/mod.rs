//! The web app: the pages of `web/`, and the JSON routes that they call.
//!
//! A request passes the [`guards`], and is then answered by one of the [`routes`] or from the
//! embedded files. No route works on a request thread: it hands short work to [`reply::blocking`],
//! and whatever searches to [`searches::Searches`].

mod extract;
mod guards;
mod reply;
mod routes;
mod searches;
mod shell;

use std::net::TcpListener;
use std::sync::Arc;

use anyhow::Result;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use fireside_tables::Tables;

use self::routes::play::OpenGames;
use self::searches::Searches;
use crate::library::Library;

/// What every route may use. A route gets it as `State(app): State<App>`.
type App = Arc<Shared>;

struct Shared {
    library: Library,
    /// Why nothing will be kept, if the library is only a temporary one.
    warning: Option<String>,
    games: OpenGames,
    searches: Searches,
    tables: Arc<Tables>,
}

/// Answers requests on `listener` until the program is ended.
pub fn serve(
    listener: TcpListener,
    library: Library,
    warning: Option<String>,
    tables: Arc<Tables>,
) -> Result<()> {
    let app = Arc::new(Shared {
        library,
        warning,
        games: OpenGames::default(),
        searches: Searches::new(),
        tables,
    });
    let router = Router::new().nest("/api/v1", routes::all()).fallback(shell::page).with_state(app);
    // A layer on a router runs after its routing, so the guards go on one that has no routes.
    let guarded = Router::new().fallback_service(router).layer(middleware::from_fn(guards::guard));
    listener.set_nonblocking(true)?;
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|connection| {
            // Without this a small reply can wait 40 ms for company; but it still arrives.
            let _ = connection.set_nodelay(true);
        });
        Ok(axum::serve(listener, guarded).await?)
    })
}
