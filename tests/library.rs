//! `games`, `config` and `show -o`.

mod common;

use std::fs;
use std::process::Stdio;

use common::User;

const CHESS: &str = r#"[Event "Vienna"]
[White "Réti, Richard"]
[Black "Tartakower, Savielly"]
[Result "1-0"]

1. e4 c6 2. d4 d5 3. Nc3 dxe4 {The usual course.} 4. Nxe4 1-0

[White "O'Kelly, Albéric"]
[Black "Réti, Richard"]
[Result "1/2-1/2"]

1. Nf3 Nf6 2. e4 (2. d4 d5) e5 1/2-1/2
"#;
const DRAUGHTS: &str = r#"[GameType "21"]
[Black "Wyllie, James"]
[White "Martins, Robert"]
[Result "1-0"]

1. 11-15 23-19 2. 8-11 22-17 3. 4-8 1-0
"#;

/// A user with the chess games as 1 and 2, and the draughts game as 3.
fn collector() -> User {
    let user = User::new();
    user.write("masters/a.PGN", CHESS);
    user.write("masters/old/b.pdn", DRAUGHTS);
    user.write("masters/notes.txt", "not a game");
    user.run(&["games", "import", "masters"]).says(&["Imported 3 games into masters"]);
    user
}

fn found(user: &User, search: &[&str]) -> Vec<u64> {
    let list = user.run(&[&["games", "list", "--json"], search].concat()).json();
    list["games"].as_array().unwrap().iter().map(|game| game["id"].as_u64().unwrap()).collect()
}

/// Games that differ only in their round.
fn tournament(rounds: std::ops::Range<u32>) -> String {
    rounds.map(|round| format!("[Round \"{round}\"]\n\n1. e4 e5 *\n\n")).collect()
}

#[test]
fn games_are_found_by_player_opening_result_and_position() {
    let user = collector();
    let searches: &[(&[&str], &[u64])] = &[
        (&[], &[3, 2, 1]),
        (&["--limit", "1"], &[3]),
        (&["--player", "richard RETI"], &[2, 1]),
        (&["--player", "reti", "--player", "okelly"], &[2]),
        (&["--player", "richard tartakower"], &[]),
        (&["--player", "%"], &[]),
        (&["--opening", "caro-kann defense"], &[1]),
        (&["--opening", "petroff"], &[2]),
        (&["--opening", "C42"], &[2]),
        (&["--opening", "B10-B19"], &[1]),
        (&["--opening", "c40–49"], &[2]),
        (&["--opening", "C42-B00"], &[2, 1]),
        (&["--opening", "C43-E99"], &[]),
        (&["--opening", "old fourteenth"], &[3]),
        (&["--result", "1-0"], &[3, 1]),
        (&["--result", "black"], &[3]),
        (&["--result", "draw"], &[2]),
        (&["--position", "chess", "P-K4", "P-K4", "Kt-KB3", "Kt-KB3"], &[2]),
        (&["--position", "rnbqkbnr/pp1ppppp/2p5/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -"], &[1]),
        (&["--position", "draughts", "11-15"], &[3]),
        (&["--position", "draughts", "9-13"], &[]),
        (&["--game", "chess", "--collection", "Masters"], &[2, 1]),
    ];
    for (search, games) in searches {
        assert_eq!(found(&user, search), *games, "{search:?}");
    }
    let list = user.run(&["games", "list", "--json", "--position", "chess", "e4", "c6"]).json();
    assert_eq!(list["games"][0]["found_at"], 2);
    user.run(&["games", "list"]).says(&["Réti, Richard", "Caro-Kann", "3 games."]);
}

#[test]
fn a_game_is_shown_by_its_number() {
    let user = collector();
    user.run(&["games", "show", "1"]).says(&["Tartakower", "P-QB3", "The usual course.", "QKt"]);
    user.run(&["games", "show", "1", "--notation", "algebraic"]).says(&["Nxe4"]);
    user.run(&["games", "show", "3"]).says(&["Wyllie", "11-15"]);
    assert_eq!(user.run(&["games", "show", "4"]).says(&["no game 4"]).code, 1);
}

#[test]
fn a_game_without_players_is_listed_by_its_event() {
    let user = collector();
    user.run_with(&["games", "import", "-"], "[Event \"First Evening\"]\n\n1. d4 *\n");
    let all = user.run(&["games", "list"]);
    assert!(!all.says(&["White or event", "First Evening"]).out.contains("Vienna"));
    let one = user.run(&["games", "list", "--limit", "1"]);
    assert!(!one.says(&["Event", "First Evening"]).out.contains("Black"));
}

#[test]
fn an_export_loses_nothing_and_is_a_duplicate_of_the_library() {
    let user = collector();
    user.run(&["games", "export", "-o", "all.txt"]).says(&["both chess and draughts"]);
    user.run(&["games", "import", "all.txt"]).says(&["Imported 0 games", "3 duplicates"]);
    let text = user.read("all.txt");
    let other = User::new();
    other.run_with(&["games", "import", "-", "--collection", "copy"], text.clone());
    assert_eq!(other.run(&["games", "export"]).out, text);
    assert!(["The usual course.", "2. d4 d5", "Wyllie"].iter().all(|part| text.contains(part)));
    assert!(!user.run(&["games", "export", "2"]).says(&["O'Kelly"]).out.contains("Tartakower"));
}

#[test]
fn a_duplicate_may_be_spelled_otherwise_but_new_notes_make_a_new_game() {
    let user = collector();
    let respelled = CHESS.replace("1. e4 c6", "1.P-K4\nP-QB3").replace('\n', "\r\n");
    let latin_1: Vec<u8> = respelled.chars().map(|letter| letter as u8).collect();
    user.run_with(&["games", "import", "-"], latin_1).says(&["Imported 0 games", "2 duplicates"]);
    let annotated = CHESS.replace("usual", "best");
    user.run_with(&["games", "import", "-"], annotated).says(&["Imported 1 game ", "1 duplicate"]);
}

#[test]
fn a_faulty_game_or_file_is_named_and_costs_no_other() {
    let user = User::new();
    user.write("club.pgn", format!("[White \"\x1b[2J\"]\n\n1. e4 *\n\n1. e4 e4 *\n\n{CHESS}"));
    let run = user.run(&["games", "import", "missing.pgn", "club.pgn", "--collection", "club"]);
    run.says(&["missing.pgn", "club.pgn:5:7", "Imported 3 games into club", "1 faulty"]);
    assert_eq!(run.code, 1);
    assert!(!user.run(&["games", "list"]).out.contains('\x1b'));
}

#[test]
fn what_macos_keeps_beside_a_file_is_not_taken_for_games() {
    let user = User::new();
    user.write("stick/club.pgn", CHESS);
    user.write("stick/._club.pgn", b"\0\x05\x16\x07\0\x02\0\0Mac OS X        \0\x02");
    let run = user.run(&["games", "import", "stick"]);
    assert_eq!(run.says(&["Imported 2 games into stick"]).code, 0);
}

#[test]
fn deleting_takes_numbers_or_a_confirmed_search() {
    let user = collector();
    assert_eq!(user.run(&["games", "delete"]).code, 2);
    assert_eq!(user.run(&["games", "delete", "1", "9"]).says(&["no game 9"]).code, 1);
    assert_eq!(
        user.run(&["games", "delete", "--game", "chess"]).says(&["2 games", "--yes"]).code,
        1
    );
    assert_eq!(found(&user, &[]), [3, 2, 1]);
    user.run(&["games", "delete", "3", "3"]).says(&["Deleted 1 game."]);
    user.run(&["games", "delete", "--player", "okelly", "--yes"]).says(&["Deleted 1 game."]);
    assert_eq!(found(&user, &[]), [1]);
}

#[test]
fn programs_that_import_at_once_keep_each_game_once() {
    let user = User::new();
    let imports = [0, 500, 1000].map(|first| {
        let name = format!("{first}.pgn");
        user.write(&name, tournament(first..first + 1500));
        user.command(&["games", "import", &name]).stdout(Stdio::null()).spawn().unwrap()
    });
    assert_eq!(user.run(&["config", "level", "7"]).code, 0);
    for mut import in imports {
        assert!(import.wait().unwrap().success());
    }
    assert_eq!(user.run(&["games", "list", "--json"]).json()["total"], 2500);
}

#[test]
fn a_newer_or_damaged_library_is_refused_with_advice_and_left_alone() {
    const USER_VERSION: usize = 63;
    let user = collector();
    let path = user.home().join("library.sqlite");
    let mut newer = fs::read(&path).unwrap();
    newer[USER_VERSION] += 1;
    let damaged = newer[100..].to_vec();
    for (bytes, advice) in [(newer, "Upgrade Fireside"), (damaged, "move it aside")] {
        fs::write(&path, &bytes).unwrap();
        for command in
            [&["games", "list"][..], &["games", "import", "masters"], &["config", "level", "2"]]
        {
            assert_eq!(user.run(command).says(&["library.sqlite", advice]).code, 1);
        }
        assert_eq!(user.run(&["show", "chess"]).code, 0);
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_data_folder_that_cannot_be_written_is_named() {
    let user = User::new();
    user.write("file", "");
    let run = |args: &[&str]| {
        user.command(args).env("FIRESIDE_HOME", user.home().join("file/home")).output().unwrap()
    };
    let refusal = String::from_utf8(run(&["config", "level", "2"]).stderr).unwrap();
    assert!(
        refusal.contains("cannot be written") && refusal.contains("FIRESIDE_HOME"),
        "{refusal}"
    );
    assert!(run(&["show", "chess"]).status.success());
}

#[test]
fn preferences_are_kept_and_reading_them_creates_nothing() {
    let user = User::new();
    let files = || fs::read_dir(user.home()).unwrap().count();
    user.run(&["show", "chess", "e4"]).says(&["1. P-K4"]);
    user.run(&["config"]).says(&["descriptive", "draughts-squares"]);
    user.run(&["games", "list"]).says(&["no games yet"]);
    assert_eq!(user.run(&["config", "level", "11"]).says(&["9 or 10"]).code, 1);
    assert_eq!(files(), 0);

    user.run(&["config", "notation", "Algebraic"]);
    assert_eq!(user.run(&["config", "notation"]).out, "algebraic\n");
    user.run(&["show", "chess", "P-K4"]).says(&["1. e4"]);
    user.run(&["show", "chess", "e4", "--notation", "descriptive"]).says(&["1. P-K4"]);
    assert_eq!(files(), 1);
}

fn drawing(user: &User, args: &[&str]) -> String {
    let run = user.run(&[&["show", "-o", "board.svg"], args].concat());
    assert_eq!((run.code, run.out.as_str()), (0, ""), "{run:?}");
    fs::read_to_string(user.home().join("board.svg")).unwrap()
}

#[test]
fn a_diagram_takes_arrows_in_any_spelling_and_the_stored_colour_of_squares() {
    let user = User::new();
    let plain = drawing(&user, &["chess"]);
    let arrows =
        ["g1-f3", "g1f3", "KKt1-KB3", "Kt-KB3"].map(|to| drawing(&user, &["chess", "--arrow", to]));
    assert!(arrows.iter().all(|arrow| *arrow == arrows[0] && *arrow != plain));
    let jump = |arrow| drawing(&user, &["B:W14,23,32:B9", "9x27", "--arrow", arrow]);
    assert_eq!(jump("last"), jump("9x18x27"));
    assert!(drawing(&user, &["8/8/8/3N4/8/8/8/8"]).contains("White: knight d5. Black: no men."));

    let on = |colour| drawing(&user, &["draughts", "--draughts-squares", colour]);
    user.run(&["config", "draughts-squares", "white"]);
    assert!(drawing(&user, &["draughts"]) == on("white") && on("white") != on("dark"));
}

#[test]
fn a_diagram_is_a_png_of_the_width_asked_for_or_is_refused_whole() {
    let user = User::new();
    user.run(&["show", "chess", "-o", "board.PNG", "--width", "200"]);
    let png = fs::read(user.home().join("board.PNG")).unwrap();
    assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &200u32.to_be_bytes()[..]));
    let show = |args: &[&str]| user.run(&[&["show", "chess"], args].concat());
    assert_eq!(show(&["-o", "board.gif"]).says(&[".svg or .png"]).code, 2);
    assert_eq!(show(&["-o", "board.PNG", "--mark", "B3"]).says(&["QB3 or KB3"]).code, 1);
    assert_eq!(show(&["-o", "board.PNG", "--arrow", "e2-e9"]).says(&["--arrow e2-e9"]).code, 1);
    assert_eq!(show(&["-o", "board.PNG", "e5"]).code, 1);
    assert_eq!(fs::read(user.home().join("board.PNG")).unwrap(), png);
}
