//! Puzzles at the prompt, in files and on paper.

mod common;

use common::User;
use common::server::Server;
use serde_json::{Value, json};

const HEADING: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl";
/// After ...Qa8, Nc7+ forks the king and the queen.
const FORK: &str =
    "a,1q2k3/pp3ppp/8/3N4/8/8/PP3PPP/2R3K1 b - - 0 1,b8a8 d5c7 e8e7 c7a8,900,80,90,9,fork short,";
/// After ...Qb5, either rook mates.
const TWO_MATES: &str =
    "b,6k1/5ppp/8/q7/8/7P/5PP1/2RR2K1 b - - 0 1,a5h5 d1d8,600,80,90,9,mate mateIn1,";

fn with(rows: &[&str]) -> User {
    let user = User::new();
    user.write("set.csv", format!("{HEADING}\n{}\n", rows.join("\n")));
    assert_eq!(user.run(&["puzzles", "import", "set.csv"]).code, 0);
    user
}

fn listed(user: &User, options: &[&str]) -> Vec<Value> {
    let args = [&["puzzles", "--to", "json"], options].concat();
    user.run(&args).json()["puzzles"].as_array().unwrap().clone()
}

fn solve(user: &User, options: &[&str], typed: &str) -> common::Run {
    user.run_with(&[&["puzzles", "--notation", "algebraic"], options].concat(), typed)
}

fn standing(user: &User) -> Value {
    user.run(&["puzzles", "standing", "--json"]).json()
}

fn let_time_pass(user: &User) {
    let library = rusqlite::Connection::open(user.home().join("library.sqlite")).unwrap();
    let sooner = "UPDATE marks SET due = 9, json = json_set(json, '$.due', 9) WHERE due NOT NULL;
                  UPDATE shelves SET json = json_set(json, '$.due', 5) WHERE shelf = 'progress'";
    library.execute_batch(sooner).unwrap();
}

#[test]
fn the_stock_is_chosen_by_game_theme_and_rating() {
    let user = User::new();
    let all = listed(&user, &["--count", "0"]);
    let of = |game| all.iter().filter(|it| it["game"] == game).count();
    assert!(of("chess") >= 3_000 && of("draughts") >= 1_500);
    let forks = listed(&user, &["chess", "--theme", "forks", "--count", "5"]);
    assert!(forks.len() == 5 && forks.iter().all(|it| it["themes"].to_string().contains("fork")));
    assert_eq!(listed(&user, &["--theme", "breeches"])[0]["game"], "draughts");
    let near = listed(&user, &["--rating", "1500"]);
    assert!(
        near.len() == 12
            && near.iter().all(|it| it["rating"].as_u64().unwrap().abs_diff(1500) < 100)
    );
    assert_eq!(
        user.run(&["puzzles", "--theme", "forq"]).says(&["no theme \"forq\"", "fork,"]).code,
        1
    );
    assert_eq!(user.run(&["puzzles", "draughts", "--to", "pgn"]).code, 2);
}

#[test]
fn a_solved_puzzle_raises_the_rating_once_and_names_its_lesson() {
    let user = with(&[FORK]);
    let said = [
        "Right. Nc7+ is answered by Ke7.",
        "Solved.",
        "Fork: `fireside learn chess ",
        "Your rating is 1",
    ];
    solve(&user, &["--from", "set"], "Kt-B7\nNxa8\n").says(&said).says(&["That is all of them."]);
    let again = solve(&user, &["--from", "set"], "Nc7\nNxa8\n");
    assert!(!again.says(&["Solved."]).out.contains("Your rating"));
    assert_eq!(
        (&standing(&user)["games"][0]["tried"], &standing(&user)["waiting"]),
        (&json!(1), &json!(0))
    );
}

#[test]
fn a_wrong_move_is_told_why_without_the_answer_and_an_illegal_one_is_no_miss() {
    let user = with(&[FORK]);
    solve(&user, &["--from", "set"], "Nd6\nrubbish\n");
    assert_eq!(standing(&user)["games"][0]["tried"], 0);
    let wrong = solve(&user, &["--from", "set"], "Rc8\nh3\n");
    wrong.says(&["Not yet. Rc8+ ", "Qxc8", "Your rating is 6", "Not yet. h3 "]);
    assert!(
        !wrong.out.contains("Nc7") && wrong.out.matches("Your rating").count() == 1,
        "{wrong:?}"
    );
}

#[test]
fn any_mate_is_accepted() {
    solve(&with(&[TWO_MATES]), &["--from", "set"], "Rc8\n").says(&["Solved. Rc8#"]);
}

#[test]
fn hints_come_in_steps_and_bring_the_puzzle_back() {
    let user = with(&[FORK]);
    let hinted = solve(&user, &["--from", "set"], "hint\nhint\nNc7\nNxa8\n");
    hinted.says(&["Look for a fork.", "Look at your knight on d5.", "Solved."]);
    assert_eq!(
        (&standing(&user)["games"][0]["solved"], &standing(&user)["waiting"]),
        (&json!(0), &json!(1))
    );
}

#[test]
fn what_was_missed_comes_first_with_the_exercises_of_the_courses() {
    let user = with(&[FORK]);
    solve(&user, &["--from", "set"], "answer\n").says(&["The solution: 2. Nc7+ Ke7 3. Nxa8"]);
    user.run_with(&["learn", "draughts"], "2\n");
    let_time_pass(&user);
    assert_eq!(standing(&user)["due"], 2);
    let sitting = solve(&user, &[], "29\nNc7\nNxa8\n");
    sitting.says(&["2 due. From the lesson", "1 due", "Solved.", "9 new puzzles to go today"]);
    assert_eq!((&standing(&user)["due"], &standing(&user)["waiting"]), (&json!(0), &json!(2)));
}

#[test]
fn an_attempt_outlasts_a_kill() {
    let user = with(&[FORK]);
    let id = listed(&user, &["--from", "set"])[0]["id"].as_str().unwrap().to_owned();
    let server = Server::start(&user);
    let reply = server.post(&format!("/puzzles/{id}"), json!({"move": "h3"}));
    drop(server);
    assert_eq!(standing(&user)["games"][0]["rating"], reply["rated"]["rating"]);
    let server = Server::start(&user);
    assert_eq!(server.send(&format!("/puzzles/{id}"), r#"{"plies": 3}"#).0, 422);
    assert_eq!(server.send("/puzzles/none", "{}").0, 404);
}

#[test]
fn a_run_ends_at_the_third_miss_and_is_not_rated() {
    let user = User::new();
    solve(&user, &["draughts", "--clock"], "skip\nskip\nskip\nskip\n")
        .says(&["0 solved, 2 missed", "You solved 0."]);
    let draughts = &standing(&user)["games"][1];
    assert_eq!(
        [&draughts["tried"], &draughts["best_run"], &draughts["history"]],
        [&json!(3), &json!(0), &json!([])]
    );
}

#[test]
fn a_faulty_row_is_named_and_the_rest_are_imported_once() {
    let user = User::new();
    let (illegal, odd) = (FORK.replace("d5c7", "d5d7"), FORK.replace(" c7a8", ""));
    user.write(
        "set.csv",
        format!("\u{feff}{FORK}\r\n{illegal}\r\n\r\n{odd}\r\n{TWO_MATES}\r\n").replace(',', ";"),
    );
    let run = user.run(&["puzzles", "import", "set.csv"]);
    assert_eq!(
        run.says(&[
            "set.csv, line 2: ",
            "set.csv, line 4: ",
            "Added 2 puzzles to \"set\"; 2 left out."
        ])
        .code,
        1
    );
    user.run(&["puzzles", "import", "set.csv"]).says(&["Added 0 puzzles", "2 already there"]);
    let fork = &listed(&user, &["--from", "set"])[0];
    assert_eq!(fork["solution"], json!(["d5c7", "e8e7", "c7a8"]));
    assert_eq!((&fork["rating"], &fork["themes"]), (&json!(900), &json!(["fork"])));
    user.run(&["puzzles", "remove", "set"]).says(&["Removed 2 puzzles."]);
    assert!(listed(&user, &["--from", "set"]).is_empty());
}

const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
const KNIGHT_FORK: &str = "q3k3/8/8/3N4/8/8/7P/4K3 w";
const GUARDED: &str = "3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w";

fn import(name: &str, file: &str) -> (common::Run, Vec<Value>) {
    let user = User::new();
    user.write(name, file);
    (user.run(&["puzzles", "import", name, "--collection", "c"]), listed(&user, &["--from", "c"]))
}

#[test]
fn a_teachers_spreadsheet_is_read_however_it_is_saved() {
    let file = format!(
        "\u{feff}Week 2|||||\r\n\r\n|||||\r\nName|Answer|FEN|Rating|Theme|Pupil\r\n\
         Corridor|R-R8 mate|{BACK_RANK}|450||Ann\r\n\
         Royal|\"1. Nc7+, Kd7; 2. Nxa8\"|{KNIGHT_FORK}||decoy|\r\n\
         |Rd1#|3r2k1/8/8/8/8/8/5PPP/6K1|||\r\n\
         Two|14x23x32|\"B:W18,27:B9,14\"|||\r\n"
    );
    for delimiter in [",", ";", "\t"] {
        let (run, puzzles) = import("a.csv", &file.replace('|', delimiter));
        assert_eq!(run.says(&["Added 4 puzzles", "Nothing was read under \"Pupil\"."]).code, 0);
        let solutions: Vec<_> = puzzles.iter().map(|it| it["solution"].clone()).collect();
        let wanted = json!([["a1a8"], ["d5c7", "e8d7", "c7a8"], ["d8d1"], ["14x23x32"]]);
        assert_eq!(json!(solutions), wanted);
        assert_eq!(
            [&puzzles[0]["source"], &puzzles[0]["rating"]],
            [&json!("c, Corridor"), &json!(450)]
        );
        assert!(puzzles[0]["themes"].to_string().contains("mate-in-one"));
        assert!(puzzles[1]["themes"].to_string().contains("\"fork\",\"decoy\""));
    }
}

#[test]
fn no_row_of_a_spreadsheet_vanishes_or_is_guessed_at() {
    let rows = [
        ("Week 3".into(), "it has no FEN"),
        (format!("{BACK_RANK},Rb8"), "1. Rb8: "),
        (format!("{BACK_RANK},{{see the book}}"), "cannot read"),
        (format!("{BACK_RANK},Ra8#,Easy, too"), "it has more cells"),
        (format!("{KNIGHT_FORK},d5c7 e8d7"), "its first move may be"),
        ("r5k1/8/8/8/8/8/8/R5K1,Ra4".into(), "its FEN does not say whose move"),
        (
            format!("{BACK_RANK},Ra8#,\"Open\n{GUARDED},h3,Lost"),
            "a quotation mark is not closed, so the rows to line 9",
        ),
    ];
    let file: Vec<&str> = rows.iter().map(|(row, _): &(String, _)| row.as_str()).collect();
    let (run, puzzles) = import("a.csv", &format!("FEN,Solution,Title\n{}\n", file.join("\n")));
    for (line, (_, why)) in (2..).zip(&rows) {
        run.says(&[&format!("line {line}: {why}")]);
    }
    assert!(run.code == 1 && puzzles.is_empty());
    for delimiter in [",", ";", "\t"] {
        import("a.csv", &format!("{BACK_RANK}{delimiter}Ra8#\n")).0.says(&["needs a heading"]);
    }
}

#[test]
fn under_some_of_lichesss_columns_the_number_of_moves_shows_who_begins() {
    let file = format!(
        "PuzzleId,FEN,Moves,Rating\n1,{BACK_RANK},a1a8,600\n{}\n",
        FORK.split_once(",80").unwrap().0
    );
    let firsts: Vec<_> =
        import("a.csv", &file).1.iter().map(|it| it["solution"][0].clone()).collect();
    assert_eq!(firsts, ["a1a8", "d5c7"]);
}

#[test]
fn a_blunder_does_not_become_the_answer() {
    for (name, file, blunder) in [
        ("a.pgn", format!("[FEN \"{GUARDED}\"]\n\n1. Rc8 *"), "1. Rc8??"),
        ("poor-defence.pgn", format!("[FEN \"{GUARDED}\"]\n\n1. Rc8 Kh8 2. Rxd8# 1-0"), "1. Rc8??"),
        ("late.csv", format!("FEN,Solution\n{KNIGHT_FORK},Nc7+ Kd7 h3"), "2. h3??"),
        ("second.epd", format!("{KNIGHT_FORK} - - bm Nc7+ h3;"), "1. h3??"),
        ("a.epd", format!("{GUARDED} - - bm Rc8;"), "1. Rc8??"),
    ] {
        let (run, puzzles) = import(name, &file);
        run.says(&[&format!("its solution is unsound: {blunder}")]);
        assert!(run.code == 1 && puzzles.is_empty(), "{name}");
    }
}

#[test]
fn mates_are_chosen_by_length_and_a_short_sheet_is_told_of() {
    let user = User::new();
    for (theme, plies) in [("mate in 1", 1), ("mate-in-two", 3)] {
        let mates = listed(&user, &["--theme", theme]);
        assert_eq!(
            mates.iter().filter(|it| it["solution"].as_array().unwrap().len() == plies).count(),
            12
        );
    }
    let run = user.run(&["puzzles", "--theme", "smothered", "--count", "60", "-o", "s.pdf"]);
    assert_eq!(run.says(&["60 puzzles were asked for, but only 18"]).code, 0);
}

#[test]
fn a_theme_leads_to_the_lesson_about_it_and_a_word_can_be_looked_up() {
    let user = User::new();
    user.write("set.csv", format!("FEN,Solution\n{BACK_RANK},Ra8#"));
    user.run(&["puzzles", "import", "set.csv"]);
    solve(&user, &["--from", "set"], "terms mate\nRa8\n").says(&[
        "A check that cannot be met",
        "Checkmate: `fireside learn chess mate-and-draws`",
        "End game: `fireside learn chess elementary-mates`",
    ]);
}

#[test]
fn a_collection_is_not_named_after_the_packing_of_its_file() {
    let user = User::new();
    user.write("set.csv.zst", format!("{HEADING}\n{FORK}\n"));
    user.run(&["puzzles", "import", "set.csv.zst"]).says(&["Added 1 puzzle to \"set\"."]);
}

#[test]
fn lichesss_file_is_read_in_pieces_whose_lines_are_counted_on() {
    let padded = format!("{FORK}{}\n", " ".repeat(10_000));
    let file = format!("{HEADING}\n{}x,8/8,a1a2 a2a3,900\n", padded.repeat(2_000));
    import("a.csv", &file).0.says(&["Added 1 puzzle", "1999 already there", "a.csv, line 2002:"]);
}

#[test]
fn each_file_of_a_zip_is_read_in_its_own_form() {
    let user = User::new();
    let zipped = |files: &[(&str, String)]| {
        let files: Vec<_> = files.iter().map(|(name, text)| (name, text.as_bytes())).collect();
        fireside_document::pack(&files).unwrap()
    };
    let files = [
        ("README.txt", "Puzzles for the club".into()),
        ("a.csv", format!("{HEADING}\n{FORK}\n")),
        ("b.pgn", format!("[FEN \"\"]\n\n1. e4 *\n\n[FEN \"{BACK_RANK}\"]\n\n1. Ra8# 1-0\n")),
        ("c.epd", "\n6k1/8/6K1/8/8/8/8/R7 b - - bm #-2;\n".into()),
    ];
    user.write("a.zip", zipped(&files));
    let run = user.run(&["puzzles", "import", "a.zip"]);
    run.says(&["Added 2 puzzles", "a.zip, line 2: in c.epd, the side to move is mated"]);

    let sound = ("a.csv", format!("{HEADING}\n{TWO_MATES}\n"));
    user.write("b.zip", zipped(&[sound, ("b.csv", format!("Mate,{BACK_RANK},Ra8#"))]));
    let run = user.run(&["puzzles", "import", "b.zip"]);
    run.says(&["stopped after adding 1 puzzle", "b.csv: a spreadsheet needs a heading"]);

    user.write("a.tar.gz", "");
    user.run(&["puzzles", "import", "a.tar.gz"]).says(&["unpack a tar archive first"]);
}

#[test]
fn epd_and_records_give_their_set_up_positions() {
    let user = User::new();
    user.write(
        "a.epd",
        "# mine\n2r3k1/5ppp/8/8/q7/8/2R2PPP/2R3K1 w - - dm 2; id \"a; b\";\n\
         4k3/8/8/3q4/2P1P3/8/8/4K3 w - - bm cxd5 exd5;\n4k3/8/8/8/8/8/8/4K2R w - - dm 1;\n",
    );
    user.write(
        "b.pdn",
        "[Event \"Whole\"]\n\n1. 11-15 23-19 *\n\n[Event \"Late\"]\n[FEN \"B:W27,32:B19\"]\n\n1. 19-23 27x18 0-1\n",
    );
    let run = user.run(&["puzzles", "import", "a.epd", "b.pdn", "--collection", "mixed"]);
    run.says(&["a.epd, line 4: no mate in 1 was found", "b.pdn, line 1: it is a whole game"]);
    let puzzles = listed(&user, &["--from", "mixed"]);
    let solutions: Vec<_> = puzzles.iter().map(|it| it["solution"].clone()).collect();
    assert_eq!(solutions, [json!(["c2c8", "a4e8", "c8e8"]), json!(["c4d5"]), json!(["27x18"])]);
    assert_eq!(puzzles[0]["source"], "mixed, a; b");
    solve(&user, &["--from", "mixed"], "skip\nexd5\n").says(&["Solved. exd5"]);
}

#[test]
fn a_book_gives_its_problems_and_not_its_games() {
    let user = User::new();
    user.write("book.txt", include_bytes!("../examples/evenings-at-the-board.txt"));
    user.run(&["puzzles", "import", "book.txt"]).says(&["Added "]);
    let problems = listed(&user, &["--from", "book"]);
    assert!(
        !problems.is_empty() && problems.iter().all(|it| it["fen"].as_str().unwrap().len() < 50)
    );
    user.write("prose.txt", "There is nothing to solve here.");
    assert_eq!(user.run(&["puzzles", "import", "prose.txt"]).says(&["it has no puzzles"]).code, 1);
}

#[test]
fn what_is_written_as_records_is_read_back_the_same() {
    let (user, other) = (with(&[FORK, TWO_MATES]), User::new());
    other.write("set.pgn", user.run(&["puzzles", "--from", "set", "--to", "pgn"]).out);
    other.run(&["puzzles", "import", "set.pgn"]);
    let gist = |user| {
        listed(user, &["--from", "set"])
            .iter()
            .map(|it| json!([it["id"], it["solution"], it["rating"]]))
            .collect::<Vec<_>>()
    };
    assert_eq!(gist(&user), gist(&other));
}

#[test]
fn a_worksheet_has_its_pages_and_then_the_answers() {
    let user = with(&[FORK]);
    let pages_of = |options: &[&str]| {
        assert_eq!(user.run(&[&["puzzles", "-o", "sheet.pdf"], options].concat()).code, 0);
        let pdf = std::fs::read(user.home().join("sheet.pdf")).unwrap();
        let pages = String::from_utf8_lossy(&pdf).matches("/MediaBox").count();
        (pages, String::from_utf8_lossy(&pdf).contains("612 792"))
    };
    assert_eq!(pages_of(&["--count", "13"]), (4, false));
    assert_eq!(
        pages_of(&["draughts", "--count", "13", "--per-page", "12", "--paper", "letter"]),
        (3, true)
    );
    let refused = |options: &[&str]| user.run(&[&["puzzles", "-o", "other.pdf"], options].concat());
    assert_eq!(refused(&["--per-page", "7"]).code, 2);
    refused(&["--count", "0"]).says(&["600 puzzles at most"]);
    refused(&["--mine"]).says(&["no puzzles from your own games yet"]);
    assert!(!user.home().join("other.pdf").exists());
}
