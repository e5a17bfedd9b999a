//! A course and its lessons, with the learner's progress in them.

use fireside_game::GameKind;
use fireside_tutor::course::Lesson;
use serde::Serialize;
use ts_rs::TS;

use super::progress::{Place, Progress};
use crate::id::Id;

#[derive(Serialize, TS)]
pub struct Courses {
    pub courses: Vec<CourseContents>,
}

#[derive(Serialize, TS)]
pub struct CourseContents {
    pub id: &'static str,
    /// The id of the course to take after it.
    pub sequel: Option<&'static str>,
    pub game: Id<GameKind>,
    pub title: &'static str,
    pub lessons: Vec<LessonHeading>,
    /// Where to take the course up, unless it is finished.
    pub next: Option<StepPlace>,
    /// The exercises that are due for practice. One that is skipped stays among them.
    pub due: Vec<DueExercise>,
    /// How many missed exercises will fall due later.
    pub waiting: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct StepPlace {
    pub lesson: &'static str,
    /// From 1.
    pub step: usize,
}

#[derive(Serialize, TS)]
pub struct DueExercise {
    #[serde(flatten)]
    pub place: StepPlace,
    /// The number of its lesson.
    pub number: usize,
    /// The title of its lesson.
    pub title: &'static str,
}

#[derive(Serialize, TS)]
pub struct LessonHeading {
    pub id: &'static str,
    pub number: usize,
    pub title: &'static str,
    summary: &'static str,
    pub exercises: usize,
    pub solved: usize,
    /// The step at which to take it up, unless it is finished.
    bookmark: Option<usize>,
}

#[derive(Serialize, TS)]
pub struct LessonContents {
    #[serde(flatten)]
    pub heading: LessonHeading,
    game: Id<GameKind>,
    /// Its course's title, and its id.
    course: &'static str,
    course_id: &'static str,
    pub steps: Vec<StepMark>,
    pub following: Option<LessonHeading>,
}

/// Both are null for a page, which cannot be solved.
#[derive(Serialize, TS)]
pub struct StepMark {
    id: Option<&'static str>,
    solved: Option<bool>,
}

impl CourseContents {
    /// The lesson that a step is in.
    pub fn lesson(&self, place: &StepPlace) -> Option<&LessonHeading> {
        self.lessons.iter().find(|lesson| lesson.id == place.lesson)
    }

    pub(super) fn of(progress: &Progress) -> CourseContents {
        let course = progress.course;
        let place = |place: Place| StepPlace { lesson: &place.lesson.id, step: place.index + 1 };
        let due = |at: Place| DueExercise {
            place: place(at),
            number: at.lesson.number,
            title: &at.lesson.title,
        };
        CourseContents {
            id: course.id,
            sequel: course.sequel().map(|it| it.id),
            game: Id(course.kind),
            title: course.title,
            lessons: course
                .lessons
                .iter()
                .map(|lesson| LessonHeading::of(progress, lesson))
                .collect(),
            next: progress.next().map(place),
            due: progress.due().into_iter().map(due).collect(),
            waiting: progress.waiting(),
        }
    }
}

impl LessonHeading {
    fn of(progress: &Progress, lesson: &'static Lesson) -> LessonHeading {
        let (solved, exercises) = progress.score(lesson);
        LessonHeading {
            id: &lesson.id,
            number: lesson.number,
            title: &lesson.title,
            summary: &lesson.summary,
            exercises,
            solved,
            bookmark: progress.bookmark(lesson).map(|place| place.index + 1),
        }
    }
}

impl LessonContents {
    pub(super) fn of(progress: &Progress, lesson: &'static Lesson) -> LessonContents {
        let course = progress.course;
        let mark = |place: Place| StepMark {
            id: place.step().id.as_deref(),
            solved: progress.mark(place).map(|mark| mark.is_solved()),
        };
        LessonContents {
            heading: LessonHeading::of(progress, lesson),
            game: Id(course.kind),
            course: course.title,
            course_id: course.id,
            steps: Place::all(course, lesson).map(mark).collect(),
            following: course
                .lessons
                .get(lesson.number)
                .map(|next| LessonHeading::of(progress, next)),
        }
    }
}
