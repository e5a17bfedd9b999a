//! A player's own mistakes: as puzzles, and in a report.

mod common;

use common::User;
use serde_json::{Value, json};

/// Black misses the knight that White has left en prise.
const MISSED_GIFT: &str = "1. e4 e5 2. Nf3 Nc6 3. Ng5 a6 4. Nf3";
const QUIET: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4";

fn game(white: &str, black: &str, day: usize, moves: &str) -> String {
    format!(
        "[White \"{white}\"]\n[Black \"{black}\"]\n[Date \"2026.03.{day:02}\"]\n\n{moves} *\n\n"
    )
}

fn mine(user: &User) -> Vec<Value> {
    user.run(&["puzzles", "--mine", "--to", "json"]).json()["puzzles"].as_array().unwrap().clone()
}

#[test]
fn only_the_users_own_blunders_with_one_best_move_become_puzzles() {
    let user = User::new();
    user.write("game.pgn", game("Ann", "Bob", 1, MISSED_GIFT));
    user.run(&["review", "game.pgn"]).says(&["--player NAME makes puzzles"]);
    // Ann's knight was lost by a blunder too, but she had many good moves.
    user.run(&["review", "game.pgn", "--player", "Ann"]);
    assert!(mine(&user).is_empty());

    user.run(&["review", "game.pgn", "--player", "Bob"]).says(&["has 1 new puzzle from it"]);
    assert_eq!(mine(&user)[0]["solution"], json!(["d8g5"]));
    let solved = user.run_with(&["puzzles"], "QxKt\n");
    solved.says(&["1 due", "You went wrong here", "Solved.", "Ann v Bob, 2026.03.01"]);
    assert!(!solved.out.contains("Your rating"));

    user.run_with(&["puzzles", "--mine"], "remove\n").says(&["It is removed."]);
    user.run(&["review", "game.pgn"]);
    assert!(mine(&user).is_empty());
}

#[test]
fn the_engines_blunders_are_not_the_users() {
    let user = User::new();
    user.write("game.pgn", game("Human", "Fireside level 1", 1, MISSED_GIFT));
    user.run(&["review", "game.pgn"]);
    assert!(mine(&user).is_empty());
    user.write("game.pgn", game("Fireside level 1", "Human", 1, MISSED_GIFT));
    user.run(&["review", "game.pgn"]);
    assert_eq!(mine(&user).len(), 1);
}

#[test]
fn with_few_games_the_report_says_so_and_each_line_opens() {
    let user = User::new();
    user.run_with(
        &["games", "import", "-"],
        game("Ann", "Bob", 1, MISSED_GIFT) + &game("Cy", "Bob", 2, QUIET),
    );
    let report = &user.run(&["report", "--player", "bob", "--json"]).json()["reports"][0];
    assert_eq!(
        [&report["games"], &report["few_games"], &report["trend"]["verdict"]],
        [&json!(2), &json!(true), &json!("unknown")]
    );
    assert_eq!(
        (&report["kinds"][0]["id"], &report["phases"][0]["id"]),
        (&json!("misses-material"), &json!("opening"))
    );
    assert_eq!(report["openings"][0]["puzzles"][0], mine(&user)[0]["id"]);

    let args =
        ["report", "--player", "bob", "--notation", "algebraic", "--line", "1", "--practice"];
    user.run(&args[..5]).says(&[
        "With so few games",
        "too few games",
        " 1  Missing a win of material",
    ]);
    user.run(&args[..7]).says(&["Game 1: Ann v Bob", "3... a6?? misses"]);
    user.run_with(&args, "Qxg5\n").says(&["Solved.", "That is all of them."]);
    assert_eq!(user.run(&["report", "--player", "Dee"]).says(&["nobody called \"Dee\""]).code, 1);
}

#[test]
fn a_trend_goes_by_the_dates_and_not_by_the_order_of_the_file() {
    let user = User::new();
    let games = (1..=20)
        .rev()
        .map(|day| game("Ann", "Bob", day, if day <= 10 { MISSED_GIFT } else { QUIET }));
    user.write("games.pgn", games.collect::<String>());
    user.run(&["report", "games.pgn", "--player", "Bob"])
        .says(&["Mistakes are getting rarer", "  rarer"]);
}

#[test]
fn a_name_that_fits_several_people_says_whose_games_were_taken() {
    let user = User::new();
    let games = [("Zoe Smith", "Tom"), ("Zoë Müller", "Tom"), ("Tom", "Muller, Zoe")];
    user.write("club.pgn", games.map(|(white, black)| game(white, black, 1, QUIET)).concat());
    for command in ["report", "review"] {
        let of = |name| user.run(&[command, "club.pgn", "--player", name]);
        of("zoe").says(&["fits 2 names", "Zoë Müller (2 games) and Zoe Smith (1 game)"]);
        assert_eq!([of("muller").err, of("Zoe Smith").err], ["", ""]);
    }
    let report = user.run(&["report", "club.pgn", "--player", "zoe", "--json"]).json();
    assert!(report["namesakes"].as_str().unwrap().contains("Zoe Smith"));
}

#[test]
fn a_review_is_written_as_its_file_is_named_and_never_over_its_games() {
    let (user, record) = (User::new(), game("Änn", "Bob", 1, MISSED_GIFT));
    user.write("game.pgn", &record);
    let review = |more: &[&str]| user.run(&[&["review", "game.pgn"], more].concat());
    for (file, format) in [("notes.PGN", "pgn"), ("notes.json", "json"), ("notes.txt", "text")] {
        assert_eq!(review(&["-o", file]).out, "");
        assert_eq!(user.read(file), review(&["--to", format]).out);
    }
    assert_eq!(review(&["-o", "notes.pdf"]).says(&["does not write PDF"]).code, 1);
    assert_eq!(review(&["--to", "pgn", "-o", "notes.json"]).says(&["ends in .pgn"]).code, 1);
    assert_eq!(review(&["-o", "./game.pgn"]).says(&["would take the place"]).code, 1);
    user.run_with(&["review", "-", "-o", "game.pgn"], record.clone());
    assert_eq!(user.read("game.pgn.1.bak"), record);
}
