//! Telling the caller how far the reading has come, and hearing whether to go on.

use std::cell::Cell;
use std::ops::ControlFlow;

/// Counts the bytes of a book through a number of passes over it.
pub(crate) struct Progress<'a> {
    report: &'a dyn Fn(u64, u64) -> ControlFlow<()>,
    length: u64,
    passes: u64,
    passes_done: Cell<u64>,
    is_stopped: Cell<bool>,
}

impl<'a> Progress<'a> {
    pub fn new(
        report: &'a dyn Fn(u64, u64) -> ControlFlow<()>,
        length: usize,
        passes: usize,
    ) -> Self {
        let (length, passes) = (length as u64, passes as u64);
        Progress { report, length, passes, passes_done: 0.into(), is_stopped: false.into() }
    }

    /// The present pass has reached that byte. `None` once the caller has given up.
    pub fn reach(&self, offset: usize) -> Option<()> {
        let done = self.passes_done.get() * self.length + self.length.min(offset as u64);
        let stops =
            self.is_stopped.get() || (self.report)(done, self.passes * self.length).is_break();
        self.is_stopped.set(stops);
        (!stops).then_some(())
    }

    pub fn end_pass(&self) -> Option<()> {
        self.passes_done.set(self.passes_done.get() + 1);
        self.reach(0)
    }
}
