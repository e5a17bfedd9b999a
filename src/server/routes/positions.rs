//! The routes that ask about a position or a record.

use crate::server::api::Api;
use crate::server::extract::{Body, Params, Upload};
use crate::server::jobs::Lane::{Bulk, Quick, Search};
use crate::server::reply;

pub fn add(api: &mut Api) {
    api.json("POST /position", Quick, |it, Body(line)| it.app.position(&line));
    api.json("POST /position/setup", Quick, |it, Body(setup)| it.app.set_up(&setup));
    api.json("POST /position/picture", Search, |it, Upload(file)| it.app.see_picture(&file));
    api.file("GET /diagram", Quick, |it, Params(picture)| {
        it.app.picture_of_board(picture).map(reply::attachment)
    });
    api.stream("POST /analyse", Search, |it, Body(request), report| {
        it.app.watch_analysis(&request, &it.job, report)
    });
    api.json("GET /engines", Quick, |it, ()| it.app.engines());
    api.json("POST /values", Search, |it, Body(line)| it.app.values(&line, &it.job));
    api.json("POST /explain", Quick, |it, Body(request)| it.app.explain_pointed_at(request));
    api.json("POST /coach", Search, |it, Body(request)| it.app.comment(&request, &it.job));
    api.json("POST /hint", Search, |it, Body(line)| it.app.hint(&line, &it.job));
    api.json("POST /threat", Quick, |it, Body(line)| it.app.threatened(&line));
    api.json("POST /why", Search, |it, Body(line)| it.app.why_not(&line, &it.job));
    api.stream("POST /review", Bulk, |it, Body(request), report| {
        it.app.review_record(&request, &it.job).map(report)
    });
}
