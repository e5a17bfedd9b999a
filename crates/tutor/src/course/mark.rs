//! How an exercise has gone, and when it comes back for practice.

use serde::{Deserialize, Serialize};

const HOUR: i64 = 60 * 60;
/// A missed exercise comes back after each of these in turn, so long as it is not missed again.
const DAYS_BETWEEN: [i64; 5] = [1, 3, 7, 16, 35];
/// What was missed late one evening should be due early the next.
const HOURS_EARLY: i64 = 6;

/// A learner's record at one exercise. Times are in seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mark {
    solved: bool,
    /// When it is next to be practised, if it is.
    due: Option<i64>,
    /// How often it has been solved when due, since it was last missed.
    streak: usize,
}

impl Mark {
    /// The version of its stored form.
    pub const VERSION: u32 = 1;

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

    /// The record after a wrong answer, or a look at the right one.
    #[must_use]
    pub fn after_miss(self, now: i64) -> Mark {
        Mark { streak: 0, due: next_time(0, now), ..self }
    }

    /// The record after it is solved. Only practice that was due lengthens the interval, so a
    /// second try straight after a miss does not.
    #[must_use]
    pub fn after_success(self, now: i64) -> Mark {
        if self.is_due(now) {
            let streak = self.streak.saturating_add(1);
            Mark { solved: true, streak, due: next_time(streak, now) }
        } else {
            Mark { solved: true, ..self }
        }
    }
}

fn next_time(streak: usize, now: i64) -> Option<i64> {
    DAYS_BETWEEN.get(streak).map(|days| now + (days * 24 - HOURS_EARLY) * HOUR)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_never_missed_never_comes_back() {
        let mark = Mark::default().after_success(0);
        assert!(mark.is_solved());
        assert_eq!(mark.due(), None);
    }

    #[test]
    fn a_miss_comes_back_at_growing_intervals_until_it_is_learnt() {
        let (mut mark, mut now) = (Mark::default().after_miss(0).after_success(60), 0);
        let mut days = Vec::new();
        while let Some(due) = mark.due() {
            assert!(!mark.is_due(due - 1) && mark.is_due(due));
            days.push((due - now) / (24 * HOUR) + 1);
            (mark, now) = (mark.after_success(due), due);
        }
        assert_eq!(days, [1, 3, 7, 16, 35]);
    }

    #[test]
    fn a_second_miss_starts_the_intervals_again() {
        let later = 100 * 24 * HOUR;
        let mark = Mark::default().after_miss(0).after_success(later).after_miss(later);
        assert!(mark.is_solved());
        assert_eq!(mark.due(), Some(later + 18 * HOUR));
    }
}
