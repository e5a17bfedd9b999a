//! `fireside learn`.

mod contents;
mod dialogue;
mod typeset;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use fireside_app::learn::{LessonHeading, StepAddress, StepPlace};
use fireside_game::{GameKind, words};

use self::dialogue::{Dialogue, Turn};
use super::kit::output::{self, GOOD, STRONG};
use super::kit::{Context, arguments};

/// Take the course in chess or in draughts
///
/// With no game, lists the lessons and your progress. With no lesson, goes on from where you
/// stopped. Type `help` in a lesson to see what you can ask for.
#[derive(clap::Args)]
pub struct Args {
    /// The game to learn
    #[arg(ignore_case = true, value_parser = arguments::game())]
    game: Option<GameKind>,
    /// The lesson to begin with, by its number or its name
    lesson: Option<String>,
    /// Do the missed exercises that are due for practice
    #[arg(long, alias = "practise", conflicts_with = "lesson")]
    practice: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        if self.game.is_none() && !self.practice {
            contents::print(&context.app.courses()?.courses)?;
            return Ok(ExitCode::SUCCESS);
        }
        let (app, trouble) = context.app.or_temporary();
        trouble
            .inspect(|why| output::warning(format_args!("your progress will not be kept: {why}")));
        let mut dialogue = Dialogue::new(app, context);
        match self.game.filter(|_| !self.practice) {
            Some(kind) => study(kind, self.lesson.as_deref(), &mut dialogue)?,
            None => practise(self.game, &mut dialogue)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// A step, with the title of its lesson.
fn titled(kind: GameKind, lesson: &LessonHeading, step: usize) -> (StepAddress, &'static str) {
    (StepAddress { game: kind.id().into(), lesson: lesson.id.into(), step }, lesson.title)
}

/// Goes through the course from `first`, or from where the learner stopped, until told to stop.
fn study(kind: GameKind, first: Option<&str>, dialogue: &mut Dialogue) -> Result<()> {
    let (app, mut out) = (dialogue.app.clone(), output::stdout());
    let (course, first) =
        (app.course(kind)?, first.map(|name| app.lesson(kind.id(), name)).transpose()?);
    let mut next =
        first.map(|lesson| StepPlace { lesson: lesson.heading.id, step: 1 }).or(course.next);
    if let Some(reminder) = contents::reminder(&course).filter(|_| next.is_some()) {
        writeln!(out, "{reminder}\n")?;
    }
    while let Some(StepPlace { lesson: id, step }) = next {
        let lesson = app.lesson(kind.id(), id)?;
        let (number, count, last) =
            (lesson.heading.number, course.lessons.len(), lesson.steps.len());
        writeln!(out, "{STRONG}Lesson {number} of {count}: {}{STRONG:#}", lesson.heading.title)?;
        let steps: Vec<_> = (1..=last).map(|step| titled(kind, &lesson.heading, step)).collect();
        if !dialogue.work_through(&steps, step - 1)? {
            return Ok(writeln!(out, "`fireside learn {kind}` will find your place.")?);
        }
        let standing = match app.lesson(kind.id(), id)?.heading {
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
    contents::print(&[app.course(kind)?])
}

fn practise(game: Option<GameKind>, dialogue: &mut Dialogue) -> Result<()> {
    let (mut due, mut waiting, mut out) = (Vec::new(), 0, output::stdout());
    for course in dialogue
        .app
        .courses()?
        .courses
        .iter()
        .filter(|course| game.is_none_or(|game| game == *course.game))
    {
        due.extend(
            course
                .due
                .iter()
                .filter_map(|place| Some(titled(*course.game, course.lesson(place)?, place.step))),
        );
        waiting += course.waiting;
    }
    if due.is_empty() {
        write!(out, "Nothing is due for practice.")?;
        if waiting > 0 {
            write!(out, " {} will come back another day.", words::count(waiting, "exercise"))?;
        }
        return Ok(writeln!(out)?);
    }
    writeln!(out, "{STRONG}Practice: {}{STRONG:#}", words::count(due.len(), "exercise"))?;
    if dialogue.work_through(&due, 0)? {
        writeln!(out, "\n{GOOD}That is all for today.{GOOD:#}")?;
    }
    Ok(())
}
