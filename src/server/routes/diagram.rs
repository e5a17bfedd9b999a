//! A position as a picture to keep.

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::get;
use fireside_diagram::{Diagram, Names, Style};
use fireside_game::Side;
use serde::Deserialize;

use crate::dispatch;
use crate::library::Preference;
use crate::server::App;
use crate::server::extract::{Params, Wording, optional};
use crate::server::reply::{self, Fault};

const PNG_WIDTH: u32 = 1024;

pub fn routes() -> Router<App> {
    Router::new().route("/diagram", get(draw))
}

#[derive(Deserialize)]
struct Wanted {
    position: String,
    to: Format,
    bottom: Option<String>,
    style: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Svg,
    Png,
}

async fn draw(
    State(app): State<App>,
    Wording(notation): Wording,
    Params(wanted): Params<Wanted>,
) -> Result<Response, Fault> {
    reply::blocking(move || {
        let mut diagram = for_game!(dispatch::kind_of(&wanted.position)?, R => {
            Diagram::of(&dispatch::read_position::<R>(&wanted.position)?, notation)
        });
        let chosen = app.library.preferences()?;
        let names =
            Names::ALL.into_iter().find(|names| names.id() == chosen.get(Preference::Names));
        // "At the edge" means a game's usual way, which for draughts is in the squares.
        diagram.names = names.filter(|&names| names != Names::Edge).unwrap_or(diagram.names);
        diagram.on_white = chosen.draughts_on_white();
        diagram.bottom =
            optional("bottom", &wanted.bottom, &Side::BOTH, Side::id)?.unwrap_or(Side::White);
        diagram.style =
            optional("style", &wanted.style, &Style::ALL, Style::id)?.unwrap_or(Style::Wood);
        Ok(match wanted.to {
            Format::Svg => reply::attachment("diagram.svg", "image/svg+xml", diagram.svg()),
            Format::Png => reply::attachment("diagram.png", "image/png", diagram.png(PNG_WIDTH)?),
        })
    })
    .await
}
