//! The web app: the pages of `web/`, and the JSON routes that they call.
//!
//! A request passes the [`guards`], and is then answered by one of the [`routes`] or from the
//! embedded files. No route works on a request thread: each is run as one of the [`jobs`].

mod api;
mod declarations;
mod extract;
mod guards;
mod jobs;
mod reply;
mod routes;
mod shell;

use std::net::TcpListener;

use anyhow::Result;
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use fireside_app::App;

/// Answers requests on `listener` until the program is ended. Every page shows the `warning`.
pub fn serve(listener: TcpListener, app: App, warning: Option<String>) -> Result<()> {
    let api = routes::all().into_router(app.clone());
    let page = async move |method, uri| shell::page(app, warning, method, uri).await;
    let router = Router::new().nest("/api/v1", api).fallback(page);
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
