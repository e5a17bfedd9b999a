//! Every lesson is read, its claims are checked, and its exercises are played through.

mod answers;
mod claims;
mod counts;
mod measure;
mod play;
mod tactics;
mod vocabulary;

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use fireside_game::Notation;
use fireside_tables::{Family, Tables, Wanted};

use super::lesson::Task;
use super::{Attempt, Course, Span, Step, Subject};
use crate::glossary::{self, Entry};

type Chess = fireside_chess::Position;
type Draughts = fireside_draughts::Position;

/// They take some seconds to build, so they are kept beside the test's program for the next run.
static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| {
    let tables = Tables::open(std::env::current_exe().unwrap().with_file_name("lesson-tables"));
    let all = [(Family::Draughts, 5), (Family::Losing, 4), (Family::Chess, 4)];
    let all = all.map(|(family, pieces)| Wanted::all(family, pieces).unwrap());
    tables.ensure(&all.into_iter().chain([Wanted::queening()]).collect()).unwrap();
    Arc::new(tables)
});

/// Runs `check` on every step of a course, and fails with all the faults that it finds.
fn each_step<R: Subject>(check: impl Fn(&'static Step) -> Result<(), String>) {
    let mut faults = Vec::new();
    for lesson in Course::of(R::KIND).flat_map(|course| &course.lessons) {
        for (step, number) in lesson.steps.iter().zip(1..) {
            if let Err(fault) = check(step) {
                let id = step.id.as_deref().unwrap_or("a page");
                faults.push(format!("{}, step {number} ({id}): {fault}", lesson.id));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The step from each of its positions.
fn attempts<R: Subject>(
    step: &'static Step,
    notation: Notation,
) -> impl Iterator<Item = Attempt<R>> {
    (0..step.start_count()).map(move |start| Attempt::from_start(step, start, notation))
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

/// All that a step's file says to one who has not yet solved it: its hint, and why answers are wrong.
fn feedback(step: &Step) -> Vec<&str> {
    let whys = match &step.task {
        Some(Task::Choose { wrong, .. }) => wrong.iter().map(|(_, why)| why.as_str()).collect(),
        Some(Task::Find(wanted)) => vec![wanted.miss.as_str()],
        _ => Vec::new(),
    };
    [vec![step.hint.as_str()], whys].concat()
}

/// Every text in a step's file.
fn texts(step: &Step) -> Vec<&str> {
    let mut texts = [feedback(step), vec![&step.text, &step.praise]].concat();
    if let Some(Task::Choose { right, wrong }) = &step.task {
        texts.extend(wrong.iter().map(|(option, _)| option).chain([right]).map(String::as_str));
    }
    texts
}

#[test]
fn the_courses_have_their_lessons_and_each_is_mostly_doing() {
    assert_eq!(Vec::from_iter(Course::all().map(|course| course.lessons.len())), [12, 20, 12]);
    for course in Course::all() {
        for lesson in &course.lessons {
            let ids: HashSet<&str> = lesson.exercises().map(|(id, _)| id).collect();
            assert_eq!(ids.len(), lesson.exercises().count(), "{} repeats an id", lesson.id);
            assert!(ids.len() >= 4 && 2 * ids.len() > lesson.steps.len(), "{}", lesson.id);
            assert_eq!(course.lesson(&lesson.id).unwrap().number, lesson.number);
            for subject in &lesson.subjects {
                let is_it = |entry: &Entry| entry.term == *subject && entry.game == course.kind;
                assert!(glossary::entries().iter().any(is_it), "{subject}");
            }
            for step in &lesson.steps {
                let parts = [step.id.is_some(), !step.hint.is_empty(), !step.praise.is_empty()];
                assert_eq!(parts, [step.task.is_some(); 3], "{}: {}", lesson.id, step.text);
            }
        }
    }
}

/// Setting a text replays its moves. Each term must be in the glossary, and no move or square may
/// stand outside the markup, where it would not follow the learner's notation.
fn is_well_written<R: Subject>(step: &'static Step) -> Result<(), String> {
    let attempt = Attempt::<R>::new(step, Notation::Descriptive);
    let texts = texts(step).into_iter().map(|text| attempt.renderer.render(text));
    for span in texts.flat_map(|prose| prose.0).flat_map(|block| block.spans) {
        match &span {
            Span::Term(_, id) => {
                let is_it = |entry: &Entry| entry.term == *id && entry.game == R::KIND;
                require(glossary::entries().iter().any(is_it), || format!("no entry for {id}"))?;
            }
            Span::Text(text) => {
                let is_bare = |word: &&str| {
                    let has = |kind: fn(&char) -> bool| word.chars().any(|c| kind(&c));
                    has(char::is_ascii_digit)
                        && (has(char::is_ascii_alphabetic) || word.contains('-'))
                };
                let bare = text.split(' ').find(is_bare);
                require(bare.is_none(), || format!("{bare:?} is not marked up"))?;
            }
            _ => {}
        }
    }
    Ok(())
}

#[test]
fn every_text_is_well_written() {
    each_step::<Chess>(is_well_written::<Chess>);
    each_step::<Draughts>(is_well_written::<Draughts>);
}

/// In practice a question comes without the steps that led to it.
fn stands_alone(step: &'static Step) -> Result<(), String> {
    const OPENERS: [&str; 8] = ["Now", "And", "Again", "Then", "Later", "He", "Finish", "Change"];
    const POINTERS: [&str; 7] = [
        "last lesson",
        "next position",
        "this time",
        "this one?",
        "stage:",
        "the same idea",
        "later",
    ];
    let question = step.text.split_whitespace().collect::<Vec<_>>().join(" ");
    let opener = OPENERS.into_iter().find(|word| question.starts_with(&format!("{word} ")));
    let leaning = opener.or(POINTERS.into_iter().find(|words| question.contains(words)));
    require(step.task.is_none() || leaning.is_none(), || format!("it leans on {leaning:?}"))
}

#[test]
fn every_question_makes_sense_by_itself() {
    each_step::<Chess>(stands_alone);
    each_step::<Draughts>(stands_alone);
}
