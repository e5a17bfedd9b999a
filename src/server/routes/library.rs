//! The routes of the library's games.

use fireside_app::Id;
use fireside_app::games::{Filter, RecordFormat, Sought};
use fireside_game::GameKind;
use serde::Deserialize;

use crate::server::api::Api;
use crate::server::extract::{Arriving, Body, InCollection, Params, Segments};
use crate::server::jobs::Lane::{Bulk, Quick};
use crate::server::reply;

const USUAL_PAGE: usize = 50;

const LONGEST_PAGE: usize = 500;

pub fn add(api: &mut Api) {
    #[derive(Deserialize)]
    struct Paging {
        #[serde(default)]
        skip: usize,
        limit: Option<usize>,
    }
    #[derive(Deserialize)]
    struct Format {
        to: Option<RecordFormat>,
    }

    api.json(
        "GET /library/games",
        Quick,
        |it, (Params(search), Params(Paging { skip, limit }))| {
            it.app.list_games(&filter(search), skip, limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE))
        },
    );
    api.json(
        "POST /explore",
        Quick,
        |it, (Params(search), Params(Paging { limit, .. }), Body(line))| {
            it.app.explore(&line, filter(search), limit.unwrap_or(USUAL_PAGE).min(LONGEST_PAGE))
        },
    );
    api.json("DELETE /library/games/{id}", Quick, |it, Segments(id)| it.app.delete_game(id));
    api.json("GET /library/collections", Quick, |it, ()| it.app.collections());
    api.json("DELETE /library/collections", Quick, |it, Params(InCollection { collection })| {
        it.app.delete_collection(collection)
    });
    api.json(
        "POST /library/import",
        Bulk,
        |it, (Params(InCollection { collection }), Arriving { mut file, size })| {
            it.app
                .import_games(&collection, &mut file, size, &it.job)
                .inspect_err(|_| file.discard_rest())
        },
    );
    api.file("GET /library/export", Quick, |it, (Params(search), Params(Format { to }))| {
        it.app.export_games(&filter(search).into(), to).map(reply::attachment)
    });
}

#[derive(Deserialize)]
struct SearchFields {
    player: Option<String>,
    opponent: Option<String>,
    white: Option<String>,
    black: Option<String>,
    opening: Option<String>,
    result: Option<String>,
    position: Option<String>,
    game: Option<Id<GameKind>>,
    collection: Option<String>,
    since: Option<String>,
    until: Option<String>,
    rating: Option<String>,
    material: Option<String>,
    #[serde(default)]
    books: bool,
}

fn filter(fields: SearchFields) -> Filter {
    Filter {
        players: fields.player.into_iter().chain(fields.opponent).collect(),
        sides: [fields.white, fields.black],
        opening: fields.opening,
        result: fields.result,
        position: fields.position.map(Sought::Text),
        game: fields.game.map(|game| *game),
        collection: fields.collection,
        dates: [fields.since, fields.until],
        rating: fields.rating,
        material: fields.material,
        books: fields.books,
    }
}
