//! The routes of the Glossary page.

use axum::Router;
use axum::routing::get;
use fireside_game::{GameKind, Notation, Rules};
use fireside_tutor::course::{Course, Lesson};
use fireside_tutor::glossary::{self, Entry};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::json::scene;
use crate::server::App;
use crate::server::extract::{self, Params, Segments, Wording};
use crate::server::reply::{self, Reply};

pub fn routes() -> Router<App> {
    Router::new().route("/glossary", get(list)).route("/glossary/{word}", get(look_up))
}

#[derive(Deserialize)]
struct Filter {
    #[serde(default)]
    search: String,
    game: Option<String>,
}

async fn list(
    Wording(notation): Wording,
    Params(Filter { search, game }): Params<Filter>,
) -> Reply {
    let game = game.map(|id| extract::one_of("game", &id, &GameKind::BOTH, GameKind::id));
    let game = game.transpose()?;
    reply::answer(move || {
        let mut entries = matching(&search);
        entries.retain(|entry| game.is_none_or(|game| entry.game == game));
        Ok(found(&search, &entries, notation))
    })
    .await
}

async fn look_up(Wording(notation): Wording, Segments(word): Segments<String>) -> Reply {
    reply::answer(move || Ok(found(&word, &glossary::find(&word), notation))).await
}

/// The entries for the word itself, then those with it in a name, then in the definition; and
/// within each of those, both games together in alphabetical order.
fn matching(search: &str) -> Vec<&'static Entry> {
    let (exact, search) = (glossary::find(search), search.trim().to_lowercase());
    let has = |text: &String| text.to_lowercase().contains(&search);
    let rank = |entry: &'static Entry| {
        let tests = [
            exact.iter().any(|&found| std::ptr::eq(found, entry)),
            has(&entry.name) || has(&entry.term) || entry.also.iter().any(has),
            has(&entry.definition),
        ];
        Some((tests.iter().position(|&passed| passed)?, entry))
    };
    let mut ranked: Vec<_> = glossary::entries().iter().filter_map(rank).collect();
    ranked.sort_by_key(|&(rank, entry)| (rank, &entry.term));
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

fn found(word: &str, entries: &[&'static Entry], notation: Notation) -> Value {
    let suggestions = if entries.is_empty() { glossary::suggest(word) } else { Vec::new() };
    json!({
        "terms": entries.iter().map(|entry| in_full(entry, notation)).collect::<Value>(),
        "suggestions": suggestions.into_iter().map(headword).collect::<Value>(),
    })
}

fn headword(entry: &Entry) -> Value {
    json!({ "term": entry.term, "game": entry.game.id(), "name": entry.name })
}

fn in_full(entry: &Entry, notation: Notation) -> Value {
    let named =
        |id: &String| glossary::entries().iter().find(|it| (it.game, &it.term) == (entry.game, id));
    let lesson = |lesson: &Lesson| {
        let step = lesson.teaches(&entry.term)? + 1;
        Some(json!({ "lesson": lesson.id, "step": step, "title": lesson.title }))
    };
    let details = json!({
        "also": entry.also,
        "definition": entry.definition,
        "related": entry.related.iter().filter_map(named).map(headword).collect::<Value>(),
        "lessons": Course::of(entry.game).lessons.iter().filter_map(lesson).collect::<Value>(),
        "diagram": for_game!(entry.game, R => diagram::<R>(entry, notation)),
    });
    scene::merged(headword(entry), details)
}

fn diagram<R: Rules>(entry: &Entry, notation: Notation) -> Value {
    let diagram = entry.diagram(notation);
    json!({
        "men": scene::men::<R>(&diagram.men),
        "marked": scene::square_ids::<R>(diagram.marked),
        "path": scene::square_ids::<R>(diagram.path),
        "caption": diagram.caption,
        "fen": R::from_fen(&diagram.fen).ok().map(|position| position.fen()),
    })
}
