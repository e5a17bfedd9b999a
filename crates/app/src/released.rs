//! A library of each released schema still opens whole.
//!
//! `tests/fixtures/library-1.sqlite` is never made again: a later schema adds a file of its own.
//! Fireside 0.1.0, with revision 1 of the engine, wrote it in an empty data folder:
//!
//! | Stored | By |
//! |---|---|
//! | Games 1 and 2 | `games import club.pgn`, a file with a game of each kind |
//! | Game 3 | `play draughts --vs human --seed 1`, then `11-15`, `22-18`, `resign` |
//! | Game 4 | `play chess --level 2 --clock 5+3 --laws touch-move --seed 7`, then `e4`, `touch KKt1`, `quit` |
//! | A review | `review club.pgn --number 1 --nodes 3000` |
//! | Progress | `learn draughts`, with a right answer and then a wrong one |
//! | Preferences | `config KEY VALUE`, for each key |
//! | Game 5 | `POST /study/games` |
//! | Book 2 | `POST /books`, `DELETE /books/1` (the sample), `POST /books/2/fixes` |

use std::fs;
use std::time::Instant;

use fireside_chess::Position as Chess;
use fireside_draughts::Position as Draughts;
use fireside_engine::Level;
use fireside_game::{GameKind, Notation, Rules, Side};
use fireside_library::{GameId, Library, Preference, Search, first_game};
use fireside_play::{Deed, Laws, Player};
use fireside_tutor::course::Course;
use fireside_tutor::puzzle::stock;
use fireside_tutor::{Coach, Kind};
use tempfile::TempDir;

use crate::games::Filter;
use crate::learn::progress::{Place, Progress};
use crate::practice::{self, Try};
use crate::review::kept as reviews;
use crate::{App, Job};

const FILE: &[u8] = include_bytes!("../../../tests/fixtures/library-1.sqlite");
/// What it stored after `play --vs human --odds pawn-and-two-moves --seed 1`, `e4` and `d4`.
const AT_PAWN_AND_TWO_MOVES: &str = r#"[Event "Fireside game"]
[Site "?"]
[Date "2026.12.30"]
[Round "?"]
[White "Human"]
[Black "Human"]
[Result "*"]
[FiresidePlay "1"]
[Laws "casual"]
[Odds "pawn-and-two-moves"]
[OddsGiver "black"]
[Seed "1"]
[SetUp "1"]
[FEN "rnbqkbnr/ppppp1pp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1"]

1. d4 *

"#;

fn first_release() -> (TempDir, Library) {
    let home = TempDir::new().unwrap();
    let library = Library::at(home.path());
    fs::write(library.path(), FILE).unwrap();
    (home, library)
}

fn ids(library: &Library, search: &Search) -> Vec<GameId> {
    library.find(search).unwrap().into_iter().map(|(id, _)| id).collect()
}

#[test]
fn its_games_are_whole() {
    let (_home, library) = first_release();
    for (id, collection, kind, moves) in [
        (1, "club", "chess", "1. f3 {A poor start.} (1. e4 e5) 1... e5 2. g4 $4 Qh4# 0-1"),
        (2, "club", "draughts", "1. 11-15 23-19 2. 8-11 22-17 3. 4-8"),
        (3, "played", "draughts", "1. 11-15 22-18"),
        (4, "played", "chess", "1... e6 {[%clk 0:05:02.970] [%eval -0.52]} *"),
        (5, "studies", "chess", "1. d4 {Solid.} 1... d5 *"),
    ] {
        let stored = library.game(id).unwrap();
        assert_eq!((stored.collection.as_str(), stored.kind.id()), (collection, kind));
        let text = first_game(&stored.text).unwrap().to_string();
        assert!(text.contains(moves), "{text}");
    }
    assert_eq!(library.add_game("new", "1. c4 *").unwrap().id, 6);
}

#[test]
fn its_games_are_found_and_known_again() {
    let (home, library) = first_release();
    let found = |search: Search| ids(&library, &search);
    assert_eq!(found(Search { players: vec!["renee".into()], ..Search::default() }), [1, 2]);
    assert_eq!(found(Search { opening: Some("fourteenth".into()), ..Search::default() }), [2]);
    assert_eq!(found(Search { result: Some("white"), ..Search::default() }), [3]);
    fn reaching<R: Rules>(library: &Library, fen: &str) -> Vec<GameId> {
        let mut search = Search::default();
        search.seek(&R::from_fen(fen).unwrap());
        ids(library, &search)
    }
    let after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    assert_eq!(reaching::<Chess>(&library, after_e4), [4]);
    assert_eq!(reaching::<Draughts>(&library, "W:W21-32:B1-10,12,15"), [2, 3]);

    let (app, job) = (App::at(home.path().into()), Job::new(drop));
    let exported = app.export_games(&Filter::default().into(), None).unwrap().chunks;
    let exported: Vec<u8> = exported.flat_map(Result::unwrap).collect();
    let report = app.import_games("again", &exported[..], None, &job).unwrap();
    assert_eq!(report.message, "Imported 0 games into again; skipped 5 duplicates.");
}

#[test]
fn its_game_in_progress_goes_on() {
    let (home, library) = first_release();
    let app = App::at(home.path().into());
    library.preferences().unwrap();
    let upgraded = fs::read(library.path()).unwrap();
    let over = serde_json::to_value(app.game_in_progress(3).unwrap()).unwrap();
    assert_eq!(over["ending"], "Black resigns: White wins");
    assert_eq!(fs::read(library.path()).unwrap(), upgraded, "looking wrote to it");

    let mut game =
        app.resume_local_game(None, None, &Job::new(|event| panic!("{event:?}"))).unwrap();
    let standing = game.standing();
    assert_eq!(standing.agreed.players, [Player::Human, Player::Engine(Level::new(2).unwrap())]);
    assert_eq!((standing.agreed.laws, standing.agreed.seed), (Laws::TouchMove, 7));
    assert_eq!(standing.player(Side::Black).milliseconds, Some(302_970));
    assert!(game.act(Deed::Move("d4"), Instant::now()).is_err());
    game.act(Deed::Move("Nf3"), Instant::now()).unwrap();
    assert_eq!(game.close().number, Some(4));
    assert_eq!(ids(&library, &Search::default()).len(), 5);
}

#[test]
fn its_game_at_pawn_and_two_moves_has_the_first_of_them_and_is_not_copied() {
    let home = TempDir::new().unwrap();
    let (app, library) = (App::at(home.path().into()), Library::at(home.path()));
    let saved = library.begin_game(AT_PAWN_AND_TWO_MOVES).unwrap();
    let shown = serde_json::to_value(app.game_in_progress(saved.id).unwrap()).unwrap();
    assert_eq!((&shown["extra_move"]["id"], &shown["revision"]), (&"e2e4".into(), &1.into()));

    let mut game = app.resume_local_game(None, None, &Job::new(drop)).unwrap();
    game.act(Deed::Move("e6"), Instant::now()).unwrap();
    assert_eq!(ids(&library, &Search::default()), [saved.id]);
    assert!(library.game(saved.id).unwrap().text.contains("[OddsMove \"e4\"]"));
}

#[test]
fn its_review_is_the_first_engines() {
    let (_home, library) = first_release();
    let record = first_game(&library.game(1).unwrap().text).unwrap();
    let tree = record.into_record::<Chess>().unwrap().tree;
    let (game, coach) = (tree.game_to(tree.end()), Coach::default().with_nodes(3000));
    let kept = |revision| reviews::kept(&library, &reviews::key(&game, &coach, revision), &game);
    let notes = kept(1).unwrap().notes(Notation::Algebraic);
    assert!(notes.iter().any(|note| (note.ply, note.kind) == (3, Kind::AllowsMate)));
    assert_eq!(kept(2), None);
}

#[test]
fn its_book_has_its_correction_and_the_sample_stays_deleted() {
    let (_home, library) = first_release();
    library.add_first_book("sample.txt", b"1. P-K4").unwrap();
    let [book] = &library.books().unwrap()[..] else { panic!("not one book") };
    assert_eq!((book.id, book.revision, book.name.as_str()), (2, 2, "cafe.txt"));
    let fixes: fireside_reader::Fixes = book.fixes.parse().unwrap();
    assert_eq!(fixes.iter().map(ToString::to_string).collect::<Vec<_>>(), ["3:17 move Kt-KB3"]);
    let file = b"A game at the caf\xe9.\r\n\r\n1. P-K4 P-K4 2. Kt-B3 Kt-QB3\r\n";
    assert_eq!(library.book_file(book.id).unwrap(), file);
}

#[test]
fn its_preferences_and_progress_stand() {
    let (_home, library) = first_release();
    let chosen = library.preferences().unwrap();
    let keys = ["notation", "level", "draughts-squares", "theme", "names"];
    let value = |key| chosen.get(Preference::ALL.into_iter().find(|it| it.key() == key).unwrap());
    assert_eq!(keys.map(value), ["algebraic", "6", "white", "dark", "none"]);

    let course = Course::named("draughts").unwrap();
    let progress = Progress::read(course, &library).unwrap();
    let mark = |id: &str| {
        let mut places = Place::all(course, course.lesson("board").unwrap());
        let place = places.find(|place| place.step().id.as_deref() == Some(id)).unwrap();
        progress.mark(place).map(|mark| (mark.is_solved(), mark.due())).unwrap()
    };
    assert_eq!(mark("single-corner"), (true, None));
    assert_eq!(mark("double-corner"), (false, Some(1_798_243_058)));
}

#[test]
fn its_missed_exercise_waits_in_the_queue_of_practice_and_puzzles_are_kept_beside_it() {
    let (home, library) = first_release();
    let (app, job) = (App::at(home.path().into()), Job::new(|event| panic!("{event:?}")));
    let waiting = || app.practice_standing().map(|it| it.due + it.waiting).unwrap();
    assert_eq!(waiting(), 1);

    let puzzle = &stock(GameKind::Chess)[0];
    app.try_puzzle(&puzzle.id, &Try::default(), practice::Deed::GiveUp, &job).unwrap();
    assert_eq!((waiting(), library.attempts().unwrap().len()), (2, 1));
}
