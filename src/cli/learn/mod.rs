//! `fireside learn`.

pub mod aids;
mod contents;
mod dialogue;
mod practice;
mod typeset;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use fireside_app::CHECKERS;
use fireside_app::learn::{LessonHeading, StepAddress, StepPlace};

pub use self::dialogue::{Dialogue, Turn};
use super::kit::Context;
use super::kit::output::{self, GOOD, STRONG};

/// Take a course in chess or in draughts
///
/// With no course, lists the lessons and your progress. With no lesson, goes on from where you
/// stopped. Type `help` in a lesson to see what you can ask for.
#[derive(clap::Args)]
pub struct Args {
    /// The course to take; `chess-2` follows `chess`
    #[arg(ignore_case = true, value_parser = courses())]
    course: Option<String>,
    /// The lesson to begin with, by its number, words of its title, or a term that it teaches
    lesson: Vec<String>,
    /// Do the missed exercises that are due for practice
    #[arg(long, alias = "practise", conflicts_with = "lesson")]
    practice: bool,
}

fn courses() -> PossibleValuesParser {
    let [chess, more_chess, draughts] = ["chess", "chess-2", "draughts"].map(PossibleValue::new);
    PossibleValuesParser::new([chess, more_chess, draughts.alias(CHECKERS)])
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        if self.course.is_none() && !self.practice {
            contents::print(&context.app.courses()?.courses)?;
            return Ok(ExitCode::SUCCESS);
        }
        let (app, trouble) = context.app.or_temporary();
        trouble
            .inspect(|why| output::warning(format_args!("your progress will not be kept: {why}")));
        let mut dialogue = Dialogue::new(app, context);
        let id = self.course.map(|name| dialogue.app.course(&name)).transpose()?.map(|it| it.id);
        let lesson = (!self.lesson.is_empty()).then(|| self.lesson.join(" "));
        match id.filter(|_| !self.practice) {
            Some(id) => study(id, lesson.as_deref(), &mut dialogue)?,
            None => practice::run(id, &mut dialogue)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn address(course: &str, StepPlace { lesson, step }: StepPlace) -> StepAddress {
    StepAddress { game: course.into(), lesson: lesson.into(), step }
}

/// Goes through the course from `first`, or from where the learner stopped, until told to stop.
fn study(course_id: &str, first: Option<&str>, dialogue: &mut Dialogue) -> Result<()> {
    let (app, mut out) = (dialogue.app.clone(), output::stdout());
    let (course, first) =
        (app.course(course_id)?, first.map(|name| app.lesson(course_id, name)).transpose()?);
    let mut next =
        first.map(|lesson| StepPlace { lesson: lesson.heading.id, step: 1 }).or(course.next);
    if let Some(reminder) = contents::reminder(&course).filter(|_| next.is_some()) {
        writeln!(out, "{reminder}\n")?;
    }
    while let Some(StepPlace { lesson: id, step }) = next {
        let lesson = app.lesson(course_id, id)?;
        let (number, count, last) =
            (lesson.heading.number, course.lessons.len(), lesson.steps.len());
        writeln!(out, "{STRONG}Lesson {number} of {count}: {}{STRONG:#}", lesson.heading.title)?;
        let headed = |step| {
            let heading = format!("{}, {step} of {last}", lesson.heading.title);
            (address(course_id, StepPlace { lesson: id, step }), heading)
        };
        let steps: Vec<_> = (1..=last).map(headed).collect();
        if !dialogue.work_through(&steps, step - 1)? {
            return Ok(writeln!(out, "`fireside learn {course_id}` will find your place.")?);
        }
        let standing = match app.lesson(course_id, id)?.heading {
            LessonHeading { solved, exercises, .. } if solved == exercises => {
                format!("{GOOD}Lesson {number} is finished.{GOOD:#}")
            }
            LessonHeading { solved, exercises, .. } => {
                format!("You have solved {solved} of the {exercises} exercises in lesson {number}.")
            }
        };
        writeln!(out, "\n{standing}\n")?;
        let Some(following) = lesson.following else { break };
        next = match dialogue.pause("Enter for the next lesson")? {
            Turn::On => Some(StepPlace { lesson: following.id, step: 1 }),
            Turn::Back => Some(StepPlace { lesson: id, step: last }),
            Turn::Quit => return Ok(()),
        };
    }
    contents::print(&[app.course(course_id)?])
}
