//! Fixes of each released version land on what they were made for. These folders of `fixtures` are
//! never made again.
//!
//! | Folder | Has |
//! |---|---|
//! | `fixes-1` | One book in four formats, three of which are now set out otherwise than they were. Fireside 0.1.0 gave the places in the files of fixes, and wrote the library when it was sent the same books and fixes |
//! | `fixes-2` | The same fixes for those three, at the places in the source that the second release gave |
//! | `fixes-3` | A book with a picture, and fixes for two of its squares |

mod common;

use std::fs;

use common::User;
use common::server::Server;
use serde_json::Value;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/fixes-1");
const BOOKS: [&str; 4] = ["book.txt", "book.html", "book.epub", "book.pdf"];

/// What that release read in each, with the fixes.
const GAMES: [&str; 3] = [
    "e2e4 e7e5 g1f3 d7d6 d2d3 f8e7",
    "d2d4 d7d5 c2c4 e7e6 b1c3 c7c6 e2e3 a7a5",
    "h1h8 e8d7 d4d5 d7d6",
];

#[track_caller]
fn assert_read_as_then(user: &User, name: &str, fixes: &str) {
    let book = format!("{FOLDER}/{name}");
    let run = user.run(&["read", &book, "--fixes", fixes, "--to", "json", "--strict"]);
    let moves = |game: &Value| {
        let ids = game["moves"].as_array().unwrap().iter().map(|id| id.as_str().unwrap());
        ids.collect::<Vec<_>>().join(" ")
    };
    let games: Vec<String> = run.json()["games"].as_array().unwrap().iter().map(moves).collect();
    assert_eq!((games, run.code), (GAMES.map(String::from).to_vec(), 0), "{name}: {}", run.err);
}

#[test]
fn from_a_file() {
    for name in BOOKS {
        assert_read_as_then(&User::new(), name, &format!("{FOLDER}/{name}.fixes"));
    }
}

#[test]
fn from_a_library() {
    let user = User::new();
    fs::copy(format!("{FOLDER}/library.sqlite"), user.home().join("library.sqlite")).unwrap();
    let server = Server::start(&user);
    let shelf: Value = serde_json::from_str(&server.get("/books")).unwrap();
    for name in BOOKS {
        let mut books = shelf["books"].as_array().unwrap().iter();
        let route = format!("/books/{}", books.find(|book| book["name"] == name).unwrap()["id"]);
        let pgn = server.get(&format!("{route}/export?to=pgn"));
        assert!(
            ["2. Nf3", "3. Nc3", "4. e3 a5", "1. Rh8+"].iter().all(|it| pgn.contains(it)),
            "{pgn}"
        );
        fs::write(user.home().join("fixes"), server.get(&format!("{route}/export?to=fixes")))
            .unwrap();
        assert_read_as_then(&user, name, "fixes");
    }
}

#[test]
fn beside_those_of_version_2() {
    for name in &BOOKS[1..] {
        let (user, book) = (User::new(), format!("{FOLDER}/{name}"));
        let report = user.run(&["read", &book]).err;
        let place = report.split("For --fixes: ").nth(1).unwrap().split(' ').next().unwrap();
        let old = fs::read_to_string(format!("{book}.fixes")).unwrap();
        let others: Vec<&str> = old.lines().skip(2).collect();
        assert!(place.starts_with('@'), "{report}");
        let fixes = format!("version 2\n{place} move Nf3\n{}", others.join("\n"));
        fs::write(user.home().join("fixes"), fixes).unwrap();
        assert_read_as_then(&user, name, "fixes");
    }
}

#[test]
fn at_places_in_the_source() {
    for name in &BOOKS[1..] {
        assert_read_as_then(&User::new(), name, &format!("{FIXTURES}/fixes-2/{name}.fixes"));
    }
}

#[test]
fn on_the_squares_of_a_picture() {
    let book = format!("{FIXTURES}/fixes-3/book.html");
    let fixes = format!("{book}.fixes");
    let read = User::new().run(&["read", &book, "--fixes", &fixes, "--to", "json"]).json();
    assert_eq!(read["games"][0]["fen"], "6k1/5ppp/8/8/8/2n5/7P/R5K1 w - - 0 1");
}
