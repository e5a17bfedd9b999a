//! `fireside learn`, taken through a pipe.

mod common;

use std::{env, fs};

use common::User;
use common::server::Server;
use fireside_game::{GameKind, Notation};
use fireside_tables::Tables;
use fireside_tutor::course::{Attempt, Course, Grade, Subject};
use serde_json::{Value, json};

/// More than any exercise takes, so that one which cannot be solved fails the test and does not hang it.
const MOST_ANSWERS: usize = 50;

/// A right answer to everything in a course, one a line.
fn crib<R: Subject>(notation: Notation, tables: &Tables) -> String {
    let mut crib = String::new();
    for step in Course::of(R::KIND).lessons.iter().flat_map(|lesson| &lesson.steps) {
        let mut attempt = Attempt::<R>::new(step, notation);
        for _ in 0..MOST_ANSWERS {
            let Some(solution) = attempt.solution(tables) else { break };
            assert_ne!(attempt.answer(&solution.text, tables).grade, Grade::Wrong);
            crib += &format!("{}\n", solution.text);
        }
    }
    crib
}

fn finishes(user: &User, kind: GameKind, notation: Notation, crib: String) {
    let run = user.run_with(&["learn", kind.id(), "--notation", notation.id()], crib);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    assert!(!run.out.contains("Not yet"), "{}", run.out);
    assert_eq!(run.out.matches("is finished.").count(), Course::of(kind).lessons.len());
    user.run(&["learn"]).says(&["You have finished the course", "Begin with `fireside learn"]);
    user.run(&["learn", "--practice"]).says(&["Nothing is due for practice.\n"]);
}

#[test]
fn the_chess_course_can_be_finished_in_either_notation() {
    for notation in Notation::BOTH {
        let crib = crib::<fireside_chess::Position>(notation, &Tables::default());
        finishes(&User::new(), GameKind::Chess, notation, crib);
    }
}

#[test]
fn the_draughts_course_can_be_finished() {
    // The tutor's own tests keep their tables in the same place, so they are built only once.
    let kept = env::current_exe().unwrap().with_file_name("lesson-tables");
    let (tables, user) = (Tables::open(&kept), User::new());
    tables.ensure(5).unwrap();
    let own = user.home().join("tables");
    fs::create_dir(&own).unwrap();
    for file in fs::read_dir(kept).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), own.join(file.file_name())).unwrap();
    }
    let crib = crib::<fireside_draughts::Position>(Notation::default(), &tables);
    finishes(&user, GameKind::Draughts, Notation::default(), crib);
}

#[test]
fn the_list_creates_nothing() {
    let user = User::new();
    user.run(&["learn"]).says(&["Chess in twelve lessons", "19  The openings", "exercises"]);
    assert_eq!(fs::read_dir(user.home()).unwrap().count(), 0);
}

#[test]
fn a_course_is_taken_up_where_it_was_left() {
    let user = User::new();
    user.run_with(&["learn", "draughts"], "29\n1 5\nquit\n").says(&["will find your place"]);
    user.run(&["learn"]).says(&["2 of 5 solved", "goes on with lesson 1"]);
    let run = user.run(&["learn", "draughts"]);
    assert!(run.out.contains("crown-head") && !run.out.contains("single corner"), "{run:?}");
}

#[test]
fn the_commands_help_without_giving_credit() {
    let user = User::new();
    let typed = "help\nhint\n\u{1b}[2J\nanswer\nboard\nskip\nback\nskip\nskip\nskip\nskip\nskip\n";
    let run = user.run_with(&["learn", "draughts", "board"], typed);
    run.says(&[
        "begin this exercise afresh",
        "by White's left hand",
        "Try: 29",
        "solved 0 of the 5",
    ]);
    assert!(!run.out.contains('\u{1b}'));
}

#[test]
fn a_missed_exercise_comes_back_when_it_is_due() {
    let user = User::new();
    user.run_with(&["learn", "chess", "7"], "Rd7\nRd8\n").says(&["Not yet.", "Right."]);
    user.run(&["learn", "--practice"]).says(&["1 exercise will come back another day"]);

    let library = rusqlite::Connection::open(user.home().join("library.sqlite")).unwrap();
    library.execute("UPDATE shelves SET json = json_set(json, '$.due', 0)", []).unwrap();
    user.run(&["learn"]).says(&["Due for practice: 1 exercise."]);
    user.run(&["learn", "draughts", "--practice"]).says(&["Nothing is due"]);
    let skipped = user.run_with(&["learn", "--practice"], "skip\n");
    skipped.says(&["from chess lesson 7: Checkmate", "still due", "Due for practice: 1 exercise."]);
    assert!(!skipped.out.contains("all for today"), "{skipped:?}");
    user.run_with(&["learn", "--practice"], "R-Q8\n").says(&["shut in", "all for today"]);
    user.run(&["learn", "--practice"]).says(&["1 exercise will come back another day"]);
}

#[test]
fn an_unknown_lesson_is_refused() {
    let run = User::new().run(&["learn", "chess", "13"]);
    assert_eq!(run.says(&["no lesson \"13\" in chess", "from 1 to 12"]).code, 1);
}

#[test]
fn a_term_in_a_lesson_says_whose_entry_it_has() {
    let user = User::new();
    let server = Server::start(&user);
    for (step, game) in [("draughts/moves/3", "draughts"), ("chess/king-rook-queen/1", "chess")] {
        let (_, reply) = server.call(&format!("POST /courses/{step}"), "{}");
        let reply: Value = serde_json::from_str(&reply).unwrap();
        let paragraphs = reply["text"].as_array().unwrap();
        let mut spans = paragraphs.iter().flat_map(|it| it["spans"].as_array().unwrap());
        assert_eq!(spans.find(|span| span["term"] == "capture").unwrap()["game"], json!(game));
    }
}
