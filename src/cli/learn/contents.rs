//! The list of lessons, with the user's progress.

use std::io::Write;

use anyhow::Result;
use fireside_app::learn::CourseContents;
use fireside_game::words;

use crate::cli::kit::output::{self, FAINT, GOOD, STRONG};

pub fn print(courses: &[CourseContents]) -> Result<()> {
    let mut out = output::stdout();
    for (index, course) in courses.iter().enumerate() {
        let (id, gap) = (course.id, if index > 0 { "\n" } else { "" });
        writeln!(out, "{gap}{STRONG}{}{STRONG:#}", course.title)?;
        let width = course.lessons.iter().map(|lesson| lesson.title.len()).max().unwrap_or(0);
        for lesson in &course.lessons {
            let state = match (lesson.solved, lesson.exercises) {
                (0, all) => format!("{FAINT}{all} exercises{FAINT:#}"),
                (solved, all) if solved < all => format!("{solved} of {all} solved"),
                _ => format!("{GOOD}finished{GOOD:#}"),
            };
            writeln!(out, "{:>4}  {:width$}  {state}", lesson.number, lesson.title)?;
        }
        match course.next.and_then(|place| Some((course.lesson(&place)?.number, place.step))) {
            Some((1, 1)) => writeln!(out, "Begin with `fireside learn {id}`.")?,
            Some((number, _)) => {
                writeln!(out, "`fireside learn {id}` goes on with lesson {number}.")?
            }
            None => {
                let next = course
                    .sequel
                    .map_or(format!("play {}", *course.game), |id| format!("learn {id}"));
                writeln!(out, "You have finished the course. Now try `fireside {next}`.")?
            }
        }
        if let Some(reminder) = reminder(course) {
            writeln!(out, "{reminder}")?;
        }
    }
    Ok(())
}

/// A line about the exercises that are due, if any are.
pub fn reminder(course: &CourseContents) -> Option<String> {
    let (exercises, id) = (words::count(course.due.len(), "exercise"), course.id);
    (!course.due.is_empty())
        .then(|| format!("Due for practice: {exercises}. Run `fireside learn {id} --practice`."))
}
