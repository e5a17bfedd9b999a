//! `explain`, `terms` and `review`, as a user runs them.

mod common;

use std::fs;

use common::User;
use serde_json::json;

const GAMES: &str = r#"[White "Ann Lee"]
[Black "Bob"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 {Too early.} Nf6 4. Qxf7# 1-0

[White "Bob"]
[Black "Lee, Ann"]

1. f3 e5 2. g4 Qh4# 0-1

[White "Bobby"]
[Black "Cy"]

1. e4 e5 2. Ke3 *
"#;

fn with_games() -> User {
    let user = User::new();
    fs::write(user.home().join("games.pgn"), GAMES).unwrap();
    user
}

fn review(user: &User, more: &[&str]) -> common::Run {
    user.run(&[&["review", "games.pgn", "--nodes", "3000"], more].concat())
}

#[test]
fn explain_puts_the_most_important_term_first() {
    let (user, fen) = (User::new(), "K7/8/8/3N4/6q1/8/8/5k2 w - - 0 1");
    let run = user.run(&["explain", fen, "Kt-K3"]);
    run.says(&["The knight on K3 forks the king and the queen."]);
    assert!(!run.out.contains("gives check"), "{}", run.out);
    assert_eq!(
        user.run(&["explain", fen, "Ne3+", "--json", "--notation", "algebraic"]).json()["terms"][0],
        json!({
            "term": "fork", "side": "white", "squares": ["e3", "f1", "g4"],
            "text": "The knight on e3 forks the king and the queen.",
        })
    );
}

#[test]
fn explain_names_the_opening_by_old_names_too() {
    let user = User::new();
    assert_eq!(
        user.run(&["explain", "chess", "e4", "e5", "Nf3", "f5", "--json"]).json()["opening"],
        json!({
            "name": "Latvian Gambit", "also": ["Greco Counter Gambit"],
            "class": "counter-gambit", "eco": "C40",
        })
    );
    user.run(&["explain", "draughts", "11-15", "21-17"]).says(&["Opening: Switcher."]);
}

#[test]
fn a_square_is_named_in_either_notation_and_must_hold_a_man() {
    let user = User::new();
    let command = |position, square| user.run(&["explain", position, "--square", square, "--json"]);
    for (position, square, count) in
        [("chess", "KKt1", 3), ("chess", "b8", 3), ("draughts", "12", 1)]
    {
        assert_eq!(command(position, square).json()["terms"][0]["count"], count);
    }
    for (square, kind) in [("R1", "ambiguous"), ("e4", "bad-position"), ("z9", "bad-position")] {
        let run = command("chess", square);
        assert_eq!((run.code, &run.json()["error"]["kind"]), (1, &json!(kind)));
    }
}

#[test]
fn the_glossary_defines_draws_and_suggests() {
    let user = User::new();
    user.run(&["terms"]).says(&["Chess", "en-prise", "Draughts", "two-for-one"]);
    user.run(&["terms", "double", "pawn"]).says(&[
        "Doubled pawn",
        "[p]",
        "See also: isolated-pawn",
    ]);
    let run = user.run(&["terms", "skewwer"]);
    assert_eq!(run.says(&["did you mean skewer?"]).code, 1);
    assert_eq!(
        user.run(&["terms", "frok", "--json"]).json()["error"]["candidates"],
        json!(["fork"])
    );
    let both = user.run(&["terms", "exchange", "--json"]).json();
    assert_eq!([&both["terms"][0]["game"], &both["terms"][1]["game"]], ["chess", "draughts"]);
    let own = user.run(&["terms", "capture", "--game", "draughts"]);
    assert!(!own.says(&["must be made"]).out.contains("(chess)"), "{own:?}");
    for word in ["knight", "breeches"] {
        assert_eq!(user.run(&["terms", word, "--json"]).json()["terms"][0]["term"], word);
    }
}

#[test]
fn a_review_is_kept_and_can_be_read_again_in_the_other_notation() {
    let user = with_games();
    let first = review(&user, &["--number", "1"]);
    first.says(&["Game 1: Ann Lee v Bob, 1-0", "White's chances", "3... Kt-B3?? allows mate in 1"]);
    let library = fs::read_dir(user.home()).unwrap().flatten().map(|file| file.path());
    let holds_it = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).contains("g8f6 h5f7");
    assert!(library.flat_map(fs::read).any(holds_it));
    assert_eq!(review(&user, &["--number", "1"]).out, first.out);
    review(&user, &["--number", "1", "--notation", "algebraic"]).says(&["3... Nf6?? allows"]);
}

#[test]
fn a_players_games_end_with_their_habits() {
    let user = with_games();
    let run = review(&user, &["--player", "bob"]);
    run.says(&["Game 1:", "Game 2:", "bob, in 2 games", "2  allowing mate"]);
    assert!(run.code == 0 && !run.out.contains("Bobby"), "{run:?}");
    let json = review(&user, &["--player", "ann lee", "--to", "json"]).json();
    assert_eq!(json["games"].as_array().unwrap().len(), 1);
    let json = review(&user, &["--player", "Bob", "--to", "json"]).json();
    assert_eq!(json["habits"][0], json!({ "kind": "allows-mate", "count": 2 }));
    let last = json["games"][1]["review"]["notes"].as_array().unwrap().last().unwrap();
    assert_eq!([&last["ply"], &last["line"]], [&json!(3), &json!(["g2g4", "d8h4"])]);
}

#[test]
fn without_a_file_a_players_games_are_those_of_the_library() {
    let user = User::new();
    let game = |white| format!("[White \"{white}\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n");
    user.run_with(&["games", "import", "-"], game("Ann") + &game("Bob"));
    let run = user.run(&["review", "--player", "bob", "--nodes", "2000"]);
    assert!(!run.says(&["Game 2:", "bob, in 1 game"]).out.contains("Game 1:"), "{run:?}");
    assert_eq!(user.run(&["review", "--player", "Cy"]).says(&["plays in the library"]).code, 1);
}

#[test]
fn only_a_players_latest_games_are_reviewed() {
    let game = |date| format!("[White \"Ann\"]\n[Date \"{date}\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n");
    let file = ["2025.03.01", "2025.??.??", "2024.12.31", "2025.02.11"].map(game).concat();
    let args =
        ["review", "-", "--player", "Ann", "--latest", "2", "--nodes", "999", "--to", "json"];
    let run = User::new().run_with(&args, file);
    let games = run.says(&["the latest 2 games of 4"]).json()["games"].clone();
    assert_eq!(
        [&games[0]["number"], &games[1]["number"], &games[2]],
        [&json!(1), &json!(4), &json!(null)]
    );
}

#[test]
fn a_review_opens_with_what_decided_the_game_and_what_to_practise() {
    let user = with_games();
    let text = review(&user, &["--number", "1"]).out;
    let places = ["The game turned on", "Black lost most by allowing mate", "White's chances"];
    assert!(places.map(|part| text.find(part).unwrap()).is_sorted(), "{text}");
    let json = review(&user, &["--number", "1", "--to", "json"]).json();
    assert_eq!(json["games"][0]["review"]["turning_points"], json!([6]));
}

#[test]
fn a_player_may_ask_what_is_threatened_and_why_not_a_move() {
    let args = ["play", "chess", "--vs", "human", "--coach", "--notation", "algebraic"];
    let moves = "threat\ne4\ne5\nBc4\nNc6\nQh5\nthreat\nwhy not Nf6?\nwhy Ke5\nwhy g6\nfen\n";
    User::new().run_with(&args, moves).says(&[
        "Black has no threat",
        "White threatens mate, by Qxf7#.",
        "3... Nf6?? allows mate in 1",
        "False move",
        "There is nothing wrong with g6",
        "RNB1K1NR b KQkq - 3 3",
    ]);
}

#[test]
fn an_annotated_record_keeps_what_it_had_and_is_not_annotated_twice() {
    let user = with_games();
    let once = review(&user, &["--number", "1", "--to", "pgn"]);
    once.says(&["[Annotator \"Fireside\"]", "Too early.", "Nf6 $4", "{Allows"]);
    let twice = user.run_with(&["review", "-", "--nodes", "3000", "--to", "pgn"], once.out.clone());
    assert_eq!(twice.out, once.out);
}

#[test]
fn review_says_what_it_cannot_do() {
    let user = with_games();
    for (args, complaint) in [
        (&[][..], "holds 3 games: choose with --number N or --player NAME"),
        (&["--number", "4"], "holds only 3 games"),
        (&["--player", "Di"], "nobody called \"Di\""),
        (&["--number", "3"], "Ke3"),
    ] {
        assert_eq!(review(&user, args).says(&[complaint]).code, 1);
    }
    assert_eq!(user.run(&["review"]).says(&["no game has been played yet"]).code, 1);
}

#[test]
fn with_no_file_the_last_game_played_is_reviewed() {
    let user = User::new();
    user.run_with(&["play", "chess", "--vs", "human"], "f3\ne5\ng4\nQh4\n");
    user.run(&["review", "--nodes", "3000"]).says(&["2. P-KKt4?? allows mate in 1"]);
}

#[test]
fn a_game_of_the_library_is_reviewed_by_its_number_there() {
    let user = User::new();
    user.run_with(&["games", "import", "-"], GAMES.replace("Bob", "Réti, Richard"));
    let review = |more: &[&str]| user.run(&[&["review", "--nodes", "3000"], more].concat());
    review(&["--number", "2", "--player", "richard reti"])
        .says(&["Game 2: Réti, Richard v Lee, Ann", "2. P-KKt4?? allows mate in 1"]);
    assert_eq!(review(&["--number", "9"]).says(&["no game 9 in the library"]).code, 1);
    assert_eq!(review(&["2"]).says(&["give --number 2"]).code, 1);
}

#[test]
fn notes_that_are_written_again_in_the_other_notation_are_only_reworded() {
    let user = with_games();
    let written = |notation| {
        let run = review(&user, &["--number", "2", "--to", "pgn", "--notation", notation]);
        assert_eq!(run.code, 0, "{run:?}");
        run.out
    };
    let (descriptive, algebraic) = (written("descriptive"), written("algebraic"));
    assert_ne!(descriptive, algebraic);
    user.write("games.pgn", descriptive.repeat(2));
    assert_eq!(written("algebraic"), algebraic);
}
