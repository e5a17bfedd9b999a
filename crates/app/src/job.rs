//! Long work: how it tells its progress, and how it is cancelled.

use std::fmt::Display;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;

use fireside_engine::Stop;
use serde::Serialize;
use ts_rs::TS;

use crate::error::{Error, Result};

/// The link between some work and whoever waits for it. Its clones are the same job.
#[derive(Clone)]
pub struct Job {
    stop: Stop,
    listener: Arc<dyn Fn(Event) + Send + Sync>,
}

/// What a job tells its listener.
#[derive(Clone, Debug)]
pub enum Event {
    Progress(Progress),
    /// The stage whose progress was told is over.
    StageEnded,
    /// Something went wrong, and the work goes on without it.
    Warning(String),
}

/// How far a stage of a job has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Progress {
    /// The stage, in words: "Importing".
    pub doing: String,
    pub done: u64,
    /// Unless it is not known.
    pub total: Option<u64>,
}

impl Job {
    pub fn new(listener: impl Fn(Event) + Send + Sync + 'static) -> Job {
        Job { stop: Stop::default(), listener: Arc::new(listener) }
    }

    /// Has the work end soon: a search with the best that it has, and all else with an error.
    pub fn cancel(&self) {
        self.stop.stop();
    }

    pub(crate) fn stop(&self) -> Stop {
        self.stop.clone()
    }

    /// Fails if the job has been cancelled.
    pub fn check(&self) -> Result<()> {
        if self.stop.is_stopped() { Err(Error::cancelled()) } else { Ok(()) }
    }

    pub(crate) fn warn(&self, message: impl Display) {
        (self.listener)(Event::Warning(message.to_string()));
    }

    /// Begins a stage, of which nothing is told until it has come some way.
    pub(crate) fn stage(&self, doing: impl Into<String>) -> Stage<'_> {
        Stage { job: self, doing: doing.into() }
    }

    /// Begins a stage whose length is not known.
    pub(crate) fn endless_stage(&self, doing: &str) -> Stage<'_> {
        let stage = self.stage(doing);
        stage.rename(doing.into());
        stage
    }
}

/// One part of a job, which ends when this is dropped.
pub(crate) struct Stage<'a> {
    job: &'a Job,
    doing: String,
}

impl Stage<'_> {
    /// Tells how far it has come, and says whether to go on.
    pub fn reach(&self, done: u64, total: impl Into<Option<u64>>) -> ControlFlow<()> {
        self.reach_as(self.doing.clone(), done, total)
    }

    /// The same, in words that say just where it is.
    pub fn reach_as(
        &self,
        doing: String,
        done: u64,
        total: impl Into<Option<u64>>,
    ) -> ControlFlow<()> {
        (self.job.listener)(Event::Progress(Progress { doing, done, total: total.into() }));
        if self.job.stop.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Tells in other words what an endless stage is doing now.
    pub fn rename(&self, doing: String) {
        (self.job.listener)(Event::Progress(Progress { doing, done: 0, total: None }));
    }

    /// A file whose bytes are the measure of this stage, after the first `done` of `total`.
    pub fn reading<F: Read>(&self, file: F, done: u64, total: Option<u64>) -> Counted<'_, F> {
        Counted { stage: self, file, done, total }
    }
}

impl Drop for Stage<'_> {
    fn drop(&mut self) {
        (self.job.listener)(Event::StageEnded);
    }
}

pub(crate) struct Counted<'a, F> {
    stage: &'a Stage<'a>,
    file: F,
    done: u64,
    total: Option<u64>,
}

impl<F: Read> Read for Counted<'_, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.stage.reach(self.done, self.total).is_break() {
            return Err(io::Error::other(Error::cancelled()));
        }
        self.file.read(buffer).inspect(|&length| self.done += length as u64)
    }
}
