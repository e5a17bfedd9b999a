//! `fireside learn`.

mod contents;
mod desk;
mod typeset;

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use fireside_game::{GameKind, words};
use fireside_tutor::course::Course;

use self::desk::{Desk, Turn};
use super::kit::output::{self, GOOD, STRONG};
use super::kit::{Context, arguments};
use crate::learner::{Place, Progress};
use crate::library::Library;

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
            contents::print(&GameKind::BOTH, &Library::open_to_read()?)?;
            return Ok(ExitCode::SUCCESS);
        }
        let first = self.game.zip(self.lesson).map(|(kind, name)| find(kind, &name)).transpose()?;
        let (library, trouble) = Library::or_temporary(Library::open_even_if_full());
        if let Some(why) = trouble {
            output::warning(format_args!("your progress will not be kept: {why}"));
        }
        let mut desk = Desk::new(context, library);
        match self.game.filter(|_| !self.practice) {
            Some(kind) => study(Course::of(kind), first, &mut desk)?,
            None => practise(self.game, &mut desk)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn find(kind: GameKind, name: &str) -> Result<Place> {
    let course = Course::of(kind);
    let lesson = course.lesson(name).with_context(|| {
        let (name, last) = (words::excerpt(name), course.lessons.len());
        format!("there is no lesson \"{name}\" in {kind}: give a number from 1 to {last}")
    })?;
    Ok(Place { course, lesson, index: 0 })
}

/// Goes through the course from `first`, or from where the learner stopped, until told to stop.
fn study(course: &'static Course, first: Option<Place>, desk: &mut Desk) -> Result<()> {
    let (progress, mut out) = (Progress::read(course, &desk.library)?, output::stdout());
    let Some(first) = first.or(progress.next()) else {
        return contents::print(&[course.kind], &desk.library);
    };
    if let Some(reminder) = contents::reminder(&progress) {
        writeln!(out, "{reminder}\n")?;
    }
    let mut next = Some(first);
    while let Some(Place { lesson, index, .. }) = next {
        let (number, count) = (lesson.number, course.lessons.len());
        writeln!(out, "{STRONG}Lesson {number} of {count}: {}{STRONG:#}", lesson.title)?;
        let places: Vec<Place> = Place::all(course, lesson).collect();
        if !desk.work_through(&places, index)? {
            return Ok(writeln!(out, "`fireside learn {}` will find your place.", course.kind)?);
        }
        let standing = match Progress::read(course, &desk.library)?.score(lesson) {
            (solved, all) if solved == all => format!("{GOOD}Lesson {number} is finished.{GOOD:#}"),
            (solved, all) => {
                format!("You have solved {solved} of the {all} exercises in lesson {number}.")
            }
        };
        writeln!(out, "\n{standing}\n")?;
        let Some(following) = course.lessons.get(number) else { break };
        next = match desk.pause("Enter for the next lesson")? {
            Turn::On => Place::all(course, following).next(),
            Turn::Back => places.last().copied(),
            Turn::Quit => return Ok(()),
        };
    }
    contents::print(&[course.kind], &desk.library)
}

fn practise(game: Option<GameKind>, desk: &mut Desk) -> Result<()> {
    let (mut due, mut waiting, mut out) = (Vec::new(), 0, output::stdout());
    for kind in GameKind::BOTH.into_iter().filter(|&kind| game.is_none_or(|game| game == kind)) {
        let progress = Progress::read(Course::of(kind), &desk.library)?;
        due.extend(progress.due());
        waiting += progress.waiting();
    }
    if due.is_empty() {
        write!(out, "Nothing is due for practice.")?;
        if waiting > 0 {
            write!(out, " {} will come back another day.", words::count(waiting, "exercise"))?;
        }
        return Ok(writeln!(out)?);
    }
    writeln!(out, "{STRONG}Practice: {}{STRONG:#}", words::count(due.len(), "exercise"))?;
    if desk.work_through(&due, 0)? {
        writeln!(out, "\n{GOOD}That is all for today.{GOOD:#}")?;
    }
    Ok(())
}
