//! Other engines: our own through UCI, Stockfish where it is installed, and scripts that misbehave.

mod common;

use common::User;
use common::server::Server;
use serde_json::json;

const TWIN: &str = env!("CARGO_BIN_EXE_fireside-uci");
const STOCKFISH: &str = "/usr/games/stockfish";

fn plays_analyses_and_reviews(program: &str) {
    let user = User::new();
    user.run(&["engines", "add", program, "--name", "Other", "--option", "hash=8"])
        .says(&["Added "]);
    let mate = user.run(&[
        "analyse",
        "6k1/5ppp/8/8/8/8/8/R3K3 w",
        "--engine",
        "other",
        "--time",
        "0.2",
        "--json",
    ]);
    assert_eq!(
        (&mate.json()["best"], &mate.json()["score"]),
        (&json!("a1a8"), &json!({"plies": 1}))
    );
    let castles = user.run(&[
        "analyse",
        "4rkr1/4p1p1/8/8/8/8/8/5K1R w H",
        "--engine",
        "other",
        "--time",
        "0.2",
        "--json",
    ]);
    assert_eq!(castles.json()["best"], "f1h1");

    let game = user.run_with(&["play", "chess", "--engine", "other", "--clock", "0.5+0"], "f3\n");
    assert_eq!(game.says(&["against Other", "Saved as game 1"]).code, 0);
    user.run_with(&["play", "--resume"], "Kf2\n").says(&["against Other"]);
    user.run(&["games", "list", "--black", "other", "--json"]).says(&[r#""plies":4"#]);

    user.write("game.pgn", "1. e4 e5 2. Ba6 bxa6 *");
    user.run(&["review", "game.pgn", "--engine", "other", "--nodes", "5000"])
        .says(&["2. B-R6?? ", "en prise"]);
    assert_eq!(
        user.run(&["analyse", "draughts", "--engine", "other"]).says(&["plays only chess"]).code,
        1
    );
}

#[test]
fn an_engine_plays_analyses_and_reviews() {
    plays_analyses_and_reviews(TWIN);
}

#[test]
fn so_does_stockfish_if_it_is_installed() {
    if cfg!(unix) && std::path::Path::new(STOCKFISH).exists() {
        plays_analyses_and_reviews(STOCKFISH);
        User::new().run(&["engines", "add"]).says(&["Added Stockfish"]);
    }
}

#[test]
fn only_a_program_that_takes_its_options_is_added_and_no_route_can_name_one() {
    let user = User::new();
    user.run(&["engines", "add", "no-such-program"]).says(&["there is no program no-such-program"]);
    user.run(&["engines", "add", TWIN, "--option", "Wit=9"]).says(&["has no option \"Wit\""]);
    user.run(&["engines", "add", TWIN, "--option", "Hash=much"]).says(&["but a number from"]);
    assert_eq!(user.run(&["engines", "list", "--json"]).json(), json!({"engines": []}));

    let server = Server::start(&user);
    for route in ["/analyse", "/play"] {
        let (status, reply) =
            server.send(route, &json!({"position": "chess", "engine": TWIN}).to_string());
        assert!(status == 404 && reply.to_string().contains("there is no engine"), "{reply}");
    }
    user.run(&["engines", "add", "twin", TWIN]);
    assert_eq!(server.json("GET /engines")["engines"][0]["name"], "twin");
    assert_eq!([0, 1].map(|_| user.run(&["engines", "remove", "Twin"]).code), [0, 1]);
}

#[cfg(target_os = "linux")]
mod misbehaving {
    use std::time::{Duration, Instant};

    use super::*;

    /// A user with the engine `bad`, which does that when it is told to search.
    fn with(on_go: &str) -> User {
        let user = User::new();
        let script = format!(
            "echo $$ >> pids\nwhile read -r command rest; do case $command in\n\
             uci) echo uciok;; isready) echo readyok;; go) {on_go};; esac; done\n"
        );
        user.write("bad.sh", script);
        assert_eq!(user.run(&["engines", "add", "bad", "sh", "--", "bad.sh"]).code, 0);
        user
    }

    fn none_is_left_running(user: &User) {
        let runs = |pid: &str| {
            std::fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|it| !it.contains(") Z"))
        };
        let deadline = Instant::now() + Duration::from_secs(20);
        while user.read("pids").lines().any(runs) {
            assert!(Instant::now() < deadline, "an engine was left running");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    #[test]
    fn each_fault_is_named_and_loses_no_game() {
        for (on_go, complaint) in [
            ("exit 3", "ended without saying bestmove"),
            ("sleep 999 & echo $! >> pids; wait", "hung without saying bestmove"),
            ("yes info string $(printf %9999s | tr ' ' a)", "poured out text"),
            ("yes | tr -d '\\n'", "poured out text"),
            ("echo bestmove e2e4", "gave the move \"e2e4\", which is illegal"),
        ] {
            let user = with(on_go);
            let game = user.run_with(&["play", "chess", "--engine", "bad"], "e4\nd4\n");
            assert_eq!(game.says(&["the engine bad ", complaint, "Saved as game 1"]).code, 1);
            none_is_left_running(&user);
            user.run(&["engines", "add", "bad", TWIN]);
            user.run_with(&["play", "--resume"], "");
            user.run(&["games", "list", "--json"]).says(&[r#""plies":2"#]);
        }
    }

    #[test]
    fn a_review_whose_engine_fails_is_not_made_or_kept() {
        let user = with("exit");
        user.write("game.pgn", "1. e4 e5 2. Ba6 *");
        for _ in 0..2 {
            let review = user.run(&["review", "game.pgn", "--engine", "bad"]);
            assert!(review.says(&["the engine bad ended"]).out.is_empty());
        }
    }

    #[test]
    fn an_engine_dies_with_the_program() {
        let user = with("echo $$ > going; exec sleep 999");
        let mut program =
            user.command(&["analyse", "chess", "--engine", "bad", "--time", "99"]).spawn().unwrap();
        while !user.home().join("going").exists() && program.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(10));
        }
        program.kill().and_then(|()| program.wait()).unwrap();
        none_is_left_running(&user);
    }
}
