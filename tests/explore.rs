//! The explorer, the searches, and packed files.

mod common;

use std::io::Write;

use common::User;
use serde_json::{Value, json};

const GAMES: &str = r#"[White "Able, Ann"]
[Black "Świątek, Łukasz"]
[Date "2020.05.01"]
[WhiteElo "2500"]
[BlackElo "2400"]
[Result "1-0"]

1.e4 e5 2.Nf3   Nc6 3.Bb5 a6
4.Bxc6 {as it
went in} 1-0

[White "Świątek, Łukasz"]
[Black "Able, Ann"]
[Date "1999.??.??"]
[WhiteElo "1500"]

1. Nf3 Nf6 2. Ng1 Ng8 3. e4 Nc6 4. Nf3 e5 5. Bc4 1/2-1/2

[White "Cy"]

1. e4 e5 2. Nf3 Nc6 *

[Black "Dee"]

1. 11-15 22-18 2. 15x22 1-0
"#;

fn user() -> User {
    let user = User::new();
    assert_eq!(user.run_with(&["games", "import", "-"], GAMES).code, 0);
    user
}

fn explored(user: &User, words: &str) -> Value {
    let found = user
        .run(&[&["explore", "--json"], &words.split(' ').collect::<Vec<_>>()[..]].concat())
        .json();
    let gist = |it: &Value| json!([it["id"], it["games"], it["white"], it["draws"], it["black"]]);
    json!([found["games"], found["moves"].as_array().unwrap().iter().map(gist).collect::<Vec<_>>()])
}

#[test]
fn a_game_counts_once_by_its_first_move_there_and_transpositions_count() {
    let user = user();
    assert_eq!(explored(&user, "chess"), json!([3, [["e2e4", 2, 1, 0, 0], ["g1f3", 1, 0, 1, 0]]]));
    assert_eq!(
        explored(&user, "chess e4 e5 Nf3 Nc6"),
        json!([3, [["f1b5", 1, 1, 0, 0], ["f1c4", 1, 0, 1, 0]]])
    );
    assert_eq!(explored(&user, "draughts"), json!([1, [["11-15", 1, 0, 0, 1]]]));
    assert_eq!(explored(&user, "chess --black lukasz"), json!([1, [["e2e4", 1, 1, 0, 0]]]));
    assert_eq!(explored(&user, "chess a3"), json!([0, []]));
    user.run(&["explore", "chess", "e4", "e5", "Nf3", "Nc6"]).says(&[
        "3 games with",
        "B-Kt5",
        "100%",
        "Ruy",
        "Able, Ann",
    ]);
    assert_eq!(user.run(&["explore", "chess", "--game", "draughts"]).code, 2);
}

#[test]
fn games_are_found_by_date_rating_and_material() {
    let user = user();
    let run = |search: &str| {
        user.run(
            &[&["games", "list", "--json"], &search.split(' ').collect::<Vec<_>>()[..]].concat(),
        )
    };
    for (search, ids) in [
        ("--since 2000", vec![1]),
        ("--since 1999.07 --until 2020.04", vec![2]),
        ("--until 2020", vec![2, 1]),
        ("--rating 2400", vec![1]),
        ("--rating -2450", vec![]),
        ("--material QRRBBN8PvQRRBBNN8P", vec![1]),
        ("--material 12Mv11M", vec![4]),
        ("--white able --black swiatek", vec![1]),
        ("--books", vec![]),
    ] {
        let found = run(search).json();
        assert_eq!(
            found["games"].as_array().unwrap().iter().map(|it| &it["id"]).collect::<Vec<_>>(),
            Vec::from_iter(&ids.iter().map(|id| json!(id)).collect::<Vec<_>>()),
            "{search}"
        );
    }
    for search in ["--since 2020.13", "--until May", "--rating 9-1", "--material KRP"] {
        assert_eq!(run(search).says(&["is written"]).code, 1, "{search}");
    }
}

#[test]
fn a_games_text_comes_back_as_it_went_in() {
    let exported = user().run(&["games", "export"]).out;
    assert_eq!(exported.trim_end(), GAMES.trim_end());
}

#[test]
fn packed_files_are_read_and_one_that_is_cut_short_is_not_taken_for_whole() {
    let (user, text) = (User::new(), GAMES.as_bytes());
    let mut gz = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    let mut bz = bzip2::write::BzEncoder::new(Vec::new(), Default::default());
    let mut zip = zip::ZipWriter::new_stream(Vec::new());
    for (name, bytes) in [
        ("__MACOSX/._a.pgn", &b"\0\x05"[..]),
        ("read me.txt", b"Enjoy."),
        ("a.pgn", text),
        ("b.PGN", b"[Event \"E\"]\n1. e5 *"),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    gz.write_all(text).and(bz.write_all(text)).unwrap();
    let packed = [
        ("gz", gz.finish().unwrap()),
        ("bz2", bz.finish().unwrap()),
        ("zst", zstd::encode_all(text, 3).unwrap()),
    ];
    for (packing, bytes) in packed {
        let name = format!("all/club.pgn.{packing}");
        user.write(&name, bytes.repeat(2));
        user.run(&["convert", "--check", &name]).says(&["8 games, no faults"]);
        let cut = user.run_with(&["convert", "--check", "-"], &bytes[..bytes.len() - 9]);
        assert_eq!(cut.says(&["was not downloaded whole"]).code, 1, "{packing}");
    }
    user.run(&["games", "import", "all/club.pgn.gz"]).says(&["Imported 4 games into club;"]);
    user.write("all/week.zip", zip.finish().unwrap().into_inner());
    user.write("all/other.pgn.xz", b"\xfd7zXZ\0\0\x04\x01\x02\x03\x04");
    let all = user.run(&["games", "import", "all"]);
    let unpacked = format!("Unpacked all{}club.pgn.zst", std::path::MAIN_SEPARATOR);
    all.says(&[&unpacked, "week.zip/b.PGN:2:4", "other.pgn.xz", "28 duplicates"]);
}
