//! The routes of games in progress.

use crate::server::api::Api;
use crate::server::extract::{Body, Segments};
use crate::server::jobs::Lane::{Play, Quick, Search};

pub fn add(api: &mut Api) {
    api.json("GET /play", Quick, |it, ()| it.app.unfinished_games());
    api.json("GET /opponents", Quick, |it, ()| it.app.opponents());
    api.json("POST /play", Quick, |it, Body(options)| it.app.begin_game(&options));
    api.json("GET /play/{id}", Quick, |it, Segments(id)| it.app.game_in_progress(id));
    api.json("POST /play/{id}", Quick, |it, (Segments(id), Body(act))| {
        it.app.act(id, &act, it.arrived, &it.job)
    });
    api.json("GET /play/{id}/coach", Search, |it, Segments(id)| it.app.coaching(id, &it.job));
    api.json("POST /play/{id}/reply", Play, |it, Segments(id)| it.app.engine_reply(id, &it.job));
}
