//! The way from a request to the function that answers it, and back.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use axum::extract::{FromRequest, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};
use axum::{Json, Router, body};
use fireside_app::{App, Event, Id, Job, Result, json_line};
use fireside_game::Notation;
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use ts_rs::TS;

use super::declarations::Declarations;
use super::extract;
use super::jobs::{Jobs, Lane, Running, locked};
use super::reply::Fault;

/// Some routes, and the types of their replies.
#[derive(Default)]
pub struct Api {
    router: Router<(App, Jobs)>,
    pub declarations: Declarations,
}

/// What the function of a route works with.
pub struct Call {
    /// It words its replies in the request's notation.
    pub app: App,
    pub job: Job,
    pub arrived: Instant,
    pub jobs: Jobs,
    warnings: Arc<Mutex<Vec<String>>>,
}

/// What the function of a streaming route sends each report to.
type Reporter<'a, T> = dyn Fn(T) + Sync + 'a;

/// What the query of any request may hold.
#[derive(Deserialize)]
struct Common {
    notation: Option<Id<Notation>>,
    /// A name of the caller's choosing, under which to ask for the job's progress.
    job: Option<String>,
}

/// A reply, with whatever went wrong on the way to it.
#[derive(Serialize)]
struct Warned<T> {
    #[serde(flatten)]
    reply: T,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<String>,
}

impl Api {
    /// Adds a route such as `GET /play/{id}`, whose function is given the parts `P` of a request.
    pub fn json<P: Parts<M>, M, T: Serialize + TS + 'static>(
        &mut self,
        route: &'static str,
        lane: Lane,
        answer: fn(&Call, P) -> Result<T>,
    ) {
        self.declarations.add_route::<T>(route);
        self.add(route, lane, move |call, parts| {
            Ok(Json(call.warned(answer(call, parts)?)).into_response())
        });
    }

    /// Adds one that answers with a file.
    pub fn file<P: Parts<M>, M>(
        &mut self,
        route: &'static str,
        lane: Lane,
        answer: fn(&Call, P) -> Result<Response>,
    ) {
        self.add(route, lane, answer);
    }

    /// Adds one that sends a line of JSON for each report and for its progress, and a failure last.
    pub fn stream<P: Parts<M>, M, T: Serialize + TS + 'static>(
        &mut self,
        route: &'static str,
        lane: Lane,
        answer: fn(&Call, P, &Reporter<T>) -> Result<()>,
    ) {
        self.declarations.add_route::<T>(route);
        self.route(route, move |state, request| async move {
            let (sender, mut lines) = mpsc::unbounded_channel::<Result<String>>();
            // A line that nobody is left to read is no loss. The job outlives its work, so it must
            // not keep the channel open.
            let weak = sender.downgrade();
            let on_progress = move |line| drop(weak.upgrade().map(|sender| sender.send(Ok(line))));
            let (call, parts, running) = begin(state, request, on_progress).await?;
            let work = move || {
                let done = answer(&call, parts, &|report| {
                    drop(sender.send(Ok(json_line(&call.warned(report)))))
                });
                done.unwrap_or_else(|why| drop(sender.send(Err(why))));
            };
            running.start(lane, work).await?;
            // A failure before any report can still have its own status.
            let first = lines.recv().await.transpose().map_err(Fault::from)?.map(Ok);
            let rest = stream::unfold((lines, running), |(mut lines, running)| async {
                Some((lines.recv().await?, (lines, running)))
            });
            let text =
                |line: Result<String>| line.unwrap_or_else(|why| json_line(&why.failure())) + "\n";
            let body = body::Body::from_stream(
                stream::iter(first).chain(rest).map(text).map(Ok::<_, Infallible>),
            );
            Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], body).into_response())
        });
    }

    pub fn into_router(self, app: App) -> Router {
        let wrong_method = async || {
            Fault::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "malformed",
                "This route takes another method",
            )
        };
        self.router.method_not_allowed_fallback(wrong_method).with_state((app, Jobs::default()))
    }

    fn add<P: Parts<M>, M>(
        &mut self,
        route: &str,
        lane: Lane,
        answer: impl Fn(&Call, P) -> Result<Response> + Copy + Send + Sync + 'static,
    ) {
        self.route(route, move |state, request| async move {
            let (call, parts, running) = begin(state, request, drop).await?;
            let answered = running.start(lane, move || answer(&call, parts)).await?.await;
            Ok(answered.map_err(Fault::from)?.map_err(Fault::from)?)
        });
    }

    fn route<F: Future<Output = Result<Response, Response>> + Send + 'static>(
        &mut self,
        route: &str,
        handle: impl Fn((App, Jobs), Request) -> F + Clone + Send + Sync + 'static,
    ) {
        let (method, path) = route.split_once(' ').expect("a method and a path");
        let method =
            method.parse::<Method>().ok().and_then(|method| MethodFilter::try_from(method).ok());
        let handler = on(method.expect("a method of HTTP"), move |State(state), request| {
            handle(state, request)
        });
        self.router = std::mem::take(&mut self.router).route(path, handler);
    }
}

/// What axum can take out of a request. `M` is its own marker of how.
pub trait Parts<M>: FromRequest<(), M> + Send + 'static {}

impl<M, P: FromRequest<(), M> + Send + 'static> Parts<M> for P {}

/// Takes a request apart, and makes its job.
async fn begin<P: Parts<M>, M>(
    (app, jobs): (App, Jobs),
    request: Request,
    on_progress: impl Fn(String) + Send + Sync + 'static,
) -> Result<(Call, P, Running), Response> {
    let (arrived, common) = (Instant::now(), extract::query::<Common>(request.uri())?);
    let parts = P::from_request(request, &()).await.map_err(IntoResponse::into_response)?;
    let warnings = Arc::<Mutex<Vec<String>>>::default();
    let heard = warnings.clone();
    let running = jobs.begin(common.job, move |event| match event {
        Event::Progress(progress) => on_progress(json_line(&progress)),
        Event::Warning(warning) => locked(&heard).push(warning),
        Event::StageEnded => {}
    });
    let app = app.in_notation(common.notation.map(|notation| *notation));
    Ok((Call { app, job: running.job.clone(), arrived, jobs, warnings }, parts, running))
}

impl Call {
    fn warned<T>(&self, reply: T) -> Warned<T> {
        Warned { reply, warnings: std::mem::take(&mut locked(&self.warnings)) }
    }
}
