//! One puzzle or exercise after another.

use anyhow::Result;
use fireside_app::learn::StepAddress;
use fireside_app::practice::{Choice, Exercise, Next, Upcoming};
use fireside_game::words;

use super::solver::{End, Solver};
use crate::cli::kit::Context;
use crate::cli::kit::output::{self, FAINT, GOOD, say};
use crate::cli::learn::{Dialogue, Turn};

/// Sets what fits the `choice`, until there is no more, the user stops, or a `count` above 0 is reached.
pub fn practise(choice: Choice, count: Option<usize>, context: &Context) -> Result<()> {
    let mut dialogue = dialogue(context);
    let (mut upcoming, mut new_left) = (Upcoming { choice, passed: Vec::new() }, 0);
    while count.is_none_or(|count| count == 0 || upcoming.passed.len() < count) {
        let next = dialogue.app.next_to_practise(&upcoming, &context.job)?;
        let Next { key: Some(key), exercise, puzzle, due, .. } = next else {
            return say(format_args!("\n{GOOD}That is all of them.{GOOD:#}"));
        };
        if std::mem::replace(&mut new_left, next.new_left) > 0 && new_left == 0 {
            say(format_args!(
                "\n{GOOD}That is today's practice done.{GOOD:#} Go on if you like, or quit."
            ))?;
        }
        let is_first = upcoming.passed.is_empty();
        upcoming.passed.push(key);
        let heading = match (due, new_left) {
            (1.., _) => format!("{due} due"),
            (0, 1..) if upcoming.choice.is_open() => {
                format!("{} to go today", words::count(new_left, "new puzzle"))
            }
            _ => format!("Puzzle {}", upcoming.passed.len()),
        };
        let mut goes_on = true;
        if let Some(Exercise { course, lesson, step, title }) = exercise {
            let address = StepAddress { game: course.into(), lesson: lesson.into(), step };
            goes_on = dialogue
                .work_through(&[(address, format!("{heading}. From the lesson: {title}"))], 0)?;
        }
        if let Some(puzzle) = puzzle {
            say(format_args!("\n{FAINT}{heading}{FAINT:#}\n"))?;
            let end = Solver::new(&mut dialogue, context, puzzle).solve(is_first)?;
            goes_on = end == End::Passed
                || end != End::Quit && dialogue.pause("Enter for the next")? != Turn::Quit;
        }
        if !goes_on {
            break;
        }
    }
    Ok(())
}

pub(super) fn dialogue(context: &Context) -> Dialogue<'_> {
    let (app, trouble) = context.app.or_temporary();
    trouble.inspect(|why| output::warning(format_args!("your practice will not be kept: {why}")));
    Dialogue::new(app, context)
}
