//! What the coach says of a position, a move or a whole game.

use axum::Router;
use axum::routing::post;
use fireside_tutor::Coached;
use serde::Deserialize;

use super::position::Line;
use crate::json;
use crate::server::App;
use crate::server::extract::{self, Body, Wording};
use crate::server::reply::{self, Reply};

pub fn routes() -> Router<App> {
    Router::new().route("/explain", post(explain))
}

#[derive(Deserialize)]
struct Pointing {
    #[serde(flatten)]
    line: Line,
    square: Option<String>,
}

/// The terms that apply, less those that go without saying.
async fn explain(
    Wording(notation): Wording,
    Body(Pointing { line, square }): Body<Pointing>,
) -> Reply {
    reply::answer(move || {
        for_game!(line.kind()?, R => {
            let game = line.game::<R>(notation)?;
            let cell = square.as_deref().map(extract::cell::<R>).transpose()?;
            let command = cell.and_then(|cell| game.position().command(cell, notation));
            let all = fireside_tutor::explain(&game, notation);
            let remarks: Vec<_> = command.iter().chain(fireside_tutor::worth_saying(&all)).cloned().collect();
            Ok(json::coach::explain(&game, &remarks))
        })
    })
    .await
}
