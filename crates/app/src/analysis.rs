//! What the engine makes of a position.

use std::time::Duration;

pub use fireside_engine::bench::Work;
use fireside_engine::{self as engine, Engine, Level, Limits, Searchable};
use fireside_game::{Game, GameKind, Rules, Side, words};
use fireside_tables::{Tabled, Tables, Value};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::app::App;
use crate::engines::OtherEngine;
use crate::error::Result;
use crate::job::Job;
use crate::position::Line;
use crate::scene::{self, Move};
use crate::tables::{QUICK_PIECES, caveat, for_search};

const USUAL_TIME: Duration = Duration::from_secs(1);
/// How long an analysis that is being watched goes on.
const WATCHED_TIME: Duration = Duration::from_secs(30);
const WATCHED_HASH_MEGABYTES: usize = 32;
/// The hash table is given about as many megabytes as one thread fills in a second, for each second.
const HASH_PER_SECOND: f64 = 16.0;
const MOST_HASH: f64 = 256.0;
const MOST_LINES: usize = 5;
/// No reader follows a line further.
const PLIES_SHOWN: usize = 12;
/// The least lead in centipawns that each phrase describes.
const LEADS: [(i32, &str); 3] =
    [(250, "should win"), (90, "stands clearly better"), (35, "stands a little better")];

/// A position to be thought about once.
pub struct Analyse {
    pub line: Line,
    pub time: Option<Duration>,
    /// To think as that level plays.
    pub level: Option<Level>,
    pub threads: usize,
    /// How many of the best moves get a score and a line.
    pub lines: usize,
    /// The name of another engine, to think in place of our own.
    pub engine: Option<String>,
}

/// A position whose analysis is to be watched as it deepens.
#[derive(Deserialize)]
pub struct Watch {
    #[serde(flatten)]
    line: Line,
    lines: Option<usize>,
    engine: Option<String>,
}

/// For the side to move.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(untagged)]
pub enum Score {
    /// To a forced end; not above 0 if the side to move loses.
    Forced {
        plies: i32,
    },
    Estimated {
        cp: i32,
    },
}

/// The engine's move, score and line.
#[derive(Debug, Serialize, TS)]
pub struct Analysis {
    best: Option<String>,
    score: Score,
    pub depth: u32,
    pub nodes: u64,
    line: Vec<String>,
    /// That the scores are not exact, or that the fifty-move rule spoils a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub caveat: Option<String>,
    #[serde(skip)]
    pub moves: Vec<Move>,
    /// The score as a figure and in words; or, if the game is over, how it ended.
    #[serde(skip)]
    pub verdict: String,
    #[serde(skip)]
    pub time: Duration,
}

/// The same with its best few lines.
#[derive(Debug, Serialize, TS)]
pub struct Findings {
    #[serde(flatten)]
    pub analysis: Analysis,
    pub lines: Vec<ScoredLine>,
}

#[derive(Debug, Serialize, TS)]
pub struct ScoredLine {
    score: Score,
    /// The mover's expected share of the point.
    chances: f64,
    pub moves: Vec<Move>,
    /// The score as it is written: `+0.35` or `#2`.
    #[serde(skip)]
    pub figure: String,
}

impl App {
    pub fn analyse(&self, request: &Analyse, job: &Job) -> Result<Findings> {
        for_game!(request.line.kind()?, R => {
            let game = request.line.game::<R>(self.notation())?;
            if let Some(other) = self.engine_for(&game, request.engine.as_deref())? {
                let (_stage, time) = (job.endless_stage("Thinking"), request.time.unwrap_or(USUAL_TIME));
                let found = other.program.search(&game, &Limits { lines: request.lines, stop: job.stop(), ..Limits::time(time) }, |_| {});
                return Ok(Findings::of(&game, &found.map_err(|why| other.error(&why))?, None));
            }
            let found = self.think(&game, request, job);
            // A lesser level does not consult the tables, so they would make it no more exact.
            Ok(Findings::of(&game, &found, request.is_at_full_strength().then_some(&*self.tables())))
        })
    }

    /// Reports each depth as it is finished, until the job is cancelled or half a minute is up.
    pub fn watch_analysis(
        &self,
        request: &Watch,
        job: &Job,
        report: &(dyn Fn(Findings) + Sync),
    ) -> Result<()> {
        let lines = request.lines.unwrap_or(1).clamp(1, MOST_LINES);
        for_game!(request.line.kind()?, R => {
            let game = request.line.game::<R>(self.notation())?;
            let limits = Limits { lines, stop: job.stop(), ..Limits::time(WATCHED_TIME) };
            let (other, tables) = (self.engine_for(&game, request.engine.as_deref())?, self.tables());
            let consulted = other.is_none().then_some(&*tables);
            let tell = |so_far: &_| report(Findings::of(&game, so_far, consulted));
            tell(&match &other {
                Some(other) => other.program.search(&game, &limits, tell).map_err(|why| other.error(&why))?,
                None => Engine::new().with_hash(WATCHED_HASH_MEGABYTES).with_tables(tables.clone()).search(&game, &limits, tell),
            });
        });
        Ok(())
    }

    /// The other engine that is to think, unless the game is over and there is nothing to ask it.
    fn engine_for<R: Rules>(
        &self,
        game: &Game<R>,
        name: Option<&str>,
    ) -> Result<Option<OtherEngine>> {
        Ok(self.engine(name, R::KIND)?.filter(|_| game.outcome().is_none()))
    }

    /// Searches some fixed positions of one game.
    pub fn bench(&self, kind: GameKind, depth: Option<u32>, threads: usize) -> Work {
        engine::bench::run(kind, depth, threads)
    }

    fn think<R: Searchable>(
        &self,
        game: &Game<R>,
        request: &Analyse,
        job: &Job,
    ) -> engine::Analysis<R> {
        if let Some(outcome) = game.outcome() {
            let score = Value::at_end(outcome, game.position().turn()).into();
            return engine::Analysis { score, ..engine::Analysis::default() };
        }
        let (time, notation) = (request.time.unwrap_or(USUAL_TIME), self.notation());
        let hash = (HASH_PER_SECOND * time.as_secs_f64() * request.threads as f64).min(MOST_HASH);
        let mut engine =
            Engine::new().with_hash(hash.ceil() as usize).with_threads(request.threads);
        if request.is_at_full_strength() {
            engine = engine.with_tables(
                self.tables_if_possible(&for_search(game.position(), QUICK_PIECES), job),
            );
        }
        let (stage, stop) = (job.endless_stage("Thinking"), job.stop());
        match request.level {
            Some(level) => engine.choose(
                game,
                level,
                0,
                &Limits { time: request.time, stop, ..Limits::default() },
            ),
            None => engine.search(
                game,
                &Limits { lines: request.lines, stop, ..Limits::time(time) },
                |so_far| {
                    let best =
                        so_far.best().map(|mv| game.now().write(mv, notation)).unwrap_or_default();
                    stage.rename(format!("Depth {}: {best} {}", so_far.depth, so_far.score));
                },
            ),
        }
    }
}

impl Analyse {
    fn is_at_full_strength(&self) -> bool {
        self.level.is_none_or(|level| level == Level::FULL)
    }
}

impl From<engine::Score> for Score {
    fn from(score: engine::Score) -> Score {
        match score.plies() {
            Some(plies) => Score::Forced { plies },
            None => Score::Estimated { cp: score.centipawns().unwrap_or(0) },
        }
    }
}

impl Analysis {
    /// With the `tables`, if the search consulted them.
    fn of<R: Tabled>(
        game: &Game<R>,
        found: &engine::Analysis<R>,
        tables: Option<&Tables>,
    ) -> Analysis {
        let (position, score) = (game.position(), found.score);
        let has_estimate = found.lines.iter().any(|line| line.score.plies().is_none());
        Analysis {
            caveat: tables.and_then(|tables| caveat(position, tables, !has_estimate)),
            best: found.best().map(|mv| position.move_id(mv)),
            score: score.into(),
            depth: found.depth,
            nodes: found.nodes,
            line: scene::line_ids(position, found.line().iter().copied()),
            moves: Move::along(game.now(), found.line().iter().copied()),
            verdict: match found.best() {
                Some(_) => format!("{score} ({})", in_words(score, position.turn(), R::KIND)),
                None => game.status().describe(position.turn()),
            },
            time: found.time,
        }
    }
}

impl Findings {
    fn of<R: Tabled>(
        game: &Game<R>,
        found: &engine::Analysis<R>,
        tables: Option<&Tables>,
    ) -> Findings {
        let lines = found.lines.iter().map(|line| ScoredLine {
            score: line.score.into(),
            figure: line.score.to_string(),
            chances: line.score.chances(R::KIND),
            moves: Move::along(game.now(), line.moves.iter().copied().take(PLIES_SHOWN)),
        });
        Findings { analysis: Analysis::of(game, found, tables), lines: lines.collect() }
    }
}

/// What the winner of that game does.
pub(crate) fn wins(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Chess => "mates",
        GameKind::Draughts => "wins",
    }
}

/// What a score means, when it is `turn`'s move.
fn in_words(score: engine::Score, turn: Side, kind: GameKind) -> String {
    let leader = if score > engine::Score::DRAW { turn } else { !turn };
    if let Some(moves) = score.moves() {
        let moves = words::count(moves.unsigned_abs() as usize, "move");
        return format!("{leader} {} in {moves}", wins(kind));
    }
    let lead = score.max(-score);
    if lead.is_sure_win() {
        return format!("{leader} wins, by the Syzygy files");
    }
    match LEADS.iter().find(|(least, _)| lead >= engine::Score::from_centipawns(*least)) {
        Some((_, phrase)) => format!("{leader} {phrase}"),
        None => "the game is level".into(),
    }
}
