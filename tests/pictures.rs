//! Diagrams in pictures: `fireside show PICTURE`, and illustrated books.

mod common;

use std::fs;

use common::User;
use serde_json::{Value, json};

const PROBLEM: &str = "kbK5/pp6/1P6/8/8/8/8/R7";
const TWO_KINGS: &str = "4k3/8/8/8/2K5/8/4P3/6K1";

fn draw(user: &User, position: &str, name: &str, more: &[&str]) {
    let args = [&["show", position, "-o", name, "--style", "ink", "--width", "440"], more].concat();
    assert_eq!(user.run(&args).code, 0);
}

fn page(parts: &[&str]) -> String {
    let block = |part: &&str| match part.ends_with(".png") {
        true => format!("<p><img src='{part}'></p>\n"),
        false => format!("<p>{part}</p>\n"),
    };
    format!("<html><body>\n{}", parts.iter().map(block).collect::<String>())
}

fn fields(items: &Value, name: &str) -> Value {
    items.as_array().unwrap().iter().map(|item| item[name].clone()).collect()
}

#[test]
fn a_picture_stands_for_a_position() {
    let user = User::new();
    draw(&user, PROBLEM, "p.png", &[]);
    user.run(&["show", "p.png"]).says(&["does not show whose move"]);
    let shown = user.run(&["show", "p.png", "--turn", "black", "--json"]).json();
    assert_eq!(shown["fen"], format!("{PROBLEM} b - - 0 1"));
    let report = json!([{ "game": "chess", "men": PROBLEM, "status": "clean", "doubts": [] }]);
    assert_eq!(shown["diagrams"], report);
    let piped = fs::read(user.home().join("p.png")).unwrap();
    let played = user.run_with(&["show", "-", "Bh2", "--json"], piped).json();
    assert_eq!(played["played"][0]["id"], "b8h2");
    assert_eq!(user.run(&["show", "p.png", "--board", "2"]).says(&["has 1 board"]).code, 1);
    assert_eq!(user.run(&["show", "gone.png"]).says(&["cannot read gone.png"]).code, 1);
}

#[test]
fn men_that_make_no_game_are_shown_all_the_same() {
    let user = User::new();
    draw(&user, "8/4p3/8/5P2/3P4/8/8/8", "pawns.png", &[]);
    let shown = user.run(&["show", "pawns.png", "--json"]);
    assert_eq!(
        shown.says(&["no game can be played"]).json()["diagrams"][0]["men"],
        "8/4p3/8/5P2/3P4/8/8/8"
    );
}

#[test]
fn the_problems_of_an_illustrated_book_come_out_playable() {
    let user = User::new();
    draw(&user, PROBLEM, "one.png", &[]);
    draw(&user, "B:WK28:BK10,K11", "two.png", &["--flip"]);
    draw(&user, "W:W21,22,30:B5,6,13", "three.png", &[]);
    let book = page(&[
        "Problem 1.",
        "one.png",
        "1. R-R6 PxR 2. P-Kt7 mate.",
        "Problem 2.",
        "two.png",
        "10-15, 28-32, 15-19, 32-27, 11-15, 27-32, 19-24, 32-28, 15-19, 28-32, 24-28.",
        "Problem 3.",
        "three.png",
        "White to play.",
    ]);
    user.write("book.html", &book);
    let run = user.run(&["read", "book.html", "--to", "json", "--strict"]);
    let read = run.says(&["3 boards in pictures: 3 clean"]).json();
    let fens = json!([format!("{PROBLEM} w - - 0 1"), "B:WK28:BK10,K11", "W:W21,22,30:B5,6,13"]);
    assert_eq!((run.code, fields(&read["games"], "fen")), (0, fens));
    let second = json!({
        "game": "draughts", "men": "WK28:BK10,K11", "status": "clean", "doubts": [],
        "picture": "two.png", "line": 6, "column": 4,
    });
    assert_eq!(read["diagrams"][1], second);

    let pictures = ["one.png", "two.png", "three.png"]
        .map(|it| (format!("b/{it}"), fs::read(user.home().join(it)).unwrap()));
    let mut files = vec![("b/book.htm", book.as_bytes())];
    files.extend(pictures.iter().map(|(name, bytes)| (&name[..], &bytes[..])));
    user.write("book.zip", fireside_document::pack(&files).unwrap());
    let zipped = user.run(&["read", "book.zip", "--to", "json"]).json();
    assert_eq!(fields(&zipped["games"], "moves"), fields(&read["games"], "moves"));
}

#[test]
fn a_folder_of_web_pages_is_a_book_and_its_bare_boards_are_told_of() {
    let user = User::new();
    fs::create_dir_all(user.home().join("book/images")).unwrap();
    user.run(&["read", "book"]).says(&["holds no HTML page"]);
    draw(&user, PROBLEM, "book/images/p.png", &[]);
    user.write("book/2.html", page(&["images/p.png"]));
    user.run(&["read", "book"]).says(&["No game starts from 1 board: --to json"]);
    user.write("book/text/10.html", page(&["Game 1.", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6"]));
    let read = user.run(&["read", "book", "--to", "json"]).json();
    assert_eq!(fields(&read["diagrams"], "men"), json!([PROBLEM]));
    assert_eq!(fields(&read["games"], "part"), json!(["text/10.html"]));
    user.run(&["read", "book", "-o", "book/2.html"]).says(&["would be lost"]);
}

#[test]
fn a_fix_may_number_a_square_of_draughts_whichever_way_up_it_is() {
    let user = User::new();
    user.write("book.html", page(&["p.png", "10-15, 28-32, 15-19, 32-27, 11-15, 27-32."]));
    user.write("fixes", "@1:2:4 square 5 black-man");
    for way_up in [&[][..], &["--flip"]] {
        draw(&user, "B:WK28:BK10,K11", "p.png", way_up);
        let read = user.run(&["read", "book.html", "--to", "json", "--fixes", "fixes"]).json();
        assert_eq!(fields(&read["games"], "fen"), json!(["B:WK28:B5,K10,K11"]));
    }
}

#[test]
fn a_position_that_is_both_drawn_and_listed_is_one_problem() {
    let user = User::new();
    draw(&user, "B:WK28:BK10,K11", "p.png", &[]);
    let (list, moves) =
        ("Black kings on 10 and 11. White king on 28.", "10-15, 28-32, 15-19, 32-27.");
    for parts in
        [["p.png", list, "Black to move.", moves], [list, "p.png", "Black to move.", moves]]
    {
        user.write("book.html", page(&parts));
        let read = user.run(&["read", "book.html", "--to", "json"]).json();
        assert_eq!(fields(&read["games"], "moves"), json!([["10-15", "28-32", "15-19", "32-27"]]));
        assert_eq!(fields(&read["diagrams"], "status"), json!(["clean"]));
    }
}

#[test]
fn an_unsure_square_is_named_and_a_fix_settles_it() {
    let user = User::new();
    draw(&user, TWO_KINGS, "p.png", &[]);
    user.write("book.html", page(&["p.png", "White to play."]));
    let run = user.run(&["read", "book.html", "--to", "json", "--strict"]);
    let diagram = run.says(&["unclear picture p.png", "For --fixes: @1:2:4 square ", " # "]).json()
        ["diagrams"][0]
        .clone();
    assert_eq!((run.code, &diagram["status"]), (1, &json!("doubtful")));
    assert!(diagram["doubts"].as_array().unwrap().contains(&json!("c4")), "{diagram}");

    user.write(
        "fixes",
        "@1:2:4 square c4 empty\n@1:2:4 square g1 white king\n@1:2:4 square 2:a1 empty",
    );
    let fixed = user.run(&["read", "book.html", "--to", "json", "--fixes", "fixes"]);
    let game = fixed.says(&["square 2:a1 empty\" does nothing"]).json()["games"][0].clone();
    assert_eq!(
        (&game["fen"], &game["status"]),
        (&json!("4k3/8/8/8/8/8/4P3/6K1 w - - 0 1"), &json!("clean"))
    );
}

#[test]
fn a_bad_picture_is_named_and_costs_no_other() {
    let user = User::new();
    draw(&user, PROBLEM, "good.png", &[]);
    user.write("cut.png", &fs::read(user.home().join("good.png")).unwrap()[..900]);
    user.write(
        "vast.png",
        b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;",
    );
    user.write("book.html", page(&["cut.png", "vast.png", "gone.png", "good.png"]));
    let run = user.run(&["read", "book.html", "--to", "json", "--strict"]);
    run.says(&[
        "cut.png is not read: the picture is damaged",
        "65535 by 65535 pixels",
        "gone.png is not read",
    ]);
    assert_eq!((run.code, fields(&run.json()["diagrams"], "men")), (1, json!([PROBLEM])));
}
