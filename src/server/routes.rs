//! The routes under `/api/v1`. Each takes a request apart, and calls the app with it.

use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::IntoResponse;
use fireside_app::books::BookFormat;
use fireside_app::games::{Filter, RecordFormat, Sought};
use fireside_app::learn::Errand;
use fireside_app::practice::{Deed, Try};
use fireside_app::{Error, Id};
use fireside_game::GameKind;
use serde::Deserialize;

use super::api::Api;
use super::extract::{Arriving, Body, Params, Segments, Upload, files_of};
use super::jobs::Lane::{Bulk, Play, Quick, Search};
use super::reply;
use crate::edition;

const USUAL_PAGE: usize = 50;
const LONGEST_PAGE: usize = 500;
/// An SVG that is opened by itself could otherwise run its scripts as one of our pages.
const PICTURE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";
/// The browser's own viewer will not work under the pages' policy, and keeps a PDF apart itself.
const PDF_POLICY: &str = "frame-ancestors 'self'";

pub fn all() -> Api {
    let mut api = Api::default();
    api.json("GET /jobs/{name}", Quick, |it, Segments(name): Segments<String>| {
        Ok(it.jobs.state_of(&name))
    });
    api.json("GET /preferences", Quick, |it, ()| it.app.preferences());
    api.json("PATCH /preferences", Quick, |it, Body(changes)| it.app.prefer(&changes));
    for subject in [positions, play, study, courses, practice, library, books] {
        subject(&mut api);
    }
    api
}

fn positions(api: &mut Api) {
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

fn play(api: &mut Api) {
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

fn study(api: &mut Api) {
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

fn courses(api: &mut Api) {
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
            it.app.step(&step, &trail, Errand::Look, &it.job)
        },
    );
    api.json(
        "POST /courses/{game}/{lesson}/{step}/answer",
        Search,
        |it, (Segments(step), Body(Attempt { trail, answer, repeated }))| {
            let answer = answer.ok_or_else(|| Error::malformed("missing field `answer`"))?;
            let errand =
                if repeated { Errand::Repeat(Some(&answer)) } else { Errand::Answer(&answer) };
            it.app.step(&step, &trail, errand, &it.job)
        },
    );
    api.json(
        "POST /courses/{game}/{lesson}/{step}/solution",
        Search,
        |it, (Segments(step), Body(Attempt { trail, repeated, .. }))| {
            let errand = if repeated { Errand::Repeat(None) } else { Errand::Solution };
            it.app.step(&step, &trail, errand, &it.job)
        },
    );
    api.json("GET /glossary", Quick, |it, Params(search)| Ok(it.app.search_glossary(&search)));
    api.json("GET /glossary/{word}", Quick, |it, Segments(word): Segments<String>| {
        Ok(it.app.look_up(&word))
    });
}

fn practice(api: &mut Api) {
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
        it.app.export_puzzles(&choice, &export).map(reply::attachment)
    });
    api.json("POST /books/{id}/puzzles", Bulk, |it, Segments(id)| {
        it.app.import_book_problems(id, &it.job)
    });
    api.json("POST /report", Bulk, |it, Body(request)| it.app.report(request, &it.job));
}

#[derive(Deserialize)]
struct InCollection {
    collection: String,
}

fn library(api: &mut Api) {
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

fn books(api: &mut Api) {
    #[derive(Deserialize)]
    struct Named {
        name: String,
    }
    #[derive(Deserialize)]
    struct Format {
        to: BookFormat,
    }

    api.json("GET /books", Quick, |it, ()| it.app.books());
    api.json("POST /books", Bulk, |it, (Params(Named { name }), Upload(file))| {
        it.app.add_book(&name, &file, &it.job)
    });
    api.json("POST /books/folder", Bulk, |it, (Params(Named { name }), Upload(bundle))| {
        it.app.add_folder(&name, &files_of(&bundle)?, &it.job)
    });
    api.json("GET /books/{id}", Bulk, |it, Segments(id)| it.app.open_book(id, &it.job));
    api.json("DELETE /books/{id}", Quick, |it, Segments(id)| it.app.delete_book(id));
    api.json("POST /books/{id}/fixes", Quick, |it, (Segments(id), Body(fix))| {
        it.app.correct_book(id, &fix)
    });
    api.json("DELETE /books/{id}/fixes", Quick, |it, (Segments(id), Body(fix))| {
        it.app.withdraw_correction(id, &fix)
    });
    api.json("GET /books/{id}/games/{number}", Bulk, |it, Segments((id, number))| {
        it.app.book_game(id, number, &it.job)
    });
    api.json("POST /books/{id}/import", Bulk, |it, Segments(id)| it.app.import_book(id, &it.job));
    api.file("GET /books/{id}/export", Bulk, |it, (Segments(id), Params(Format { to }))| {
        it.app.export_book(id, to, edition::page, &it.job).map(reply::attachment)
    });
    api.file("GET /books/{id}/pictures/{number}", Quick, |it, Segments((id, number))| {
        let image = it.app.book_picture(id, number, &it.job)?;
        let headers = [(CONTENT_TYPE, image.media_type), (CONTENT_SECURITY_POLICY, PICTURE_POLICY)];
        Ok((headers, image.bytes).into_response())
    });
    api.file("GET /books/{id}/pages/{number}", Quick, |it, Segments((id, number))| {
        let image = it.app.book_page(id, number, &it.job)?;
        Ok(([(CONTENT_TYPE, image.media_type)], image.bytes).into_response())
    });
    api.file("GET /books/{id}/pdf", Quick, |it, Segments(id)| {
        let headers = [(CONTENT_TYPE, "application/pdf"), (CONTENT_SECURITY_POLICY, PDF_POLICY)];
        Ok((headers, it.app.book_pdf(id, &it.job)?).into_response())
    });
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use crate::server::shell::Boot;

    #[test]
    fn the_pages_types_are_those_of_the_replies() {
        let mut declarations = super::all().declarations;
        declarations.add::<Boot>();
        declarations.add::<fireside_app::Failure>();
        declarations.add::<fireside_app::books::Edition>();
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/web/app/replies.d.ts");
        if env::var_os("WRITE_TYPES").is_some() {
            fs::write(path, declarations.to_string()).unwrap();
        }
        let is_current =
            fs::read_to_string(path).unwrap().lines().eq(declarations.to_string().lines());
        assert!(is_current, "A reply has changed: run `WRITE_TYPES=1 cargo test --bin fireside`");
    }
}
