//! The time, in seconds since 1970.

use jiff::{Timestamp, Zoned};

pub fn now() -> i64 {
    Timestamp::now().as_second()
}

/// When the user's day began.
pub fn midnight() -> i64 {
    Zoned::now().start_of_day().map_or_else(|_| now(), |start| start.timestamp().as_second())
}
