//! The courses.
//!
//! No attempt is kept here. Each reply carries the attempt's trail, which comes back with the next
//! answer.

mod contents;
pub(crate) mod progress;
mod step;

use fireside_game::words;
use fireside_tutor::course::{Attempt, Course, Grade, Lesson, Subject};
use serde::Deserialize;

pub use self::contents::{
    CourseContents, Courses, DueExercise, LessonContents, LessonHeading, StepPlace,
};
use self::progress::{Place, Progress};
pub use self::step::{Asks, Backdrop, Paragraph, Span, Step};
use self::step::{Solution, Verdict};
use crate::app::App;
use crate::dispatch::game_named;
use crate::error::{Error, Result};
use crate::job::Job;

/// Longer than any exercise can last before it is drawn.
const LONGEST_TRAIL: usize = 1000;

/// A step of a course.
#[derive(Clone, Debug, Deserialize)]
pub struct StepAddress {
    /// The id of its course.
    pub game: String,
    /// Its id, its number, or what it is about.
    pub lesson: String,
    /// From 1.
    pub step: usize,
}

/// What is wanted of a step.
#[derive(Clone, Copy)]
pub enum StepAction<'a> {
    Look,
    /// To have this judged, and the learner's progress recorded.
    Answer(&'a str),
    /// To be shown a right answer, which counts as a miss.
    Solution,
    /// To hear again what was said of this answer, or else the solution. Nothing is recorded.
    Repeat(Option<&'a str>),
}

impl App {
    pub fn courses(&self) -> Result<Courses> {
        let courses = Course::all().map(|course| self.course(course.id));
        Ok(Courses { courses: courses.collect::<Result<_>>()? })
    }

    pub fn course(&self, id: &str) -> Result<CourseContents> {
        Ok(CourseContents::of(&Progress::read(find_course(id)?, &self.library)?))
    }

    pub fn lesson(&self, game: &str, name: &str) -> Result<LessonContents> {
        let (course, lesson) = find_lesson(game, name)?;
        Ok(LessonContents::of(&Progress::read(course, &self.library)?, lesson))
    }

    /// Does something at a step, from where `trail` left it, and gives the step as it then stands.
    pub fn step(
        &self,
        address: &StepAddress,
        trail: &[String],
        action: StepAction,
        job: &Job,
    ) -> Result<Step> {
        let (course, lesson) = find_lesson(&address.game, &address.lesson)?;
        let place = Place::all(course, lesson).find(|place| place.index + 1 == address.step);
        let place = place
            .ok_or_else(|| Error::missing(format!("The lesson has no step {}", address.step)))?;
        if trail.len() > LONGEST_TRAIL {
            return Err(Error::refused("The exercise cannot have lasted so long"));
        }
        for_game!(course.kind, R => self.act_at_step::<R>(place, trail, action, job))
    }

    fn act_at_step<R: Subject>(
        &self,
        place: Place,
        trail: &[String],
        action: StepAction,
        job: &Job,
    ) -> Result<Step> {
        let mut attempt = match (action, trail) {
            (StepAction::Look, []) if place.is_tried(&self.library) => {
                Attempt::<R>::from_start(place.step(), fastrand::usize(..), self.notation())
            }
            _ => Attempt::resume(place.step(), self.notation(), trail)?,
        };
        let tables = self.build_tables(&attempt.tables_wanted(), job)?;
        // The lesson matters more than the record of it.
        let is_repeated = matches!(action, StepAction::Repeat(_));
        let record = |grade| {
            if is_repeated {
                return;
            }
            let recorded = place.record(grade, &self.library);
            recorded.unwrap_or_else(|why| {
                job.warn(format_args!("your progress is not being kept: {why}"))
            });
        };
        let (mut verdict, mut solution) = (None, None);
        match action {
            StepAction::Look => {}
            StepAction::Answer(text) | StepAction::Repeat(Some(text)) => {
                let given = attempt.answer(text, &tables);
                record(given.grade);
                verdict = Some(Verdict::of::<R>(given));
            }
            StepAction::Solution | StepAction::Repeat(None) => {
                let shown = attempt
                    .solution(&tables)
                    .ok_or_else(|| Error::refused("This step asks nothing"))?;
                record(Grade::Wrong);
                solution = Some(Solution::of::<R>(shown));
            }
        }
        Ok(Step { verdict, solution, ..Step::of(&attempt, &tables) })
    }
}

fn find_course(id: &str) -> Result<&'static Course> {
    let found = Course::named(game_named(id).map_or(id, |game| game.id()));
    found.ok_or_else(|| Error::missing(format!("there is no course in \"{}\"", words::excerpt(id))))
}

fn find_lesson(course: &str, name: &str) -> Result<(&'static Course, &'static Lesson)> {
    let course = find_course(course)?;
    let found = course.lesson(name).map_or_else(|| course.lessons_about(name), |it| vec![it]);
    let named = |lesson: &Lesson| format!("{} ({})", lesson.number, lesson.title);
    let (quoted, id) = (words::excerpt(name), course.id);
    Err(Error::missing(match found[..] {
        [lesson] => return Ok((course, lesson)),
        [] => {
            let elsewhere = Course::of(course.kind).find_map(|other| {
                Some(format!(
                    "{} has it in lesson {}",
                    other.id,
                    named(other.lessons_about(name).first()?)
                ))
            });
            let advice = elsewhere.unwrap_or_else(|| {
                format!("give a number from 1 to {}, or a word of its title", course.lessons.len())
            });
            format!("there is no lesson \"{quoted}\" in {id}: {advice}")
        }
        _ => {
            let lessons: Vec<String> = found.into_iter().map(named).collect();
            format!("\"{quoted}\" could be lesson {}: give its number", words::list(&lessons, "or"))
        }
    }))
}
