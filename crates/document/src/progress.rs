//! Telling the caller how far the reading has come, and letting it stop.

use std::cell::Cell;
use std::ops::ControlFlow;

use crate::unreadable::Unreadable;

pub(crate) struct Progress<'a> {
    listener: &'a dyn Fn(u64, u64) -> ControlFlow<()>,
    /// What was last told: how much is done, and of how much.
    told: Cell<(usize, usize)>,
}

impl<'a> Progress<'a> {
    pub fn new(listener: &'a dyn Fn(u64, u64) -> ControlFlow<()>) -> Progress<'a> {
        Progress { listener, told: Cell::new((0, 1)) }
    }

    /// Tells that so much is `done`. The count never goes back, though a file be read twice.
    pub fn tell(&self, done: usize, total: usize) -> Result<(), Unreadable> {
        self.told.set((done.max(self.told.get().0), total.max(1)));
        self.check()
    }

    /// Tells the same again, so that work which is not counted can be stopped too.
    pub fn check(&self) -> Result<(), Unreadable> {
        let (done, total) = self.told.get();
        match (self.listener)(done as u64, total as u64) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Unreadable::Stopped),
        }
    }
}
