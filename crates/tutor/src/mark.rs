//! How an exercise or a puzzle has gone, and when it comes back. The intervals are FSRS's.

use fsrs::{FSRS, MemoryState};
use serde::{Deserialize, Serialize};

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;
/// What was missed late one evening should be due early the next.
const EARLY: i64 = 6 * HOUR;
/// It comes back when the chance of finding the answer has fallen to this.
const RETENTION: f32 = 0.9;
/// What would not come back for so many days is learnt.
const LEARNT: f32 = 100.0;
/// Version 1 counted successes, and brought a miss back after each of these days in turn.
const DAYS_OF_A_STREAK: [i64; 5] = [1, 3, 7, 16, 35];
/// What FSRS makes of something that has been missed once.
const DIFFICULTY_OF_A_STREAK: f32 = 6.4;

/// How a try went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// A wrong answer, or a look at the right one.
    Missed,
    /// Solved with a hint.
    Helped,
    /// Solved unaided.
    Solved,
}

impl Recall {
    /// Every one, the worst first.
    pub const ALL: [Recall; 3] = [Recall::Missed, Recall::Helped, Recall::Solved];

    /// Its name in JSON and in the library.
    pub const fn id(self) -> &'static str {
        ["missed", "helped", "solved"][self as usize]
    }
}

/// A learner's record at one exercise or puzzle. Times are in seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mark {
    solved: bool,
    /// When it is next to be practised, if it is.
    due: Option<i64>,
    /// Only in version 1: how often it had been solved when due, since it was last missed.
    #[serde(skip_serializing_if = "Option::is_none")]
    streak: Option<usize>,
    memory: Option<Memory>,
}

/// How well it was known when it was last practised.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Memory {
    stability: f32,
    difficulty: f32,
    at: i64,
}

impl Mark {
    /// The version of its stored form. The earlier one is read as it stands.
    pub const VERSION: u32 = 2;

    /// Of something that is to be practised from `now`.
    pub fn due_from(now: i64) -> Mark {
        Mark { due: Some(now), ..Mark::default() }
    }

    /// Whether it has ever been solved.
    pub fn is_solved(self) -> bool {
        self.solved
    }

    /// When it is next to be practised. One that was never missed, or is learnt, has no such time.
    pub fn due(self) -> Option<i64> {
        self.due
    }

    /// Whether that time has come.
    pub fn is_due(self, now: i64) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    /// The record after a try. Only practice that was due lengthens the interval, and further tries
    /// straight after a miss change nothing.
    #[must_use]
    pub fn after(self, recall: Recall, now: i64) -> Mark {
        let (solved, memory) = (self.solved || recall != Recall::Missed, self.memory());
        let is_another_try = self.due.is_some() && memory.is_some_and(|it| now - it.at < HOUR);
        let counts = match recall {
            _ if self.is_due(now) => true,
            Recall::Missed => !is_another_try || self.due > Some(now + DAY),
            Recall::Helped => self.due.is_none(),
            Recall::Solved => false,
        };
        if !counts {
            return Mark { solved, ..self };
        }
        let days = memory.map_or(0, |it| (now - it.at + EARLY).max(0) / DAY) as u32;
        let state =
            memory.map(|it| MemoryState { stability: it.stability, difficulty: it.difficulty });
        let Ok(states) = FSRS::default().next_states(state, RETENTION, days) else {
            // Only a damaged memory is refused.
            return Mark { solved, ..Mark::due_from(now) };
        };
        let next = [states.again, states.hard, states.good][recall as usize].clone();
        let days = if recall == Recall::Missed { 1.0 } else { next.interval.round().max(1.0) };
        let MemoryState { stability, difficulty } = next.memory;
        Mark {
            solved,
            due: (days < LEARNT).then(|| now + days as i64 * DAY - EARLY),
            streak: None,
            memory: Some(Memory { stability, difficulty, at: now }),
        }
    }

    fn memory(self) -> Option<Memory> {
        self.memory.or_else(|| {
            let days = *DAYS_OF_A_STREAK.get(self.streak?)?;
            let at = self.due? + EARLY - days * DAY;
            Some(Memory { stability: days as f32, difficulty: DIFFICULTY_OF_A_STREAK, at })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Recall::*;
    use super::*;

    /// The days between the times that it comes back, if it is solved each time.
    fn intervals(mut mark: Mark, mut now: i64) -> Vec<i64> {
        let mut days = Vec::new();
        while let Some(due) = mark.due() {
            assert!(!mark.is_due(due - 1) && mark.is_due(due));
            days.push((due - now + EARLY) / DAY);
            (mark, now) = (mark.after(Solved, due), due);
        }
        days
    }

    #[test]
    fn what_is_never_missed_never_comes_back() {
        let mark = Mark::default().after(Solved, 0);
        assert!(mark.is_solved());
        assert_eq!(mark.due(), None);
    }

    #[test]
    fn a_miss_comes_back_at_growing_intervals_until_it_is_learnt() {
        let days = intervals(Mark::default().after(Missed, 0).after(Solved, 60), 0);
        assert!(days[0] == 1 && days.len() > 3 && days.is_sorted_by(|a, b| a < b), "{days:?}");
    }

    #[test]
    fn tries_straight_after_a_miss_change_nothing() {
        let missed = Mark::default().after(Missed, 0);
        assert_eq!(missed.after(Missed, 30), missed);
        assert_eq!(missed.after(Helped, 60), Mark { solved: true, ..missed });
    }

    #[test]
    fn a_hint_brings_it_back_and_a_later_miss_does_so_the_next_day() {
        let later = 100 * DAY;
        let mark = Mark::default().after(Helped, 0);
        assert_eq!(mark.due(), Some(18 * HOUR));
        let mark = mark.after(Solved, later).after(Missed, later);
        assert!(mark.is_solved());
        assert_eq!(mark.due(), Some(later + 18 * HOUR));
    }

    #[test]
    fn a_mark_of_version_1_keeps_its_day_and_its_streak_counts() {
        let stored = |streak: usize| -> Mark {
            let json = format!(r#"{{"solved":true,"due":{},"streak":{streak}}}"#, 50 * DAY);
            serde_json::from_str(&json).unwrap()
        };
        let next = |streak| stored(streak).after(Solved, 50 * DAY).due().unwrap();
        assert_eq!((stored(2).is_solved(), stored(2).due()), (true, Some(50 * DAY)));
        assert!(next(0) < next(1) && next(1) < next(2) && next(2) > 57 * DAY);
    }
}
