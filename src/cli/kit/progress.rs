//! Progress bars. They draw on standard error, and only when that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar for a job of `total` units, or a spinner if its size is unknown. It clears when dropped.
pub fn bar(doing: impl Into<String>, total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total), "{msg} {bar:30.yellow/dim} {percent}%, {eta} left")
        }
        None => (ProgressBar::new_spinner(), "{msg} {spinner} {elapsed}"),
    };
    let style = ProgressStyle::with_template(template).expect("a sound template");
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar.with_style(style).with_message(doing.into()).with_finish(ProgressFinish::AndClear)
}
