//! `fireside convert`.

mod common;

use std::fs;

use common::User;
use serde_json::json;

const MIXED: &str = "[White \"Ann\"]\n\n1. e4 e5 2. Ke3 *\n\n1. d4 d5 1-0\n\n1. 11-15 0-1\n";

#[test]
fn a_faulty_game_is_shown_in_its_place_and_the_rest_are_written() {
    let user = User::new();
    fs::write(user.home().join("club.pgn"), MIXED).unwrap();
    let run = user.run(&["convert", "club.pgn"]);
    run.says(&["club.pgn:3:13", "3 | 1. e4 e5 2. Ke3 *", "|             ^^^", "3 games, 1 faulty"]);
    assert_eq!(run.code, 1);
    assert!(
        run.out.contains("1. d4 d5 1-0")
            && run.out.contains("1. 11-15 *")
            && !run.out.contains("Ann")
    );
}

#[test]
fn json_has_variations_by_the_ply_that_they_replace() {
    let text = "1. e4 e5 (1... c5 2. c3 (2. d4)) (1... e6) 2. Ke3";
    let games = User::new().run_with(&["convert", "-", "--to", "json"], text).json();
    let inner = json!([{ "ply": 2, "moves": ["d2d4"], "variations": [] }]);
    let expected = json!([
        { "ply": 2, "moves": ["c7c5", "c2c3"], "variations": inner },
        { "ply": 2, "moves": ["e7e6"], "variations": [] },
    ]);
    let game = &games["games"][0];
    assert_eq!((&game["variations"], &game["moves"]), (&expected, &json!(["e2e4", "e7e5"])));
    assert_eq!((&game["fen"], &game["error"]["column"]), (&json!(null), &json!(47)));
    assert_eq!(User::new().run(&["convert", "-", "--to", "json"]).json(), json!({ "games": [] }));
}

#[test]
fn a_score_sheet_is_read_back() {
    let (user, text) = (User::new(), "1. e4 f6 2. Qh5+ {Rash.} g6 0-1");
    let sheet = user.run_with(&["convert", "-", "--to", "descriptive"], text);
    sheet.says(&["Q-R5 ch", "Black wins."]);
    assert_eq!(
        user.run_with(&["convert", "-"], sheet.out).out,
        user.run_with(&["convert", "-"], text).out
    );
}

#[test]
fn threads_change_nothing_but_the_speed() {
    let user = User::new();
    let game = |round| {
        format!(
            "[Round \"{round}\"]\n1. e4 {{{}}} {} *\n",
            "so ".repeat(300),
            ["e5", "e4"][usize::from(round % 97 == 0)]
        )
    };
    fs::write(user.home().join("a.pgn"), (0..1000).map(game).collect::<String>()).unwrap();
    let [one, three] = ["1", "3"]
        .map(|n| user.run(&["convert", "a.pgn", "a.pgn", "--to", "json", "--threads", n]));
    assert!(one.out == three.out && one.err == three.err);
    assert_eq!(one.json()["games"][1999]["tags"]["Round"], "999");
    assert_eq!(user.run(&["convert", "--check", "a.pgn"]).out, "1000 games, 11 faulty\n");
}

#[test]
fn no_game_is_lost_to_an_overwritten_file() {
    let user = User::new();
    let path = user.home().join("club.pgn");
    fs::write(&path, MIXED).unwrap();
    fs::write(user.home().join("games.zip"), [1, 2, 3, 4]).unwrap();
    fs::write(user.home().join("empty.pgn"), "").unwrap();
    fs::write(user.home().join("faulty.pgn"), "1. e5 *").unwrap();
    fs::write(user.home().join("games.rtf"), r"{\rtf1\ansi 1. e4 e5\par}").unwrap();
    for (input, cause) in [
        ("empty.pgn", "nothing to write"),
        ("faulty.pgn", "nothing to write"),
        ("games.rtf", "save it as plain text"),
        ("club.pgn", "would be lost"),
        ("none.pgn", "cannot read none.pgn"),
        ("games.zip", "unpack it"),
    ] {
        assert_eq!(user.run(&["convert", input, "-o", "club.pgn"]).says(&[cause]).code, 1);
        assert_eq!(fs::read_to_string(&path).unwrap(), MIXED);
    }
}

#[test]
fn the_library_is_not_taken_for_a_file_to_write() {
    let user = User::new();
    user.run_with(&["games", "import", "-"], "1. e4 e5 *");
    let run = user.run(&["games", "export", "-o", "library.sqlite"]);
    assert_eq!(run.says(&["it is the library"]).code, 1);
    user.run(&["games", "export"]).says(&["1. e4 e5"]);
}

#[test]
fn a_long_line_is_cut_short_and_cannot_command_the_terminal() {
    let text = format!("{{{}\x1b[2J}} 1. e5 {}", "é".repeat(5000), "e4 ".repeat(5000));
    let run = User::new().run_with(&["convert", "--check", "-"], text);
    run.says(&["<stdin>:1:5011"]);
    assert!(run.err.len() < 1000 && !run.err.contains('\x1b'), "{}", run.err);
}

#[test]
fn json_holds_no_control_character_of_a_tag() {
    let run = User::new().run_with(&["convert", "-", "--to", "json"], "[Event \"\u{9b}2J\x7f\"] *");
    assert!(!run.out.trim_end().contains(char::is_control), "{:?}", run.out);
    assert_eq!(run.json()["games"][0]["tags"]["Event"], "\u{9b}2J\x7f");
}
