//! The list of lessons, with the user's progress.

use std::io::Write;

use anyhow::Result;
use fireside_game::{GameKind, words};
use fireside_tutor::course::Course;

use crate::cli::kit::output::{self, FAINT, GOOD, STRONG};
use crate::learner::Progress;
use crate::library::Library;

pub fn print(kinds: &[GameKind], library: &Library) -> Result<()> {
    let mut out = output::stdout();
    for (index, &kind) in kinds.iter().enumerate() {
        let progress = Progress::read(Course::of(kind), library)?;
        let (course, gap) = (progress.course, if index > 0 { "\n" } else { "" });
        writeln!(out, "{gap}{STRONG}{}{STRONG:#}", course.title)?;
        let width = course.lessons.iter().map(|lesson| lesson.title.len()).max().unwrap_or(0);
        for lesson in &course.lessons {
            let state = match progress.score(lesson) {
                (0, all) => format!("{FAINT}{all} exercises{FAINT:#}"),
                (solved, all) if solved < all => format!("{solved} of {all} solved"),
                _ => format!("{GOOD}finished{GOOD:#}"),
            };
            writeln!(out, "{:>4}  {:width$}  {state}", lesson.number, lesson.title)?;
        }
        match progress.next().map(|place| (place.lesson.number, place.index)) {
            Some((1, 0)) => writeln!(out, "Begin with `fireside learn {kind}`.")?,
            Some((number, _)) => {
                writeln!(out, "`fireside learn {kind}` goes on with lesson {number}.")?
            }
            None => writeln!(out, "You have finished the course. Now try `fireside play {kind}`.")?,
        }
        if let Some(reminder) = reminder(&progress) {
            writeln!(out, "{reminder}")?;
        }
    }
    Ok(())
}

/// A line about the exercises that are due, if any are.
pub fn reminder(progress: &Progress) -> Option<String> {
    let (due, kind) = (progress.due().len(), progress.course.kind);
    let exercises = words::count(due, "exercise");
    (due > 0)
        .then(|| format!("Due for practice: {exercises}. Run `fireside learn {kind} --practice`."))
}
