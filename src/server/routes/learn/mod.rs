//! The routes of the Learn page.
//!
//! The server keeps no attempt. Each reply carries the attempt's trail, which the page sends back
//! with the next answer.

mod view;

use std::time::Duration;

use axum::Router;
use axum::routing::{get, post};
use fireside_game::{GameKind, Notation, words};
use fireside_tutor::course::{Attempt, Course, Grade, Lesson, Subject};
use serde::Deserialize;
use serde_json::{Value, json};

use self::view::{course, heading, paths, prose, state};
use crate::json::scene;
use crate::learner::{Place, Progress};
use crate::server::App;
use crate::server::extract::{Body, Segments, Wording};
use crate::server::reply::{self, Fault, Reply};

/// Longer than any exercise can last before it is drawn.
const LONGEST_TRAIL: usize = 1000;
/// An answer's searches are bounded by their nodes, and end long before this.
const LONGEST_JUDGING: Duration = Duration::from_secs(60);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/courses", get(courses))
        .route("/courses/{game}/{lesson}", get(lesson))
        .route("/courses/{game}/{lesson}/{step}", post(step))
        .route("/courses/{game}/{lesson}/{step}/answer", post(answer))
        .route("/courses/{game}/{lesson}/{step}/solution", post(solution))
}

type State = axum::extract::State<App>;

async fn courses(app: State) -> Reply {
    reply::answer(move || {
        let read = |kind| Progress::read(Course::of(kind), &app.library).map(|it| course(&it));
        Ok(json!({ "courses": GameKind::BOTH.map(read).into_iter().collect::<Result<Value, _>>()? }))
    })
    .await
}

fn find_lesson(game: &str, name: &str) -> Result<(&'static Course, &'static Lesson), Fault> {
    let missing =
        |what, name| Fault::missing(format!("There is no {what} \"{}\"", words::excerpt(name)));
    let course = Course::of(GameKind::from_id(game).ok_or_else(|| missing("course in", game))?);
    Ok((course, course.lesson(name).ok_or_else(|| missing("lesson", name))?))
}

async fn lesson(app: State, Segments((game, name)): Segments<(String, String)>) -> Reply {
    reply::answer(move || {
        let (course, lesson) = find_lesson(&game, &name)?;
        let progress = Progress::read(course, &app.library)?;
        let step = |place: Place| {
            let solved = progress.mark(place).map(|mark| mark.is_solved());
            json!({ "id": place.step().id, "solved": solved })
        };
        let details = json!({
            "game": course.kind.id(),
            "course": course.title,
            "steps": Place::all(course, lesson).map(step).collect::<Value>(),
            "following": course.lessons.get(lesson.number).map(|next| heading(&progress, next)),
        });
        Ok(scene::merged(heading(&progress, lesson), details))
    })
    .await
}

type Where = Segments<(String, String, usize)>;

#[derive(Deserialize)]
struct Sent {
    #[serde(default)]
    trail: Vec<String>,
    answer: Option<String>,
}

/// What is wanted of a step.
enum Errand {
    Look,
    Answer(String),
    Solution,
}

async fn step(app: State, at: Where, wording: Wording, Body(sent): Body<Sent>) -> Reply {
    run(app, at, wording, sent.trail, Errand::Look).await
}

async fn answer(app: State, at: Where, wording: Wording, Body(sent): Body<Sent>) -> Reply {
    let answer = sent.answer.ok_or_else(|| Fault::malformed("missing field `answer`"))?;
    run(app, at, wording, sent.trail, Errand::Answer(answer)).await
}

async fn solution(app: State, at: Where, wording: Wording, Body(sent): Body<Sent>) -> Reply {
    run(app, at, wording, sent.trail, Errand::Solution).await
}

async fn run(
    app: State,
    Segments((game, name, number)): Where,
    Wording(notation): Wording,
    trail: Vec<String>,
    errand: Errand,
) -> Reply {
    let (course, lesson) = find_lesson(&game, &name)?;
    let place = Place::all(course, lesson).find(|place| place.index + 1 == number);
    let place = place.ok_or_else(|| Fault::missing(format!("The lesson has no step {number}")))?;
    if trail.len() > LONGEST_TRAIL {
        return Err(Fault::refused("The exercise cannot have lasted so long"));
    }
    let shared = app.0.clone();
    let work = move |_: &_| for_game!(course.kind, R => attend::<R>(&shared, place, notation, &trail, &errand));
    app.searches.run(LONGEST_JUDGING, work).await.map(axum::Json)
}

fn attend<R: Subject>(
    app: &App,
    place: Place,
    notation: Notation,
    trail: &[String],
    errand: &Errand,
) -> Result<Value, Fault> {
    let (mut attempt, tables) = (Attempt::<R>::resume(place.step(), notation, trail)?, &app.tables);
    tables.ensure(attempt.pieces_needed(), |_| {})?;
    let outcome = match errand {
        Errand::Look => json!({}),
        Errand::Answer(text) => {
            let verdict = attempt.answer(text, tables);
            place.record(verdict.grade, &app.library)?;
            json!({ "verdict": {
                "grade": verdict.grade.id(),
                "text": prose::<R>(&verdict.prose),
                "paths": paths::<R>(verdict.paths),
            }})
        }
        Errand::Solution => {
            let solution = attempt.solution(tables);
            let solution = solution.ok_or_else(|| Fault::refused("This step asks nothing"))?;
            place.record(Grade::Wrong, &app.library)?;
            json!({ "solution": { "text": solution.text, "paths": paths::<R>(solution.paths) } })
        }
    };
    Ok(scene::merged(state(&attempt, tables), outcome))
}
