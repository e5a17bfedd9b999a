//! The missed exercises that have fallen due.

use anyhow::Result;
use fireside_app::App;
use fireside_app::learn::{CourseContents, DueExercise};
use fireside_game::words;

use super::dialogue::Dialogue;
use super::{address, contents};
use crate::cli::kit::output::{GOOD, STRONG, say};

/// Sets those of one course, or of all.
pub fn run(id: Option<&str>, dialogue: &mut Dialogue) -> Result<()> {
    let before = courses(id, &dialogue.app)?;
    let count = due(&before).count();
    if count == 0 {
        let later = match before.iter().map(|course| course.waiting).sum() {
            0 => String::new(),
            some => format!(" {} will come back another day.", words::count(some, "exercise")),
        };
        return say(format_args!("Nothing is due for practice.{later}"));
    }
    say(format_args!("{STRONG}Practice: {}{STRONG:#}", words::count(count, "exercise")))?;
    let headed = |((course, exercise), turn): ((&str, &DueExercise), usize)| {
        let DueExercise { place, number, title } = exercise;
        (
            address(course, *place),
            format!("{turn} of {count}, from {course} lesson {number}: {title}"),
        )
    };
    let steps: Vec<_> = due(&before).zip(1..).map(headed).collect();
    if !dialogue.work_through(&steps, 0)? {
        return Ok(());
    }
    let after = courses(id, &dialogue.app)?;
    let reminders: Vec<String> = after.iter().filter_map(contents::reminder).collect();
    if reminders.is_empty() {
        say(format_args!("\n{GOOD}That is all for today.{GOOD:#}"))
    } else {
        say(format_args!("\nWhat you skipped is still due.\n{}", reminders.join("\n")))
    }
}

fn courses(id: Option<&str>, app: &App) -> Result<Vec<CourseContents>> {
    let mut courses = app.courses()?.courses;
    courses.retain(|course| id.is_none_or(|id| id == course.id));
    Ok(courses)
}

fn due(courses: &[CourseContents]) -> impl Iterator<Item = (&str, &DueExercise)> {
    courses.iter().flat_map(|course| course.due.iter().map(|exercise| (course.id, exercise)))
}
