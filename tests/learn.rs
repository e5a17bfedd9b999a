//! `fireside learn`, taken through a pipe.

mod common;

use std::{env, fs};

use common::User;
use common::server::Server;
use fireside_game::Notation;
use fireside_tables::Tables;
use fireside_tutor::course::{Attempt, Course, Grade, Subject};
use serde_json::{Value, json};

/// More than any exercise takes, so that one which cannot be solved fails the test and does not hang it.
const MOST_ANSWERS: usize = 50;

/// A right answer to everything in a course, one a line. It builds the tables that they need.
fn crib<R: Subject>(course: &'static Course, notation: Notation, tables: &Tables) -> String {
    let mut crib = String::new();
    for step in course.lessons.iter().flat_map(|lesson| &lesson.steps) {
        let mut attempt = Attempt::<R>::new(step, notation);
        tables.ensure(&attempt.tables_wanted()).unwrap();
        for _ in 0..MOST_ANSWERS {
            let Some(solution) = attempt.solution(tables) else { break };
            assert_ne!(attempt.answer(&solution.text, tables).grade, Grade::Wrong);
            crib += &format!("{}\n", solution.text);
        }
    }
    crib
}

fn finishes<R: Subject>(id: &str, notation: Notation) -> User {
    // The tutor's own tests keep their tables in the same place, so they are built only once.
    let kept = env::current_exe().unwrap().with_file_name("lesson-tables");
    let (course, user) = (Course::named(id).unwrap(), User::new());
    let (crib, own) =
        (crib::<R>(course, notation, &Tables::open(&kept)), user.home().join("tables"));
    fs::create_dir(&own).unwrap();
    let files = fs::read_dir(kept).unwrap().map(|file| file.unwrap().path());
    for file in files.filter(|file| file.extension().is_some_and(|it| it == "table")) {
        fs::copy(&file, own.join(file.file_name().unwrap())).unwrap();
    }
    let run = user.run_with(&["learn", id, "--notation", notation.id()], crib);
    assert_eq!((run.code, run.err.as_str()), (0, ""));
    assert!(!run.out.contains("Not yet"), "{}", run.out);
    assert_eq!(run.out.matches("is finished.").count(), course.lessons.len());
    user.run(&["learn"]).says(&["You have finished the course", "Begin with `fireside learn"]);
    user.run(&["learn", "--practice"]).says(&["Nothing is due for practice.\n"]);
    user
}

#[test]
fn the_chess_course_can_be_finished_in_either_notation_and_leads_to_the_next() {
    for notation in Notation::BOTH {
        let user = finishes::<fireside_chess::Position>("chess", notation);
        user.run(&["learn"]).says(&["Now try `fireside learn chess-2`"]);
    }
}

#[test]
fn the_second_chess_course_can_be_finished_and_its_endings_then_vary() {
    let user = finishes::<fireside_chess::Position>("chess-2", Notation::Algebraic);
    let lesson = Course::named("chess-2").unwrap().lesson("opposition").unwrap();
    let step = 1 + lesson.steps.iter().position(|step| step.start_count() > 2).unwrap();
    let (server, route) = (Server::start(&user), format!("/courses/chess-2/opposition/{step}"));
    let looks: Vec<Value> = (0..30).map(|_| server.post(&route, json!({}))).collect();
    let other = looks.iter().find(|it| it["scene"]["fen"] != looks[0]["scene"]["fen"]).unwrap();
    let again = server.post(&format!("{route}/solution"), json!({"trail": other["trail"]}));
    assert_eq!(again["scene"], other["scene"]);
}

#[test]
fn the_draughts_course_can_be_finished() {
    finishes::<fireside_draughts::Position>("draughts", Notation::default());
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
fn a_lesson_is_found_by_what_it_is_about() {
    let learn = |words: &[&str]| User::new().run(&[&["learn", "chess"], words].concat());
    learn(&["castling"]).says(&["Lesson 5 of 12"]);
    learn(&["En", "passant"]).says(&["Lesson 5 of 12"]);
    learn(&["forks"]).says(&["Lesson 8 of 12"]);
    assert_eq!(learn(&["pawn"]).says(&["could be lesson 4 (", " or 9 ("]).code, 1);
    assert_eq!(learn(&["lucena"]).says(&["chess-2 has it in lesson 10"]).code, 1);
}

#[test]
fn a_beginner_is_offered_the_glossary_and_algebraic_notation() {
    let run = User::new().run_with(&["learn", "chess"], "terms adverse\n");
    run.says(&["config notation algebraic", "Belonging to the other player"]);
    assert!(!run.out.contains("Not yet"));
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
