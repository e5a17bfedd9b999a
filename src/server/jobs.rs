//! Work kept off the request threads, taken in turn, and cancelled when nobody waits for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use fireside_app::{Error, ErrorKind, Event, Job, Progress};
use serde::Serialize;
use tokio::sync::Semaphore;
use tokio::task::{self, JoinHandle};
use tokio::time::timeout;
use ts_rs::TS;

use super::reply::Fault;

/// Enough for two games, or for a game's coach and a study in another tab.
const MOST_IN_A_LANE: usize = 4;
/// How long a search may wait for its turn.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// Work waits only for other work of its own lane, so that no book holds up a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// The engine's move in a game.
    Play,
    /// Any other search that somebody is waiting on.
    Search,
    /// Books, imports and reviews, which wait for their turn as long as it takes.
    Bulk,
    /// Short work, which never waits.
    Quick,
}

/// The jobs that are running.
#[derive(Clone)]
pub struct Jobs {
    turns: [Arc<Semaphore>; Lane::Quick as usize],
    /// Of those that were given a name.
    progress: Arc<Mutex<HashMap<String, Option<Progress>>>>,
}

/// How far a job has come, if there is one of that name.
#[derive(Serialize, TS)]
pub struct JobState {
    progress: Option<Progress>,
}

/// Cancels its job on being dropped, as it is with the request that waits for the job.
pub struct Running {
    pub job: Job,
    name: Option<String>,
    jobs: Jobs,
}

impl Default for Jobs {
    fn default() -> Jobs {
        Jobs {
            turns: std::array::from_fn(|_| Semaphore::new(MOST_IN_A_LANE).into()),
            progress: Arc::default(),
        }
    }
}

impl Jobs {
    pub fn begin(
        &self,
        name: Option<String>,
        listener: impl Fn(Event) + Send + Sync + 'static,
    ) -> Running {
        let (all, own) = (self.progress.clone(), name.clone());
        locked(&all).extend(name.clone().map(|name| (name, None)));
        let job = Job::new(move |event| {
            if let (Event::Progress(progress), Some(name)) = (&event, &own) {
                locked(&all).get_mut(name).map(|shown| shown.replace(progress.clone()));
            }
            listener(event);
        });
        Running { job, name, jobs: self.clone() }
    }

    pub fn state_of(&self, name: &str) -> JobState {
        JobState { progress: locked(&self.progress).get(name).cloned().flatten() }
    }
}

impl Running {
    /// Waits for a turn in `lane`, and then sets `work` going.
    pub async fn start<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<JoinHandle<T>, Fault> {
        let mut turn = None;
        if let Some(turns) = self.jobs.turns.get(lane as usize) {
            let wait = if lane == Lane::Bulk { Duration::MAX } else { LONGEST_WAIT };
            let busy = |_| {
                Error::new(
                    ErrorKind::Busy,
                    "The engine is busy in other windows. Try again in a moment",
                )
            };
            turn = timeout(wait, turns.clone().acquire_owned()).await.map_err(busy)?.ok();
        }
        Ok(task::spawn_blocking(move || {
            let _turn = turn;
            work()
        }))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.job.cancel();
        self.name.as_ref().map(|name| locked(&self.jobs.progress).remove(name));
    }
}

/// For values that a panic cannot leave half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[tokio::test]
    async fn one_too_many_waits_until_another_of_its_lane_is_abandoned() {
        let jobs = Jobs::default();
        let mut endless = Vec::new();
        for _ in 0..MOST_IN_A_LANE {
            let running = jobs.begin(None, drop);
            let job = running.job.clone();
            let work = move || {
                while job.check().is_ok() {
                    thread::sleep(Duration::from_millis(1))
                }
            };
            running.start(Lane::Bulk, work).await.unwrap();
            endless.push(running);
        }
        let another =
            async |lane| jobs.begin(None, drop).start(lane, || 7).await.unwrap().await.unwrap();
        assert!(timeout(Duration::from_millis(20), another(Lane::Bulk)).await.is_err());
        assert_eq!([another(Lane::Play).await, another(Lane::Search).await], [7, 7]);
        endless.pop();
        assert_eq!(another(Lane::Bulk).await, 7);
    }
}
