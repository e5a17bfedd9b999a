//! The routes under `/api/v1`. Each takes a request apart, and calls the app with it.

mod books;
mod courses;
mod library;
mod play;
mod positions;
mod practice;
mod study;

use super::api::Api;
use super::extract::{Body, Segments};
use super::jobs::Lane::Quick;

pub fn all() -> Api {
    let mut api = Api::default();
    api.json("GET /jobs/{name}", Quick, |it, Segments(name): Segments<String>| {
        Ok(it.jobs.state_of(&name))
    });
    api.json("GET /preferences", Quick, |it, ()| it.app.preferences());
    api.json("PATCH /preferences", Quick, |it, Body(changes)| it.app.prefer(&changes));
    positions::add(&mut api);
    play::add(&mut api);
    study::add(&mut api);
    courses::add(&mut api);
    practice::add(&mut api);
    library::add(&mut api);
    books::add(&mut api);
    api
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
