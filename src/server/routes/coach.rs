//! What the coach says of a position, a move or a whole game.

use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use axum::routing::post;
use axum::{Json, Router};
use fireside_engine::{Engine, Stop};
use fireside_game::{Moment, Notation, Rules};
use fireside_record::Record;
use fireside_tutor::{Coach, Coached, Note, Review};
use serde::Deserialize;
use serde_json::{Value, json};

use super::position::Line;
use super::study;
use crate::json::coach as shapes;
use crate::json::scene;
use crate::reviews::review_once;
use crate::server::App;
use crate::server::extract::{self, Body, Wording};
use crate::server::reply::{self, Fault, Reply};

/// The coach counts positions and not seconds, so these stop only what has gone far amiss.
const LONGEST_ADVICE: Duration = Duration::from_secs(30);
const LONGEST_REVIEW: Duration = Duration::from_secs(600);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/explain", post(explain))
        .route("/coach", post(comment))
        .route("/hint", post(hint))
        .route("/review", post(review))
}

fn coach<R: Coached>(app: &App, stop: &Stop) -> Coach<R> {
    Coach::new(Engine::new()).with_tables(app.tables.clone()).with_stop(stop.clone())
}

/// A coach that was stopped says nothing, which must not be taken for approval.
fn ensure_finished(stop: &Stop) -> Result<(), Fault> {
    if stop.is_stopped() { Err(Fault::busy("The coach ran out of time")) } else { Ok(()) }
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
            let telling = fireside_tutor::worth_saying(&all).cloned();
            let remarks: Vec<_> = command.into_iter().chain(telling).collect();
            Ok(shapes::explain(&game, &remarks))
        })
    })
    .await
}

#[derive(Deserialize)]
struct Commenting {
    #[serde(flatten)]
    line: Line,
    /// Whether to search, and say if the move was a bad one.
    #[serde(default)]
    judge: bool,
}

/// What the last move did.
async fn comment(
    State(app): State<App>,
    Wording(notation): Wording,
    Body(Commenting { line, judge }): Body<Commenting>,
) -> Reply {
    let shared = app.clone();
    let advice = app.searches.run(LONGEST_ADVICE, move |stop| {
        for_game!(line.kind()?, R => {
            let game = line.game::<R>(notation)?;
            let remarks = fireside_tutor::describe_move(&game, notation);
            let verdict = judge.then(|| coach(&shared, stop).verdict(&game, notation)).flatten();
            let verdict = verdict.zip(game.history().last());
            ensure_finished(stop)?;
            Ok(json!({
                "remarks": remarks.iter().map(shapes::remark::<R>).collect::<Value>(),
                "note": verdict.map(|(verdict, (before, _))| note(before, &verdict)),
            }))
        })
    });
    advice.await.map(Json)
}

/// A note in the shape of `review`, with its two lines also as the board needs them.
fn note<R: Rules>(before: &Moment<R>, note: &Note<R>) -> Value {
    let mut shown = shapes::note(before.position(), note);
    shown["routes"] = json!({
        "line": scene::routes(before, note.line.iter().copied()),
        "better": scene::routes(before, note.better.iter().copied()),
    });
    shown
}

async fn hint(State(app): State<App>, Wording(notation): Wording, Body(line): Body<Line>) -> Reply {
    let shared = app.clone();
    let advice = app.searches.run(LONGEST_ADVICE, move |stop| {
        for_game!(line.kind()?, R => {
            let game = line.game::<R>(notation)?;
            let hint = coach(&shared, stop).hint(&game, notation);
            ensure_finished(stop)?;
            let hint = hint.ok_or_else(|| Fault::refused("The game is over"))?;
            Ok(shapes::hint(game.position(), &hint))
        })
    });
    advice.await.map(Json)
}

#[derive(Deserialize)]
struct Reviewing {
    record: String,
}

/// Reports its progress, and then the review of the record's main line.
async fn review(
    State(app): State<App>,
    Wording(notation): Wording,
    Body(Reviewing { record }): Body<Reviewing>,
) -> Result<Response, Fault> {
    let shared = app.clone();
    let reviewing = app.searches.stream(LONGEST_REVIEW, move |stop, report| {
        let record = study::read(&record)?;
        for_game!(record.kind(), R => {
            let record = study::typed::<R>(record);
            let game = record.tree.game_to(record.tree.end());
            let progress = |done, total| report(json!({ "done": done, "total": total }));
            let coach = &mut coach(&shared, stop);
            // A review that cannot be kept is as good to read, and is made again next time.
            if let Some(review) = review_once(&shared.library, coach, &game, progress, drop) {
                report(findings(&review, record, notation));
            }
            ensure_finished(stop)
        })
    });
    reviewing.await
}

fn findings<R: Coached>(review: &Review<R>, mut record: Record<R>, notation: Notation) -> Value {
    let (notes, history) = (review.notes(notation), review.game().history());
    fireside_tutor::annotate(&mut record.tree, &notes);
    let mut shown = shapes::review(review, &[]);
    shown["notes"] = notes.iter().map(|each| note(&history[each.ply - 1].0, each)).collect();
    shown["record"] = record.to_string().into();
    shown
}
