//! The routes of studies and their drafts.

use serde::Deserialize;

use crate::server::api::Api;
use crate::server::extract::{Body, Params, Segments, Upload};
use crate::server::jobs::Lane::Quick;

pub fn add(api: &mut Api) {
    #[derive(Deserialize)]
    struct Seen {
        revision: i64,
    }
    type Key = Segments<String>;

    api.json("POST /study", Quick, |it, Body(request)| it.app.study(request));
    api.json("POST /study/open", Quick, |it, Upload(file)| it.app.open_file(&file));
    api.json("POST /study/games", Quick, |it, Body(study)| it.app.save_study(None, &study));
    api.json("GET /study/games/{id}", Quick, |it, Segments(id)| it.app.library_game(id));
    api.json("PUT /study/games/{id}", Quick, |it, (Segments(id), Body(study))| {
        it.app.save_study(Some(id), &study)
    });
    api.json("GET /study/drafts", Quick, |it, ()| it.app.drafts());
    api.json("GET /study/drafts/{key}", Quick, |it, Segments(key): Key| it.app.draft(&key));
    api.json("PUT /study/drafts/{key}", Quick, |it, (Segments(key), Body(draft)): (Key, _)| {
        it.app.keep_draft(&key, draft)
    });
    api.json(
        "DELETE /study/drafts/{key}",
        Quick,
        |it, (Segments(key), Params(Seen { revision })): (Key, _)| {
            it.app.discard_draft(&key, revision)
        },
    );
}
