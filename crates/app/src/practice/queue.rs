//! What to practise next: what is due, and then something new.

use fireside_game::GameKind;
use fireside_library::{Attempt, PuzzleSearch};
use fireside_tutor::course::Course;
use fireside_tutor::puzzle::Puzzle;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::choice::Choice;
use super::solving::{Deed, PuzzleView, Try};
use super::standing::{new_today, rating_at, usual_game, weak_themes};
use crate::app::App;
use crate::clock::now;
use crate::error::Result;
use crate::job::Job;
use crate::learn::progress::Progress;

/// A new puzzle is drawn from so many, the nearest to a rating that is within so much of the solver's.
const DRAWN_FROM: usize = 8;
const SPREAD: i16 = 60;
/// A weak theme is passed over if it has nothing within this much.
const NEAR_ENOUGH: u16 = 200;

/// A request for the next thing.
#[derive(Default, Deserialize)]
pub struct Upcoming {
    #[serde(flatten)]
    pub choice: Choice,
    /// The keys of those that have been set at this sitting.
    #[serde(default)]
    pub passed: Vec<String>,
}

/// It has an exercise or a puzzle, or neither when a set is finished.
#[derive(Serialize, TS)]
pub struct Next {
    /// What to send back among the `passed`.
    pub key: Option<String>,
    pub exercise: Option<Exercise>,
    pub puzzle: Option<PuzzleView>,
    /// How many are due, this among them. It is 0 if this is a new one.
    pub due: usize,
    /// How many more new puzzles make a day's practice.
    pub new_left: usize,
}

/// A step of a course.
#[derive(Serialize, TS)]
pub struct Exercise {
    pub course: &'static str,
    pub lesson: &'static str,
    /// From 1.
    pub step: usize,
    /// That of its lesson.
    pub title: &'static str,
}

/// Something that is to come back.
pub(super) struct Waiting {
    key: String,
    pub game: GameKind,
    pub due: i64,
    exercise: Option<Exercise>,
}

impl App {
    pub fn next_to_practise(
        &self,
        Upcoming { choice, passed }: &Upcoming,
        job: &Job,
    ) -> Result<Next> {
        let (searches, attempts) = (choice.searches()?, self.library.attempts()?);
        let mut due = if choice.is_open() { self.waiting()? } else { Vec::new() };
        due.retain(|it| {
            it.due <= now()
                && !passed.contains(&it.key)
                && choice.game.is_none_or(|game| *game == it.game)
        });
        let (count, new_left) = (due.len(), new_today(&attempts).1);
        let (key, exercise) = match due.into_iter().next() {
            Some(Waiting { key, exercise, .. }) => (Some(key), exercise),
            None if choice.is_of_a_set() => (self.next_of_a_set(choice, passed)?, None),
            None => {
                let usual = searches.iter().find(|search| search.kind == usual_game(&attempts));
                (self.new_puzzle(usual.unwrap_or(&searches[0]), choice, &attempts, passed)?, None)
            }
        };
        let puzzle = key.as_ref().filter(|_| exercise.is_none());
        let puzzle =
            puzzle.map(|id| self.try_puzzle(id, &Try::default(), Deed::Look, job)).transpose()?;
        Ok(Next { key, exercise, puzzle, due: count, new_left })
    }

    /// The exercises and puzzles that are to come back, the soonest first.
    pub(super) fn waiting(&self) -> Result<Vec<Waiting>> {
        let mut all = Vec::new();
        // The lessons take a moment to read, and many users have missed nothing in them.
        if Progress::has_any_waiting(&self.library)? {
            for course in Course::all() {
                all.extend(Progress::read(course, &self.library)?.scheduled().map(
                    |(place, key, due)| {
                        let (lesson, step) = (place.lesson, place.index + 1);
                        let exercise = Exercise {
                            course: course.id,
                            lesson: &lesson.id,
                            step,
                            title: &lesson.title,
                        };
                        Waiting { key, game: course.kind, due, exercise: Some(exercise) }
                    },
                ));
            }
        }
        for due in self.library.due_puzzles()? {
            // A later stock may not have it.
            if due.at > now() || self.find_puzzle(&due.puzzle)?.is_some() {
                all.push(Waiting { key: due.puzzle, game: due.kind, due: due.at, exercise: None });
            }
        }
        all.sort_by_key(|waiting| waiting.due);
        Ok(all)
    }

    /// Of the user's mistakes, the one that is due soonest; of an imported set, the first not yet tried.
    fn next_of_a_set(&self, choice: &Choice, passed: &[String]) -> Result<Option<String>> {
        let most = if choice.mine { usize::MAX } else { passed.len() + 1 };
        let mut puzzles = self.first_puzzles(choice, !choice.mine, most)?;
        if puzzles.is_empty() && passed.is_empty() {
            puzzles = self.first_puzzles(choice, false, most)?;
            puzzles.first().ok_or_else(|| choice.none_found())?;
        }
        if choice.mine {
            let due = self.library.due_puzzles()?;
            puzzles.sort_by_cached_key(|it| {
                due.iter().position(|due| due.puzzle == it.id).unwrap_or(usize::MAX)
            });
        }
        Ok(puzzles.into_iter().map(|puzzle| puzzle.id).find(|id| !passed.contains(id)))
    }

    /// Every other time, one of a weak theme is sought. Only when all have been tried is one set again.
    fn new_puzzle(
        &self,
        search: &PuzzleSearch,
        choice: &Choice,
        attempts: &[Attempt],
        passed: &[String],
    ) -> Result<Option<String>> {
        let own = rating_at(search.kind, attempts).points();
        let rating =
            choice.rating.unwrap_or(own).saturating_add_signed(fastrand::i16(-SPREAD..=SPREAD));
        let draw = |search: PuzzleSearch| -> Result<Option<Puzzle>> {
            let mut near = self.puzzles_near(&search, rating, DRAWN_FROM + passed.len())?;
            near.retain(|puzzle| !passed.contains(&puzzle.id));
            Ok(fastrand::choice(near.into_iter().take(DRAWN_FROM)))
        };
        let untried = PuzzleSearch { untried: true, ..*search };
        let weak = fastrand::choice(weak_themes(search.kind, attempts));
        let mut found = match weak.filter(|_| search.theme.is_none() && fastrand::bool()) {
            Some(theme) => draw(PuzzleSearch { theme: Some(theme), ..untried })?,
            None => None,
        };
        found.take_if(|puzzle| puzzle.rating.abs_diff(rating) > NEAR_ENOUGH);
        for search in [untried, *search] {
            found = if found.is_some() { found } else { draw(search)? };
        }
        Ok(found.map(|puzzle| puzzle.id))
    }
}
