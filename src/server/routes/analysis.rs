//! What the engine and the endgame tables make of a position.

use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::post;
use fireside_draughts as draughts;
use fireside_engine::{Analysis, Engine, Limits, Searchable};
use fireside_game::{GameKind, Moment, Rules};
use fireside_tables::Value as Worth;
use serde::Deserialize;
use serde_json::{Value, json};

use super::position::Line;
use crate::json;
use crate::json::scene;
use crate::server::App;
use crate::server::extract::{Body, Wording};
use crate::server::reply::{Fault, Reply};
use crate::tables::USUAL_PIECES;

const LONGEST_ANALYSIS: Duration = Duration::from_secs(30);
const MOST_LINES: usize = 5;
const HASH_MEGABYTES: usize = 32;
/// No reader follows a line further.
const PLIES_SHOWN: usize = 12;

pub fn routes() -> Router<App> {
    Router::new().route("/analyse", post(analyse)).route("/values", post(values))
}

#[derive(Deserialize)]
struct Question {
    #[serde(flatten)]
    line: Line,
    lines: Option<usize>,
}

/// Reports each depth as it is finished.
async fn analyse(
    State(app): State<App>,
    Wording(notation): Wording,
    Body(Question { line, lines }): Body<Question>,
) -> Result<Response, Fault> {
    let (tables, lines) = (app.tables.clone(), lines.unwrap_or(1).clamp(1, MOST_LINES));
    for_game!(line.kind()?, R => app.searches.stream(LONGEST_ANALYSIS, move |stop, report| {
        let game = line.game::<R>(notation)?;
        let limits = Limits { lines, stop: stop.clone(), ..Limits::time(LONGEST_ANALYSIS) };
        let mut engine = Engine::new().with_hash(HASH_MEGABYTES).with_tables(tables);
        let last = engine.search(&game, &limits, |so_far| report(findings(game.now(), so_far)));
        report(findings(game.now(), &last));
        Ok(())
    }).await)
}

fn findings<R: Searchable>(now: &Moment<R>, analysis: &Analysis<R>) -> Value {
    let lines = analysis.lines.iter().map(|line| {
        json!({
            "score": json::analysis::score(line.score),
            "chances": line.score.chances(R::KIND),
            "moves": scene::routes(now, line.moves.iter().copied().take(PLIES_SHOWN)),
        })
    });
    let lines = json!({ "lines": lines.collect::<Value>() });
    scene::merged(json::analysis::analysis(now.position(), analysis), lines)
}

/// What the tables say of a draughts position and each of its moves, in the shape of `solve`.
/// The first position of five pieces waits while their tables are built.
async fn values(
    State(app): State<App>,
    Wording(notation): Wording,
    Body(line): Body<Line>,
) -> Reply {
    if line.kind()? != GameKind::Draughts {
        return Err(Fault::refused("There are endgame tables only for draughts"));
    }
    let tables = app.tables.clone();
    let probe = app.searches.run(LONGEST_ANALYSIS, move |_| {
        let position = *line.game::<draughts::Position>(notation)?.position();
        let pieces = position.board().occupied().len();
        if pieces <= USUAL_PIECES {
            tables.ensure(pieces.max(2), |_| {})?;
        }
        let worth = tables.probe(&position);
        let choices = tables.moves(&position).filter(|_| worth.is_some()).unwrap_or_default();
        let choices = choices.into_iter().map(|(mv, worth)| {
            json!({ "id": position.move_id(mv), "value": worth.id(), "plies": worth.plies() })
        });
        Ok(json!({
            "value": worth.map_or("unknown", Worth::id),
            "plies": worth.and_then(Worth::plies),
            "line": json::position::line_ids(&position, tables.best_line(&position)),
            "moves": choices.collect::<Value>(),
        }))
    });
    probe.await.map(axum::Json)
}
