//! `fireside read`.

mod common;

use std::fs;

use common::User;
use serde_json::json;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/evenings-at-the-board.txt");

#[test]
fn the_sample_book_is_read_repaired_and_checked() {
    let user = User::new();
    let run = user.run(&["read", SAMPLE, "--to", "json", "--strict"]);
    run.says(&[
        "repair: B-Q sq is read as R-Q1",
        "14. B-Q sq",
        "5 games",
        "4 clean, 1 repaired, 0 to look at",
    ]);
    let games = run.json()["games"].clone();
    assert_eq!(
        (run.code, &games[0]["tags"]["White"], &games[0]["result"]),
        (0, &json!("Paul Morphy"), &json!("1-0"))
    );
    assert_eq!(
        (&games[0]["tags"]["Site"], &games[0]["notes"][0]["read"]),
        (&json!("Paris"), &json!("h1d1"))
    );
    assert_eq!(games[2]["variations"][0]["ply"], 12);
    assert_eq!(
        (&games[3]["claim"], &games[3]["verdict"]),
        (&json!("black-wins"), &json!("black-wins"))
    );
    assert_eq!(games[4]["moves"], json!(["a1a6", "b7a6", "b6b7"]));

    user.run(&["read", SAMPLE, "-o", "games.pgn"]).says(&["use --to pdn for the draughts"]);
    let pgn = fs::read_to_string(user.home().join("games.pgn")).unwrap();
    assert_eq!(pgn.matches("[Event ").count(), 3);
    assert!(pgn.contains("bishop must soon"), "{pgn}");
    assert_eq!(user.run(&["convert", "games.pgn", "--check"]).code, 0);
}

#[test]
fn a_file_is_written_as_its_name_says() {
    let user = User::new();
    for (name, opening) in [("a.HTM", "<!DOCTYPE"), ("a.json", "{"), ("a.txt", "[Event")] {
        assert_eq!(user.run_with(&["read", "-", "-o", name], "1. e4 e5\n2. d4 d5").code, 0);
        assert!(fs::read_to_string(user.home().join(name)).unwrap().starts_with(opening), "{name}");
    }
}

#[test]
fn the_report_shows_the_fix_that_settles_a_doubt() {
    let (user, text) = (User::new(), "1. P-K4 P-K4\n2. Kt-B3 P-Q3\n3. P-Q3 B-K2\n");
    assert_eq!(user.run_with(&["read", "-"], text).code, 0);
    let doubted = user.run_with(&["read", "-", "--strict"], text);
    assert_eq!(doubted.says(&["For --fixes: 2:4 move Kt-", "1 to look at"]).code, 1);

    fs::write(user.home().join("fixes"), "2:4 move Kt-KB3\n").unwrap();
    let fixed = user.run_with(&["read", "-", "--strict", "--fixes", "fixes"], text);
    assert_eq!(fixed.says(&["2. Nf3"]).code, 0);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let user = User::new();
    fs::write(user.home().join("fixes"), "\n2 moev e4\n").unwrap();
    assert_eq!(user.run(&["read", SAMPLE, "--fixes", "fixes"]).says(&["fixes: line 2"]).code, 1);
    assert_eq!(user.run(&["read", "absent.txt"]).says(&["cannot read absent.txt"]).code, 1);
    assert_eq!(user.run(&["read", "fixes", "-o", "fixes"]).says(&["the book itself"]).code, 2);
    let over_fixes = user.run(&["read", SAMPLE, "--fixes", "fixes", "-o", "./fixes"]);
    assert_eq!(over_fixes.says(&["names the fixes"]).code, 2);
    fs::write(user.home().join("fixes"), "\n".repeat((1 << 20) + 1)).unwrap();
    assert_eq!(user.run(&["read", SAMPLE, "--fixes", "fixes"]).says(&["larger than 1 MB"]).code, 1);
    assert_eq!(user.run(&["read", SAMPLE, "--to", "pgn", "--game", "draughts"]).code, 2);
    assert_eq!(user.run_with(&["read", "-"], "Nothing here.").says(&["No games found"]).code, 0);
    let emptied = user.run_with(&["read", "-", "-o", "fixes"], "Nothing here.");
    assert_eq!(emptied.says(&["No games found", "cannot write fixes", "left as it was"]).code, 1);
}

#[test]
fn the_language_is_found_or_given() {
    let (user, text) = (User::new(), "1. P4R P4R\n2. C3AR C3AD\n3. A5C P3TD\n");
    let found = user.run_with(&["read", "-"], text);
    found.says(&["3. Bb5 a6", "The book is read as Spanish."]);
    assert!(found.err.ends_with("0 runs of moves left unplaced.\n"), "{}", found.err);
    user.run_with(&["read", "-", "--language", "ES"], text).says(&["3. Bb5 a6"]);
    user.run_with(&["read", "-", "--language", "german"], text).says(&["No games found"]);
    assert_eq!(user.run(&["read", "-", "--language", "latin"]).says(&["spanish"]).code, 2);
}
