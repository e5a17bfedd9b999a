//! The chess tables and Syzygy files, as a user meets them.

mod common;

use common::server::Server;
use common::{Run, User};
use serde_json::json;

#[test]
fn an_ending_is_built_when_it_is_first_wanted_and_serves_every_command() {
    let user = User::new();
    user.run(&["solve", "7k/8/8/8/P7/8/8/2K5 b"]).says(&["White mates in 12"]);
    let stats = user.run(&["tables", "stats", "--json"]).json();
    assert_eq!(stats["chess"][0], json!({ "name": "KQvK", "longest_win": 19 }));
    assert_eq!(stats["chess"].as_array().unwrap().len(), 5);

    let key_square = "8/8/3k4/8/8/3PK3/8/8 w";
    let analysis = user.run(&["analyse", key_square, "--json"]).json();
    assert_eq!((&analysis["best"], &analysis["score"]), (&json!("e3d4"), &json!({ "plies": 37 })));

    let server = Server::start(&user);
    let values = server.post("/values", json!({ "position": key_square }));
    assert_eq!(values["moves"][0], json!({ "id": "e3d4", "value": "win", "plies": 37 }));
    let said =
        server.post("/coach", json!({ "position": key_square, "moves": ["d4"], "judge": true }));
    assert_eq!(said["note"]["kind"], "throws-away-win");

    user.write("book.txt", "White: K on K 3, P on Q 3. Black: K on Q 3.\n\nWhite to move and win.\n\n1. P-Q4  K-Q4\n2. K-Q3  K-Q3");
    user.run(&["read", "book.txt"]).says(&["P-Q4 throws away the win: K-Q4 wins"]);
}

/// Writes a Syzygy file in which every position has one result for each side to move, from 0 for a loss to 4.
fn write_uniform(user: &User, name: &str, results: [u8; 2]) {
    let (white, black) = name.split_once('v').unwrap();
    let code = |letter, colour: u8| 0x11 * ("PNBRQK".find(letter).unwrap() as u8 + 1 + colour);
    let mut men: Vec<u8> = white.chars().map(|it| code(it, 0)).collect();
    men.insert(1, code(black.chars().next().unwrap(), 8));
    let mut file = [&[0x71, 0xe8, 0x23, 0x5d, 1, 0][..], &men].concat();
    file.resize(file.len().next_multiple_of(2), 0);
    file.extend(results.into_iter().flat_map(|result| [0x80, result]));
    file.resize(64 + 16, 0);
    user.write(&format!("syzygy/{name}.rtbw"), file);
}

#[test]
fn syzygy_files_give_results_without_distances_and_the_fifty_move_rule_is_mentioned() {
    let (user, five_men) = (User::new(), "8/8/8/3k4/8/8/8/NBB1K3 w");
    user.run(&["config", "syzygy", "."]).says(&["there are no Syzygy files"]);
    for name in ["KBBNvK", "KBBvK", "KBNvK"] {
        write_uniform(&user, name, [4, 0]);
    }
    user.run(&["config", "syzygy", "syzygy"]).says(&["up to 5 men"]);
    user.run(&["solve", five_men]).says(&["White to move: White wins.", "by the Syzygy files"]);
    let solved = user.run(&["solve", five_men, "--json"]).json();
    assert_eq!(
        (&solved["value"], &solved["plies"], solved.get("caveat")),
        (&json!("win"), &json!(null), None)
    );

    write_uniform(&user, "KBBNvK", [3, 1]);
    user.run(&["solve", five_men]).says(&["The fifty-move rule spoils this win"]);
    assert_eq!(
        user.run(&["analyse", five_men, "--time", "0.05", "--json"]).json()["score"],
        json!({ "cp": 0 })
    );

    let mut uci = std::process::Command::new(env!("CARGO_BIN_EXE_fireside-uci"));
    uci.env("FIRESIDE_HOME", user.home());
    let folder = user.run(&["config", "syzygy"]).out;
    let input =
        format!("setoption name SyzygyPath value {folder}position fen {five_men}\ngo depth 3\n");
    Run::of(uci, input).says(&["up to 5 men", "score cp 0 "]);

    user.write("syzygy/KBBNvK.rtbw", [0x71, 0xe8, 0x23, 0x5d, 0xff].repeat(16));
    assert_eq!(
        user.run(&["solve", five_men, "--time", "0.05", "--json"]).json()["value"],
        "unknown"
    );
    user.run(&["config", "syzygy", "none"]);
    user.run(&["config"]).says(&["none, or a folder"]);
}
