//! The Play page: games in progress, each saved before anything is said of it.

mod open;
mod terms;
mod view;

use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post};
use fireside_engine::Engine;
use fireside_game::{GameKind, Notation, Rules, Side};
use fireside_play::{DrawAnswer, Sitting};
use fireside_tutor::Coached;
use serde::Deserialize;
use serde_json::{Value, json};

pub use self::open::OpenGames;
use self::terms::Terms;
use crate::keeper::Keeper;
use crate::library::GameId;
use crate::server::App;
use crate::server::extract::{self, Body, Segments, Wording};
use crate::server::reply::{self, Fault, Reply};

/// However much time the engine has on its clock.
const LONGEST_THOUGHT: Duration = Duration::from_secs(30);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/play", get(unfinished).post(begin))
        .route("/play/{id}", get(look).post(act))
        .route("/play/{id}/reply", post(engine_reply))
}

/// The latest unfinished game of each kind. Looking at them starts no clock.
async fn unfinished(State(app): State<App>, Wording(notation): Wording) -> Reply {
    reply::answer(move || {
        let mut games = Vec::new();
        for kind in GameKind::BOTH {
            let Some(stored) = app.library.latest_unfinished(Some(kind))? else { continue };
            let saved = stored.saved;
            // One that cannot be resumed says why when it is opened from the library.
            games.extend(for_game!(kind, R => Keeper::resume::<R>(app.library.clone(), stored)
                .map(|(_, sitting)| view::of(&sitting, saved, notation))));
        }
        Ok(json!({ "unfinished": games }))
    })
    .await
}

async fn begin(
    State(app): State<App>,
    Wording(notation): Wording,
    Body(terms): Body<Terms>,
) -> Reply {
    reply::answer(move || {
        for_game!(terms.kind()?, R => {
            let sitting = terms.sitting::<R>(app.library.preferences()?.level())?;
            let saved = Keeper::new(app.library.clone()).keep(&sitting)?;
            Ok(view::of(&sitting, saved, notation))
        })
    })
    .await
}

async fn look(
    State(app): State<App>,
    Segments(id): Segments<GameId>,
    Wording(notation): Wording,
) -> Reply {
    reply::answer(move || {
        for_game!(app.library.game(id)?.kind, R => viewed::<R>(&app, id, notation, |_, _| Ok(())))
    })
    .await
}

/// Does something to a game, and answers with the game as it then stands.
fn viewed<R: Coached>(
    app: &App,
    id: GameId,
    notation: Notation,
    deed: impl FnOnce(&mut Sitting<R>, i64) -> Result<(), Fault>,
) -> Result<Value, Fault> {
    let (sitting, saved) = app.games.change(&app.library, id, deed)?;
    Ok(view::of(&sitting, saved, notation))
}

#[derive(Deserialize)]
struct Act {
    /// The state of the game that the player saw.
    revision: Option<i64>,
    #[serde(flatten)]
    deed: Deed,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
enum Deed {
    Move { text: String },
    Touch { square: String },
    Jadoube,
    Peek,
    Undo,
    Draw,
    Decline,
    Resign,
}

async fn act(
    State(app): State<App>,
    Segments(id): Segments<GameId>,
    Wording(notation): Wording,
    Body(act): Body<Act>,
) -> Reply {
    reply::answer(move || {
        for_game!(app.library.game(id)?.kind, R => {
            viewed::<R>(&app, id, notation, |sitting, revision| {
                // These two mean the same whatever the engine has played meanwhile.
                let is_timeless = matches!(act.deed, Deed::Peek | Deed::Resign);
                if !is_timeless && act.revision != Some(revision) {
                    return Err(Fault::conflict("The game had moved on, so that was not done"));
                }
                act.deed.perform(sitting, notation)
            })
        })
    })
    .await
}

impl Deed {
    fn perform<R: Rules>(self, sitting: &mut Sitting<R>, notation: Notation) -> Result<(), Fault> {
        let actor = sitting.conditions().lone_human().unwrap_or(sitting.turn());
        match self {
            Deed::Move { text } => drop(sitting.enter(&text, notation, Instant::now())?),
            Deed::Touch { square } => sitting.touch(extract::cell::<R>(&square)?)?,
            Deed::Jadoube => sitting.jadoube(),
            Deed::Peek => sitting.peek(),
            Deed::Undo => sitting.undo(Instant::now())?,
            Deed::Decline => sitting.answer_offer(false)?,
            Deed::Resign => sitting.resign(actor)?,
            Deed::Draw => {
                let asker = sitting.offer().map_or(actor, |offerer: Side| !offerer);
                if sitting.ask_draw(asker)? == DrawAnswer::Declined {
                    return Err(Fault::refused("Fireside declines the draw, and plays on"));
                }
            }
        }
        Ok(())
    }
}

/// The engine thinks on a copy of the game, so the game itself is never kept waiting.
async fn engine_reply(
    State(app): State<App>,
    Segments(id): Segments<GameId>,
    Wording(notation): Wording,
) -> Reply {
    let library = app.library.clone();
    for_game!(reply::blocking(move || Ok(library.game(id)?.kind)).await?, R => {
        let shared = app.clone();
        let thought = app.searches.run(LONGEST_THOUGHT, move |stop| {
            let sitting = shared.games.wake_engine::<R>(&shared.library, id)?;
            let mut engine = Engine::new().with_tables(shared.tables.clone());
            Ok(sitting.think(&mut engine, stop.clone(), Instant::now()))
        });
        let chosen = thought.await?;
        reply::answer(move || viewed::<R>(&app, id, notation, |sitting, _| {
            chosen.and_then(|chosen| sitting.play_reply(chosen, Instant::now()));
            Ok(())
        }))
        .await
    })
}
