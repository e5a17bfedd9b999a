//! `fireside serve`: its guards and its routes. The pages are tested in `tests/browser`.

mod common;

use std::thread;
use std::time::Duration;

use common::User;
use common::server::Server;
use serde_json::{Value, json};

impl Server {
    fn play(&self, revision: i64, text: &str) -> (u16, Value) {
        self.send(
            "/play/1",
            &json!({ "do": "move", "revision": revision, "text": text }).to_string(),
        )
    }
}

#[test]
fn only_its_own_pages_are_answered() {
    let user = User::new();
    let server = Server::start(&user);
    let (host, origin) =
        (format!("Host: {}", server.host), format!("Origin: http://{}", server.host));
    let link = ["Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"];
    for (request, headers, status) in [
        ("GET /", &[&*host][..], 200),
        ("GET /api/v1/play", &[&host, &origin], 200),
        ("GET /play", &["Host: localhost:9"], 200),
        ("GET /play", &[&host, link[0], link[1]], 200),
        ("GET /api/v1/play", &[&host, link[0], link[1]], 403),
        ("GET /play", &[&host, link[0], "Sec-Fetch-Dest: iframe"], 403),
        ("GET /", &["Host: other.example"], 403),
        ("GET /", &["Host: localhost.other.example"], 403),
        ("GET /no.such", &["Accept: */*"], 403),
        ("POST /api/v1/play", &[&host, "Origin: http://other.example"], 403),
        ("POST /api/v1/play", &[&host, "Origin: null"], 403),
        ("POST /api/v1/nothing", &[&host, "Origin: http://127.0.0.1:9"], 403),
        ("GET /../Cargo.toml", &[&host], 404),
        ("GET /api/v1/nothing", &[&host], 404),
        ("DELETE /api/v1/position", &[&host], 405),
        // No body follows, so these are answered only if it is not waited for.
        ("POST /api/v1/position", &[&host, "Content-Length: 2000000"], 413),
        ("POST /api/v1/study/open", &[&host, "Content-Length: 9000000000"], 413),
    ] {
        let head = server.head_of(request, headers);
        assert!(head.starts_with(&format!("HTTP/1.1 {status}")), "{request} {headers:?}: {head}");
        assert!(head.contains("content-security-policy: default-src 'none'"), "{head}");
    }
}

#[test]
fn a_port_in_use_is_named() {
    let user = User::new();
    let server = Server::start(&user);
    let port = server.host.rsplit(':').next().unwrap();
    let second = user.run(&["serve", "--no-open", "--port", port]);
    assert_eq!(second.says(&[&format!("port {port} is in use")]).code, 1);
}

#[test]
fn a_position_has_the_shape_of_show_and_what_the_board_needs() {
    let user = User::new();
    let server = Server::start(&user);
    let fen = "B:W18,27:B14";
    let scene = server.post("/position", json!({ "position": fen }));
    let shown = user.run(&["show", fen, "--json"]).json();
    for field in ["game", "fen", "status", "result", "claims", "played"] {
        assert_eq!(scene[field], shown[field]);
    }
    assert_eq!(scene["men"], json!({ "14": "black-man", "18": "white-man", "27": "white-man" }));
    let jump = &scene["legal"][0];
    assert_eq!((&jump["path"], &jump["taken"]), (&json!(["14", "23", "32"]), &json!(["18", "27"])));
    assert_eq!(jump["becomes"], "black-crowned");
}

#[test]
fn faulty_requests_are_refused_with_a_reason() {
    let user = User::new();
    let server = Server::start(&user);
    for (route, body, status, kind) in [
        ("/position", r#"{"position": "chess", "moves": ["Kt-B3"]}"#, 422, "ambiguous"),
        ("/position", r#"{"position": "8/8"}"#, 422, "bad-position"),
        ("/position", "{", 400, "malformed"),
        ("/position?notation=runes", r#"{"position": "chess"}"#, 400, "malformed"),
        (
            "/position/setup",
            r#"{"game": "chess", "turn": "white", "men": {}}"#,
            422,
            "bad-position",
        ),
        ("/play", r#"{"position": "chess", "ballot": "two-move"}"#, 422, "refused"),
        ("/play", r#"{"position": "chess", "level": 11}"#, 400, "malformed"),
        ("/play/7", r#"{"do": "resign"}"#, 404, "missing"),
        ("/study", r#"{"record": "1. e4 *", "at": [0, 0]}"#, 422, "refused"),
        ("/values", r#"{"position": "chess", "variant": "losing"}"#, 422, "bad-position"),
        ("/study/open", "", 422, "refused"),
        ("/study/open", "Two eggs and a loaf", 422, "refused"),
    ] {
        let (answered, reply) = server.send(route, body);
        assert_eq!((answered, &reply["error"]["kind"]), (status, &json!(kind)), "{route} {body}");
    }
}

#[test]
fn of_moves_made_at_once_only_one_is_played_and_it_outlasts_a_kill() {
    let user = User::new();
    let server = Server::start(&user);
    server.post("/play", json!({ "position": "chess", "vs": "human" }));
    // Each could be Black's answer to another, were the revision not checked.
    let mut statuses = thread::scope(|tabs| {
        let tabs =
            ["P-K4", "P-Q4", "P-K3", "P-Q3"].map(|text| tabs.spawn(|| server.play(1, text).0));
        tabs.map(|tab| tab.join().unwrap())
    });
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409, 409]);
    drop(server);
    let (_, game) = Server::start(&user).play(2, "a6");
    assert_eq!(game["played"][1]["id"], "a7a6");
}

#[test]
fn a_player_may_name_his_side_and_claim_with_his_move() {
    let user = User::new();
    let server = Server::start(&user);
    server.post("/play", json!({ "position": "chess", "vs": "human" }));
    server.play(1, "e4");
    let resigned = server.post("/play/1", json!({ "do": "resign", "side": "white" }));
    assert_eq!(resigned["ending"], "White resigns: Black wins");
    server.post("/play", json!({ "position": "6k1/8/8/8/8/1p6/r7/4K2N w - - 99 80" }));
    let claimed = server.post("/play/2", json!({ "do": "draw", "text": "Ng3", "revision": 1 }));
    assert_eq!(claimed["result"], "1/2-1/2");
}

#[test]
fn touching_an_adverse_man_binds_the_player_to_take_him() {
    let user = User::new();
    let server = Server::start(&user);
    let fen = "4k3/8/8/3p4/4P3/8/8/4K3 w";
    server.post("/play", json!({ "position": fen, "laws": "touch-move" }));
    let bound = server.post("/play/1", json!({ "do": "touch", "square": "d5", "revision": 1 }));
    assert_eq!(bound["obligation"], "you touched the pawn on Q5, so you must take it");
    assert_eq!((server.play(2, "e5").0, server.play(2, "exd5").0), (422, 200));
}

#[test]
fn the_game_on_offer_is_the_latest_that_goes_on_and_has_a_move() {
    let user = User::new();
    let server = Server::start(&user);
    server.post("/play", json!({ "vs": "human", "odds": "pawn-and-two-moves" }));
    let (_, first) = server.play(1, "e4");
    assert_eq!((&first["last"], &first["undoable"]), (&json!(["e2", "e4"]), &json!(true)));
    server.post("/play", json!({ "side": "black", "level": 1, "clock": "0.01" }));
    server.post("/play/2/reply", json!({}));
    server.post("/play", json!({}));
    thread::sleep(Duration::from_millis(700));
    let offered = server.json("GET /play")["unfinished"].clone();
    assert_eq!((&offered[0]["id"], &offered[1]), (&json!(1), &Value::Null));
    assert_eq!(offered[0]["extra_move"]["id"], "e2e4");
}

#[test]
fn the_coachs_note_on_a_blunder_and_its_offer_can_be_had_again() {
    let user = User::new();
    let server = Server::start(&user);
    let fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3";
    for (id, laws, is_offered) in [(1, "casual", true), (2, "touch-move", false)] {
        server.post("/play", json!({ "position": fen, "level": 1, "coach": true, "laws": laws }));
        server.post(&format!("/play/{id}"), json!({ "do": "move", "text": "Qxe5", "revision": 1 }));
        server.post(&format!("/play/{id}/reply"), json!({}));
        let said = server.json(&format!("GET /play/{id}/coach"));
        let [blunder, reply] = [0, 1].map(|at| &said["comments"][at]);
        assert_eq!((&blunder["note"]["grade"], &reply["ply"]), (&json!("blunder"), &json!(2)));
        assert_eq!(said["offers_back"], is_offered);
        assert_eq!(server.json(&format!("GET /play/{id}"))["revision"], 3);
    }
    server.post("/play/1", json!({ "do": "undo", "revision": 3 }));
    assert_eq!(server.json("GET /play/1/coach")["comments"], json!([]));
}

#[test]
fn a_move_made_in_the_terminal_is_seen_by_the_pages() {
    let user = User::new();
    let server = Server::start(&user);
    server.post("/play", json!({ "position": "chess", "vs": "human" }));
    server.play(1, "e4");
    user.run_with(&["play", "--resume"], "e5\n");
    assert_eq!(server.play(2, "c5").0, 409);
    assert_eq!(server.play(3, "Nf3").1["played"][1]["id"], "e7e5");
}

#[test]
fn abandoned_searches_give_way_and_no_search_holds_up_a_move() {
    let user = User::new();
    let server = Server::start(&user);
    server.post("/play", json!({ "position": "chess" }));
    let analyse = || server.open("POST /analyse", &br#"{"position": "chess"}"#[..]);
    let as_many_as_may_run = [analyse(), analyse(), analyse(), analyse()];
    assert_eq!(server.play(1, "e4").0, 200);
    assert_eq!(server.post("/play/1/reply", json!({}))["turn"], "white");
    drop(as_many_as_may_run);
    // They would outlast its wait for a turn, had they not been stopped.
    server.post("/coach", json!({ "position": "chess" }));
}

#[test]
fn a_study_is_edited_without_losing_what_programs_wrote_in_it() {
    let user = User::new();
    let server = Server::start(&user);
    let mut study = json!({ "record": "1. e4 {[%clk 0:03:00] Old.} e5 *", "at": [0] });
    for edit in [
        json!({ "do": "comment", "text": "New." }),
        json!({ "do": "play", "moves": ["c5", "Nf3"] }),
        json!({ "do": "glyph", "sign": "!" }),
        json!({ "do": "promote" }),
    ] {
        study["edit"] = edit;
        study = server.post("/study", study);
    }
    assert_eq!((&study["at"], &study["line"][0]["comment"]), (&json!([0, 0, 0]), &json!("New.")));
    assert_eq!(study["line"][1]["variations"][0][0]["id"], "e7e5");
    assert_eq!(study["line"][2]["glyph"], "!");
    assert!(study["record"].as_str().unwrap().contains("[%clk 0:03:00]"));
}

#[test]
fn a_command_that_is_typed_into_a_comment_is_written_once() {
    let user = User::new();
    let server = Server::start(&user);
    let mut study = json!({ "record": "1. e4 {[%clk 0:03:00]} *", "at": [0] });
    let mut type_in = |text: &str| {
        for typed in 1..=text.len() {
            study["edit"] = json!({ "do": "comment", "text": text[..typed] });
            study = server.post("/study", study.take());
        }
        study["record"].as_str().unwrap().split_once("1. e4 ").unwrap().1.trim().to_owned()
    };
    assert_eq!(type_in("[%cal Ge2e4] Good."), "{[%clk 0:03:00] [%cal Ge2e4]} {Good.} *");
    assert_eq!(type_in("[%cal Rd2d4]"), "{[%clk 0:03:00] [%cal Rd2d4]} *");
    assert_eq!(type_in("[%cal]"), "{[%clk 0:03:00]} *");
}
