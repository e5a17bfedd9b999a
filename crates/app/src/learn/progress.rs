//! The user's progress in the courses.

use std::collections::HashMap;

use fireside_library::{Library, Result, Shelf, Versioned};
use fireside_tutor::course::{Course, Grade, Lesson, Step};
use fireside_tutor::{Mark, Recall};

use crate::clock::now;

/// A step, and where it stands in its course.
#[derive(Clone, Copy)]
pub struct Place {
    pub course: &'static Course,
    pub lesson: &'static Lesson,
    /// Among the lesson's steps, from 0.
    pub index: usize,
}

impl Place {
    /// Every step of a lesson.
    pub fn all(course: &'static Course, lesson: &'static Lesson) -> impl Iterator<Item = Place> {
        (0..lesson.steps.len()).map(move |index| Place { course, lesson, index })
    }

    pub fn step(self) -> &'static Step {
        &self.lesson.steps[self.index]
    }

    /// Where an exercise's mark is kept. It is made of ids, so lessons and steps may be reordered.
    fn key(self) -> Option<String> {
        Some(format!("{}/{}/{}", self.course.id, self.lesson.id, self.step().id.as_ref()?))
    }

    /// Whether it is an exercise that the learner has solved or missed before.
    pub fn is_tried(self, library: &Library) -> bool {
        self.key().is_some_and(|key| matches!(library.get(Shelf::Progress, &key), Ok(Some(_))))
    }

    /// Keeps in the library what `grade` says of this exercise.
    pub fn record(self, grade: Grade, library: &Library) -> Result<()> {
        let recall = match grade {
            Grade::Wrong => Recall::Missed,
            Grade::Solved => Recall::Solved,
            Grade::Unclear | Grade::Sound => return Ok(()),
        };
        let Some(key) = self.key() else { return Ok(()) };
        let update = |old: Option<Versioned>| {
            let mark = old.map(mark_in).unwrap_or_default().after(recall, now());
            Versioned::of(Mark::VERSION, &mark)
        };
        library.update(Shelf::Progress, &key, update)
    }
}

fn mark_in(stored: Versioned) -> Mark {
    serde_json::from_value(stored.json).unwrap_or_default()
}

/// How one course stood when it was read from the library.
pub struct Progress {
    pub course: &'static Course,
    marks: HashMap<String, Mark>,
    now: i64,
}

impl Progress {
    pub fn read(course: &'static Course, library: &Library) -> Result<Progress> {
        let stored = library.starting_with(Shelf::Progress, &format!("{}/", course.id))?;
        let marks = stored.into_iter().map(|(key, stored)| (key, mark_in(stored))).collect();
        Ok(Progress { course, marks, now: now() })
    }

    /// The record at an exercise; nothing for a page.
    pub fn mark(&self, place: Place) -> Option<Mark> {
        Some(self.marks.get(&place.key()?).copied().unwrap_or_default())
    }

    /// How many of the lesson's exercises have been solved, and how many it has.
    pub fn score(&self, lesson: &'static Lesson) -> (usize, usize) {
        let marks = Place::all(self.course, lesson).filter_map(|place| self.mark(place));
        (marks.filter(|mark| mark.is_solved()).count(), lesson.exercises().count())
    }

    /// Where to take the lesson up: the pages that lead to its first unsolved exercise.
    pub fn bookmark(&self, lesson: &'static Lesson) -> Option<Place> {
        let is_open = |&place: &Place| self.mark(place).is_some_and(|mark| !mark.is_solved());
        let open = Place::all(self.course, lesson).find(is_open)?;
        let last_solved = lesson.steps[..open.index].iter().rposition(|step| step.id.is_some());
        Some(Place { index: last_solved.map_or(0, |index| index + 1), ..open })
    }

    /// Where to take the course up, unless it is finished.
    pub fn next(&self) -> Option<Place> {
        self.course.lessons.iter().find_map(|lesson| self.bookmark(lesson))
    }

    /// The exercises that are due for practice, in the order of the course.
    pub fn due(&self) -> Vec<Place> {
        self.scheduled().filter(|(.., due)| *due <= self.now).map(|(place, ..)| place).collect()
    }

    /// Each exercise that is to come back, with its key and the time.
    pub fn scheduled(&self) -> impl Iterator<Item = (Place, String, i64)> {
        let places = self.course.lessons.iter().flat_map(|lesson| Place::all(self.course, lesson));
        places.filter_map(|place| Some((place, place.key()?, self.mark(place)?.due()?)))
    }

    /// Whether any course has such an exercise.
    pub fn has_any_waiting(library: &Library) -> Result<bool> {
        let stored = library.starting_with(Shelf::Progress, "")?;
        Ok(stored.into_iter().any(|(_, stored)| mark_in(stored).due().is_some()))
    }

    /// How many missed exercises will fall due later.
    pub fn waiting(&self) -> usize {
        self.marks.values().filter(|mark| mark.due() > Some(self.now)).count()
    }
}
