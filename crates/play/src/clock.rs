//! The time that each player is allowed.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

/// So many minutes each, and so many seconds more for every move: `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// Each player's time at the start.
    pub base: Duration,
    /// What is added after each move.
    pub increment: Duration,
}

impl TimeControl {
    /// Reads `BASE+INCREMENT`, with the base in units of so many seconds.
    pub(crate) fn parse(text: &str, base_unit: f64) -> Option<TimeControl> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let base = seconds(base, base_unit).filter(|base| !base.is_zero())?;
        Some(TimeControl { base, increment: seconds(increment, 1.0)? })
    }
}

/// A number of `unit` seconds, to the millisecond, of at most a week.
fn seconds(number: &str, unit: f64) -> Option<Duration> {
    const A_WEEK: f64 = 7.0 * 24.0 * 3600.0;
    let seconds = number.trim().parse::<f64>().ok()? * unit;
    (0.0..=A_WEEK).contains(&seconds).then(|| Duration::from_millis((seconds * 1e3).round() as u64))
}

impl FromStr for TimeControl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<TimeControl, Self::Err> {
        TimeControl::parse(text, 60.0)
            .ok_or("give minutes, and seconds added for each move, as in 5+3")
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.base.as_millis() as f64 / 60e3, self.increment.as_secs_f64())
    }
}

/// How long the present turn has lasted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopwatch {
    /// Before it was last started.
    counted: Duration,
    running_since: Option<Instant>,
}

impl Stopwatch {
    pub(crate) fn started(now: Instant) -> Stopwatch {
        Stopwatch { counted: Duration::ZERO, running_since: Some(now) }
    }

    pub(crate) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    /// A time before its last start counts as that start.
    pub(crate) fn read(self, now: Instant) -> Duration {
        let since = self.running_since.unwrap_or(now);
        self.counted + now.saturating_duration_since(since)
    }

    pub(crate) fn stop(&mut self, now: Instant) {
        *self = Stopwatch { counted: self.read(now), running_since: None };
    }

    pub(crate) fn start(&mut self, now: Instant) {
        self.running_since.get_or_insert(now);
    }
}

/// The time left as a clock shows it: `1:05:00`, `4:58`, and tenths in the last ten seconds.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_secs();
    match seconds {
        ..10 => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
        10..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_controls_read_back() {
        for text in ["5+3", "0.5+0.1", "90+30"] {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
        }
        assert_eq!("10".parse::<TimeControl>().unwrap().base, Duration::from_secs(600));
        for text in ["", "0", "-1+2", "5+x", "NaN", "1e30", "5+3+1"] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_face_grows_finer_as_time_runs_out() {
        let face = |millis| clock_face(Duration::from_millis(millis));
        assert_eq!([face(3_900_000), face(298_900), face(9_470)], ["1:05:00", "4:58", "0:09.4"]);
    }
}
