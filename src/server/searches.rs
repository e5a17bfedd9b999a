//! Long work, kept off the request threads, bounded, and dropped when nobody waits for it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use fireside_engine::Stop;
use futures_util::stream;
use serde_json::Value;
use tokio::sync::{Semaphore, mpsc};
use tokio::task::{self, JoinHandle};
use tokio::time::{sleep, timeout};

use super::reply::Fault;

/// Enough for a game, its coach and a study in another tab.
const MOST_AT_ONCE: usize = 4;
/// How long a search may wait for its turn.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// The searches that are running.
pub struct Searches(Arc<Semaphore>);

/// Stops a search on being dropped, as it is with the request that waits for the search.
struct Leash {
    stop: Stop,
    alarm: JoinHandle<()>,
}

impl Drop for Leash {
    fn drop(&mut self) {
        self.stop.stop();
        self.alarm.abort();
    }
}

impl Searches {
    pub fn new() -> Searches {
        Searches(Arc::new(Semaphore::new(MOST_AT_ONCE)))
    }

    /// Runs `work`, which must heed its [`Stop`], for at most `limit`.
    pub async fn run<T: Send + 'static>(
        &self,
        limit: Duration,
        work: impl FnOnce(&Stop) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let (_leash, search) = self.start(limit, work).await?;
        search.await?
    }

    /// The same for work that reports as it goes. Each report is sent as a line of JSON, and a
    /// fault as the last line.
    pub async fn stream(
        &self,
        limit: Duration,
        work: impl FnOnce(&Stop, &(dyn Fn(Value) + Sync)) -> Result<(), Fault> + Send + 'static,
    ) -> Result<Response, Fault> {
        let (sender, reports) = mpsc::unbounded_channel();
        let last_word = sender.clone();
        // A report that nobody is left to read is no loss.
        let reporting = move |stop: &Stop| work(stop, &|report| drop(sender.send(report)));
        let (leash, search) = self.start(limit, reporting).await?;
        task::spawn(async move {
            if let Err(fault) = search.await.unwrap_or_else(|panic| Err(panic.into())) {
                let _ = last_word.send(fault.into_json());
            }
        });
        let lines = stream::unfold((reports, leash), |(mut reports, leash)| async {
            let line = format!("{}\n", reports.recv().await?);
            Some((Ok::<_, Infallible>(line), (reports, leash)))
        });
        let media_type = [(header::CONTENT_TYPE, "application/x-ndjson")];
        Ok((media_type, Body::from_stream(lines)).into_response())
    }

    async fn start<T: Send + 'static>(
        &self,
        limit: Duration,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<(Leash, JoinHandle<T>), Fault> {
        let turn =
            timeout(LONGEST_WAIT, self.0.clone().acquire_owned()).await.map_err(|_| {
                Fault::busy("The engine is busy in other windows. Try again in a moment")
            })??;
        let stop = Stop::default();
        let (for_alarm, for_work) = (stop.clone(), stop.clone());
        let alarm = task::spawn(async move {
            sleep(limit).await;
            for_alarm.stop();
        });
        let search = task::spawn_blocking(move || {
            let _turn = turn;
            work(&for_work)
        });
        Ok((Leash { stop, alarm }, search))
    }
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    const AN_HOUR: Duration = Duration::from_secs(3600);

    fn until_stopped(stop: &Stop) -> Result<(), Fault> {
        while !stop.is_stopped() {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    #[tokio::test]
    async fn a_search_is_stopped_at_its_limit() {
        Searches::new().run(Duration::from_millis(5), until_stopped).await.unwrap();
    }

    #[tokio::test]
    async fn one_too_many_waits_until_another_is_abandoned() {
        let searches = Searches::new();
        let mut replies = Vec::new();
        for _ in 0..MOST_AT_ONCE {
            replies.push(searches.stream(AN_HOUR, |stop, _| until_stopped(stop)).await.unwrap());
        }
        let another = || searches.run(AN_HOUR, |_| Ok(7));
        assert!(timeout(Duration::from_millis(20), another()).await.is_err());
        replies.pop();
        assert_eq!(another().await.unwrap(), 7);
    }
}
