//! A course, and an attempt at one of its steps, as the page is told of them.

use fireside_diagram::symbol_id;
use fireside_game::{Cell, Rules};
use fireside_tables::Tables;
use fireside_tutor::course::{Asks, Attempt, Lesson, Prose, Span, Subject};
use serde_json::{Value, json};

use crate::json::scene;
use crate::learner::{Place, Progress};

pub fn course(progress: &Progress) -> Value {
    let course = progress.course;
    json!({
        "game": course.kind.id(),
        "title": course.title,
        "lessons": course.lessons.iter().map(|lesson| heading(progress, lesson)).collect::<Value>(),
        "next": progress.next().map(address),
        "due": progress.due().into_iter().map(address).collect::<Value>(),
        "waiting": progress.waiting(),
    })
}

pub fn heading(progress: &Progress, lesson: &'static Lesson) -> Value {
    let (solved, exercises) = progress.score(lesson);
    json!({
        "id": lesson.id,
        "number": lesson.number,
        "title": lesson.title,
        "summary": lesson.summary,
        "exercises": exercises,
        "solved": solved,
        "bookmark": progress.bookmark(lesson).map(|place| place.index + 1),
    })
}

fn address(place: Place) -> Value {
    json!({ "lesson": place.lesson.id, "step": place.index + 1 })
}

pub fn state<R: Subject>(attempt: &Attempt<R>, tables: &Tables) -> Value {
    let diagram = || json!({ "game": R::KIND.id(), "men": scene::men::<R>(&attempt.men()) });
    json!({
        "text": prose::<R>(&attempt.text()),
        "hint": prose::<R>(&attempt.hint()),
        "scene": attempt.in_play().map_or_else(diagram, scene::of),
        "bottom": attempt.bottom().id(),
        "marked": scene::square_ids::<R>(attempt.marked()),
        "asks": asks(attempt.asks()),
        "standing": attempt.standing(tables),
        "trail": attempt.trail(),
    })
}

fn asks(asks: Asks) -> Value {
    match asks {
        Asks::Nothing => json!({ "kind": "nothing" }),
        Asks::Choice(choices) => {
            json!({ "kind": "choice", "choices": choices.iter().map(ToString::to_string).collect::<Value>() })
        }
        Asks::Name(notation) => json!({ "kind": "name", "notation": notation.id() }),
        Asks::Square => json!({ "kind": "square" }),
        Asks::Squares => json!({ "kind": "squares" }),
        Asks::Places(troop) => json!({
            "kind": "places",
            "man": symbol_id(troop.side, troop.figure),
            "men": troop.name(),
            "count": troop.count,
        }),
        Asks::Move => json!({ "kind": "move" }),
    }
}

pub fn paths<R: Rules>(paths: Vec<Vec<Cell>>) -> Value {
    paths.into_iter().map(scene::square_ids::<R>).collect()
}

pub fn prose<R: Rules>(prose: &Prose) -> Value {
    let span = |span: &Span| match span {
        Span::Text(text) => json!({ "text": text }),
        Span::Example(text) => json!({ "text": text, "example": true }),
        Span::Term(text, term) => json!({ "text": text, "term": term }),
        Span::Square(text, cell) => json!({ "text": text, "square": scene::square_id::<R>(*cell) }),
        Span::Move(text, path, men) => json!({
            "text": text,
            "path": scene::square_ids::<R>(path.iter().copied()),
            "men": scene::men::<R>(men),
        }),
    };
    let blocks = prose.0.iter().map(|block| {
        json!({ "item": block.is_item, "spans": block.spans.iter().map(span).collect::<Value>() })
    });
    blocks.collect()
}
