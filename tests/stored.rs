//! A data folder of the second release still opens whole. `crates/app/src/released.rs` has the first's.
//!
//! `fixtures/data-2` is never made again: a later release adds a folder of its own. It has a library of
//! schema 3, endgame tables and a cache of pages, which the program wrote in an empty folder:
//!
//! | Stored | By |
//! |---|---|
//! | Games 1 to 212 | `games import club.pgn`: enough for a packed block and a segment of the index. Then game 1 was edited, and game 2 deleted |
//! | A draft | `PUT /study/drafts/evening` |
//! | Book 1, and games 213 to 217 | The sample book, and `POST /books/1/import` |
//! | Book 2 | `POST /books/folder` with the book of `fixes-3`, and `POST /books/2/fixes` |
//! | An engine | `engines add --name Second --option Hash=8 /usr/bin/env -- fireside-uci` |
//! | Games 218 to 221 | `play`, with `--elo 1234 --opening "Ruy Lopez" --coach`; `--variant losing`; `--odds pawn-and-two-moves`; `--engine Second` |
//! | Puzzles | `puzzles import` of two, of which one was missed and one solved; and a run of 7 |
//! | A review, a mistake and the user's name | `review club.pgn --player Cy --nodes 3000` |
//! | Progress | A right answer in the course `chess-2`, and a wrong one in `draughts` |
//! | Preferences | `config sound off`, and `config syzygy /opt/syzygy` |
//! | Tables | Those of draughts to three pieces, which are byte for byte what `d02432b` writes; of the losing game to two, and `KRvK` |
//! | Pages | `read` of `fixtures/scans/book.tif` |

mod common;

use std::fs;
use std::path::Path;

use common::server::Server;
use common::{Run, User};
use serde_json::{Value, json};
use walkdir::WalkDir;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Each file below `part` of the stored folder, by its path in that folder.
fn stored_files(part: &str) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(FIXTURES).join("data-2");
    let entries = WalkDir::new(folder.join(part)).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|file| {
        let name = file.path().strip_prefix(&folder).unwrap().to_str().unwrap();
        (name.into(), fs::read(file.path()).unwrap())
    });
    files.collect()
}

fn second_release() -> User {
    let user = User::new();
    stored_files("").into_iter().for_each(|(name, bytes)| user.write(&name, bytes));
    user
}

fn run(user: &User, line: &str) -> Run {
    let args = shlex::split(line).unwrap();
    user.run(&args.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Some fields of each item of a list, named as JSON pointers without their first slash.
fn columns(list: &Value, fields: &[&str]) -> Value {
    list.as_array().unwrap().iter().map(|item| row(item, fields)).collect()
}

fn row(item: &Value, fields: &[&str]) -> Value {
    let field = |name| item.pointer(&format!("/{name}")).unwrap_or_else(|| panic!("no {name}"));
    fields.iter().map(field).cloned().collect()
}

#[test]
fn its_games_are_whole() {
    let user = second_release();
    let collections = run(&user, "games list --collections --json").json();
    assert_eq!(
        columns(&collections["collections"], &["name", "games"]),
        json!([["club", 211], ["evenings-at-the-board", 5], ["played", 4]])
    );
    run(&user, "games export 1 211 212").says(&[
        "[White \"Renée\"]",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0",
        "1. e4 e5 2. Nf3 Qh4 {Rash.} (2... Nc6) 3. d3 $4 Nc6 0-1",
        "1. 11-15 22-18 2. 15x22 *",
    ]);
    assert_eq!(run(&user, "games export 2").code, 1);
}

#[test]
fn its_index_finds_them() {
    let user = second_release();
    for (search, total, newest) in [
        ("--player renee", 105, 209),
        ("--opening sicilian", 69, 209),
        ("--result draw", 70, 210),
        ("--since 1910 --rating 1700-1800", 1, 210),
        ("--collection club --material 12Mv11M", 1, 212),
        ("--position chess e4 e5 Nf3 Qh4", 1, 211),
        ("--position chess e4 e5 Nf3 Nc6 Bb5 a6", 1, 1),
    ] {
        let found = run(&user, &format!("games list --json {search}")).json();
        assert_eq!(row(&found, &["total", "games/0/id"]), json!([total, newest]), "{search}");
    }
    let explored = run(&user, "explore chess e4 --collection club --json").json();
    assert_eq!(
        columns(&explored["moves"], &["id", "games", "white", "black"]),
        json!([["e7e5", 71, 70, 1], ["c7c5", 69, 0, 69]])
    );
}

#[test]
fn its_games_are_known_again_even_as_they_were_before_an_edit() {
    let user = second_release();
    let all = run(&user, "games export").out;
    assert!(all.contains("Bb5 a6"));
    for file in [all.replace("Bb5 a6", "Bb5"), all] {
        user.write("again.pgn", file);
        run(&user, "games import again.pgn").says(&["Imported 0 games", "220 duplicates"]);
    }
}

#[test]
fn its_games_in_progress_go_on() {
    let user = second_release();
    let server = Server::start(&user);
    let game = |id: u32, fields: &[&str]| row(&server.json(&format!("GET /play/{id}")), fields);
    assert_eq!(
        game(218, &["players/white/name", "conditions/coach", "played/4/id", "undoable"]),
        json!(["Fireside rated 1234", true, "f1b5", false])
    );
    assert_eq!(game(219, &["variant", "played/1/id"]), json!(["losing", "22-18"]));
    assert_eq!(
        game(220, &["conditions/odds", "extra_move/id", "played/0/id"]),
        json!(["pawn-and-two-moves", "e2e4", "d2d4"])
    );
    assert_eq!(
        game(221, &["players/black/name", "players/black/engine", "played/0/id"]),
        json!(["Second", true, "d2d4"])
    );
    let played = server.post("/play/219", json!({"do": "move", "text": "15x22", "revision": 2}));
    assert_eq!(row(&played, &["variant", "revision"]), json!(["losing", 3]));
}

#[test]
fn its_draft_is_as_it_was_left() {
    let user = second_release();
    let draft = Server::start(&user).json("GET /study/drafts/evening");
    assert_eq!(
        row(&draft, &["record", "at", "of/id", "of/revision", "revision"]),
        json!(["1. d4 d5 (1... f5 {The Dutch.}) *", [0, 1], 3, 1, 1])
    );
}

#[test]
fn its_books_have_their_games_and_corrections() {
    let user = second_release();
    let server = Server::start(&user);
    assert_eq!(
        columns(&server.json("GET /books")["books"], &["id", "name", "corrections"]),
        json!([[2, "problem.zip", 1], [1, "evenings-at-the-board.txt", 0]])
    );
    let corrected = server.get("/books/2/export?to=pgn");
    assert!(corrected.contains("6k1/5ppp/8/8/8/2n5/8/R5K1 w"), "{corrected}");
    let printed = server.json("GET /library/games?books=true&game=chess&player=morphy");
    assert_eq!(
        columns(&printed["games"], &["id", "book/id", "book/offset"]),
        json!([[213, 1, 597]])
    );
    assert_eq!(server.post("/books/1/import", json!({}))["imported"], 0);
}

#[test]
fn its_puzzles_and_the_tries_at_them_stand() {
    let user = second_release();
    let puzzles = |choice: &str| {
        let listed = run(&user, &format!("puzzles {choice} --to json")).json();
        columns(&listed["puzzles"], &["solution", "themes", "rating", "source"])
    };
    assert_eq!(
        puzzles("--from set"),
        json!([
            [["d5c7", "e8e7", "c7a8"], ["fork"], 900, "set, line 1"],
            [["d1d8"], ["checkmate"], 600, "set, line 2"]
        ])
    );
    assert_eq!(
        puzzles("--mine"),
        json!([[["f3h4"], ["en-prise"], 740, "Cy v Ann, where White played 3. P-Q3"]])
    );
    let standing = run(&user, "puzzles standing --json").json();
    assert_eq!(
        row(&standing["games"][0], &["game", "rating", "tried", "solved", "mistakes", "best_run"]),
        json!(["chess", 769, 2, 1, 1, 7])
    );
    assert_eq!(standing["learner"], "Cy");
    // The missed puzzle, the mistake and the missed exercise. Which are due yet depends on the day.
    assert_eq!(standing["due"].as_u64().unwrap() + standing["waiting"].as_u64().unwrap(), 3);
    user.write("game.pgn", run(&user, "games export 211").out);
    let reviewed = run(&user, "review game.pgn --player Cy --nodes 3000 --to json").json();
    assert_eq!(reviewed["games"][0]["review"]["puzzles"], 0, "the mistake was set again");
}

#[test]
fn its_progress_stands() {
    let user = second_release();
    let server = Server::start(&user);
    let lesson = server.json("GET /courses/chess-2/mating-patterns");
    let solved = lesson["steps"].as_array().unwrap().iter().filter(|step| step["solved"] == true);
    assert_eq!(solved.map(|step| &step["id"]).collect::<Vec<_>>(), ["rook-and-knight"]);

    let courses = server.json("GET /courses");
    let mut courses = courses["courses"].as_array().unwrap().iter();
    let draughts = courses.find(|course| course["id"] == "draughts").unwrap();
    let due = draughts["due"].as_array().unwrap().len() as u64;
    assert_eq!(due + draughts["waiting"].as_u64().unwrap(), 1);
}

#[test]
fn its_engine_and_preferences_stand() {
    let user = second_release();
    let listed = run(&user, "engines list --json").json();
    assert_eq!(
        columns(&listed["engines"], &["name", "program", "arguments", "options"]),
        json!([["Second", "/usr/bin/env", ["fireside-uci"], [["Hash", "8"]]]])
    );
    let chosen = ["sound", "syzygy"].map(|key| user.run(&["config", key]).out);
    assert_eq!(chosen.each_ref().map(|value| value.trim()), ["off", "/opt/syzygy"]);
}

#[test]
fn its_tables_give_their_values_and_are_not_replaced() {
    let user = second_release();
    for (position, value, plies) in [
        ("B:WK27:BK18,K19", "win", 17),
        ("B:W22:B7,K19", "win", 7),
        ("B:W29:B1 --variant losing", "loss", 7),
        ("'8/8/8/4k3/8/8/8/R3K3 w'", "win", 27),
    ] {
        let solved = run(&user, &format!("solve {position} --json")).json();
        assert_eq!(row(&solved, &["value", "plies"]), json!([value, plies]), "{position}");
    }
    for (name, bytes) in stored_files("tables") {
        assert!(fs::read(user.home().join(&name)).unwrap() == bytes, "{name} was built again");
    }
}

/// A release that reads pages otherwise may pass the cache over, but it must not misread it.
#[test]
fn its_cached_pages_give_the_game_or_are_not_used() {
    let user = second_release();
    let mut command = user.command(&["read", &format!("{FIXTURES}/scans/book.tif")]);
    // With no language, Tesseract is as good as absent.
    command.env("TESSDATA_PREFIX", user.home());
    let read = Run::of(command, "");
    if !read.err.contains("needs Tesseract") {
        read.says(&["1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3", "6. Bc4 Nf6 7. Qb3 Qe7"]);
    }
}
