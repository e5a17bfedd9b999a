//! Reading never writes, an output never takes the place of its input, and a wait costs no game.

mod common;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;
use std::thread;
use std::time::Duration;

use common::server::Server;
use common::{Run, User};
use serde_json::{Value, json};

const FAULTY: &str = "1. e4 {A remark.} e5 1-0\n\n1. d4 d4 *\n";
const BOOK: &str = include_str!("../examples/evenings-at-the-board.txt");

#[test]
fn no_route_that_reads_changes_the_library() {
    let user = User::new();
    user.write("played.pgn", "1. e4 {a remark} e5 1-0");
    user.run(&["games", "import", "played.pgn"]);
    user.run_with(&["play", "chess", "--vs", "human"], "d4\n");
    let server = Server::start(&user);
    let annotated =
        server.json("GET /study/games/2")["record"].as_str().unwrap().replace("d4", "d4 {Solid.}");
    server.call("PUT /study/games/2", &json!({ "record": annotated, "revision": 1 }).to_string());

    let library = || fs::read(user.home().join("library.sqlite")).unwrap();
    let before = library();
    assert_eq!(server.call("GET /play/1", "").0, 422, "it was not played here");
    let reads = "play play/2 study/games/1 books books/1 books/1/export?to=pgn courses library/games library/export preferences";
    for route in reads.split(' ') {
        assert_eq!(server.call(&format!("GET /{route}"), "").0, 200, "{route}");
        assert!(library() == before, "{route} wrote");
    }

    server.post("/play/2", json!({ "do": "move", "text": "d5", "revision": 2 }));
    user.run(&["games", "export"]).says(&["{a remark}", "1. d4 d5", "{Solid.}"]);
}

#[test]
fn an_output_never_takes_the_place_of_its_input() {
    let user = User::new();
    let (path, link) = (user.home().join("a.pgn"), user.home().join("link.pgn"));
    user.write("a.pgn", FAULTY);
    fs::hard_link(&path, link).unwrap();
    let convert = ["convert", "-", "-o", "a.pgn"];
    for args in
        [&convert[..], &[&convert[..], &["--to", "json"]].concat(), &["read", "-", "-o", "a.pgn"]]
    {
        let redirected =
            Run::from(user.command(args).stdin(File::open(&path).unwrap()).output().unwrap());
        for run in [redirected, user.run_with(args, FAULTY)] {
            assert!(run.code > 0 && user.read("a.pgn") == FAULTY, "{args:?}: {run:?}");
        }
    }
    user.run(&["convert", "link.pgn", "-o", "a.pgn"]).says(&["would be lost"]);
    let appended = File::options().append(true).open(&path).unwrap();
    assert!(
        !user.command(&["convert", "a.pgn"]).stdout(appended).output().unwrap().status.success()
    );
    assert_eq!(user.read("a.pgn"), FAULTY);

    for _ in 0..2 {
        user.run_with(&["convert", "-", "-o", "b.pgn"], FAULTY).says(&["1 faulty and left out"]);
    }
    assert_eq!(user.run(&["convert", "b.pgn", "-o", "b.pgn"]).code, 0);
    assert_eq!(user.run(&["convert", "b.pgn", "--to", "descriptive", "-o", "b.pgn"]).code, 1);
    assert!(user.read("b.pgn").contains("1. e4 {A remark.}"));
}

#[test]
fn no_file_is_written_under_the_name_of_another_format() {
    let user = User::new();
    user.write("a.pgn", "1. e4 *");
    user.run(&["games", "import", "a.pgn"]);
    for command in ["convert a.pgn -o", "read a.pgn -o", "games export -o", "play --save"] {
        let run = |name| user.run(&command.split(' ').chain([name]).collect::<Vec<_>>());
        assert_eq!(run("x.PDF").says(&["does not write PDF"]).code, 1);
        assert!(!user.home().join("x.PDF").exists());
        assert_eq!(run("x.2024").code, 0, "{command}");
        fs::remove_file(user.home().join("x.2024")).unwrap();
    }
}

#[test]
fn a_book_is_not_imported_as_games() {
    let user = User::new();
    let server = Server::start(&user);
    for prose in [BOOK, "{Only a remark}\n", "* * *\n\nThe end!\n"] {
        user.write("book.txt", prose);
        assert_eq!(user.run(&["games", "import", "book.txt"]).says(&["`fireside read`"]).code, 1);
        let (status, reply) = server.call("POST /library/import?collection=book", prose);
        assert!(status == 422 && reply.contains("the Books page"), "{reply}");
    }
    assert_eq!(server.json("GET /library/games")["total"], 0);
}

/// Longer than the players of [`SHORT_CLOCK`] have.
const LONG_WAIT: Duration = Duration::from_secs(8);
const SHORT_CLOCK: &str = "0.1+0";

/// Keeps every other program out of the library, from before `deed` begins until the wait is over.
fn while_locked<T: Send>(user: &User, deed: impl FnOnce() -> T + Send) -> T {
    let other = rusqlite::Connection::open(user.home().join("library.sqlite")).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    thread::scope(|scope| {
        let done = scope.spawn(deed);
        thread::sleep(LONG_WAIT);
        drop(other);
        done.join().unwrap()
    })
}

#[test]
fn on_the_pages_no_clock_runs_while_a_move_waits_for_the_library() {
    let user = User::new();
    let server = Server::start(&user);
    server.post("/play", json!({ "position": "chess", "vs": "human", "clock": SHORT_CLOCK }));
    server.json("GET /play/1");
    let moved = while_locked(&user, || {
        thread::scope(|tabs| {
            tabs.spawn(|| server.json("GET /play/1"));
            server.post("/play/1", json!({ "do": "move", "text": "e4", "revision": 1 }))
        })
    });
    assert_eq!(
        (&moved["ending"], &moved["players"]["black"]["milliseconds"]),
        (&Value::Null, &json!(6000))
    );
    server.post("/play/1", json!({ "do": "move", "text": "e5", "revision": 2 }));
}

#[test]
fn nor_in_the_terminal() {
    let user = User::new();
    let mut command = user.command(&["play", "chess", "--vs", "human", "--clock", SHORT_CLOCK]);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.starts_with("Type a move")).unwrap();
    let mut keyboard = game.stdin.take().unwrap();
    while_locked(&user, move || writeln!(keyboard, "e4\ne5").unwrap());
    assert!(lines.any(|line| line.starts_with("Black plays")));
    lines.for_each(drop);
    game.wait().unwrap();
}

#[test]
fn books_never_hold_up_a_game_and_a_dropped_request_stops_its_work() {
    let user = User::new();
    let server = Server::start(&user);
    server.post("/play", json!({ "position": "chess", "side": "black", "level": 1 }));
    // Minutes of work, for every line is a game that needs repairs.
    let endless =
        "1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 3. R-Kt5 P-QR3 4. BxKt QPxR 5. P-Q6 PxP\n\n".repeat(50_000);
    assert_eq!(server.call("POST /books?name=long.txt", &endless).0, 200);
    let readers = ["a", "b", "c", "d"].map(|job| {
        let mut reader = TcpStream::connect(&server.host).unwrap();
        write!(reader, "GET /api/v1/books/2?job={job} HTTP/1.1\r\nHost: {}\r\n\r\n", server.host)
            .unwrap();
        reader
    });
    assert_eq!(server.post("/play/1/reply", json!({}))["turn"], "black");
    while server.json("GET /jobs/d")["progress"]["doing"] != "Reading the book" {
        thread::sleep(Duration::from_millis(20));
    }
    drop(readers);
    // It would wait for a turn until they had finished, had they not been stopped.
    assert!(server.json("GET /books/1")["games"][0].is_object());
    assert_eq!(server.json("GET /jobs/d")["progress"], Value::Null);
}

#[test]
fn a_corrected_game_of_a_book_takes_the_place_of_the_wrong_one() {
    let user = User::new();
    let server = Server::start(&user);
    server.call(
        "POST /books?name=short.txt",
        "1. P-K4 P-K4\n2. Kt-KB3 Kt-QB3\n3. B-B4 B-B4\n4. P-B3 Kt-B3\n",
    );
    server.post("/books/2/import", json!({}));
    server.post("/books/2/fixes", json!({ "revision": 1, "fix": "4:4 move d3" }));
    let report = server.post("/books/2/import", json!({}));
    assert_eq!(server.json("GET /library/games")["total"], 1, "{report}");
    user.run(&["games", "export"]).says(&["4. d3"]);
}

#[test]
fn each_game_is_exported_in_its_own_format() {
    let user = User::new();
    user.run_with(&["games", "import", "-"], "1. e4 1-0\n\n1. 11-15 0-1\n");
    let holds = |text: &str| ["1. e4", "1. 11-15"].map(|moves| text.contains(moves));
    user.write("all.pdn", "mine");
    user.run(&["games", "export", "-o", "all.pgn"]).says(&["1 game of draughts went to all.pdn"]);
    assert_eq!(
        [holds(&user.read("all.pgn")), holds(&user.read("all.pdn"))],
        [[true, false], [false, true]]
    );
    assert_eq!(user.read("all.pdn.1.bak"), "mine");
    assert_eq!(holds(&user.run(&["games", "export", "--to", "pdn"]).out), [false, true]);

    let server = Server::start(&user);
    for (query, name, games) in [
        ("to=pgn", "games.pgn", [true, false]),
        ("to=pdn", "games.pdn", [false, true]),
        ("", "games.txt", [true, true]),
    ] {
        let head = server.head_of(
            &format!("GET /api/v1/library/export?{query}"),
            &[&format!("Host: {}", server.host)],
        );
        assert!(head.contains(name), "{head}");
        assert_eq!(holds(&server.get(&format!("/library/export?{query}"))), games);
    }
}

#[test]
fn a_file_of_any_size_is_imported_and_exported_as_it_goes() {
    const GAMES: usize = 70;
    let user = User::new();
    let server = Server::start(&user);
    let remark = "well ".repeat(200_000);
    let game = |round| io::Cursor::new(format!("[Round \"{round}\"]\n\n1. e4 {{{remark}}} *\n\n"));
    let empty: Box<dyn Read> = Box::new(io::empty());
    let file = (0..GAMES).fold(empty, |file, round| Box::new(file.chain(game(round))));
    let report: Value =
        serde_json::from_reader(server.open("POST /library/import?collection=long", file).1)
            .unwrap();
    assert_eq!(report["imported"], GAMES, "{report}");

    // An export that was made whole before it was sent would still have the last game.
    let mut export = server.open("GET /library/export", io::empty()).1;
    export.read_exact(&mut [0]).unwrap();
    server.json(&format!("DELETE /library/games/{GAMES}"));
    assert_eq!(io::read_to_string(export).unwrap().matches("Round").count(), GAMES - 1);
}
