//! Scans, and PDFs that would end the program. Without Tesseract, the tests that need it do nothing
//! but say so; `.ci/run` installs it.

mod common;

use std::fs;

use common::press::{pdf, scan, typed, whole_picture};
use common::server::Server;
use common::{Run, User};
use fireside_vision::page::Tesseract;
use serde_json::Value;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/scans");
const PROSE: [&str; 4] = [
    "A game is better played over than merely read,",
    "so set out the men before you go any further.",
    "This one shows what comes of leaving all the",
    "pieces at home while the others are brought out.",
];
const OPENING: [&str; 4] =
    ["1.\tP-K4\tP-K4", "2.\tKt-KB3\tP-Q3", "3.\tP-Q4\tB-Kt5", "4.\tPxP\tBxKt"];
const SEQUEL: [&str; 3] = ["5.\tQxB\tPxP", "6.\tB-QB4\tKt-KB3", "7.\tQ-QKt3\tQ-K2"];
const GAME: &str = "e2e4 e7e5 g1f3 d7d6 d2d4 c8g4 d4e5 g4f3 d1f3 d6e5 f1c4 g8f6 f3b3 d8e7";

macro_rules! needs_tesseract {
    () => {
        if let Err(why) = Tesseract::find(None) {
            assert!(std::env::var_os("CI").is_none(), "{why}");
            return eprintln!("not run: {why}");
        }
    };
}

fn page(table: &[&str], x: usize) -> String {
    typed(&PROSE, x, 250) + &typed(table, x + 25, 195)
}

fn games(run: &Run) -> Vec<String> {
    let moves = |game: &Value| {
        let ids = game["moves"].as_array().unwrap().iter().map(|id| id.as_str().unwrap());
        ids.collect::<Vec<_>>().join(" ")
    };
    run.json()["games"].as_array().unwrap().iter().map(moves).collect()
}

fn read(user: &User, args: &[&str]) -> Run {
    user.run(&[&["read", "--to", "json"], args].concat())
}

/// The same where it has no language, which is as good as its absence.
fn read_without_tesseract(user: &User, args: &[&str]) -> Run {
    let mut command = user.command(&[&["read", "--to", "json"], args].concat());
    command.env("TESSDATA_PREFIX", user.home());
    Run::of(command, "")
}

#[test]
fn a_game_runs_down_two_columns_however_the_page_lies() {
    needs_tesseract!();
    let (user, columns) = (User::new(), page(&OPENING, 12) + &page(&SEQUEL, 218));
    for degrees in [2.0, 178.5] {
        user.write("page.jpg", scan(&columns, None, degrees));
        assert_eq!(games(&read(&user, &["page.jpg"])), [GAME], "at {degrees} degrees");
    }
    user.write(
        "page.jpg",
        scan(
            &(typed(&PROSE, 110, 220) + &typed(&[&OPENING[..], &SEQUEL].concat(), 130, 165)),
            None,
            91.0,
        ),
    );
    assert_eq!(games(&read(&user, &["page.jpg"])), [GAME]);
}

#[test]
fn a_folder_is_read_in_the_order_of_its_names_and_only_once() {
    needs_tesseract!();
    let user = User::new();
    user.write("book/p9.jpg", scan(&page(&OPENING, 100), None, 1.0));
    user.write("book/p10.jpg", scan(&page(&SEQUEL, 100), None, -1.0));
    user.write("book/notes.txt", "no page");
    assert_eq!(games(&read(&user, &["book", "--pages", "1"])), [&GAME[..39]]);
    let rest = read_without_tesseract(&user, &["book", "--strict"]);
    assert_eq!(rest.says(&["page 2 cannot be read", "needs Tesseract: install"]).code, 1);
    assert_eq!(games(&read(&user, &["book"])), [GAME]);
    assert_eq!(games(&read_without_tesseract(&user, &["book"])), [GAME]);

    user.write("book/p11.jpg", "torn");
    read(&user, &["book"]).says(&["page 3 cannot be read", "p11.jpg"]);
    assert_eq!(read(&user, &["book", "--pages", "4-"]).says(&["its last is 3"]).code, 1);
    assert_eq!(read(&user, &["book", "--pages", "3-2"]).code, 2);
}

/// Each has the same two pages as the folder above. They were packed by `cjb2` and `djvm`, and by `tiffcp -c g4`.
#[test]
fn djvu_and_tiff_are_read() {
    needs_tesseract!();
    for name in ["book.djvu", "book.tif"] {
        assert_eq!(games(&read(&User::new(), &[&format!("{FIXTURES}/{name}")])), [GAME], "{name}");
    }
}

#[test]
fn a_tiff_of_many_pages_in_a_zip_is_not_taken_for_its_first() {
    needs_tesseract!();
    let (user, tiff) = (User::new(), fs::read(format!("{FIXTURES}/book.tif")).unwrap());
    user.write("book.zip", fireside_document::pack(&[("book.tif", &tiff[..])]).unwrap());
    read(&user, &["book.zip"]).says(&["book.tif holds 2 pages"]);
}

#[test]
fn a_stamp_is_no_text_and_a_page_of_text_is_not_recognised() {
    needs_tesseract!();
    let (user, picture) = (User::new(), scan(&page(&SEQUEL, 100), None, 0.5));
    let stamped = whole_picture() + &typed(&["Lent by the Town Library"], 20, 10);
    user.write("book.pdf", pdf(&[(&page(&OPENING, 100), None), (&stamped, Some(&picture))]));
    assert_eq!(games(&read(&user, &["book.pdf", "--ocr", "never"])), [&GAME[..39]]);
    assert_eq!(games(&read(&user, &["book.pdf"])), [GAME]);
    assert_eq!(
        walkdir::WalkDir::new(user.home().join("cache"))
            .into_iter()
            .flatten()
            .filter(|it| it.path().extension() == Some("eng".as_ref()))
            .count(),
        1
    );
    assert_eq!(games(&read(&user, &["book.pdf", "--ocr", "always"])), [GAME]);
}

#[test]
fn a_poor_hidden_text_gives_way_if_there_is_a_tesseract() {
    needs_tesseract!();
    let printed = page(&OPENING, 100) + &typed(&PROSE, 100, 130);
    let (user, picture) = (User::new(), scan(&printed, None, 0.5));
    let hidden = typed(
        &[
            &PROSE[..],
            &PROSE,
            &PROSE,
            &["1. P-Q4 P-Q4 2. P-QB4 P-K3 3. P-K3 P-QB4 ^^ ~~ l1 |I ~ ^ ~ ^ ~ ^"],
        ]
        .concat(),
        20,
        280,
    );
    user.write("book.pdf", pdf(&[(&format!("{}3 Tr {hidden}", whole_picture()), Some(&picture))]));
    assert_eq!(
        games(&read_without_tesseract(&user, &["book.pdf"])),
        ["d2d4 d7d5 c2c4 e7e6 e2e3 c7c5"]
    );
    assert_eq!(games(&read(&user, &["book.pdf"])), [&GAME[..39]]);
}

#[test]
fn without_tesseract_a_scan_is_refused_in_one_line() {
    let user = User::new();
    user.write("page.jpg", scan(&page(&OPENING, 100), None, 0.0));
    let run = read_without_tesseract(&user, &["page.jpg"]);
    assert_eq!((run.says(&["needs Tesseract: install"]).code, run.err.lines().count()), (1, 1));
    assert_eq!(read(&user, &["page.jpg", "--ocr", "never"]).says(&["OCR is turned off"]).code, 1);
}

#[test]
fn a_diagram_on_a_page_starts_its_game_and_is_corrected_by_its_place() {
    const PROBLEM: &str = "kbK5/pp6/1P6/8/8/8/8/R7";
    let user = User::new();
    user.run(&["show", PROBLEM, "-o", "board.png", "--style", "ink", "--width", "600"]);
    let board =
        fireside_vision::decode(&fs::read(user.home().join("board.png")).unwrap(), 0).unwrap();
    let board = fireside_vision::page::jpeg(&board, 600);
    let page = "q 130 0 0 130 20 150 cm /P Do Q\n".to_string()
        + &typed(&PROSE, 165, 265)
        + &typed(&["1.\tR-R6\tPxR", "2.\tP-Kt7 mate."], 60, 120);
    let check = |name: &str| {
        let run = read(&user, &[name]);
        assert_eq!(games(&run), ["a1a6 b7a6 b6b7"], "{name}");
        let diagram = &run.json()["diagrams"][0];
        assert_eq!((&diagram["men"], &diagram["picture"]), (&PROBLEM.into(), &Value::Null));
    };
    user.write("book.pdf", pdf(&[(&page, Some(&board))]));
    check("book.pdf");
    user.write("fixes", "version 3\n@1:215:40 square h4 black-pawn");
    assert_eq!(
        read(&user, &["book.pdf", "--fixes", "fixes"]).json()["diagrams"][0]["men"],
        "kbK5/pp6/1P6/8/7p/8/8/R7"
    );
    needs_tesseract!();
    user.write("page.jpg", scan(&page, Some(&board), 1.0));
    check("page.jpg");
}

#[test]
fn a_page_that_takes_all_memory_costs_no_other_page_and_no_server() {
    // Each pair of these bytes unpacks to 128 more of the same, and so it does each time.
    let ending =
        (0..3).fold(vec![128], |inner, _| [&[inner.len() as u8 - 1], &inner[..], &[128]].concat());
    let (packed, filters) = ([vec![129; 4000], ending].concat(), "/Filter[/RL/RL/RL/RL]");
    let (sound, length) = (page(&OPENING, 100), packed.len());
    let file = pdf(&[(&sound, None), (&"~".repeat(length), None)]);
    let at = file.iter().position(|&byte| byte == b'~').unwrap();
    let (before, after) = file[..at].split_at(at - ">>\nstream\n".len());
    let book = [before, filters.as_bytes(), after, &packed, &file[at + length..]].concat();
    let user = User::new();
    user.write("book.pdf", &book);
    let run = read(&user, &["book.pdf"]);
    assert_eq!(games(run.says(&["page 2 cannot be read", "more than 1536 MB"])), [&GAME[..39]]);

    let server = Server::start(&user);
    assert_eq!(server.open("POST /books?name=book.pdf", &book[..]).0, 200);
    let id = &server.json("GET /books")["books"][0]["id"];
    let opened = server.json(&format!("GET /books/{id}"));
    assert_eq!(
        (&opened["pages"], opened["games"][0]["places"]["1"]["boxes"].as_array().unwrap().len()),
        (&2.into(), 1)
    );
    assert_eq!(
        [1, 3].map(|page| server.open(&format!("GET /books/{id}/pages/{page}"), &b""[..]).0),
        [200, 404]
    );
}
