use std::{fs, thread};

use fireside_game::GameKind;
use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::played::PLAYED;
use crate::*;

fn new_library() -> (TempDir, Library) {
    let home = TempDir::new().unwrap();
    let library = Library::at(home.path());
    (home, library)
}

fn chess(moves: &str, result: &str) -> String {
    format!("[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"{result}\"]\n\n{moves} {result}\n")
}

#[test]
fn a_change_from_a_stale_revision_is_refused() {
    let (home, one) = new_library();
    let other = Library::at(home.path());
    let begun = one.begin_game(&chess("", "*")).unwrap();
    let moved = other.replace_game(begun, &chess("1. e4", "*")).unwrap();
    assert!(matches!(one.replace_game(begun, &chess("1. d4", "*")), Err(Error::Conflict(_))));
    let stored = one.game(begun.id).unwrap();
    assert_eq!((stored.saved, stored.text), (moved, chess("1. e4", "*")));

    one.delete_games(&[begun.id]).unwrap();
    assert_ne!(one.begin_game(&chess("", "*")).unwrap().id, begun.id);
    assert!(matches!(other.replace_game(moved, &chess("", "*")), Err(Error::Missing(_))));
}

#[test]
fn the_latest_game_is_the_one_played_here_that_was_saved_last() {
    let library = Library::temporary();
    let latest = |kind| library.latest_unfinished(kind).unwrap().map(|game| game.saved.id);
    assert_eq!(latest(None), None);
    let first = library.begin_game(&chess("", "*")).unwrap();
    let second = library.begin_game("[GameType \"21\"]\n[Result \"*\"]\n\n1. 11-15 *").unwrap();
    let study = library.add_game(PLAYED, &chess("1. c4", "*")).unwrap();
    library.replace_game(study, &chess("1. c4 e5", "*")).unwrap();
    assert_eq!([latest(None), latest(Some(GameKind::Chess))], [Some(second.id), Some(first.id)]);
    let first = library.replace_game(first, &chess("1. e4", "*")).unwrap();
    assert_eq!(latest(None), Some(first.id));
    library.replace_game(first, &chess("1. e4", "1-0")).unwrap();
    assert_eq!(latest(None), Some(second.id));
    assert_eq!(library.latest_played().unwrap().unwrap().saved.id, first.id);
}

#[test]
fn programs_that_start_and_write_together_lose_nothing() {
    let home = TempDir::new().unwrap();
    let count_one = |old: Option<Versioned>| {
        let so_far = old.map_or(0, |old| old.json.as_u64().unwrap());
        Versioned { version: 1, json: json!(so_far + 1) }
    };
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let library = Library::at(home.path());
                for _ in 0..10 {
                    library.update(Shelf::Progress, "count", count_one).unwrap();
                    library.begin_game(&chess("1. e4", "*")).unwrap();
                }
            });
        }
    });
    let library = Library::at(home.path());
    assert_eq!(library.get(Shelf::Progress, "count").unwrap().unwrap().json, 40);
    assert_eq!(library.collections().unwrap(), [Collection { name: PLAYED.into(), games: 40 }]);
}

#[test]
fn a_later_version_on_a_shelf_is_not_overwritten() {
    let library = Library::temporary();
    let value = |version| Versioned { version, json: json!({ "due": version }) };
    library.put(Shelf::Progress, "chess/1", value(2)).unwrap();
    library.put(Shelf::Progress, "draughts/chess/1", value(1)).unwrap();
    library.put(Shelf::Reviews, "chess/1", value(1)).unwrap();
    assert!(matches!(library.put(Shelf::Progress, "chess/1", value(1)), Err(Error::Newer(_))));
    let kept = library.starting_with(Shelf::Progress, "chess/").unwrap();
    assert_eq!(kept, [("chess/1".to_string(), value(2))]);
}

#[test]
fn a_book_keeps_its_corrections_and_the_first_one_stays_deleted() {
    let library = Library::temporary();
    library.add_first_book("sample.txt", b"\xff1. P-K4").unwrap();
    let book = library.books().unwrap().remove(0);
    let corrected = library.correct_book(book.id, book.revision, "a fix").unwrap();
    assert!(matches!(library.correct_book(book.id, book.revision, ""), Err(Error::Conflict(_))));
    assert_eq!(library.add_book("again.txt", b"\xff1. P-K4").unwrap(), corrected);
    assert_eq!(library.book_file(book.id).unwrap(), b"\xff1. P-K4");
    library.delete_book(book.id).unwrap();
    library.add_first_book("sample.txt", b"\xff1. P-K4").unwrap();
    assert_eq!(library.books().unwrap(), []);
}

#[test]
fn a_library_that_is_upgraded_while_open_is_no_longer_written() {
    let (home, library) = new_library();
    assert!(library.lasting_fault().is_none());
    let newer = Connection::open(home.path().join(file::NAME)).unwrap();
    newer.execute_batch("PRAGMA user_version = 99").unwrap();
    assert!(matches!(library.prefer(&[(Preference::Level, "5")]), Err(Error::Newer(_))));
}

#[test]
fn damage_of_any_kind_is_refused_and_left_as_it_is() {
    let (home, library) = new_library();
    library.add_game(STUDIES, &chess("1. e4", "*")).unwrap();
    let path = home.path().join(file::NAME);
    let sound = fs::read(&path).unwrap();
    let mut scribbled = sound.clone();
    scribbled[4096..8192].fill(0x55);
    let foreign = home.path().join("foreign");
    Connection::open(&foreign).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap();
    let (cut, foreign) = (sound[..sound.len() / 2].to_vec(), fs::read(foreign).unwrap());
    for bytes in [b"x".to_vec(), b"1. e4 e5 ".repeat(999), cut, scribbled, foreign] {
        fs::write(&path, &bytes).unwrap();
        let refusal = Library::at(home.path()).lasting_fault();
        assert!(matches!(refusal, Some(Error::Damaged { .. })), "{refusal:?}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_write_that_the_disk_refuses_changes_nothing() {
    let (_home, library) = new_library();
    let begun = library.begin_game(&chess("1. e4", "*")).unwrap();
    library.read(|db| Ok(db.execute_batch("PRAGMA max_page_count = 1")?)).unwrap();
    let long = chess(&format!("1. e4 {{{}}}", "well ".repeat(9999)), "*");
    assert!(matches!(library.replace_game(begun, &long), Err(Error::Full(_))));
    assert_eq!(library.game(begun.id).unwrap().saved, begun);
}

fn import(library: &Library, file: &str) -> String {
    let mut import = library.import("file").unwrap();
    import.read(file.as_bytes(), drop).unwrap().unwrap();
    import.tally.to_string()
}

#[test]
fn a_game_that_has_been_annotated_is_not_imported_again_until_it_is_deleted() {
    let (library, file) = (Library::temporary(), chess("1. e4 {Bold.} e5", "1-0"));
    import(&library, &file);
    let first = library.game(1).unwrap().saved;
    let second = library.replace_game(first, &chess("1. e4 {Best.} e5 (1... c5)", "1-0")).unwrap();
    library.replace_game(second, &file.replace("Ann", "Anne")).unwrap();
    assert_eq!(import(&library, &file), "Imported 0 games into file; skipped 1 duplicate.");
    library.delete_games(&[1]).unwrap();
    assert_eq!(import(&library, &file), "Imported 1 game into file.");
}

#[test]
fn a_game_that_the_first_release_annotated_is_known_without_its_notes() {
    let library = Library::temporary();
    library.add_game("file", &chess("1. e4 {Best.} e5 (1... c5)", "1-0")).unwrap();
    library.write(|db| Ok(db.execute_batch("UPDATE games SET revision = 2")?)).unwrap();
    assert!(import(&library, &chess("1. e4 e5", "1-0")).starts_with("Imported 0"));
    assert!(import(&library, &chess("1. e4 {Other notes.} e5", "1-0")).starts_with("Imported 1"));
}

#[test]
fn a_books_games_follow_its_readings_but_the_users_edits_stay() {
    let library = Library::temporary();
    let book = library.add_book("book.txt", b"A book").unwrap().id;
    let read = |games: &[(usize, &str)]| {
        let records = games.iter().map(|&(at, moves)| (at, first_game(moves).unwrap()));
        let tally = library.import_book(book, "book", records).unwrap();
        let ids = library.find(&Search::default()).unwrap();
        let moves = |id| library.game(id).unwrap().text.trim().lines().last().unwrap().to_string();
        (
            tally.to_string(),
            ids.into_iter()
                .map(|(id, _)| format!("{id}: {}", moves(id)))
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    read(&[(0, "1. e3 *"), (10, "1. d3 *"), (20, "1. c3 *"), (30, "1. a3 *"), (40, "1. a3 *")]);
    library.replace_game(library.game(2).unwrap().saved, "1. d3 {Mine.} *").unwrap();

    let (said, kept) = read(&[(0, "1. e4 *"), (10, "1. d4 *"), (30, "1. a3 *"), (40, "1. a4 *")]);
    assert_eq!(kept, "1: 1. e4 * 2: 1. d3 {Mine.} * 4: 1. a3 * 5: 1. d4 * 6: 1. a4 *");
    assert_eq!(
        said,
        "Imported 2 games into book; replaced 1 earlier reading; took out 1 earlier reading; \
         kept 1 earlier reading that you had edited; skipped 1 duplicate."
    );
    let (_, withdrawn) = read(&[(0, "1. e3 *"), (10, "1. d3 *"), (30, "1. a3 *")]);
    assert_eq!(withdrawn, "1: 1. e3 * 2: 1. d3 {Mine.} * 4: 1. a3 *");
}

#[test]
fn a_draft_is_changed_or_discarded_only_from_its_latest_revision() {
    let library = Library::temporary();
    let draft = |record: &str| Draft { record: record.into(), at: Vec::new(), of: None };
    library.keep_draft("a", 0, draft("1. e4 *"), 1).unwrap();
    library.keep_draft("a", 1, draft("1. e4 e5 *"), 2).unwrap();
    assert!(matches!(library.keep_draft("a", 1, draft("1. d4 *"), 3), Err(Error::Conflict(_))));
    assert!(matches!(library.discard_draft("a", 1), Err(Error::Conflict(_))));
    assert!(matches!(library.keep_draft("b", 0, draft("1. e5 *"), 3), Err(Error::Refused(_))));
    assert_eq!(library.draft("a").unwrap().draft, draft("1. e4 e5 *"));
    library.discard_draft("a", 2).unwrap();
    assert_eq!(library.drafts().unwrap(), []);
}

#[test]
fn version_1_of_a_draft_is_read_and_a_later_one_is_left_alone() {
    let library = Library::temporary();
    let json = json!({"key": "a", "revision": 3, "changed": 9, "record": "1. e4 *", "at": [0], "of": {"id": 5, "revision": 2}});
    library.put(Shelf::Drafts, "a", Versioned { version: 1, json: json.clone() }).unwrap();
    library.put(Shelf::Drafts, "b", Versioned { version: 2, json }).unwrap();
    let [stored] = &library.drafts().unwrap()[..] else { panic!("not one draft") };
    assert_eq!(
        stored.draft,
        Draft { record: "1. e4 *".into(), at: vec![0], of: Some(Saved { id: 5, revision: 2 }) }
    );
    assert!(matches!(library.discard_draft("b", 3), Err(Error::Newer(_))));
}

#[test]
fn a_game_in_which_nothing_has_happened_hides_no_other() {
    let library = Library::temporary();
    let [real, empty] = ["1. e4", ""].map(|moves| library.begin_game(&chess(moves, "*")).unwrap());
    let latest = || library.latest_unfinished(None).unwrap().unwrap().saved;
    assert_eq!((latest(), library.unfinished(GameKind::Chess).unwrap()), (real, vec![real.id]));
    library.delete_games(&[real.id]).unwrap();
    assert_eq!(latest(), empty);
}

#[test]
fn two_players_are_the_two_different_sides() {
    let library = Library::temporary();
    for (white, black) in [("Ann Lee", "Bob"), ("Bob", "Ann Lee"), ("Ann Lee", "Cy Lee")] {
        let record = format!("[White \"{white}\"] [Black \"{black}\"] 1. e4 *");
        library.add_game("club", &record).unwrap();
    }
    let found = |names: &[&str]| -> Vec<GameId> {
        let search = Search {
            players: names.iter().map(|&name| name.into()).collect(),
            ..Search::default()
        };
        library.find(&search).unwrap().into_iter().map(|(id, _)| id).collect()
    };
    assert_eq!(found(&["lee"]), [1, 2, 3]);
    assert_eq!(found(&["lee", "bob"]), [1, 2]);
    assert_eq!(found(&["lee", "lee"]), [3]);
    assert!(found(&["ann", "ann"]).is_empty());
}

#[test]
fn the_upgrade_from_version_1_keeps_every_row() {
    let (home, library) = new_library();
    let first = home.path().join("first");
    for path in [library.path(), &first] {
        fs::write(path, include_bytes!("../../../tests/fixtures/library-1.sqlite")).unwrap();
    }
    assert!(library.lasting_fault().is_none());
    let both = Connection::open(library.path()).unwrap();
    both.execute("ATTACH ? AS first", [first.to_str()]).unwrap();
    let games = "SELECT id, revision, collection, played_at, kind, result, plies FROM";
    let lost = format!("{games} first.games EXCEPT {games} main.games");
    assert!(!both.prepare(&lost).unwrap().exists([]).unwrap());
    for table in ["records", "books", "book_files", "shelves", "preferences", "sqlite_sequence"] {
        let query = format!(
            "SELECT count(*) FROM (SELECT * FROM first.{table} INTERSECT SELECT * FROM main.{table})"
        );
        let count = |query: &str| both.query_row(query, [], |row| row.get::<_, i64>(0)).unwrap();
        let rows = count(&format!("SELECT count(*) FROM first.{table}"));
        assert!(rows > 0 && count(&query) == rows, "{table}");
    }
}
