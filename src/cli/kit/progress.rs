//! The progress bar. It draws on standard error, and only when that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use fireside_app::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);
static IS_SEEN: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

/// Shows a bar, or a spinner for work whose size is unknown.
pub fn show(Progress { doing, done, total }: Progress) {
    if *IS_SEEN && let Ok(mut bar) = BAR.lock() {
        let bar = bar.get_or_insert_with(|| new_bar(total));
        if bar.message() != doing {
            bar.set_message(doing);
        }
        total.filter(|_| bar.length() != total).inspect(|&total| bar.set_length(total));
        bar.set_position(done);
    }
}

pub fn clear() {
    drop(BAR.lock().map(|mut bar| bar.take()));
}

/// Takes the bar away while something is printed.
pub fn aside<T>(print: impl FnOnce() -> T) -> T {
    match BAR.lock().ok().and_then(|bar| bar.clone()) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

fn new_bar(total: Option<u64>) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => {
            (ProgressBar::new(total), "{msg} {bar:30.yellow/dim} {percent}%, {eta} left")
        }
        None => (ProgressBar::new_spinner(), "{msg} {spinner} {elapsed}"),
    };
    let bar = bar.with_style(ProgressStyle::with_template(template).expect("a sound template"));
    bar.enable_steady_tick(Duration::from_millis(200));
    bar.with_finish(ProgressFinish::AndClear)
}
