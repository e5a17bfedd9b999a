mod released;

use std::{fs, thread};

use fireside_game::GameKind;
use serde_json::json;
use tempfile::TempDir;

use super::*;

fn new_library() -> (TempDir, Library) {
    let home = TempDir::new().unwrap();
    let library = Library::open_in(home.path()).unwrap();
    (home, library)
}

fn chess(moves: &str, result: &str) -> String {
    format!("[White \"Ann\"]\n[Black \"Bob\"]\n[Result \"{result}\"]\n\n{moves} {result}\n")
}

#[test]
fn a_change_from_a_stale_revision_is_refused() {
    let (home, one) = new_library();
    let other = Library::open_in(home.path()).unwrap();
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
                let library = Library::open_in(home.path()).unwrap();
                for _ in 0..10 {
                    library.update(Shelf::Progress, "count", count_one).unwrap();
                    library.begin_game(&chess("1. e4", "*")).unwrap();
                }
            });
        }
    });
    let library = Library::open_in(home.path()).unwrap();
    assert_eq!(library.get(Shelf::Progress, "count").unwrap().unwrap().json, 40);
    assert_eq!(
        library.collections().unwrap(),
        [search::Collection { name: PLAYED.into(), games: 40 }]
    );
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
    let newer = Connection::open(home.path().join(file::NAME)).unwrap();
    newer.execute_batch("PRAGMA user_version = 99").unwrap();
    assert!(matches!(library.prefer(Preference::Level, "5"), Err(Error::Newer(_))));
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
        let refusal = Library::open_in(home.path()).err();
        assert!(matches!(refusal, Some(Error::Damaged { .. })), "{refusal:?}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_write_that_the_disk_refuses_changes_nothing() {
    let (_home, library) = new_library();
    let begun = library.begin_game(&chess("1. e4", "*")).unwrap();
    library.0.connection.lock().unwrap().execute_batch("PRAGMA max_page_count = 1").unwrap();
    let long = chess(&format!("1. e4 {{{}}}", "well ".repeat(9999)), "*");
    assert!(matches!(library.replace_game(begun, &long), Err(Error::Unwritable { .. })));
    assert_eq!(library.game(begun.id).unwrap().saved, begun);
}
