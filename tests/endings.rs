//! `solve` and `tables`.

mod common;

use std::fs;

use common::User;
use common::server::Server;
use serde_json::json;

const MORPHY: &str = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";

#[test]
fn an_ending_is_solved_without_any_set_up() {
    let user = User::new();
    user.run(&["solve", "B:WK27:BK18,K19"])
        .says(&["Black wins in 17 plies", "Best play: 1. 18-15"]);
    user.run(&["solve", "B:W31:BK32"]).says(&[
        "it is a draw",
        "32-28  draws",
        "32-27  loses in 2 plies",
    ]);
    user.run(&["solve", "W:W31:BK32", "31-27", "32x23"]).says(&["White has no men left"]);
    let expected = json!({
        "value": "win",
        "plies": 1,
        "line": ["32x23"],
        "moves": [{ "id": "32x23", "value": "win", "plies": 1 }],
    });
    assert_eq!(user.run(&["solve", "W:W31:BK32", "31-27", "--json"]).json(), expected);

    fs::write(user.home().join("tables/0m2k-0m1k.table"), "damaged").unwrap();
    assert_eq!(user.run(&["solve", "B:WK27:BK18,K19", "--json"]).json()["plies"], 17);

    user.run(&["tables", "stats"]).says(&["6,209,316", "109 plies"]);
    let king_against_king = json!({
        "mover_men": 0, "mover_kings": 1, "opp_men": 0, "opp_kings": 1,
        "positions": 992, "win": 230, "loss": 108, "draw": 654, "longest_win": 11,
    });
    assert_eq!(user.run(&["tables", "stats", "--json"]).json()["classes"][0], king_against_king);
}

#[test]
fn two_programs_may_build_at_once() {
    let user = User::new();
    let build = || user.command(&["tables", "build", "4"]).output().unwrap();
    let [one, other] = std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(build)).map(|run| run.join().unwrap())
    });
    assert!(one.status.success() && other.status.success());
    assert_eq!(one.stdout, other.stdout);
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let user = User::new();
    fs::write(user.home().join("tables"), "a file in the way").unwrap();
    assert_eq!(user.run(&["tables", "build", "2"]).says(&["cannot write", "tables"]).code, 1);
}

#[test]
fn a_chess_problem_shows_its_keys() {
    let user = User::new();
    user.run(&["solve", MORPHY, "--mate", "2"])
        .says(&["White mates in 2", "The only key is R-R6."]);
    user.run(&["solve", MORPHY, "--mate", "1"]).says(&["there is no mate in 1"]);
    user.run(&["solve", "7k/8/6K1/8/8/8/8/RR6 w", "--mate", "1"]).says(&[
        "cooked",
        "R-R8 mate",
        "R-Kt8 mate",
    ]);
    let solved = user.run(&["solve", MORPHY, "--mate", "2", "--json"]).json();
    assert_eq!((&solved["plies"], &solved["keys"]), (&json!(3), &json!(["a1a6"])));
}

#[test]
fn what_is_not_proved_is_unknown() {
    let user = User::new();
    let solved = user.run(&["solve", "chess", "--time", "0.01", "--json"]).json();
    assert_eq!((&solved["value"], &solved["plies"]), (&json!("unknown"), &json!(null)));
    user.run(&["solve", "chess", "--mate", "9", "--time", "0.01"])
        .says(&["unknown", "time ran out"]);
}

#[test]
fn a_collection_lists_its_wrong_results() {
    let problem = |name, fen, result| {
        format!("[Event \"{name}\"]\n[Result \"{result}\"]\n[FEN \"{fen}\"]\n{result}\n\n")
    };
    let collection = [
        problem("Sound", "B:WK27:BK18,K19", "1-0"),
        problem("Hopeful", "B:WK25,K29:BK22", "0-1"),
        problem("Morphy", MORPHY, "1/2-1/2"),
        problem("Open", "W:W31:BK32", "*"),
    ]
    .concat();
    let user = User::new();
    let run = user.run_with(&["solve", "--file", "-", "--time", "60"], collection.clone());
    run.says(&[
        "<stdin>:6: Hopeful: given as a win for White (0-1), but it is a draw",
        "Morphy: given as a draw (1/2-1/2), but White mates",
        "Open: no result is given; Black wins in 10 plies",
        "4 problems: 1 right, 2 wrong, 0 unknown, 1 without a result.",
    ]);
    assert!(run.code == 0 && !run.out.contains("Sound"));
    let solved =
        user.run_with(&["solve", "--file", "-", "--time", "60", "--json"], collection).json();
    let right: Vec<_> =
        solved["problems"].as_array().unwrap().iter().map(|p| &p["right"]).collect();
    assert_eq!(json!(right), json!([true, false, false, null]));
    assert_eq!(
        user.run_with(&["solve", "--file", "-"], "1. 11-15 *").says(&["no problem"]).code,
        1
    );
}

#[test]
fn wrong_usage_is_status_two() {
    let wrong: [&[&str]; 5] = [
        &["solve"],
        &["solve", "draughts", "--mate", "2"],
        &["solve", "chess", "--mate", "0"],
        &["solve", "chess", "--file", "-"],
        &["tables", "build", "7"],
    ];
    for args in wrong {
        assert_eq!(User::new().run(args).code, 2, "{args:?}");
    }
}

#[test]
fn an_ending_beyond_the_tables_says_that_its_scores_are_not_exact() {
    let user = User::new();
    let analyse = |fen| user.run(&["analyse", fen, "--time", "0.05", "--json"]).json();
    assert_eq!(analyse("B:W31:BK32").get("caveat"), None);
    assert_eq!(analyse("draughts").get("caveat"), None);
    let six = "B:W29,30,31:B1,2,3";
    let said = "This ending of 6 pieces is beyond the tables on hand, so its scores are not exact. \
                After `fireside tables build 6` they would be exact.";
    assert_eq!(analyse(six)["caveat"], said);
    assert_eq!(Server::start(&user).post("/values", json!({ "position": six }))["caveat"], said);
}
