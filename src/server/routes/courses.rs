//! The routes of the lessons and the glossary.

use fireside_app::Error;
use fireside_app::learn::StepAction;
use serde::Deserialize;

use crate::server::api::Api;
use crate::server::extract::{Body, Params, Segments};
use crate::server::jobs::Lane::{Quick, Search};

pub fn add(api: &mut Api) {
    #[derive(Deserialize)]
    struct Attempt {
        #[serde(default)]
        trail: Vec<String>,
        answer: Option<String>,
        #[serde(default)]
        repeated: bool,
    }

    api.json("GET /courses", Quick, |it, ()| it.app.courses());
    api.json(
        "GET /courses/{game}/{lesson}",
        Quick,
        |it, Segments((game, lesson)): Segments<(String, String)>| it.app.lesson(&game, &lesson),
    );
    api.json(
        "POST /courses/{game}/{lesson}/{step}",
        Search,
        |it, (Segments(step), Body(Attempt { trail, .. }))| {
            it.app.step(&step, &trail, StepAction::Look, &it.job)
        },
    );
    api.json(
        "POST /courses/{game}/{lesson}/{step}/answer",
        Search,
        |it, (Segments(step), Body(Attempt { trail, answer, repeated }))| {
            let answer = answer.ok_or_else(|| Error::malformed("missing field `answer`"))?;
            let action = if repeated {
                StepAction::Repeat(Some(&answer))
            } else {
                StepAction::Answer(&answer)
            };
            it.app.step(&step, &trail, action, &it.job)
        },
    );
    api.json(
        "POST /courses/{game}/{lesson}/{step}/solution",
        Search,
        |it, (Segments(step), Body(Attempt { trail, repeated, .. }))| {
            let action = if repeated { StepAction::Repeat(None) } else { StepAction::Solution };
            it.app.step(&step, &trail, action, &it.job)
        },
    );
    api.json("GET /glossary", Quick, |it, Params(search)| Ok(it.app.search_glossary(&search)));
    api.json("GET /glossary/{word}", Quick, |it, Segments(word): Segments<String>| {
        Ok(it.app.look_up(&word))
    });
}
