//! The routes of puzzles, and of the report on a player.

use fireside_app::Id;
use fireside_app::practice::{Deed, Try};
use fireside_game::GameKind;
use serde::Deserialize;

use crate::server::api::Api;
use crate::server::extract::{Body, InCollection, Params, Segments, Upload};
use crate::server::jobs::Lane::{Bulk, Play, Quick, Search};
use crate::server::reply;

pub fn add(api: &mut Api) {
    #[derive(Deserialize)]
    struct Step {
        #[serde(flatten)]
        attempt: Try,
        #[serde(rename = "move")]
        mv: Option<String>,
        hint: Option<usize>,
        #[serde(default)]
        give_up: bool,
    }
    #[derive(Deserialize)]
    struct OfGame {
        game: Option<Id<GameKind>>,
    }
    type Key = Segments<String>;

    api.json("GET /practice", Quick, |it, ()| it.app.practice_standing());
    api.json("POST /practice/next", Quick, |it, Body(upcoming)| {
        it.app.next_to_practise(&upcoming, &it.job)
    });
    api.json("GET /practice/run", Quick, |it, Params(OfGame { game })| {
        it.app.begin_run(game.map(|game| *game))
    });
    api.json("POST /practice/run", Quick, |it, Body(score)| it.app.end_run(&score));
    api.json("POST /puzzles/{id}", Play, |it, (Segments(id), Body(step)): (Key, Body<Step>)| {
        let deed = (step.mv.as_deref().map(Deed::Move).or(step.hint.map(Deed::Hint)))
            .unwrap_or(if step.give_up { Deed::GiveUp } else { Deed::Look });
        it.app.try_puzzle(&id, &step.attempt, deed, &it.job)
    });
    api.json("DELETE /puzzles/{id}", Quick, |it, Segments(id): Key| it.app.remove_puzzle(&id));
    api.json("POST /puzzles", Bulk, |it, (Params(InCollection { collection }), Upload(file))| {
        it.app.import_puzzles(&collection, &file, None, &it.job)
    });
    api.json("DELETE /puzzles", Quick, |it, Params(InCollection { collection })| {
        it.app.remove_puzzles(&collection)
    });
    api.file("GET /puzzles", Search, |it, (Params(choice), Params(export))| {
        it.app.export_puzzles(&choice, &export, &it.job).map(reply::attachment)
    });
    api.json("POST /books/{id}/puzzles", Bulk, |it, Segments(id)| {
        it.app.import_book_problems(id, &it.job)
    });
    api.json("POST /report", Bulk, |it, Body(request)| it.app.report(request, &it.job));
}
